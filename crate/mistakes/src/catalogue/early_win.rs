//! Red is checked before blue.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "early-win",
    title: |lang| say!(lang, mistakeEarlyWin),
    advice: |lang| say!(lang, mistakeEarlyWinAdvice),
    group: MistakeGroup::Ending,
    extent: Extent::OneTilt,
    needs: Needs::Nothing,
    board: "me1-4x5-OB1-1Rw",
    programs: || {
        Program { outcome: red_checked_first, ..Program::CORRECT }
            .varied(&[&[|p| p.outcome = ends_at_first_drop]])
    },
    is_possible_in: |_| true,
    code: SampleCode::new(
        &[
            "- if red_in: return count + 1",
            "  if blue_in: continue",
            "+ if red_in: return count + 1",
        ],
        &[
            "- if (redIn) return count + 1;",
            "  if (blueIn) continue;",
            "+ if (redIn) return count + 1;",
        ],
    ),
    package_edit: Some(("if blue is None:", "if blue is None and red is not None:")),
};

fn red_checked_first(slides: &[Slide]) -> Outcome {
    let has_red_dropped = slides.iter().any(|slide| slide.color == Color::Red && slide.dropped());
    if has_red_dropped { Outcome::Won } else { outcome_of(slides) }
}

fn ends_at_first_drop(slides: &[Slide]) -> Outcome {
    match slides.iter().find(|slide| slide.dropped()) {
        Some(first) if first.color == Color::Red => Outcome::Won,
        _ => outcome_of(slides),
    }
}
