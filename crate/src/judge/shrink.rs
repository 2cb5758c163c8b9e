//! Smaller and barer boards, on which a failure may still show.

use super::random::inner_cells;
use crate::rules::Board;

/// The legal boards with one row, one column or one wall fewer.
pub(super) fn simpler(board: &Board) -> Vec<Board> {
    let (rows, cols, symbols) = (board.layout().rows(), board.layout().cols(), board.symbols());
    let keep = |is_kept: &dyn Fn(usize) -> bool| {
        (0..symbols.len()).filter(|&i| is_kept(i)).map(|i| symbols[i]).collect()
    };
    let mut grids: Vec<(usize, Vec<u8>)> = Vec::new();
    grids.extend((1..rows - 1).map(|row| (cols, keep(&|i| i / cols != row))));
    grids.extend((1..cols - 1).map(|col| (cols - 1, keep(&|i| i % cols != col))));
    for wall in inner_cells(rows, cols).into_iter().filter(|&cell| symbols[cell] == b'#') {
        let mut cleared = symbols.clone();
        cleared[wall] = b'.';
        grids.push((cols, cleared));
    }
    grids
        .iter()
        .flat_map(|(cols, symbols)| Board::new(*cols, symbols))
        .filter(Board::fits_judge)
        .collect()
}
