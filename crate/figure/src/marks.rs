//! What an author points at: rings, arrows, labels and ghost marbles, over everything else.

use super::sprite::RADIUS;
use super::{Figure, Form, Ink, Point, Segment, Shape, coordinates, game};
use puzzle::rules::Color;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Default, Deserialize, Tsify)]
pub struct Annotations {
    pub marks: Vec<Mark>,
    /// The names of a row and a column.
    #[tsify(optional, type = "string[]")]
    pub axes: Option<[String; 2]>,
}

impl Annotations {
    /// For one panel of a figure.
    pub fn shapes(&self, figure: &Figure, panel: usize, step: usize) -> Vec<Shape> {
        let (scene, mut shapes) = (&figure.panels[panel].scene, Vec::new());
        if figure.is_board(panel) {
            // With no compass there are no rulers to name.
            if let Some(names) = self.axes.as_ref().filter(|_| !figure.compass.is_empty()) {
                coordinates::axis_names(names, scene.size(), scene.trim(), &mut shapes);
            }
            for mark in self.marks.iter().filter(|mark| mark.step().is_none_or(|it| it == step)) {
                mark.draw(scene.size(), &mut shapes);
            }
        }
        shapes
    }
}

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

impl Mark {
    pub const MOST: usize = 200;
    pub const LONGEST_LABEL: usize = 40;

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
    fn draw(&self, grid: Point, shapes: &mut Vec<Shape>) {
        let [at, to] =
            self.cells().map(|[row, col]| Point::new(col as f32 + 0.5, row as f32 + 0.5));
        let zoom = game::zoom(grid);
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
    let (back, wing) = (tip - ahead * (0.28 * zoom), ahead.turned() * (0.22 * zoom));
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
    let size = (0.36 * game::zoom(grid)).min((grid.x - 0.6) / (ems + 1.5));
    let half = ems * size / 2.0;
    let side = if at.y < 3.0 * size + 0.2 { 1.0 } else { -1.0 };
    let margin = half + 0.75 * size + 0.3;
    let center = Point::new(at.x.max(margin).min(grid.x - margin), at.y + side * (0.45 + size));
    let (along, tail) = (Point::new(half, 0.0), at + Point::new(0.0, side * 0.3));
    shapes.push(Form::line(&[tail, Point::new(at.x, center.y)]).stroke(Ink::Mark, size / 4.0));
    shapes.push(Form::line(&[center - along, center + along]).stroke(Ink::Mark, size * 1.5));
    shapes.push(Form::label(center, size, text.into()).fill(Ink::Paper));
}

fn ghost(at: Point, color: Color, shapes: &mut Vec<Shape>) {
    shapes.push(Form::circle(at, RADIUS).fill(color.into()).faded(0.2));
    shapes.push(Form::circle(at, RADIUS).stroke(color.into(), 0.05));
    shapes.push(Form::label(at, 0.38, char::from(color.letter()).into()).fill(color.into()));
}
