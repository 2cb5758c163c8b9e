//! Random boards that the judge could set.

use crate::rules::{Board, JUDGE_MAX_SIDE};
use fastrand::Rng;

/// The cells inside the outer wall, as indices in reading order.
pub(super) fn inner_cells(rows: usize, cols: usize) -> Vec<usize> {
    (1..rows - 1).flat_map(|row| (1..cols - 1).map(move |col| row * cols + col)).collect()
}

pub(super) fn judge_board(rng: &mut Rng) -> Board {
    loop {
        // The larger of two draws, since small boards are few and much alike.
        let mut side =
            || rng.u32(3..=JUDGE_MAX_SIDE as u32).max(rng.u32(3..=JUDGE_MAX_SIDE as u32)) as usize;
        let (rows, cols) = (side(), side());
        let mut cells = inner_cells(rows, cols);
        rng.shuffle(&mut cells);
        let walls = rng.f32() * 0.35;
        let mut symbols = vec![b'#'; rows * cols];
        for (i, cell) in cells.into_iter().enumerate() {
            symbols[cell] = *b"BRO".get(i).unwrap_or(if rng.f32() < walls { &b'#' } else { &b'.' });
        }
        if let Ok(board) = Board::new(cols, &symbols) {
            return board;
        }
    }
}
