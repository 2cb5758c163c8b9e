//! Rows and columns as a program counts them: from 0, with the row first.

use super::backdrop::grid_size;
use super::options::Axes;
use super::{Form, Ink, Point, Shape, Style};
use puzzle::rules::{Color, Direction, Layout, Marble, Marbles};

/// More positions than this wouldn't fit on one line of a phone.
const MOST_LISTED: usize = 6;

fn text_size(grid: Point) -> f32 {
    (grid.x.max(grid.y) / 26.0).max(0.3)
}

/// The room that the rulers take outside the wall.
pub(super) fn ruler_width(grid: Point) -> f32 {
    text_size(grid) * if grid.y > 10.0 { 2.2 } else { 1.5 }
}

/// Numbers above the columns and left of the rows. A large board has every fifth, or tenth.
pub(super) fn rulers(layout: &Layout, Style { skin, .. }: Style, shapes: &mut Vec<Shape>) {
    let grid = grid_size(layout);
    let inset = skin.wall_inset(layout);
    let size = text_size(grid);
    let outside = skin.blank_edge(layout) - ruler_width(grid) / 2.0 + 0.05;
    let stride = if size < 0.7 {
        1
    } else if size < 2.4 {
        5
    } else {
        10
    };
    for (count, is_row) in [(layout.cols(), false), (layout.rows(), true)] {
        for i in (0..count).filter(|i| i % stride == 0) {
            let wall = (1.0 + inset) / 2.0;
            let along = (i as f32 + 0.5).max(wall).min(count as f32 - wall);
            let center =
                if is_row { Point::new(outside, along) } else { Point::new(along, outside) };
            shapes.push(Form::label(center, size, i.to_string()).fill(Ink::Route));
        }
    }
}

/// Each at the far end of its ruler, or in a line under the board if either is too long for that.
pub(super) fn axis_names(axes: &Axes, grid: Point, trim: f32, shapes: &mut Vec<Shape>) {
    let outside = trim + ruler_width(grid) / 2.0 + 0.05;
    let beyond = grid - Point::new(outside, outside);
    let label = |x, y, text| Form::label(Point::new(x, y), text_size(grid), text).fill(Ink::Mark);
    let Axes { row, column } = axes;
    if row.chars().count().max(column.chars().count()) > 2 {
        return shapes.push(label(grid.x / 2.0, beyond.y, format!("↓ {row} · {column} →")));
    }
    shapes
        .extend([label(outside, beyond.y, row.clone()), label(beyond.x, outside, column.clone())]);
}

/// For example "R (1, 1) · B (1, 4)", or nothing without coordinates.
pub(super) fn positions(marbles: &Marbles, style: Style) -> String {
    let of = |color| marbles.iter().filter(move |marble| marble.color == color);
    let describe = |Marble { pos, color }: &Marble| {
        format!("{} ({}, {})", char::from(color.letter()), pos.row, pos.col)
    };
    let listed = of(Color::Red).chain(of(Color::Blue)).take(MOST_LISTED).map(describe);
    let more = (marbles.len() > MOST_LISTED).then(|| "…".into());
    if !style.has_coordinates {
        return String::new();
    }
    listed.chain(more).collect::<Vec<_>>().join(" · ")
}

/// For L, R, U and D: its index in the order, and its (dy, dx). For example "[0] ← (0, −1)".
pub(super) fn compass(style: Style) -> Vec<String> {
    let line = |direction: Direction| {
        let index = style.order.iter().take_while(|&&other| other != direction).count();
        let signed = |change: i8| ["−1", "0", "1"][(change + 1) as usize];
        let (down, right) = direction.delta();
        format!("[{index}] {} ({}, {})", direction.arrow(), signed(down), signed(right))
    };
    if style.has_coordinates { Direction::ALL.map(line).into() } else { Vec::new() }
}
