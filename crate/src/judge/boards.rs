//! The boards to try, the most telling first. The judge could set every one of them.

use super::random::judge_board;
use crate::mistakes::CATALOGUE;
use crate::rules::Board;
use crate::search::{Limits, solve};
use fastrand::Rng;

/// The narrowest boards, and wins of 1, 9, 10, 11, 12 and 95 tilts.
const BOUNDARIES: [&str; 8] = [
    "me1-3x5-ROB",
    "me1-3x10-R3O2B",
    "me1-4x4-RB-O1",
    "me1-5x6-4-1O1w-1wRB",
    "me1-8x9-R2w1B1-w2w3-7-7-7-2w2O1",
    "me1-8x9-7-1w3ww-5wR-5O1-3w2B-2w4",
    "me1-5x7-3BO-5-w1wR1",
    "me1-10x10-4w3-1ww3w1-2wwwww1-w3ww2-1ww1wO1w-7w-2w1ww1w-w1wwRB1w",
];

/// Each mistake's board and each boundary, in every rotation and mirror image.
pub(super) fn fixed() -> Vec<Board> {
    let codes = CATALOGUE.iter().map(|entry| entry.board).chain(BOUNDARIES);
    let mut boards = Vec::new();
    for parsed in codes.flat_map(crate::text::parse) {
        for image in (0..8).filter_map(|symmetry| image(&parsed.board, symmetry)) {
            if !boards.contains(&image) {
                boards.push(image);
            }
        }
    }
    boards
}

/// The three bits of `symmetry` flip the rows, flip the columns and swap the two.
fn image(board: &Board, symmetry: u8) -> Option<Board> {
    let (rows, cols, symbols) = (board.layout().rows(), board.layout().cols(), board.symbols());
    let is_set = |bit: u8| symmetry & bit != 0;
    let width = if is_set(4) { rows } else { cols };
    let source = |i: usize| {
        let (row, col) = if is_set(4) { (i % width, i / width) } else { (i / width, i % width) };
        let (row, col) = (
            if is_set(1) { rows - 1 - row } else { row },
            if is_set(2) { cols - 1 - col } else { col },
        );
        symbols[row * cols + col]
    };
    Board::new(width, &(0..symbols.len()).map(source).collect::<Vec<_>>()).ok()
}

/// Most random boards are won at once or never, so most of these are the longest of several.
pub(super) fn random(seed: u64) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    let length = |board: &Board| solve(board, Limits::default()).moves().map(<[_]>::len);
    [1, 4, 20]
        .into_iter()
        .cycle()
        .filter_map(move |draws| (0..draws).map(|_| judge_board(&mut rng)).max_by_key(length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_is_legal_and_the_boundaries_are_what_they_claim() {
        assert!(fixed().into_iter().chain(random(1).take(100)).all(|board| board.fits_judge()));
        let length = |code| {
            solve(&crate::parse(code).unwrap().board, Limits::default()).moves().unwrap().len()
        };
        assert_eq!(BOUNDARIES.map(length), [1, 1, 1, 9, 10, 11, 12, 95]);
    }
}
