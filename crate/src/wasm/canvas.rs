//! Paints pictures on a 2D canvas.

use crate::figure::{Form, Palette, Picture, Point, Segment, Shape, sprite, step_at};
use std::f64::consts::TAU;
use web_sys::CanvasRenderingContext2d as Context;

/// Text is set at one size and scaled, since browsers round tiny font sizes.
const FONT: &str = "700 100px system-ui,sans-serif";

#[derive(Default)]
pub(super) struct Painter {
    /// Pixels to a cell.
    cell: f64,
    palette: Palette,
    /// The last overlay, with the step that it is for.
    overlay: Option<(usize, Vec<Shape>)>,
}

impl Painter {
    pub(super) fn new(cell: f64, palette: Palette) -> Self {
        Self { cell, palette, overlay: None }
    }

    pub(super) fn paint_backdrop(&self, context: &Context, picture: &dyn Picture) {
        set_font(context);
        self.layer(context, &picture.backdrop(), Point::new(0.0, 0.0), 1.0);
    }

    pub(super) fn paint(
        &mut self,
        context: &Context,
        picture: &dyn Picture,
        time: f32,
        corner: Point,
    ) {
        let step = step_at(time);
        let overlay = match self.overlay.take() {
            Some((cached, shapes)) if cached == step => shapes,
            _ => picture.overlay(step),
        };
        set_font(context);
        self.layer(context, &overlay, corner, 1.0);
        self.overlay = Some((step, overlay));
        for pose in picture.poses(time).iter().filter(|pose| pose.scale > 0.0) {
            self.layer(context, &sprite(pose.color), corner + pose.center, pose.scale);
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

fn set_font(context: &Context) {
    context.set_font(FONT);
    context.set_text_align("center");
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
