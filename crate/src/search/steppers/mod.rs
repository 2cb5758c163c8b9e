//! Fast forms of the tilt, each on its own packed key. Tests hold them equal to the plain `tilt`.

mod list;
mod stops;

use super::Drops;
use crate::board::Board;

pub(super) trait Stepper {
    /// Writes the keys that the four tilts lead to, one after another, into `successors`.
    /// Equal positions must give equal keys. The key after a win or a loss may be anything.
    fn expand(&mut self, key: &[u64], successors: &mut [u64]) -> [Drops; 4];
}

/// The fastest stepper that suits the board, and its key for the start.
pub(super) fn choose(board: &Board) -> (Box<dyn Stepper>, Vec<u64>) {
    list::start(board)
}
