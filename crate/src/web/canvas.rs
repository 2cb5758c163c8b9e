//! Paints scenes on a 2D canvas.

use crate::scene::{self, Form, Palette, Point, Segment, Shape};
use crate::timeline::Timeline;
use std::f64::consts::TAU;
use web_sys::CanvasRenderingContext2d as Context;

/// Text is set at one size and scaled, since browsers round tiny font sizes.
const FONT: &str = "700 100px system-ui,sans-serif";
const ORIGIN: Point = Point::new(0.0, 0.0);

pub(super) struct Painter {
    /// Pixels to a cell.
    cell: f64,
    palette: Palette,
    /// The last overlay, with the step and the choice of route that it is for.
    overlay: Option<((usize, bool), Vec<Shape>)>,
}

impl Default for Painter {
    fn default() -> Self {
        Self::new(1.0, Palette::new(false, ""))
    }
}

impl Painter {
    pub(super) fn new(cell: f64, palette: Palette) -> Self {
        Self { cell, palette, overlay: None }
    }

    pub(super) fn paint_backdrop(&self, context: &Context, timeline: &Timeline) {
        self.layer(context, &scene::backdrop(&timeline.layout), ORIGIN, 1.0);
    }

    pub(super) fn paint(
        &mut self,
        context: &Context,
        timeline: &Timeline,
        time: f32,
        with_route: bool,
    ) {
        let key = (scene::step_at(timeline, time), with_route);
        let overlay = match self.overlay.take() {
            Some((cached, shapes)) if cached == key => shapes,
            _ => scene::overlay(timeline, key.0, with_route),
        };
        context.set_font(FONT);
        context.set_text_align("center");
        self.layer(context, &overlay, ORIGIN, 1.0);
        self.overlay = Some((key, overlay));
        for pose in scene::poses(timeline, time).iter().filter(|pose| pose.scale > 0.0) {
            self.layer(context, &scene::sprite(pose.color), pose.center, pose.scale);
        }
    }

    // The results ignored here are errors only for a negative radius or a detached canvas.
    fn layer(&self, context: &Context, shapes: &[Shape], origin: Point, scale: f32) {
        let place = |origin: Point, scale: f32| {
            let (x, y, scale) =
                (f64::from(origin.x), f64::from(origin.y), f64::from(scale) * self.cell);
            let _ = context.set_transform(scale, 0.0, 0.0, scale, x * self.cell, y * self.cell);
        };
        context.save();
        context.set_line_cap("round");
        context.set_line_join("round");
        place(origin, scale);
        for shape in shapes {
            let color = self.palette.color(shape.ink);
            context.set_global_alpha(shape.opacity.into());
            context.begin_path();
            match &shape.form {
                Form::Path(segments) => {
                    segments.iter().for_each(|&segment| trace(context, segment))
                }
                &Form::Circle { center, radius } => {
                    let _ = context.arc(center.x.into(), center.y.into(), radius.into(), 0.0, TAU);
                }
                Form::Label { center, size, text } => {
                    place(origin + *center * scale, scale * size / 100.0);
                    context.set_fill_style_str(color);
                    let _ = context.fill_text(text, 0.0, (Form::HALF_CAP_HEIGHT * 100.0).into());
                    place(origin, scale);
                    continue;
                }
            }
            if shape.stroke > 0.0 {
                context.set_stroke_style_str(color);
                context.set_line_width(shape.stroke.into());
                context.stroke();
            } else {
                context.set_fill_style_str(color);
                context.fill();
            }
        }
        context.restore();
    }
}

fn trace(context: &Context, segment: Segment) {
    match segment {
        Segment::Move(to) => context.move_to(to.x.into(), to.y.into()),
        Segment::Line(to) => context.line_to(to.x.into(), to.y.into()),
        Segment::Curve(via, to) => {
            context.quadratic_curve_to(via.x.into(), via.y.into(), to.x.into(), to.y.into())
        }
    }
}
