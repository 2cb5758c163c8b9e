//! Boards that are made from another.

use super::random::inner_cells;
use crate::rules::{Board, Direction, Marbles, Outcome, tilt};

/// The same walls and hole, with the marbles elsewhere.
pub(crate) fn with_marbles(board: &Board, marbles: &Marbles) -> Option<Board> {
    Board::new(board.layout().cols(), &board.layout().symbols(marbles)).ok()
}

/// The board after one tilt, unless that ends the game or moves nothing.
pub(crate) fn after(board: &Board, direction: Direction) -> Option<Board> {
    let tilt = tilt(board.layout(), board.marbles(), direction);
    (tilt.outcome == Outcome::Moved).then(|| with_marbles(board, &tilt.marbles()))?
}

/// The legal boards that may be simpler: one tilt later; with one row, column or wall fewer; or
/// with the hole elsewhere, which may cut the game short.
pub(crate) fn simpler(board: &Board) -> Vec<Board> {
    let (rows, cols, symbols) = (board.layout().rows(), board.layout().cols(), board.symbols());
    let keep = |is_kept: &dyn Fn(usize) -> bool| {
        (0..symbols.len()).filter(|&i| is_kept(i)).map(|i| symbols[i]).collect()
    };
    let mut grids: Vec<(usize, Vec<u8>)> = Vec::new();
    grids.extend((1..rows - 1).map(|row| (cols, keep(&|i| i / cols != row))));
    grids.extend((1..cols - 1).map(|col| (cols - 1, keep(&|i| i % cols != col))));
    for cell in inner_cells(rows, cols) {
        let mut changed = symbols.clone();
        match symbols[cell] {
            b'#' => changed[cell] = b'.',
            b'.' => changed.swap(cell, symbols.iter().position(|&s| s == b'O').unwrap_or(cell)),
            _ => continue,
        }
        grids.push((cols, changed));
    }
    let later = Direction::ALL.into_iter().filter_map(|direction| after(board, direction));
    let changed = grids.iter().flat_map(|(cols, symbols)| Board::new(*cols, symbols));
    later.chain(changed).filter(Board::fits_judge).collect()
}
