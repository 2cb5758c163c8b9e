//! One losing tilt ends the whole search.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "stop-on-blue",
    title: |lang| say!(lang, mistakeStopOnBlue),
    advice: |lang| say!(lang, mistakeStopOnBlueAdvice),
    group: MistakeGroup::Ending,
    extent: Extent::Search,
    needs: Needs::Nothing,
    board: "me1-4x5-1O1-RB1",
    programs: || {
        Program { quits_on_loss: true, ..Program::CORRECT }.varied(&[&[|p| p.queues_wins = true]])
    },
    is_possible_in: |_| true,
    code: SampleCode::new(
        &["- if blue_in: return -1", "+ if blue_in: continue"],
        &["- if (blueIn) return -1;", "+ if (blueIn) continue;"],
    ),
    package_edit: Some(("continue", "return None")),
};
