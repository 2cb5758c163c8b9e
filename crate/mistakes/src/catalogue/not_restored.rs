//! A recursion doesn't put the marbles back before it tries the next direction.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "not-restored",
    title: |lang| say!(lang, mistakeNotRestored),
    advice: |lang| say!(lang, mistakeNotRestoredAdvice),
    group: MistakeGroup::Search,
    extent: Extent::Search,
    needs: Needs::Limit,
    board: "me1-5x6-2wR-4-BwOw",
    programs,
    is_possible_in: |_| true,
    code: SampleCode::new(
        &[
            "+ saved = red, blue",
            "- tilt(d); dfs(count + 1)",
            "+ tilt(d); dfs(count + 1)",
            "+ red, blue = saved",
        ],
        &[
            "+ int savedRed = red, savedBlue = blue;",
            "- tilt(d); dfs(count + 1);",
            "+ tilt(d); dfs(count + 1);",
            "+ red = savedRed; blue = savedBlue;",
        ],
    ),
    package_edit: None,
};

fn programs() -> Vec<Program> {
    let plain = Program {
        is_recursive: true,
        marks: Marks::Never,
        restores: Restores::AfterDrop,
        outcome,
        ..Program::CORRECT
    };
    let never: Choice = &[|p| p.restores = Restores::Never];
    plain.varied(&[STILL, REPEAT, REVERSE, MARGINS, RETURNS, never])
}

/// Blue that was never put back is still in the hole.
fn outcome(slides: &[Slide]) -> Outcome {
    if slides.iter().all(|slide| slide.color == Color::Red) {
        Outcome::Lost
    } else {
        outcome_of(slides)
    }
}
