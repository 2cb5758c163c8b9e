//! Boards for property tests. They shrink towards few cells and no walls.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle::{Board, parse};
use std::ops::RangeInclusive;

pub type Grid = Vec<Vec<u8>>;

/// This many cases, and the same ones on every run.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A walled grid that holds `pieces`, such as `b"RBO"`, as far as there is room.
pub fn grid_with(
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
    pieces: &'static [u8],
) -> impl Strategy<Value = Grid> {
    let rolls = prop::collection::vec(0..100u8, (rows.end() - 2) * (cols.end() - 2));
    let places = prop::collection::vec(any::<prop::sample::Index>(), pieces.len());
    (rows, cols, 0..35u8, rolls, places).prop_map(move |(rows, cols, walls, rolls, places)| {
        let mut grid = vec![vec![b'#'; cols]; rows];
        let mut cells: Vec<_> =
            (1..rows - 1).flat_map(|y| (1..cols - 1).map(move |x| (y, x))).collect();
        for (&(y, x), roll) in cells.iter().zip(rolls) {
            grid[y][x] = if roll + walls < 100 { b'.' } else { b'#' };
        }
        for (&piece, place) in pieces.iter().zip(places).take(cells.len()) {
            let (y, x) = cells.remove(place.index(cells.len()));
            grid[y][x] = piece;
        }
        grid
    })
}

/// Half are boards that the judge could set. The rest have other marbles and holes, or are larger.
pub fn grid() -> impl Strategy<Value = Grid> {
    let up_to = |side, pieces| grid_with(3..=side, 5..=side, pieces).boxed();
    prop_oneof![
        6 => up_to(10, b"ROB"),
        1 => up_to(8, b"RO"),
        1 => up_to(8, b"RORBRB"),
        1 => up_to(7, b"ROORBBRR"),
        1 => up_to(16, b"ROBR"),
        1 => up_to(20, b"ROB"),
        1 => up_to(20, b"ROBO"),
    ]
}

pub fn judge_board() -> impl Strategy<Value = Board> {
    prop_oneof![grid_with(3..=10, 5..=10, b"ROB"), grid_with(5..=10, 3..=10, b"ROB")]
        .prop_map(|grid| board(&grid))
}

pub fn rows(grid: &Grid) -> Vec<String> {
    grid.iter().map(|row| String::from_utf8(row.clone()).unwrap()).collect()
}

pub fn board(grid: &Grid) -> Board {
    parse(&format!("{} {}\n{}\n", grid.len(), grid[0].len(), rows(grid).join("\n"))).unwrap().board
}
