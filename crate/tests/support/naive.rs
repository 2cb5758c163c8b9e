//! A second opinion on the rules, which shares no code and no cleverness with the crate: nudge
//! any marble one cell, in no special order, until none can move.

use super::arbitrary::Grid;
use std::collections::HashSet;

/// The grid afterwards, and `Some(won)` if the game has ended.
pub fn tilt(grid: &Grid, letter: char) -> (Grid, Option<bool>) {
    let mut grid = grid.clone();
    let mut changed = true;
    let mut blue_dropped = false;
    while changed {
        changed = false;
        for y in 0..grid.len() {
            for x in 0..grid[0].len() {
                let marble = grid[y][x];
                if marble != b'R' && marble != b'B' {
                    continue;
                }
                let (to_y, to_x) = match letter {
                    'L' => (y, x - 1),
                    'R' => (y, x + 1),
                    'U' => (y - 1, x),
                    _ => (y + 1, x),
                };
                match grid[to_y][to_x] {
                    b'.' => grid[to_y][to_x] = marble,
                    b'O' => blue_dropped |= marble == b'B',
                    _ => continue,
                }
                grid[y][x] = b'.';
                changed = true;
            }
        }
    }
    let has_red = grid.iter().flatten().any(|&cell| cell == b'R');
    (grid, (blue_dropped || !has_red).then_some(!blue_dropped))
}

/// The fewest tilts that win, or else how many positions there are.
pub fn shortest(grid: &Grid) -> Result<usize, usize> {
    let mut seen = HashSet::from([grid.clone()]);
    let mut level = vec![grid.clone()];
    let mut depth = 0;
    while !level.is_empty() {
        depth += 1;
        for grid in std::mem::take(&mut level) {
            for letter in "DULR".chars() {
                match tilt(&grid, letter) {
                    (_, Some(true)) => return Ok(depth),
                    (next, None) if seen.insert(next.clone()) => level.push(next),
                    _ => {}
                }
            }
        }
    }
    Err(seen.len())
}
