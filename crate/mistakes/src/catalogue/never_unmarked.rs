//! A recursion keeps its visited marks after it has come back.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "never-unmarked",
    title: |lang| say!(lang, mistakeNeverUnmarked),
    advice: |lang| say!(lang, mistakeNeverUnmarkedAdvice),
    group: MistakeGroup::Search,
    extent: Extent::Search,
    needs: Needs::Nothing,
    board: "me1-5x7-5-1wRwB-3wO",
    programs,
    is_possible_in: |_| true,
    code: SampleCode::new(
        &[
            "  seen[red][blue] = True",
            "- dfs(red, blue, count + 1)",
            "+ dfs(red, blue, count + 1)",
            "+ seen[red][blue] = False",
        ],
        &[
            "  seen[red][blue] = true;",
            "- dfs(red, blue, count + 1);",
            "+ dfs(red, blue, count + 1);",
            "+ seen[red][blue] = false;",
        ],
    ),
    package_edit: None,
};

fn programs() -> Vec<Program> {
    let marks: Choice = &[|p| p.marks = Marks::OnTurn];
    let overshoot: Choice = &[|p| p.overshoots = true];
    Program { is_recursive: true, ..Program::CORRECT }
        .varied(&[marks, START, MARGINS, RETURNS, STILL, overshoot])
}
