//! What an author points at: rings, arrows, labels and ghost marbles, over everything else.

use super::backdrop::zoom;
use super::sprite::RADIUS;
use super::{Form, Ink, Point, Segment, Shape};
use i18n::{Lang, say};
use puzzle::rules::{Color, Layout};
use serde::Deserialize;
use tsify::Tsify;

/// Each is for one `step`, or else for all. A cell is a row and a column.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(untagged, deny_unknown_fields)]
pub enum Mark {
    Ring {
        ring: [usize; 2],
        #[tsify(optional)]
        step: Option<usize>,
    },
    Arrow {
        arrow: [[usize; 2]; 2],
        #[tsify(optional)]
        step: Option<usize>,
    },
    Label {
        label: [usize; 2],
        text: String,
        #[tsify(optional)]
        step: Option<usize>,
    },
    Ghost {
        ghost: [usize; 2],
        color: Color,
        #[tsify(optional)]
        step: Option<usize>,
    },
}

/// More than a reader could take in, and few enough to paint in a frame.
const MOST_MARKS: usize = 200;
/// In characters. A longer label wouldn't fit across a board.
const LONGEST_LABEL: usize = 40;

/// Reads a JSON list. An error names the first bad mark.
pub(crate) fn read(json: &str, lang: Lang) -> Result<Vec<Mark>, String> {
    let list: Vec<serde_json::Value> = match serde_json::from_str::<Vec<_>>(json) {
        Ok(list) if list.len() <= MOST_MARKS => list,
        _ => return Err(say!(lang, errorMarks, most = MOST_MARKS)),
    };
    let mut marks = Vec::new();
    for (given, number) in list.iter().zip(1..) {
        match Mark::deserialize(given) {
            Ok(mark) if mark.is_whole() => marks.push(mark),
            _ => {
                const QUOTED: usize = 90;
                let mark: String = given.to_string().chars().take(QUOTED).collect();
                return Err(say!(lang, errorMark, number, mark));
            }
        }
    }
    Ok(marks)
}

/// An error names the first mark that is off the board.
pub(crate) fn check_cells(marks: &[Mark], layout: &Layout, lang: Lang) -> Result<(), String> {
    let rows = layout.rows();
    let cols = layout.cols();
    for (mark, number) in marks.iter().zip(1..) {
        if mark.cells().iter().any(|&[row, col]| row >= rows || col >= cols) {
            return Err(say!(lang, errorMarkOff, number, mark = mark.describe(), rows, cols));
        }
    }
    Ok(())
}

/// A sentence for each mark whose step comes after `last`.
pub(crate) fn beyond_steps(marks: &[Mark], last: usize, lang: Lang) -> Vec<String> {
    let mut sentences = Vec::new();
    for (mark, number) in marks.iter().zip(1..) {
        if let Some(step) = mark.step().filter(|&step| step > last) {
            sentences.push(say!(lang, errorMarkStep, number, mark = mark.describe(), step, last));
        }
    }
    sentences
}

impl Mark {
    fn is_whole(&self) -> bool {
        match self {
            Self::Arrow { arrow: [from, to], .. } => from != to,
            Self::Label { text, .. } => (1..=LONGEST_LABEL).contains(&text.chars().count()),
            Self::Ring { .. } | Self::Ghost { .. } => true,
        }
    }

    /// For example "ring [1, 2]".
    fn describe(&self) -> String {
        let [from, to] = self.cells().map(|[row, col]| format!("[{row}, {col}]"));
        match self {
            Self::Ring { .. } => format!("ring {from}"),
            Self::Arrow { .. } => format!("arrow [{from}, {to}]"),
            Self::Label { .. } => format!("label {from}"),
            Self::Ghost { .. } => format!("ghost {from}"),
        }
    }

    pub(crate) fn step(&self) -> Option<usize> {
        let (Self::Ring { step, .. }
        | Self::Arrow { step, .. }
        | Self::Label { step, .. }
        | Self::Ghost { step, .. }) = self;
        *step
    }

    pub(crate) fn cells(&self) -> [[usize; 2]; 2] {
        match *self {
            Self::Arrow { arrow, .. } => arrow,
            Self::Ring { ring: cell, .. }
            | Self::Label { label: cell, .. }
            | Self::Ghost { ghost: cell, .. } => [cell; 2],
        }
    }

    /// `grid` is the board's size.
    pub(crate) fn draw(&self, grid: Point, shapes: &mut Vec<Shape>) {
        let [at, to] =
            self.cells().map(|[row, col]| Point::new(col as f32 + 0.5, row as f32 + 0.5));
        let zoom = zoom(grid);
        let line = match self {
            Self::Ring { .. } => Form::circle(at, 0.5 * zoom.max(1.0)),
            Self::Arrow { .. } => arrow(at, to, zoom),
            Self::Label { text, .. } => return label(at, text, grid, shapes),
            Self::Ghost { color, .. } => return ghost(at, *color, shapes),
        };
        // The pale edge keeps it clear on a wall.
        shapes.push(line.clone().stroke(Ink::Paper, 0.17 * zoom));
        shapes.push(line.stroke(Ink::Mark, 0.11 * zoom));
    }
}

fn arrow(from: Point, to: Point, zoom: f32) -> Form {
    let ahead = (to - from) * (1.0 / from.distance(to));
    let tip = to - ahead * 0.1;
    let back = tip - ahead * (0.28 * zoom);
    let wing = ahead.turned() * (0.22 * zoom);
    Form::Path(vec![
        Segment::Move(from + ahead * 0.3),
        Segment::Line(tip),
        Segment::Move(back - wing),
        Segment::Line(tip),
        Segment::Line(back + wing),
    ])
}

/// A tag above the cell, or below it near the top. It shrinks to fit the board.
fn label(at: Point, text: &str, grid: Point, shapes: &mut Vec<Shape>) {
    let ems: f32 = text.chars().map(|ch| if ch.is_ascii() { 0.68 } else { 1.0 }).sum();
    let size = (0.36 * zoom(grid)).min((grid.x - 0.6) / (ems + 1.5));
    let half = ems * size / 2.0;
    let side = if at.y < 3.0 * size + 0.2 { 1.0 } else { -1.0 };
    let margin = half + 0.75 * size + 0.3;
    let center = Point::new(at.x.max(margin).min(grid.x - margin), at.y + side * (0.45 + size));
    let along = Point::new(half, 0.0);
    let tail = at + Point::new(0.0, side * 0.3);
    shapes.push(Form::line(&[tail, Point::new(at.x, center.y)]).stroke(Ink::Mark, size / 4.0));
    shapes.push(Form::line(&[center - along, center + along]).stroke(Ink::Mark, size * 1.5));
    shapes.push(Form::label(center, size, text.into()).fill(Ink::Paper));
}

fn ghost(at: Point, color: Color, shapes: &mut Vec<Shape>) {
    shapes.push(Form::circle(at, RADIUS).fill(color.into()).faded(0.2));
    shapes.push(Form::circle(at, RADIUS).stroke(color.into(), 0.05));
    shapes.push(Form::label(at, 0.38, char::from(color.letter()).into()).fill(color.into()));
}
