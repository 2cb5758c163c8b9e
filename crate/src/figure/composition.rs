//! A whole figure as one picture, for images: its panels side by side, under their headings.

use super::{Caption, Figure, Form, Ink, Panel, Picture, Point, Pose, Segment, Shape};

/// Seconds that an exported animation rests at its start, and at its end.
pub(crate) const RESTS: [f32; 2] = [0.8, 1.2];
const GAP: f32 = 0.5;
const HEADING_SIZE: f32 = 0.3;

impl Figure {
    /// Each panel with its top left corner, and its size at the last step.
    fn placed(&self) -> impl Iterator<Item = (&Panel, Point, Point)> {
        let mut left = 0.0;
        self.panels.iter().map(move |panel| {
            let top = if panel.heading.is_empty() { 0.0 } else { 2.5 * HEADING_SIZE };
            let (corner, size) = (Point::new(left, top), panel.picture.size(self.beats.len()));
            left += size.x + GAP;
            (panel, corner, size)
        })
    }

    fn layer(&self, shapes: impl Fn(&dyn Picture) -> Vec<Shape>) -> Vec<Shape> {
        let placed = self.placed().flat_map(|(panel, corner, _)| {
            shapes(&*panel.picture).into_iter().map(move |shape| shifted(shape, corner))
        });
        placed.collect()
    }
}

impl Picture for Figure {
    fn size(&self, _: usize) -> Point {
        self.placed().fold(Point::new(0.0, 0.0), |all, (_, corner, size)| {
            Point::new(corner.x + size.x, all.y.max(corner.y + size.y))
        })
    }

    fn backdrop(&self) -> Vec<Shape> {
        let mut shapes = self.layer(|picture| picture.backdrop());
        for (panel, corner, size) in self.placed().filter(|placed| !placed.0.heading.is_empty()) {
            let center = corner + Point::new(size.x / 2.0, -1.25 * HEADING_SIZE);
            let label = Form::Label { center, size: HEADING_SIZE, text: panel.heading.clone() };
            shapes.push(label.fill(if panel.is_wrong { Ink::Bad } else { Ink::Good }));
        }
        shapes
    }

    fn overlay(&self, step: usize) -> Vec<Shape> {
        self.layer(|picture| picture.overlay(step))
    }

    fn poses(&self, time: f32) -> Vec<Pose> {
        let placed = self.placed().flat_map(|(panel, corner, _)| {
            let poses = panel.picture.poses(time).into_iter();
            poses.map(move |pose| Pose { center: pose.center + corner, ..pose })
        });
        placed.collect()
    }

    fn caption(&self, step: usize) -> Caption {
        self.panels[0].picture.caption(step)
    }
}

fn shifted(mut shape: Shape, by: Point) -> Shape {
    match &mut shape.form {
        Form::Circle { center, .. } | Form::Label { center, .. } => *center = *center + by,
        Form::Path(segments) => {
            for segment in segments {
                *segment = match *segment {
                    Segment::Move(to) => Segment::Move(to + by),
                    Segment::Line(to) => Segment::Line(to + by),
                    Segment::Curve(via, to) => Segment::Curve(via + by, to + by),
                };
            }
        }
    }
    shape
}
