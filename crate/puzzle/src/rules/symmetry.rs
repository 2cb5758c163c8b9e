//! A board turned and mirrored.

use super::{Board, Direction};

/// The board in its eight rotations and mirror images, itself first.
pub fn symmetries(board: &Board) -> Vec<Board> {
    (0..8).filter_map(|symmetry| transformed(board, symmetry)).collect()
}

/// The three bits of `symmetry` flip the rows, flip the columns and swap the two.
fn transformed(board: &Board, symmetry: u8) -> Option<Board> {
    let rows = board.layout().rows();
    let cols = board.layout().cols();
    let symbols = board.symbols();
    let is_set = |bit: u8| symmetry & bit != 0;
    let width = if is_set(4) { rows } else { cols };
    let source = |i: usize| {
        let (row, col) = if is_set(4) { (i % width, i / width) } else { (i / width, i % width) };
        let row = if is_set(1) { rows - 1 - row } else { row };
        let col = if is_set(2) { cols - 1 - col } else { col };
        symbols[row * cols + col]
    };
    Board::new(width, &(0..symbols.len()).map(source).collect::<Vec<_>>()).ok()
}

/// Where a tilt goes under the symmetry with this number.
pub fn turned(direction: Direction, symmetry: u8) -> Direction {
    // In L, R, U, D order, bit 1 is the axis and bit 0 the sign.
    let way = direction as u8;
    let is_flipped = symmetry & if way >= 2 { 1 } else { 2 } != 0;
    Direction::ALL[usize::from(way ^ u8::from(is_flipped) ^ (symmetry & 4) >> 1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_winning_tilt_turns_with_the_board() {
        let win = |board: &Board| crate::solve_plainly(board).unwrap()[0];
        for board in symmetries(&crate::parse("me1-4x5-RB1-O2").unwrap().board) {
            let expected = (0..8).map(|symmetry| turned(win(&board), symmetry));
            assert!(expected.eq(symmetries(&board).iter().map(win)));
        }
    }
}
