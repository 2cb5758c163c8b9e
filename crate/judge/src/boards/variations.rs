//! Boards that are made from another.

use super::random::inner_cells;
use crate::positions::successors;
use puzzle::rules::Board;

/// The legal boards that may be simpler: one tilt later; with one row, column or wall fewer; or
/// with the hole elsewhere, which may cut the game short.
pub(crate) fn simpler(board: &Board) -> Vec<Board> {
    let rows = board.layout().rows();
    let cols = board.layout().cols();
    let symbols = board.symbols();
    let keep = |is_kept: &dyn Fn(usize) -> bool| {
        (0..symbols.len()).filter(|&i| is_kept(i)).map(|i| symbols[i]).collect()
    };
    let hole = symbols.iter().position(|&symbol| symbol == b'O');
    // Each grid is its number of columns and its symbols.
    let mut grids: Vec<(usize, Vec<u8>)> = Vec::new();
    grids.extend((1..rows - 1).map(|row| (cols, keep(&|i| i / cols != row))));
    grids.extend((1..cols - 1).map(|col| (cols - 1, keep(&|i| i % cols != col))));
    for cell in inner_cells(rows, cols) {
        let mut changed = symbols.clone();
        match symbols[cell] {
            b'#' => changed[cell] = b'.',
            b'.' => changed.swap(cell, hole.unwrap_or(cell)),
            _ => continue,
        }
        grids.push((cols, changed));
    }
    let changed = grids.iter().flat_map(|(cols, symbols)| Board::new(*cols, symbols));
    successors(board).chain(changed).filter(Board::fits_judge).collect()
}
