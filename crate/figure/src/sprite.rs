//! The things that move: a marble, the letter that rolls round it, and the signs of a win and a loss.

use super::{Font, Form, Ink, Point, Segment, Shape};
use puzzle::rules::{Color, Outcome, Tilt};

/// In cells. It leaves a gap between two marbles that touch, so that each can be told apart.
pub(super) const RADIUS: f32 = 0.37;

/// In the order in which they are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sprite {
    Ball(Color),
    /// Its letter, and blue's ring, tell a marble apart without colour.
    Face(Color),
    /// A marble in the text skin.
    Letter(Color),
    Cheer,
    Cross,
}

impl Sprite {
    /// Centred on the origin, and within half a cell of it.
    pub fn shapes(self) -> Vec<Shape> {
        let disc = |x, y, radius| Form::circle(Point::new(x, y), radius);
        match self {
            Self::Ball(color) => vec![
                disc(0.02, 0.06, RADIUS).fill(Ink::Black).faded(0.25),
                disc(0.0, 0.0, RADIUS).fill(color.into()),
                disc(0.0, 0.0, RADIUS).fill(Ink::Black).faded(0.2),
                disc(-0.02, -0.035, RADIUS - 0.04).fill(color.into()),
                disc(-0.16, -0.2, 0.07).fill(Ink::White).faded(0.5),
            ],
            Self::Face(color) => {
                let ring = disc(0.0, 0.0, 0.27).stroke(Ink::White, 0.035).faded(0.85);
                let letter = letter(color, Point::ZERO, 0.38);
                [letter].into_iter().chain((color == Color::Blue).then_some(ring)).collect()
            }
            Self::Letter(color) => vec![
                disc(0.0, 0.0, 0.42).fill(Ink::Floor),
                character(Point::ZERO, color.letter(), color.into()),
            ],
            Self::Cheer => vec![
                disc(0.0, 0.0, 0.22).stroke(Ink::Good, 0.045),
                rays(Point::new(1.0, 0.0), 0.32, 0.47).stroke(Ink::Accent, 0.045),
                rays(Point::new(0.7, 0.7), 0.3, 0.42).stroke(Ink::Good, 0.045),
            ],
            Self::Cross => {
                let arms = rays(Point::new(0.7, 0.7), 0.0, 0.3);
                vec![arms.clone().stroke(Ink::Floor, 0.17), arms.stroke(Ink::Bad, 0.1)]
            }
        }
    }
}

/// A cell of the text skin.
pub(crate) fn character(center: Point, symbol: u8, ink: Ink) -> Shape {
    Form::Label { center, size: 0.8, text: char::from(symbol).into(), font: Font::Mono }.fill(ink)
}

fn letter(color: Color, center: Point, size: f32) -> Shape {
    Form::label(center, size, char::from(color.letter()).into()).fill(Ink::White)
}

/// Four lines from the origin, a quarter turn apart.
fn rays(mut way: Point, near: f32, far: f32) -> Form {
    let mut path = Vec::new();
    for _ in 0..4 {
        path.extend([Segment::Move(way * near), Segment::Line(way * far)]);
        way = way.turned();
    }
    Form::Path(path)
}

/// A sprite at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub sprite: Sprite,
    pub center: Point,
    /// A marble's is 1 on the floor, and goes down to 0 as it sinks.
    pub scale: f32,
}

impl Pose {
    /// `turn` is how far its face has gone round: nothing on top, and a length of 1 at the edge.
    pub(super) fn marble(color: Color, center: Point, scale: f32, turn: Point) -> [Self; 2] {
        let foreshortening = (1.0 - turn.dot(turn)).max(0.0).sqrt();
        let face = center + turn * (0.22 * scale);
        [
            Self { sprite: Sprite::Ball(color), center, scale },
            Self { sprite: Sprite::Face(color), center: face, scale: scale * foreshortening },
        ]
    }

    pub(super) fn resting(color: Color, center: Point) -> [Self; 2] {
        Self::marble(color, center, 1.0, Point::ZERO)
    }
}

/// The marbles that a tilt dropped, small in their holes. Without them a loss would look like a win.
pub(super) fn sunken(tilt: &Tilt, is_win_counted: bool, shapes: &mut Vec<Shape>) {
    let dropped = || tilt.slides.iter().filter(|slide| slide.dropped());
    for slide in dropped() {
        let is_shared = dropped().any(|other| other.to == slide.to && other.color != slide.color);
        let aside = match slide.color {
            _ if !is_shared => 0.0,
            Color::Red => -0.18,
            Color::Blue => 0.18,
        };
        let hole = Point::center(slide.to);
        let is_win = tilt.outcome == Outcome::Won;
        let center = hole + Point::new(aside, 0.0);
        shapes.push(Form::circle(center, 0.21).fill(slide.color.into()));
        shapes.push(letter(slide.color, center, 0.35));
        let ring = |ink| Form::circle(hole, 0.46).stroke(ink, 0.09);
        shapes.extend((slide.color == Color::Blue).then(|| ring(Ink::Bad)));
        shapes.extend((is_win && is_win_counted).then(|| ring(Ink::Good)));
    }
}
