//! Making boards whose shortest win has a given length.

mod anneal;
mod backward;
mod bit_backward;
mod crowd;
pub mod hardest;
mod terrain;

use crate::rules::Board;
use crate::search::{Limits, solve};
use anneal::Annealer;
use i18n::{Lang, say};
use std::ops::RangeInclusive;

/// A backward search grows with the fourth power of the side.
pub const SIDES: RangeInclusive<usize> = 3..=20;
/// How many more layouts to try for a board on which blue matters, once any board will do.
const PATIENCE: u32 = 300;
const CYCLE: u32 = 100_000;

pub struct Specification {
    pub rows: usize,
    pub cols: usize,
    pub tilts: usize,
    pub seed: u64,
    pub max_layouts: Option<u32>,
}

#[derive(Debug)]
pub enum BadSpecification {
    Sides,
    NoRoom { rows: usize, cols: usize },
    NoTilts,
}

impl BadSpecification {
    pub fn message(&self, lang: Lang) -> String {
        let (least, most) = SIDES.into_inner();
        match *self {
            Self::Sides => say!(lang, errorSides, least, most),
            Self::NoRoom { rows, cols } => say!(lang, errorNoRoom, rows, cols),
            Self::NoTilts => say!(lang, errorNoTilts),
        }
    }
}

pub struct Generator {
    annealer: Annealer,
    wanted: usize,
    /// The closest board so far, and its length.
    pub best: Option<(Board, usize)>,
    pub layouts: u32,
    pub budget: u32,
}

impl Generator {
    pub fn new(
        Specification { rows, cols, tilts, seed, max_layouts }: Specification,
    ) -> Result<Self, BadSpecification> {
        if !SIDES.contains(&rows) || !SIDES.contains(&cols) {
            return Err(BadSpecification::Sides);
        }
        if (rows - 2) * (cols - 2) < 3 {
            return Err(BadSpecification::NoRoom { rows, cols });
        }
        if tilts == 0 {
            return Err(BadSpecification::NoTilts);
        }
        // Larger boards take longer to search, so they get fewer layouts.
        let budget = max_layouts.unwrap_or((1e10 / (rows * cols).pow(2).max(10_000) as f64) as u32);
        Ok(Self {
            annealer: Annealer::new(rows, cols, seed, CYCLE),
            wanted: tilts,
            best: None,
            layouts: 0,
            budget,
        })
    }

    pub fn tilts(&self) -> usize {
        self.best.as_ref().map_or(0, |&(_, tilts)| tilts)
    }

    pub fn is_met(&self) -> bool {
        self.tilts() == self.wanted
    }

    /// Tries one more layout. Returns whether the work has ended, which it never does with no board.
    pub fn advance(&mut self) -> bool {
        if self.layouts >= self.budget && self.best.is_some() {
            return true;
        }
        self.layouts = self.layouts.saturating_add(1);
        let tilts = self.annealer.step().min(self.wanted);
        if tilts > self.tilts() || tilts == self.wanted {
            self.consider(tilts);
        }
        false
    }

    fn consider(&mut self, tilts: usize) {
        let Annealer { backward, rng, tried, .. } = &mut self.annealer;
        backward.run(tried);
        let starts = backward.needing(tilts);
        let Some(board) = tried.board(starts[terrain::below(rng, starts.len())]) else { return };
        let is_ideal = tilts == self.wanted && blue_matters(&board, tilts);
        if tilts == self.wanted {
            self.budget =
                self.budget.min(self.layouts.saturating_add(if is_ideal { 0 } else { PATIENCE }));
        }
        if is_ideal || tilts > self.tilts() {
            self.best = Some((board, tilts));
        }
    }
}

/// Whether the answer would change if blue were taken away.
fn blue_matters(board: &Board, tilts: usize) -> bool {
    let symbols: Vec<u8> = board
        .symbols()
        .into_iter()
        .map(|symbol| if symbol == b'B' { b'.' } else { symbol })
        .collect();
    Board::new(board.layout().cols(), &symbols)
        .is_ok_and(|alone| solve(&alone, Limits::default()).moves().map(<[_]>::len) != Some(tilts))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve_plainly;

    fn finished(
        rows: usize,
        cols: usize,
        tilts: usize,
        seed: u64,
        max_layouts: Option<u32>,
    ) -> Generator {
        let mut generator =
            Generator::new(Specification { rows, cols, tilts, seed, max_layouts }).unwrap();
        while !generator.advance() {}
        generator
    }

    #[test]
    fn the_shortest_win_is_as_long_as_asked_and_blue_matters() {
        for tilts in 1..=24 {
            let (rows, cols) = [(10, 10), (8, 9), (13, 7)][tilts % 3];
            let (board, _) = finished(rows, cols, tilts, tilts as u64, None).best.unwrap();
            assert_eq!(solve_plainly(&board).unwrap().len(), tilts);
            assert_eq!((board.layout().rows(), board.layout().cols()), (rows, cols));
            assert!(tilts == 1 || blue_matters(&board, tilts), "{board}");
        }
    }

    #[test]
    fn a_seed_decides_the_board() {
        let board = |seed| finished(8, 8, 9, seed, None).best;
        assert_eq!(board(1), board(1));
        assert_ne!(board(1), board(2));
    }

    #[test]
    fn an_impossible_request_ends_with_the_closest_board() {
        let generator = finished(3, 5, 4, 1, Some(500));
        assert_eq!((generator.is_met(), generator.tilts(), generator.layouts), (false, 1, 500));
    }
}
