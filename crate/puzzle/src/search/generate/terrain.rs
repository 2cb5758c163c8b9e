//! Walls and a hole, with no marbles yet.

use crate::rules::Board;
use fastrand::Rng;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Terrain {
    pub(super) cols: usize,
    /// The hole is neither floor nor wall.
    pub(super) is_floor: Vec<bool>,
    pub(super) hole: usize,
}

/// The cells of red and blue.
pub(super) type Start = [u16; 2];

impl Terrain {
    /// Nothing inside the outer wall but a hole.
    pub(super) fn open(rows: usize, cols: usize, hole: usize) -> Self {
        let mut terrain = Self { cols, is_floor: vec![false; rows * cols], hole };
        for cell in 0..rows * cols {
            terrain.is_floor[cell] = terrain.is_inner(cell) && cell != hole;
        }
        terrain
    }

    pub(super) fn random(rows: usize, cols: usize, rng: &mut Rng) -> Self {
        let hole = Self::open(rows, cols, cols + 1).random_cell(rng);
        let mut terrain = Self::open(rows, cols, hole);
        for _ in 0..(rows - 2) * (cols - 2) / 4 {
            terrain.mutate(rng);
        }
        terrain
    }

    pub(super) fn is_inner(&self, cell: usize) -> bool {
        (self.cols..self.is_floor.len() - self.cols).contains(&cell)
            && (1..self.cols - 1).contains(&(cell % self.cols))
    }

    pub(super) fn strides(&self) -> [isize; 4] {
        [-1, 1, -(self.cols as isize), self.cols as isize]
    }

    pub(super) fn random_cell(&self, rng: &mut Rng) -> usize {
        let rows = self.is_floor.len() / self.cols;
        (1 + below(rng, rows - 2)) * self.cols + 1 + below(rng, self.cols - 2)
    }

    /// One small change: a wall comes or goes, a wall slides, or the hole moves.
    pub(super) fn mutate(&mut self, rng: &mut Rng) {
        let cell = self.random_cell(rng);
        let neighbour = cell.wrapping_add_signed(self.strides()[below(rng, 4)]);
        match below(rng, 16) {
            0 => {
                self.is_floor[self.hole] = rng.bool();
                self.hole = cell;
            }
            1..=5 if self.is_inner(neighbour) => self.is_floor.swap(cell, neighbour),
            _ => self.is_floor[cell] ^= true,
        }
        self.is_floor[self.hole] = false;
    }

    /// The board, with any floor that no marble can get to filled in.
    pub(super) fn board(&self, [red, blue]: Start) -> Option<Board> {
        let mut symbols = vec![b'#'; self.is_floor.len()];
        let mut reached = vec![usize::from(red), usize::from(blue), self.hole];
        while let Some(cell) = reached.pop() {
            symbols[cell] = b'.';
            let neighbours = self.strides().map(|stride| cell.wrapping_add_signed(stride));
            reached.extend(
                neighbours.into_iter().filter(|&next| self.is_floor[next] && symbols[next] == b'#'),
            );
        }
        for (cell, symbol) in [(red.into(), b'R'), (blue.into(), b'B'), (self.hole, b'O')] {
            symbols[cell] = symbol;
        }
        Board::new(self.cols, &symbols).ok()
    }
}

#[cfg(test)]
pub(super) fn arbitrary(largest: usize) -> impl proptest::strategy::Strategy<Value = Terrain> {
    use proptest::strategy::Strategy;
    crate::arbitrary::grid_with(3..=largest, 3..=largest, b"O").prop_map(|grid| {
        let cells = grid.concat();
        let is_floor = cells.iter().map(|&cell| cell == b'.').collect();
        Terrain {
            cols: grid[0].len(),
            is_floor,
            hole: cells.iter().position(|&cell| cell == b'O').unwrap(),
        }
    })
}

/// Drawn as a `u32`, so that a seed means the same in wasm as it does natively.
pub(super) fn below(rng: &mut Rng, bound: usize) -> usize {
    rng.u32(..bound as u32) as usize
}
