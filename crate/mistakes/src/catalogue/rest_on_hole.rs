//! A marble rolls over the hole, and drops only if it stops on it.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "rest-on-hole",
    title: |lang| say!(lang, mistakeRestOnHole),
    advice: |lang| say!(lang, mistakeRestOnHoleAdvice),
    group: MistakeGroup::Tilt,
    extent: Extent::OneTilt,
    needs: Needs::Nothing,
    board: "me1-4x5-B2-RO1",
    programs: || {
        Program { layout, roll: drop_after_parting, ..Program::CORRECT }
            .varied(&[&[|p| p.roll = drop_before_parting]])
    },
    is_possible_in: |_| true,
    code: SampleCode::new(
        &[
            "- while grid[at + step] != \"#\":",
            "+ while grid[at + step] != \"#\" and grid[at] != \"O\":",
            "      at += step",
        ],
        &[
            "- while (grid[at + step] != '#')",
            "+ while (grid[at + step] != '#' && grid[at] != 'O')",
            "      at += step;",
        ],
    ),
    package_edit: None,
};

fn layout(board: &Board) -> Layout {
    let mut layout = board.layout().clone();
    board.layout().holes().for_each(|hole| layout.set(hole, Tile::Floor));
    layout
}

fn drop_after_parting(rolling: Rolling, slides: &mut [Slide]) {
    for slide in slides.iter_mut().filter(|slide| rolling.real.tile(slide.to) == Tile::Hole) {
        slide.stop = Stop::Hole;
    }
}

/// It looks for the hole before it parts two marbles that ended on one cell.
fn drop_before_parting(rolling: Rolling, slides: &mut [Slide]) {
    for slide in slides {
        let end = rolling.again(slide, &[]).to;
        if rolling.real.tile(end) == Tile::Hole {
            slide.to = end;
            slide.stop = Stop::Hole;
        }
    }
}
