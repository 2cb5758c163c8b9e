//! How a marble looks.

use super::{Form, Ink, Point, Shape};
use crate::rules::Color;

pub(super) const RADIUS: f32 = 0.37;

/// A marble centred on the origin. Its letter, and blue's ring, tell it apart without colour.
pub(crate) fn sprite(color: Color) -> Vec<Shape> {
    let disc = |x, y, radius| Form::circle(Point::new(x, y), radius);
    let letter = char::from(color.letter()).into();
    let mut shapes = vec![
        disc(0.02, 0.06, RADIUS).fill(Ink::Black).faded(0.25),
        disc(0.0, 0.0, RADIUS).fill(color.into()),
        disc(0.0, 0.0, RADIUS).fill(Ink::Black).faded(0.2),
        disc(-0.02, -0.035, RADIUS - 0.04).fill(color.into()),
        disc(-0.16, -0.2, 0.07).fill(Ink::White).faded(0.5),
        Form::Label { center: Point::new(0.0, 0.0), size: 0.38, text: letter }.fill(Ink::White),
    ];
    if color == Color::Blue {
        shapes.push(disc(0.0, 0.0, 0.27).stroke(Ink::White, 0.035).faded(0.85));
    }
    shapes
}
