//! What a timeline looks like at one moment, as shapes that any painter can draw.
//!
//! Lengths are in cells, and time is in steps: 2.5 is halfway through the third tilt.
//! A scene has three layers, which change at different rates so that painters can reuse them:
//! the [`backdrop`] never, the [`overlay`] with each step, and the marbles' [`poses`] all the time.

mod backdrop;
mod marble;
mod motion;
mod palette;
mod route;
mod shape;

pub(crate) use backdrop::backdrop;
pub(crate) use marble::sprite;
pub(crate) use motion::{Motion, Pose};
pub(crate) use palette::{Ink, Palette};
pub(crate) use shape::{Form, Point, Segment, Shape};

use crate::grid::Direction;
use crate::timeline::Timeline;

/// Seconds that an exported animation rests at its start, and at its end.
pub(crate) const RESTS: [f32; 2] = [0.8, 1.2];

/// The step that is under way or has just ended at `time`.
pub(crate) fn step_at(timeline: &Timeline, time: f32) -> usize {
    (time.ceil() as usize).min(timeline.tilts.len())
}

pub(crate) fn poses(timeline: &Timeline, time: f32) -> Vec<Pose> {
    let step = step_at(timeline, time);
    match timeline.tilt_into(step) {
        Some(tilt) => Motion::new(tilt).poses(time - (step - 1) as f32),
        None => timeline.start.iter().map(Pose::at_rest).collect(),
    }
}

/// The marks between the board and the marbles: which way it tilts, and the numbered arrows.
pub(crate) fn overlay(timeline: &Timeline, step: usize, with_route: bool) -> Vec<Shape> {
    let (width, height) = (timeline.layout.cols() as f32, timeline.layout.rows() as f32);
    // Marks keep much the same size on screen, however large or small the cells are.
    let side = width.max(height);
    let zoom = (side / 14.0).max((side / 9.0).clamp(0.7, 1.0));
    let mut shapes = Vec::new();
    if let Some(tilt) = timeline.tilt_into(step) {
        for slide in tilt.slides.iter().filter(|slide| slide.moved()) {
            let trail = Form::line(&[Point::center(slide.from), Point::center(slide.to)]);
            shapes.push(trail.stroke(slide.color.into(), 0.66).faded(0.14));
        }
        low_side(Point::new(width, height), tilt.direction, zoom, &mut shapes);
    }
    if with_route {
        route::draw(timeline, step, zoom, &mut shapes);
    }
    shapes
}

/// A lit edge and chevrons on the side that the board tilts towards.
fn low_side(size: Point, direction: Direction, zoom: f32, shapes: &mut Vec<Shape>) {
    let (ahead, across) = (Point::unit(direction), Point::unit(direction).turned());
    let middle = size * 0.5;
    let edge = middle + ahead * middle.dot(ahead).abs();
    let half_length = middle.dot(across).abs();

    let reach = across * (half_length - 0.45 * zoom);
    let bar = edge - ahead * (0.1 * zoom);
    shapes.push(Form::line(&[bar - reach, bar + reach]).stroke(Ink::Accent, 0.09 * zoom));
    let mut chevrons = Vec::new();
    for i in [-1.0, 0.0, 1.0] {
        let tip = edge - ahead * (0.36 * zoom) + across * (i * 0.85 * zoom);
        let (back, wing) = (tip - ahead * (0.25 * zoom), across * (0.25 * zoom));
        chevrons.extend([
            Segment::Move(back - wing),
            Segment::Line(tip),
            Segment::Line(back + wing),
        ]);
    }
    shapes.push(Form::Path(chevrons).stroke(Ink::Accent, 0.13 * zoom));
}
