//! A package's validators, and the submissions that prove its data.

use super::{PackageFile, file};
use crate::mistakes::{CATALOGUE, Mistake};
use crate::rules::Problem;

macro_rules! source {
    ($name:literal) => {
        include_str!(concat!("../../../package/", $name))
    };
}

/// Each mistake as an edit to the Python solution.
const EDITS: [(Mistake, &str, &str); 8] = [
    (Mistake::EarlyWin, "if blue is None:", "if blue is None and red is not None:"),
    (
        Mistake::RedFirst,
        "    if red * step > blue * step:\n        red_end = roll(grid, red, step, None)",
        "    if True:\n        red_end = roll(grid, red, step, blue)",
    ),
    (Mistake::SameCell, " and cell + step != other", ""),
    (Mistake::StopOnBlue, "continue", "return None"),
    (Mistake::RedOnlyVisited, "(red, blue) not in seen", "all(red != known for known, _ in seen)"),
    (Mistake::SkipStillRed, "if blue is None:", "if blue is None or red == position[0]:"),
    (Mistake::EleventhTilt, "len(moves) == LIMIT", "len(moves) == 11"),
    (Mistake::NineTilts, "len(moves) == LIMIT", "len(moves) == 9"),
];

pub(super) fn all(problem: Problem) -> Vec<PackageFile> {
    // Git may have given the sources Windows line endings, which the edits don't expect.
    let own = |source: &str| {
        source
            .replace('\r', "")
            .replace("PROBLEM = 13460", &format!("PROBLEM = {}", problem as u32))
    };
    let python = own(source!("solution.py"));
    let mut files = vec![
        file("input_validators/validate.py", own(source!("validate_input.py"))),
        file("submissions/accepted/bfs.py", &python),
        file("submissions/accepted/bfs.cpp", own(source!("solution.cpp"))),
    ];
    if problem.prints_moves() {
        files
            .push(file("output_validators/moves/validate.cpp", own(source!("validate_moves.cpp"))));
    }
    for listing in CATALOGUE.iter().filter(|listing| listing.mistake.applies_to(problem)) {
        let edits = EDITS.iter().filter(|edit| edit.0 == listing.mistake);
        files.extend(edits.map(|(_, right, wrong)| {
            file(
                format!("submissions/wrong_answer/{}.py", listing.id),
                python.replace(right, wrong),
            )
        }));
    }
    files
}
