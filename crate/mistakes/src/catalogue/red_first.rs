//! Red is always moved first, even from behind.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "red-first",
    title: |lang| say!(lang, mistakeRedFirst),
    advice: |lang| say!(lang, mistakeRedFirstAdvice),
    group: MistakeGroup::Tilt,
    extent: Extent::OneTilt,
    needs: Needs::Nothing,
    board: "me1-4x6-2R1-1O1B",
    programs: || vec![Program { roll, ..Program::CORRECT }],
    is_possible_in: |_| true,
    code: SampleCode::new(
        &[
            "- red = roll(red, blue); blue = roll(blue, red)",
            "+ if red_is_in_front:",
            "+     red = roll(red, blue); blue = roll(blue, red)",
            "+ else:",
            "+     blue = roll(blue, red); red = roll(red, blue)",
        ],
        &[
            "- red = roll(red, blue); blue = roll(blue, red);",
            "+ if (redIsInFront) {",
            "+     red = roll(red, blue); blue = roll(blue, red);",
            "+ } else {",
            "+     blue = roll(blue, red); red = roll(red, blue);",
            "+ }",
        ],
    ),
    package_edit: Some((
        "    if red * step > blue * step:\n        red_end = roll(grid, red, step, None)",
        "    if True:\n        red_end = roll(grid, red, step, blue)",
    )),
};

fn roll(rolling: Rolling, slides: &mut [Slide]) {
    if let [blue, red] = slides
        && red.color == Color::Red
    {
        *red = rolling.again(red, &[blue.not_yet_moved()]);
    }
}
