//! Fast forms of the tilt, each on its own packed key. Tests hold them equal to the plain `tilt`.

mod bitboard;
mod list;
mod pair;
mod stops;

pub(super) use pair::unpack;

use super::Drops;
use crate::rules::Board;

pub(super) trait Stepper {
    /// Writes the keys that the four tilts lead to, one after another, into `successors`.
    /// Equal positions must give equal keys. The key after a win or a loss may be anything.
    fn expand(&mut self, key: &[u64], successors: &mut [u64]) -> [Drops; 4];
}

/// The fastest stepper that suits the board, and its key for the start.
pub(super) fn choose(board: &Board) -> (Box<dyn Stepper>, Vec<u64>) {
    // The list can do any board, so the blog scripts save the weight of the other two.
    let special = || pair::start(board).or_else(|| bitboard::start(board));
    cfg!(feature = "fast").then(special).flatten().unwrap_or_else(|| list::start(board))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arbitrary::{board, cases, grid};
    use crate::{Color, Direction, Slide, tilt};
    use proptest::prelude::*;

    /// Checks one tilt with each stepper, and returns the board after it if the game goes on.
    fn check_tilt(board: &Board, direction: Direction) -> Option<Board> {
        let plain = tilt(board.layout(), board.marbles(), direction);
        let of = |color| plain.slides.iter().filter(move |slide| slide.color == color);
        let drops = Drops {
            red: of(Color::Red).any(Slide::dropped),
            blue: of(Color::Blue).any(Slide::dropped),
            no_red_left: of(Color::Red).all(Slide::dropped),
        };
        let symbols = board.layout().symbols(&plain.marbles());
        let next = if drops.blue { None } else { Board::new(board.layout().cols(), &symbols).ok() };
        for start in [pair::start, bitboard::start, |board: &Board| Some(list::start(board))] {
            let Some((mut stepper, key)) = start(board) else { continue };
            let mut successors = vec![0; 4 * key.len()];
            assert_eq!(stepper.expand(&key, &mut successors)[direction as usize], drops);
            if let Some((_, mut expected)) = next.as_ref().and_then(start) {
                expected.resize(key.len(), 0);
                assert_eq!(successors[direction as usize * key.len()..][..key.len()], expected);
            }
        }
        next
    }

    proptest! {
        #![proptest_config(cases(1000))]
        #[test]
        fn every_stepper_matches_the_plain_tilt(grid in grid(), walk in prop::collection::vec(0..4usize, 1..12)) {
            let mut board = board(&grid);
            for way in walk {
                board = check_tilt(&board, Direction::ALL[way]).unwrap_or(board);
            }
        }
    }
}
