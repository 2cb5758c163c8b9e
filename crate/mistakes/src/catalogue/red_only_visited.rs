//! The visited set holds only red's cell.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "red-only-visited",
    title: |lang| say!(lang, mistakeRedOnlyVisited),
    advice: |lang| say!(lang, mistakeRedOnlyVisitedAdvice),
    group: MistakeGroup::Search,
    extent: Extent::Search,
    needs: Needs::Nothing,
    board: "me1-4x5-BRO-1w1",
    programs: || {
        Program { visited: Visited::RedCell, ..Program::CORRECT }.varied(&[QUEUE_MARKS, START])
    },
    is_possible_in: |_| true,
    code: SampleCode::new(
        &[
            "- if seen[red]: continue",
            "- seen[red] = True",
            "+ if seen[red][blue]: continue",
            "+ seen[red][blue] = True",
        ],
        &[
            "- if (seen[red]) continue;",
            "- seen[red] = true;",
            "+ if (seen[red][blue]) continue;",
            "+ seen[red][blue] = true;",
        ],
    ),
    package_edit: Some(("(red, blue) not in seen", "all(red != known for known, _ in seen)")),
};
