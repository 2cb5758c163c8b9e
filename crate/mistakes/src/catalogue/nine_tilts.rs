//! The limit stops one tilt short.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "nine-tilts",
    title: |lang| say!(lang, mistakeNineTilts),
    advice: |lang| say!(lang, mistakeNineTiltsAdvice),
    group: MistakeGroup::Limit,
    extent: Extent::Answer,
    needs: Needs::Limit,
    board: "me1-6x5-1O1-1w1-3-BRw",
    programs: || vec![Program { extra_tilts: -1, ..Program::CORRECT }],
    is_possible_in: |_| true,
    code: SampleCode::new(
        &[
            "  # count: the tilts made so far",
            "- if count + 1 >= 10: break",
            "+ if count >= 10: break",
        ],
        &[
            "  // count: the tilts made so far",
            "- if (count + 1 >= 10) break;",
            "+ if (count >= 10) break;",
        ],
    ),
    package_edit: Some(("len(moves) == LIMIT", "len(moves) == 9")),
};
