//! Each marble has a visited grid of its own.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "separate-visited",
    title: |lang| say!(lang, mistakeSeparateVisited),
    advice: |lang| say!(lang, mistakeSeparateVisitedAdvice),
    group: MistakeGroup::Search,
    extent: Extent::Search,
    needs: Needs::Nothing,
    board: "me1-4x6-OR1B-w1w1",
    programs: || {
        Program { visited: Visited::BothCells, ..Program::CORRECT }.varied(&[
            QUEUE_MARKS,
            START,
            &[|p| p.visited = Visited::EitherCell],
        ])
    },
    is_possible_in: |_| true,
    code: SampleCode::new(
        &[
            "- if red_seen[red] and blue_seen[blue]: continue",
            "- red_seen[red] = blue_seen[blue] = True",
            "+ if seen[red][blue]: continue",
            "+ seen[red][blue] = True",
        ],
        &[
            "- if (redSeen[red] && blueSeen[blue]) continue;",
            "- redSeen[red] = blueSeen[blue] = true;",
            "+ if (seen[red][blue]) continue;",
            "+ seen[red][blue] = true;",
        ],
    ),
    package_edit: None,
};
