//! What an author points at: rings, arrows, labels and ghost marbles, over everything else.

use super::backdrop::zoom;
use super::sprite::RADIUS;
use super::{Form, Ink, Point, Segment, Shape};
use i18n::{Lang, say};
use miniserde::json::{self, Number, Value};
use puzzle::rules::{Color, Layout};
use tsify::Tsify;

/// Each is for one `step`, or else for all. A cell is a row and a column.
#[derive(Clone, Debug, Tsify)]
#[serde(untagged)]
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
    Shade {
        shade: Cells,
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

#[derive(Clone, Debug, Tsify)]
#[serde(untagged)]
pub enum Cells {
    One([usize; 2]),
    Several(Vec<[usize; 2]>),
}

/// More than a reader could take in, and few enough to paint in a frame.
const MOST_MARKS: usize = 200;
/// In characters. A longer label wouldn't fit across a board.
const LONGEST_LABEL: usize = 40;

/// Reads a JSON list. An error names the first bad mark.
pub(crate) fn read(text: &str, lang: Lang) -> Result<Vec<Mark>, String> {
    let list = match json::from_str(text) {
        Ok(Value::Array(list)) if list.len() <= MOST_MARKS => list,
        _ => return Err(say!(lang, errorMarks, most = MOST_MARKS)),
    };
    let read_one = |(given, number): (&Value, usize)| {
        mark(given).filter(Mark::is_whole).ok_or_else(|| say!(lang, errorMark, number))
    };
    list.iter().zip(1..).map(read_one).collect()
}

fn mark(given: &Value) -> Option<Mark> {
    let Value::Object(fields) = given else { return None };
    let step = match fields.get("step") {
        None | Some(Value::Null) => None,
        Some(step) => Some(whole_number(step)?),
    };
    // They come in the order of their names.
    let others: Vec<_> = fields
        .iter()
        .map(|(name, value)| (&**name, value))
        .filter(|&(name, _)| name != "step")
        .collect();
    Some(match others[..] {
        [("ring", at)] => Mark::Ring { ring: cell(at)?, step },
        [("arrow", ends)] => Mark::Arrow { arrow: cells(ends)?.try_into().ok()?, step },
        [("label", at), ("text", Value::String(text))] => {
            Mark::Label { label: cell(at)?, text: text.clone(), step }
        }
        [("shade", at)] => {
            let shade = cell(at).map(Cells::One).or_else(|| cells(at).map(Cells::Several))?;
            Mark::Shade { shade, step }
        }
        [("color", Value::String(color)), ("ghost", at)] => {
            let color = match &**color {
                "red" => Color::Red,
                "blue" => Color::Blue,
                _ => return None,
            };
            Mark::Ghost { ghost: cell(at)?, color, step }
        }
        _ => return None,
    })
}

fn whole_number(given: &Value) -> Option<usize> {
    let &Value::Number(Number::U64(number)) = given else { return None };
    number.try_into().ok()
}

fn cell(given: &Value) -> Option<[usize; 2]> {
    let Value::Array(pair) = given else { return None };
    let [row, col] = &pair[..] else { return None };
    Some([whole_number(row)?, whole_number(col)?])
}

fn cells(given: &Value) -> Option<Vec<[usize; 2]>> {
    let Value::Array(list) = given else { return None };
    list.iter().map(cell).collect()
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
            Self::Shade { .. } => !self.cells().is_empty(),
            Self::Ring { .. } | Self::Ghost { .. } => true,
        }
    }

    /// For example "ring [1, 2]".
    fn describe(&self) -> String {
        let [from, to] = self.ends().map(|[row, col]| format!("[{row}, {col}]"));
        match self {
            Self::Ring { .. } => format!("ring {from}"),
            Self::Arrow { .. } => format!("arrow [{from}, {to}]"),
            Self::Label { .. } => format!("label {from}"),
            Self::Shade { .. } => format!("shade {from}"),
            Self::Ghost { .. } => format!("ghost {from}"),
        }
    }

    pub(crate) fn step(&self) -> Option<usize> {
        let (Self::Ring { step, .. }
        | Self::Arrow { step, .. }
        | Self::Label { step, .. }
        | Self::Shade { step, .. }
        | Self::Ghost { step, .. }) = self;
        *step
    }

    fn cells(&self) -> &[[usize; 2]] {
        match self {
            Self::Arrow { arrow, .. } => arrow,
            Self::Shade { shade: Cells::Several(cells), .. } => cells,
            Self::Ring { ring: cell, .. }
            | Self::Label { label: cell, .. }
            | Self::Shade { shade: Cells::One(cell), .. }
            | Self::Ghost { ghost: cell, .. } => std::slice::from_ref(cell),
        }
    }

    /// Its first cell and its last.
    fn ends(&self) -> [[usize; 2]; 2] {
        let cells = self.cells();
        [cells[0], cells[cells.len() - 1]]
    }

    /// `grid` is the board's size.
    pub(crate) fn draw(&self, grid: Point, shapes: &mut Vec<Shape>) {
        let [at, to] = self.ends().map(center);
        let zoom = zoom(grid);
        let line = match self {
            Self::Ring { .. } => Form::circle(at, 0.5 * zoom.max(1.0)),
            Self::Arrow { .. } => arrow(at, to, zoom),
            Self::Label { text, .. } => return label(at, text, grid, shapes),
            Self::Shade { .. } => return shapes.extend(self.cells().iter().copied().map(shade)),
            Self::Ghost { color, .. } => return ghost(at, *color, shapes),
        };
        // The pale edge keeps it clear on a wall.
        shapes.push(line.clone().stroke(Ink::Paper, 0.17 * zoom));
        shapes.push(line.stroke(Ink::Mark, 0.11 * zoom));
    }
}

fn center([row, col]: [usize; 2]) -> Point {
    Point::new(col as f32 + 0.5, row as f32 + 0.5)
}

/// It is faint enough for a marble to show through.
fn shade(cell: [usize; 2]) -> Shape {
    let half = Point::new(0.46, 0.46);
    Form::rounded_box(center(cell) - half, center(cell) + half, 0.1).fill(Ink::Mark).faded(0.26)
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
