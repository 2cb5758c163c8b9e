//! A game from its start, one tilt after another.

use super::{Board, Direction, Layout, Marbles, Tilt, tilt};

#[derive(Clone)]
pub struct Timeline {
    pub layout: Layout,
    pub start: Marbles,
    /// Step 0 is the start, and step `n` is the end of `tilts[n - 1]`.
    pub tilts: Vec<Tilt>,
}

impl Timeline {
    /// Plays `moves` until they run out or the game ends.
    pub fn new(board: &Board, moves: &[Direction]) -> Self {
        let mut tilts: Vec<Tilt> = Vec::new();
        let mut marbles = board.marbles().clone();
        for &direction in moves {
            if tilts.last().is_some_and(|last| last.outcome.is_final()) {
                break;
            }
            let result = tilt(board.layout(), &marbles, direction);
            marbles = result.marbles();
            tilts.push(result);
        }
        Self { layout: board.layout().clone(), start: board.marbles().clone(), tilts }
    }

    /// How the game stands at its last step.
    pub fn outcome(&self) -> super::Outcome {
        self.tilts.last().map_or(super::Outcome::Still, |last| last.outcome)
    }

    /// The board at its last step, unless the game is over.
    pub fn last_board(&self) -> Option<Board> {
        if self.outcome().is_final() {
            return None;
        }
        let symbols = self.layout.symbols(&self.marbles_at(self.tilts.len()));
        Board::sketch(self.layout.cols(), &symbols).ok()
    }

    /// The tilt that leads to `step`.
    pub fn tilt_into(&self, step: usize) -> Option<&Tilt> {
        self.tilts.get(step.checked_sub(1)?)
    }

    pub fn marbles_at(&self, step: usize) -> Marbles {
        self.tilt_into(step).map_or_else(|| self.start.clone(), Tilt::marbles)
    }
}
