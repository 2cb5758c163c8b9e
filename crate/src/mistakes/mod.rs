//! The mistakes that solutions commonly make. Nothing here is the real rules.

mod breadth_first;
mod catalogue;
mod depth_first;
mod graph;
mod model;
mod order;
mod style;
mod wrong_tilt;

pub(crate) use catalogue::*;
pub(crate) use graph::MOST_POSITIONS;
pub(crate) use model::Model;
pub(crate) use order::Contrast;

use crate::rules::Problem;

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
    SkipStillRed,
    SilentNoWin,
    CountLessOne,
    NeverUnmarked,
    FirstWin,
    NotRestored,
    ErasedHole,
}

/// The part of a program that a mistake is in.
#[cfg(feature = "api")]
#[derive(Clone, Copy, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeGroup {
    Tilt,
    Ending,
    Limit,
    Search,
}

impl Mistake {
    #[cfg(feature = "api")]
    pub(crate) fn group(self) -> MistakeGroup {
        use Mistake::*;
        match self {
            RedFirst | SameCell | WrongStepBack | RestOnHole | GhostWalls | ErasedHole => {
                MistakeGroup::Tilt
            }
            EarlyWin | StopOnBlue | ContinueAfterBlue | SilentNoWin => MistakeGroup::Ending,
            EleventhTilt | NineTilts | CountLessOne => MistakeGroup::Limit,
            RedOnlyVisited | SeparateVisited | SkipStillRed | NeverUnmarked | FirstWin
            | NotRestored => MistakeGroup::Search,
        }
    }

    /// Nobody miscounts a limit that isn't there, or a count that isn't printed. With no limit, a
    /// search that keeps no marks never ends.
    pub(crate) fn applies_to(self, problem: Problem) -> bool {
        match self {
            Self::EleventhTilt | Self::NineTilts | Self::NotRestored => problem.limit().is_some(),
            Self::CountLessOne | Self::FirstWin => problem != Problem::P13459,
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arbitrary::{cases, judge_board};
    use crate::rules::{Direction, orders};
    use crate::{answer, parse};
    use proptest::prelude::*;

    #[test]
    fn each_board_exposes_its_mistake_in_every_order_and_problem() {
        assert_eq!(orders().count(), 24);
        for Listing { mistake, id, board } in &CATALOGUE {
            let board = parse(board).unwrap().board;
            assert!(board.fits_judge());
            for problem in [Problem::P13459, Problem::P13460, Problem::P15653] {
                let is_about_limit = matches!(mistake, Mistake::EleventhTilt | Mistake::NineTilts);
                let is_harmless = is_about_limit && problem == Problem::P15653;
                for order in orders().filter(|_| is_about_limit || mistake.applies_to(problem)) {
                    let printed = mistake.models(order, problem).next().unwrap().output(&board);
                    let is_right = printed == answer(&board, problem);
                    assert_eq!(is_right, is_harmless, "{id} {problem:?} {order:?}");
                }
            }
        }
    }

    #[test]
    fn red_checked_first_wins_with_either_marble_in_front() {
        let outputs = |code| -> Vec<_> {
            let models = Mistake::EarlyWin.models(Direction::ALL, Problem::P13460);
            models.take(2).flat_map(|model| model.output(&parse(code).unwrap().board)).collect()
        };
        assert_eq!([outputs("me1-3x6-ORB1"), outputs("me1-3x6-OBR1")], [["1", "1"], ["1", "-1"]]);
    }

    proptest! {
        #![proptest_config(cases(480))]
        #[test]
        fn the_model_is_right_where_its_mistake_does_not_apply(board in judge_board(), nth in 0..24usize) {
            let (order, problem) = (orders().nth(nth).unwrap(), Problem::P15653);
            let model = Mistake::NineTilts.models(order, problem).next().unwrap();
            prop_assert_eq!(model.output(&board), answer(&board, problem));
        }
    }

    /// Links and embeds hold these.
    #[test]
    fn ids_are_stable() {
        let ids = "early-win red-first same-cell wrong-step-back rest-on-hole ghost-walls eleventh-tilt nine-tilts stop-on-blue continue-after-blue red-only-visited separate-visited skip-still-red silent-no-win count-less-one never-unmarked first-win not-restored erased-hole";
        assert_eq!(CATALOGUE.each_ref().map(|entry| entry.id).join(" "), ids);
    }
}
