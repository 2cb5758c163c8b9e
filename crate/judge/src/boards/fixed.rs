//! The boards that are tried whatever the seed.

use mistakes::CATALOGUE;
use puzzle::rules::{Board, symmetries};

/// Staircases of 11 and 10 tilts, with blue walled in. Each has one way forward, so in one of its mirror
/// images the win is the first entry at its depth and in another the last, in any order of directions.
const AT_THE_LIMIT: [&str; 2] = [
    "me1-8x9-R1wwwww-w2wwww-ww2www-www2ww-wwww2w-Bwwww1O",
    "me1-8x8-R1wwww-w2www-ww2ww-www2w-wwww2-BwwwwO",
];

/// The narrowest both ways, a win that is far past the limit, the largest, and no win on a small and a large board.
const EXTREMES: [&str; 6] = [
    "me1-3x10-R3O2B",
    "me1-10x3-B-1-1-O-1-1-1-R",
    "me1-10x10-4w3-1ww3w1-2wwwww1-w3ww2-1ww1wO1w-7w-2w1ww1w-w1wwRB1w",
    "me1-10x10-R7-8-8-8-8-8-5w2-B5wO",
    "me1-3x5-ORB",
    "me1-10x10-R3w3-2w5-6w1-w7-3wOw2-4w3-1w6-5w1B",
];

/// The rest of the core, which `www/test/mutants/core.js` chooses.
const COVER: &str = include_str!("../../core.txt");

/// The narrowest boards, and wins of 1, 9, 10, 11, 12 and 95 tilts.
const BOUNDARIES: [&str; 8] = [
    "me1-3x5-ROB",
    "me1-3x10-R3O2B",
    "me1-4x4-RB-O1",
    "me1-5x6-4-1O1w-1wRB",
    "me1-8x9-R2w1B1-w2w3-7-7-7-2w2O1",
    "me1-8x9-7-1w3ww-5wR-5O1-3w2B-2w4",
    "me1-5x7-3BO-5-w1wR1",
    EXTREMES[2],
];

fn decoded(codes: impl IntoIterator<Item = &'static str>) -> impl Iterator<Item = Board> {
    codes.into_iter().map(|code| puzzle::parse(code).expect("our own boards are valid").board)
}

pub(crate) fn at_the_limit() -> impl Iterator<Item = Board> {
    decoded(AT_THE_LIMIT).flat_map(|board| symmetries(&board))
}

/// The boards that a program must pass to be accepted, however long it takes. No two are the same.
pub(crate) fn core() -> impl Iterator<Item = Board> {
    let (narrow, others) = EXTREMES.split_at(1);
    let others = decoded(others.iter().copied().chain(COVER.lines()));
    decoded(narrow.iter().copied()).chain(at_the_limit()).chain(others)
}

/// The core, then each mistake's board and each boundary in every rotation and mirror image. Some repeat.
pub(super) fn boards() -> impl Iterator<Item = Board> {
    let codes = CATALOGUE.iter().map(|entry| entry.board).chain(BOUNDARIES);
    core().chain(decoded(codes).flat_map(|board| symmetries(&board)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Case;
    use puzzle::rules::Problem;

    fn lengths(codes: &[&'static str]) -> Vec<Option<usize>> {
        let length = |board| puzzle::solve_plainly(&board).map(|win| win.len());
        decoded(codes.iter().copied()).map(length).collect()
    }

    #[test]
    fn the_boards_are_what_they_claim() {
        assert_eq!(lengths(&BOUNDARIES), [1, 1, 1, 9, 10, 11, 12, 95].map(Some));
        assert_eq!(lengths(&AT_THE_LIMIT), [Some(11), Some(10)]);
        assert_eq!(lengths(&EXTREMES[4..]), [None, None]);
    }

    #[test]
    fn the_core_is_small_and_catches_every_model() {
        let mut cases: Vec<_> = core().map(Case::new).collect();
        let distinct: std::collections::HashSet<_> = cases.iter().map(Case::input).collect();
        assert!(distinct.len() == cases.len() && cases.len() <= 50, "{}", cases.len());
        cases.sort_by_key(|case| case.board.layout().tiles().len());
        for problem in Problem::ALL {
            for mistake in CATALOGUE.iter().filter(|mistake| mistake.applies_to(problem)) {
                for model in mistake.every_model(problem) {
                    let at = cases.iter().position(|case| case.catches(model));
                    let at = at.unwrap_or_else(|| panic!("{} passes {problem:?}", mistake.id));
                    cases[..=at].rotate_right(1);
                }
            }
        }
    }
}
