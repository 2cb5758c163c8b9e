//! Of two marbles that end on one cell, the leader is stepped back.

use super::prelude::*;
use std::mem::swap;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "wrong-step-back",
    title: |lang| say!(lang, mistakeWrongStepBack),
    advice: |lang| say!(lang, mistakeWrongStepBackAdvice),
    group: MistakeGroup::Tilt,
    extent: Extent::OneTilt,
    needs: Needs::Nothing,
    board: "me1-4x5-B1R-O2",
    programs: || vec![Program { roll, ..Program::CORRECT }],
    is_possible_in: |_| true,
    code: SampleCode::new(
        &[
            "  if red == blue:",
            "-     if red_cells < blue_cells: red -= step",
            "+     if red_cells > blue_cells: red -= step",
            "      else: blue -= step",
        ],
        &[
            "  if (red == blue) {",
            "-     if (redCells < blueCells) red -= step;",
            "+     if (redCells > blueCells) red -= step;",
            "      else blue -= step;",
            "  }",
        ],
    ),
    package_edit: None,
};

fn roll(_: Rolling, slides: &mut [Slide]) {
    if let [leader, follower] = slides
        && matches!(follower.stop, Stop::Marble(_))
    {
        swap(&mut leader.to, &mut follower.to);
        leader.stop = Stop::Marble(follower.color);
        follower.stop = Stop::Wall;
    }
}
