//! The few things that a painter must be able to draw.

use super::Ink;
use puzzle::rules::{Direction, Pos};
use serde::Serialize;
use std::ops::{Add, Mul, Sub};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn center(cell: Pos) -> Self {
        Self::new(f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5)
    }

    pub fn unit(direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self::new(right.into(), down.into())
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).dot(self - other).sqrt()
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A quadratic curve: the control point, then the end.
    Curve(Point, Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Font {
    Plain,
    Bold,
    Mono,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Path(Vec<Segment>),
    Circle {
        center: Point,
        radius: f32,
    },
    /// A line of text, centred on a point.
    Label {
        center: Point,
        size: f32,
        text: String,
        font: Font,
    },
    /// Shapes that are drawn in many places, and kept once. They have their own inks.
    Stamp {
        shapes: std::rc::Rc<[Shape]>,
        corner: Point,
        scale: f32,
    },
}

impl Form {
    /// How far a label's baseline lies below its centre, as a part of its size.
    pub const HALF_CAP_HEIGHT: f32 = 0.36;

    pub fn line(points: &[Point]) -> Self {
        let segment =
            |(i, &point)| if i == 0 { Segment::Move(point) } else { Segment::Line(point) };
        Self::Path(points.iter().enumerate().map(segment).collect())
    }

    pub(crate) fn circle(center: Point, radius: f32) -> Self {
        Self::Circle { center, radius }
    }

    pub fn label(center: Point, size: f32, text: String) -> Self {
        Self::Label { center, size, text, font: Font::Bold }
    }

    /// The rectangle between two opposite corners.
    pub(crate) fn rounded_box(near: Point, far: Point, radius: f32) -> Self {
        let mut path = Vec::new();
        round_off(&corners(near, far), radius, &mut path);
        Self::Path(path)
    }

    pub fn fill(self, ink: Ink) -> Shape {
        self.stroke(ink, 0.0)
    }

    pub fn stroke(self, ink: Ink, width: f32) -> Shape {
        Shape { form: self, ink, opacity: 1.0, stroke: width }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub ink: Ink,
    pub opacity: f32,
    /// The width of the outline, which has round ends and joins. At 0 the form is filled instead.
    pub stroke: f32,
}

impl Shape {
    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub(crate) fn stamp(shapes: &std::rc::Rc<[Self]>, corner: Point, scale: f32) -> Self {
        Form::Stamp { shapes: shapes.clone(), corner, scale }.fill(Ink::Text)
    }

    /// Scaled about the origin, which then goes to `origin`.
    pub fn placed(mut self, origin: Point, by: f32) -> Self {
        let place = |point: &mut Point| *point = origin + *point * by;
        self.stroke *= by;
        match &mut self.form {
            Form::Circle { center, radius: size } | Form::Label { center, size, .. } => {
                place(center);
                *size *= by;
            }
            Form::Stamp { corner, scale, .. } => {
                place(corner);
                *scale *= by;
            }
            Form::Path(segments) => {
                for segment in segments {
                    match segment {
                        Segment::Move(to) | Segment::Line(to) => place(to),
                        Segment::Curve(via, to) => [via, to].into_iter().for_each(place),
                    }
                }
            }
        }
        self
    }

    /// How many things a painter has to trace for it.
    pub(crate) fn weight(&self) -> usize {
        match &self.form {
            Form::Path(segments) => segments.len(),
            Form::Stamp { shapes, .. } => shapes.iter().map(Self::weight).sum(),
            _ => 1,
        }
    }
}

/// Clockwise.
pub(super) fn corners(near: Point, far: Point) -> [Point; 4] {
    [near, Point::new(far.x, near.y), far, Point::new(near.x, far.y)]
}

/// Adds a closed polygon with rounded corners to `path`.
pub(super) fn round_off(corners: &[Point], radius: f32, path: &mut Vec<Segment>) {
    for (i, &corner) in corners.iter().enumerate() {
        let towards = |offset: usize| {
            let other = corners[(i + offset) % corners.len()];
            corner + (other - corner) * (radius / corner.distance(other))
        };
        let entry = towards(corners.len() - 1);
        path.push(if i == 0 { Segment::Move(entry) } else { Segment::Line(entry) });
        path.push(Segment::Curve(corner, towards(1)));
    }
}
