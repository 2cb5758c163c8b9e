//! The marbles never block each other.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "same-cell",
    title: |lang| say!(lang, mistakeSameCell),
    advice: |lang| say!(lang, mistakeSameCellAdvice),
    group: MistakeGroup::Tilt,
    extent: Extent::OneTilt,
    needs: Needs::Nothing,
    board: "me1-4x5-2O-BR1",
    programs: || vec![Program { roll, ..Program::CORRECT }],
    is_possible_in: |_| true,
    code: SampleCode {
        python: &[
            "- queue.append((red, blue))",
            "+ if red == blue:",
            "+     if red_cells > blue_cells: red -= step",
            "+     else: blue -= step",
            "+ queue.append((red, blue))",
        ],
        cpp: &[
            "- todo.push({red, blue});",
            "+ if (red == blue) {",
            "+     if (redCells > blueCells) red -= step;",
            "+     else blue -= step;",
            "+ }",
            "+ todo.push({red, blue});",
        ],
        java: &[
            "- todo.add(new int[] {red, blue});",
            "+ if (red == blue) {",
            "+     if (redCells > blueCells) red -= step;",
            "+     else blue -= step;",
            "+ }",
            "+ todo.add(new int[] {red, blue});",
        ],
    },
    package_edit: Some((" and cell + step != other", "")),
};

fn roll(rolling: Rolling, slides: &mut [Slide]) {
    if let [_, follower] = slides {
        *follower = rolling.again(follower, &[]);
    }
}
