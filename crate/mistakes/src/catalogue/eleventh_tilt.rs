//! The limit lets one tilt too many through.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "eleventh-tilt",
    title: |lang| say!(lang, mistakeEleventhTilt),
    advice: |lang| say!(lang, mistakeEleventhTiltAdvice),
    group: MistakeGroup::Limit,
    extent: Extent::Answer,
    needs: Needs::Limit,
    board: "me1-5x7-w1wR1-B4-4O",
    programs: || vec![Program { extra_tilts: 1, ..Program::CORRECT }],
    is_possible_in: |_| true,
    code: SampleCode::new(
        &["  # count: the tilts made so far", "- if count > 10: break", "+ if count >= 10: break"],
        &[
            "  // count: the tilts made so far",
            "- if (count > 10) break;",
            "+ if (count >= 10) break;",
        ],
    ),
    package_edit: Some(("len(moves) == LIMIT", "len(moves) == 11")),
};
