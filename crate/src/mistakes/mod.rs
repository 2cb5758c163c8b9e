//! The mistakes that solutions commonly make. Nothing here is the real rules.

mod catalogue;
mod model;
mod order;
mod wrong_tilt;

pub(crate) use catalogue::*;
pub(crate) use model::{MOST_POSITIONS, Model};
pub(crate) use order::Contrast;

use crate::rules::{Direction, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    EarlyWin,
    RedFirst,
    SameCell,
    WrongStepBack,
    RestOnHole,
    GhostWalls,
    EleventhTilt,
    NineTilts,
    StopOnBlue,
    ContinueAfterBlue,
    RedOnlyVisited,
    SeparateVisited,
}

impl Mistake {
    /// Nobody miscounts a limit that isn't there.
    pub(crate) fn applies_to(self, problem: Problem) -> bool {
        problem.limit().is_some() || !matches!(self, Self::EleventhTilt | Self::NineTilts)
    }
}

/// The order in which a program tries the directions.
pub(crate) type Order = [Direction; 4];

/// All 24, starting with L, R, U, D.
pub(crate) fn orders() -> impl Iterator<Item = Order> {
    let is_order = |order: &Order| Direction::ALL.iter().all(|direction| order.contains(direction));
    (0..256)
        .map(|digits: usize| [6, 4, 2, 0].map(|shift| Direction::ALL[digits >> shift & 3]))
        .filter(is_order)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arbitrary::{cases, judge_board};
    use crate::{answer, parse};
    use proptest::prelude::*;

    #[test]
    fn each_board_exposes_its_mistake_in_every_order_and_problem() {
        assert_eq!(orders().count(), 24);
        for entry in &CATALOGUE {
            let board = parse(entry.board).unwrap().board;
            assert!(board.fits_judge());
            let is_about_limit =
                matches!(entry.mistake, Mistake::EleventhTilt | Mistake::NineTilts);
            for problem in [Problem::P13459, Problem::P13460, Problem::P15653] {
                for order in orders() {
                    let printed = Model { mistake: entry.mistake, order, problem }.output(&board);
                    let is_harmless = is_about_limit && problem == Problem::P15653;
                    assert_eq!(
                        printed == answer(&board, problem),
                        is_harmless,
                        "{} {problem:?} {order:?}",
                        entry.id
                    );
                }
            }
        }
    }

    proptest! {
        #![proptest_config(cases(480))]
        #[test]
        fn the_model_is_right_where_its_mistake_does_not_apply(board in judge_board(), nth in 0..24usize) {
            let (order, problem) = (orders().nth(nth).unwrap(), Problem::P15653);
            let model = Model { mistake: Mistake::NineTilts, order, problem };
            prop_assert_eq!(model.output(&board), answer(&board, problem));
        }
    }

    /// Links and embeds hold these.
    #[test]
    fn ids_are_stable() {
        let ids = "early-win red-first same-cell wrong-step-back rest-on-hole ghost-walls eleventh-tilt nine-tilts stop-on-blue continue-after-blue red-only-visited separate-visited";
        assert_eq!(CATALOGUE.map(|entry| entry.id).join(" "), ids);
    }
}
