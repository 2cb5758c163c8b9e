//! Random boards that the judge could set.

use crate::Case;
use puzzle::rules::Board;
use std::ops::RangeInclusive;

/// The cells inside the outer wall, as indices in reading order.
pub(super) fn inner_cells(rows: usize, cols: usize) -> Vec<usize> {
    (1..rows - 1).flat_map(|row| (1..cols - 1).map(move |col| row * cols + col)).collect()
}

type Sides = RangeInclusive<usize>;

pub struct RandomBoards(fastrand::Rng);

impl RandomBoards {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// Drawn as 32 bits, so that a seed means the same in WebAssembly as on the command line.
    pub(crate) fn pick(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.u32(*range.start() as u32..=*range.end() as u32) as usize
    }

    /// A board with one side from each range, either way round.
    pub fn case(&mut self, one: Sides, other: Sides) -> Case {
        loop {
            let sides = [self.pick(one.clone()), self.pick(other.clone())];
            let first = self.pick(0..=1);
            let rows = sides[first];
            let cols = sides[1 - first];
            let mut cells = inner_cells(rows, cols);
            let wall_percent = self.pick(0..=35);
            let mut symbols = vec![b'#'; rows * cols];
            for placed in 0..cells.len() {
                let cell = cells.swap_remove(self.pick(0..=cells.len() - 1));
                let plain = if self.pick(1..=100) <= wall_percent { b'#' } else { b'.' };
                // The first three cells drawn get the marbles and the hole.
                symbols[cell] = *b"BRO".get(placed).unwrap_or(&plain);
            }
            if let Ok(board) = Board::new(cols, &symbols) {
                return Case::new(board);
            }
        }
    }

    /// Most random boards are won at once or never, so this is the longest win of a few.
    pub(crate) fn long_case(&mut self, one: Sides, other: Sides) -> Case {
        let mut best = self.case(one.clone(), other.clone());
        let rivals = [0, 3, 9][self.pick(0..=2)];
        for _ in 0..rivals {
            let rival = self.case(one.clone(), other.clone());
            if rival.shortest() > best.shortest() {
                best = rival;
            }
        }
        best
    }

    /// Changes a board a cell at a time towards a win of `tilts`. It may fall short.
    pub(super) fn climb(&mut self, mut case: Case, tilts: usize, steps: usize) -> Case {
        let miss = |case: &Case| case.shortest().map_or(usize::MAX, |found| found.abs_diff(tilts));
        for step in 0..steps {
            let neighbour = self.neighbour(&case.board).map(Case::new);
            if let Some(next) = neighbour
                && miss(&next) <= miss(&case)
            {
                case = next;
            }
            // A few steps are always taken, so that one board isn't much like the last.
            if miss(&case) == 0 && step >= 8 {
                break;
            }
        }
        case
    }

    fn neighbour(&mut self, board: &Board) -> Option<Board> {
        let rows = board.layout().rows();
        let cols = board.layout().cols();
        let mut symbols = board.symbols();
        let mut inner = || self.pick(1..=rows - 2) * cols + self.pick(1..=cols - 2);
        let cell = inner();
        let elsewhere = inner();
        match symbols[cell] {
            b'#' => symbols[cell] = b'.',
            b'.' => symbols[cell] = b'#',
            _ => symbols.swap(cell, elsewhere),
        }
        Board::new(cols, &symbols).ok()
    }
}
