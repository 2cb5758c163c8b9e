//! The boards that are tried whatever the seed.

use mistakes::CATALOGUE;
use puzzle::rules::{Board, symmetries};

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

/// Each mistake's board and each boundary, in every rotation and mirror image. Some repeat.
pub(super) fn boards() -> impl Iterator<Item = Board> {
    let codes = CATALOGUE.iter().map(|entry| entry.board).chain(BOUNDARIES);
    codes.flat_map(puzzle::text::parse).flat_map(|parsed| symmetries(&parsed.board))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_boundaries_are_what_they_claim() {
        let length =
            |code| puzzle::solve_plainly(&puzzle::parse(code).unwrap().board).unwrap().len();
        assert_eq!(BOUNDARIES.map(length), [1, 1, 1, 9, 10, 11, 12, 95]);
    }
}
