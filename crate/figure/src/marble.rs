//! How a marble looks.

use super::{Form, Ink, Point, Shape};
use puzzle::rules::{Color, Tilt};

pub(super) const RADIUS: f32 = 0.37;

/// A marble centred on the origin. Its letter, and blue's ring, tell it apart without colour.
pub fn sprite(color: Color) -> Vec<Shape> {
    let disc = |x, y, radius| Form::circle(Point::new(x, y), radius);
    let letter = char::from(color.letter()).into();
    let mut shapes = vec![
        disc(0.02, 0.06, RADIUS).fill(Ink::Black).faded(0.25),
        disc(0.0, 0.0, RADIUS).fill(color.into()),
        disc(0.0, 0.0, RADIUS).fill(Ink::Black).faded(0.2),
        disc(-0.02, -0.035, RADIUS - 0.04).fill(color.into()),
        disc(-0.16, -0.2, 0.07).fill(Ink::White).faded(0.5),
        Form::label(Point::new(0.0, 0.0), 0.38, letter).fill(Ink::White),
    ];
    if color == Color::Blue {
        shapes.push(disc(0.0, 0.0, 0.27).stroke(Ink::White, 0.035).faded(0.85));
    }
    shapes
}

/// The marbles that a tilt dropped, small in their holes. Without them a loss would look like a win.
pub(super) fn sunken(tilt: &Tilt, shapes: &mut Vec<Shape>) {
    let dropped = || tilt.slides.iter().filter(|slide| slide.dropped());
    for slide in dropped() {
        let is_shared = dropped().any(|other| other.to == slide.to && other.color != slide.color);
        let aside = if !is_shared {
            0.0
        } else if slide.color == Color::Red {
            -0.18
        } else {
            0.18
        };
        let center = Point::center(slide.to) + Point::new(aside, 0.0);
        let letter = char::from(slide.color.letter()).into();
        shapes.push(Form::circle(center, 0.2).fill(slide.color.into()));
        shapes.push(Form::label(center, 0.32, letter).fill(Ink::White));
        if slide.color == Color::Blue {
            shapes.push(Form::circle(Point::center(slide.to), 0.46).stroke(Ink::Bad, 0.09));
        }
    }
}
