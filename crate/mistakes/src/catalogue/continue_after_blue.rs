//! The search goes on from a position in which blue has dropped.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "continue-after-blue",
    title: |lang| say!(lang, mistakeContinueAfterBlue),
    advice: |lang| say!(lang, mistakeContinueAfterBlueAdvice),
    group: MistakeGroup::Ending,
    extent: Extent::OneTilt,
    needs: Needs::Nothing,
    board: "me1-4x5-B1R-O2",
    programs: || vec![Program { outcome, ..Program::CORRECT }],
    is_possible_in: |_| true,
    code: SampleCode {
        python: &[
            "- if red_in and not blue_in: return count + 1",
            "+ if blue_in: continue",
            "+ if red_in: return count + 1",
            "  queue.append((red, blue))",
        ],
        cpp: &[
            "- if (redIn && !blueIn) return count + 1;",
            "+ if (blueIn) continue;",
            "+ if (redIn) return count + 1;",
            "  todo.push({red, blue});",
        ],
        java: &[
            "- if (redIn && !blueIn) return count + 1;",
            "+ if (blueIn) continue;",
            "+ if (redIn) return count + 1;",
            "  todo.add(new int[] {red, blue});",
        ],
    },
    package_edit: None,
};

fn outcome(slides: &[Slide]) -> Outcome {
    match outcome_of(slides) {
        Outcome::Lost if !slides.iter().all(Slide::dropped) => Outcome::Moved,
        outcome => outcome,
    }
}
