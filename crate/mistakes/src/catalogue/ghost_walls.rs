//! The letters `R` and `B` stay in the grid, and block like walls.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "ghost-walls",
    title: |lang| say!(lang, mistakeGhostWalls),
    advice: |lang| say!(lang, mistakeGhostWallsAdvice),
    group: MistakeGroup::Tilt,
    extent: Extent::OneTilt,
    needs: Needs::Nothing,
    board: "me1-4x5-B1R-O2",
    programs: || vec![Program { layout, ..Program::CORRECT }],
    is_possible_in: |_| true,
    code: SampleCode::new(
        &[
            "- if grid[at] == \"R\": red = at",
            "- if grid[at] == \"B\": blue = at",
            "+ if grid[at] == \"R\": red = at; grid[at] = \".\"",
            "+ if grid[at] == \"B\": blue = at; grid[at] = \".\"",
        ],
        &[
            "- if (grid[at] == 'R') red = at;",
            "- if (grid[at] == 'B') blue = at;",
            "+ if (grid[at] == 'R') { red = at; grid[at] = '.'; }",
            "+ if (grid[at] == 'B') { blue = at; grid[at] = '.'; }",
        ],
    ),
    package_edit: None,
};

fn layout(board: &Board) -> Layout {
    let mut layout = board.layout().clone();
    board.marbles().iter().for_each(|marble| layout.set(marble.pos, Tile::Wall));
    layout
}
