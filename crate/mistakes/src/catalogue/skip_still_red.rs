//! A tilt that moves only blue is skipped.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "skip-still-red",
    title: |lang| say!(lang, mistakeSkipStillRed),
    advice: |lang| say!(lang, mistakeSkipStillRedAdvice),
    group: MistakeGroup::Search,
    extent: Extent::OneTilt,
    needs: Needs::Nothing,
    board: "me1-4x5-RBO-w2",
    programs: || vec![Program { outcome, skips_still: true, ..Program::CORRECT }],
    is_possible_in: |_| true,
    code: SampleCode::new(
        &["- if new_red == red: continue", "+ if new_red == red and new_blue == blue: continue"],
        &["- if (newRed == red) continue;", "+ if (newRed == red && newBlue == blue) continue;"],
    ),
    package_edit: Some(("if blue is None:", "if blue is None or red == position[0]:")),
};

fn outcome(slides: &[Slide]) -> Outcome {
    let has_red_moved = slides.iter().any(|slide| slide.color == Color::Red && slide.moved());
    match outcome_of(slides) {
        Outcome::Moved if !has_red_moved => Outcome::Still,
        outcome => outcome,
    }
}
