//! The winning tilt isn't counted. The limit may apply to that short count too.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "count-less-one",
    title: |lang| say!(lang, mistakeCountLessOne),
    advice: |lang| say!(lang, mistakeCountLessOneAdvice),
    group: MistakeGroup::Limit,
    extent: Extent::Answer,
    needs: Needs::Count,
    board: "me1-3x5-BOR",
    programs: || Program { print, ..Program::CORRECT }.varied(&[&[|p| p.extra_tilts = 1]]),
    is_possible_in: |_| true,
    code: SampleCode::new(
        &["- if red_in: return count", "+ if red_in: return count + 1"],
        &["- if (redIn) return count;", "+ if (redIn) return count + 1;"],
    ),
    package_edit: None,
};

fn print(problem: Problem, win: Option<&[Direction]>) -> String {
    match win {
        Some(moves) if problem.prints_moves() => format!("{}\n{}", moves.len() - 1, spell(moves)),
        Some(moves) => (moves.len() - 1).to_string(),
        None => problem.print(None),
    }
}
