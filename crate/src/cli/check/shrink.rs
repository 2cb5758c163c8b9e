//! Making a failing board as small and bare as it can be while it still fails.

use super::judge::{Fault, Judge, Trial};
use crate::board::Board;
use crate::random::inner_cells;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(30);

pub(super) fn shrink(mut trial: Trial, judge: &mut Judge) -> Result<Trial, String> {
    let started = Instant::now();
    // Each try at a time-out would take the whole limit.
    let mut has_shrunk = trial.fault != Some(Fault::TimeOut);
    while std::mem::take(&mut has_shrunk) {
        for board in simpler(&trial.board).into_iter().take_while(|_| started.elapsed() < BUDGET) {
            let next = judge.try_board(board)?;
            if next.fault == trial.fault {
                (trial, has_shrunk) = (next, true);
                break;
            }
        }
    }
    Ok(trial)
}

/// The legal boards with one row, one column or one wall fewer.
fn simpler(board: &Board) -> Vec<Board> {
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
