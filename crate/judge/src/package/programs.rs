//! A package's validators, and the submissions that prove its data.

use super::{PackageFile, file};
use mistakes::CATALOGUE;
use puzzle::rules::Problem;

macro_rules! source {
    ($name:literal) => {
        include_str!(concat!("../../package/", $name))
    };
}

/// Git may have given the sources Windows line endings, which the edits don't expect.
fn for_problem(source: &str, problem: Problem) -> String {
    source.replace('\r', "").replace("PROBLEM = 13460", &format!("PROBLEM = {}", problem as u32))
}

pub(super) fn checker(problem: Problem) -> String {
    for_problem(source!("validate_moves.cpp"), problem)
}

pub(super) fn all(problem: Problem) -> Vec<PackageFile> {
    let own = |source| for_problem(source, problem);
    let python = own(source!("solution.py"));
    let mut files = vec![
        file("input_validators/validate.py", own(source!("validate_input.py"))),
        file("submissions/accepted/bfs.py", &python),
        file("submissions/accepted/bfs.cpp", own(source!("solution.cpp"))),
    ];
    if problem.prints_moves() {
        files.push(file("output_validators/moves/validate.cpp", checker(problem)));
    }
    for mistake in CATALOGUE.iter().filter(|mistake| mistake.applies_to(problem)) {
        let path = format!("submissions/wrong_answer/{}.py", mistake.id);
        files.extend(
            mistake.package_edit.map(|(right, wrong)| file(path, python.replace(right, wrong))),
        );
    }
    files
}
