//! The same backward search as `backward`, several times faster, for terrains of up to 10×10.
//!
//! It finds only the length of the longest win. The inner cells are the bits of a `u64`, eight to
//! a row, so a set of positions is one mask of blue's cells for each cell of red.

use super::terrain::Terrain;
use crate::rules::JUDGE_MAX_SIDE;

/// The first cell of each row of an 8×8 bitboard.
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Moves every cell one step in the direction L, R, U or D.
#[inline(always)]
fn step(cells: u64, way: usize) -> u64 {
    [(cells & !LEFT_COLUMN) >> 1, (cells << 1) & !LEFT_COLUMN, cells >> 8, cells << 8][way]
}

#[inline(always)]
fn each(mut cells: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize % 64);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

struct Positions {
    reds: u64,
    blues: [u64; 64],
}

impl Positions {
    const NONE: Self = Self { reds: 0, blues: [0; 64] };

    #[inline(always)]
    fn add(&mut self, red: usize, blues: u64) {
        self.blues[red] |= blues;
        self.reds |= u64::from(blues != 0) << red;
    }
}

/// What a tilt in one direction does on this terrain.
struct Slope {
    /// For each cell: itself and the unbroken floor behind it.
    run_ups: [u64; 64],
    at_wall: u64,
    /// The cells just behind those, where a follower stops.
    second_in_line: u64,
}

impl Slope {
    fn new(floor: u64, hole: u64, way: usize) -> Self {
        let mut run_ups = [0; 64];
        for i in 0..64 {
            let cell = if way % 2 == 1 { i } else { 63 - i };
            let behind = each(step(1 << cell, way ^ 1)).next().map_or(0, |behind| run_ups[behind]);
            run_ups[cell] = if floor >> cell & 1 == 1 { 1 << cell | behind } else { 0 };
        }
        let at_wall = floor & !step(floor | hole, way ^ 1);
        Self { run_ups, at_wall, second_in_line: step(at_wall, way ^ 1) }
    }

    /// Adds to `origins` the unseen positions that this tilt turns into one of `level`.
    #[inline(always)]
    fn add_origins(
        &self,
        way: usize,
        level: &Positions,
        seen: &[u64; 64],
        origins: &mut Positions,
    ) {
        let run_ups = &self.run_ups;
        for red in each(level.reds & self.at_wall) {
            let apart =
                each(level.blues[red] & self.at_wall).fold(0, |blues, blue| blues | run_ups[blue]);
            let is_followed = level.blues[red] & run_ups[red] & self.second_in_line != 0;
            if apart != 0 || is_followed {
                for from in each(run_ups[red]) {
                    let behind = if is_followed { run_ups[from] & !(1 << from) } else { 0 };
                    origins.add(from, (apart | behind) & !seen[from]);
                }
            }
        }
        for red in each(level.reds & self.second_in_line) {
            for blue in each(level.blues[red] & step(1 << red, way)) {
                each(run_ups[red]).for_each(|from| {
                    origins.add(from, run_ups[blue] & !run_ups[from] & !seen[from])
                });
            }
        }
    }
}

/// The most tilts that any start needs, or `None` if the terrain is too large for this method.
pub(super) fn longest(terrain: &Terrain) -> Option<usize> {
    let rows = terrain.is_floor.len() / terrain.cols;
    if rows.max(terrain.cols) > JUDGE_MAX_SIDE {
        return None;
    }
    let mut floor = 0;
    for (row, cells) in terrain.is_floor.chunks(terrain.cols).skip(1).take(rows - 2).enumerate() {
        floor |= cells[1..].iter().rev().fold(0, |bits, &is_floor| bits << 1 | u64::from(is_floor))
            << (row * 8);
    }
    let hole = 1 << ((terrain.hole / terrain.cols - 1) * 8 + terrain.hole % terrain.cols - 1);
    let slopes = [0, 1, 2, 3].map(|way| Slope::new(floor, hole, way));

    let mut level = Positions::NONE;
    for (way, slope) in slopes.iter().enumerate() {
        let runway = each(step(hole, way ^ 1)).next().map_or(0, |last| slope.run_ups[last]);
        each(runway).for_each(|red| level.add(red, floor & !runway));
    }
    let mut seen = [0; 64];
    let mut tilts = 0;
    while level.reds != 0 {
        tilts += 1;
        each(level.reds).for_each(|red| seen[red] |= level.blues[red]);
        let mut origins = Positions::NONE;
        for (way, slope) in slopes.iter().enumerate() {
            slope.add_origins(way, &level, &seen, &mut origins);
        }
        level = origins;
    }
    Some(tilts)
}

#[cfg(test)]
mod tests {
    use super::super::backward::BackwardSearch;
    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::arbitrary::cases(3000))]
        #[test]
        fn it_agrees_with_the_plain_backward_search(terrain in super::super::terrain::arbitrary(10)) {
            assert_eq!(longest(&terrain), Some(BackwardSearch::default().run(&terrain)));
        }
    }
}
