//! Paints scenes on a 2D canvas.

use figure::{Form, Palette, Point, Pose, Relief, Scene, Segment, Shape, step_at};
use std::f64::consts::TAU;
use web_sys::CanvasRenderingContext2d as Context;

/// For each `Font`. Text is set at one size and scaled, since browsers round tiny font sizes.
const FONTS: [&str; 3] =
    ["100px system-ui,sans-serif", "700 100px system-ui,sans-serif", "100px monospace"];

#[derive(Default)]
pub(crate) struct Painter {
    /// Pixels to a cell.
    pub(crate) cell: f64,
    palette: Palette,
    /// From the canvas's edges to the scene's, in cells.
    margin: f32,
    reliefs: Vec<Relief>,
    /// The last overlay, with its step and whether that had settled.
    overlay: Option<((usize, bool), Vec<Shape>)>,
}

impl Painter {
    pub(crate) fn new(scene: &dyn Scene, cell: f64, palette: Palette) -> Self {
        let margin = (-scene.trim()).max(0.0);
        Self { cell, palette, margin, reliefs: scene.reliefs(), overlay: None }
    }

    /// Everything but the backdrop. `pull` is how far the reader is holding the board over.
    pub(crate) fn paint(&mut self, context: &Context, scene: &dyn Scene, time: f32, pull: Point) {
        self.paint_reliefs(context, scene, time, pull);
        let step = step_at(time);
        let is_settled = time == time.ceil();
        let moment = (step, is_settled);
        let overlay = match self.overlay.take() {
            Some((cached, shapes)) if cached == moment => shapes,
            _ => scene.overlay(step, is_settled),
        };
        self.paint_shapes(context, &overlay);
        self.overlay = Some((moment, overlay));
        self.paint_marbles(context, &scene.poses(time));
    }

    pub(crate) fn paint_reliefs(
        &self,
        context: &Context,
        scene: &dyn Scene,
        time: f32,
        pull: Point,
    ) {
        for Relief { shapes, height, board } in &self.reliefs {
            let Point { x, y } = scene.lean(*board, time) + pull;
            let lean = Point::new(x.clamp(-1.0, 1.0), y.clamp(-1.0, 1.0));
            self.layer(context, shapes, lean * *height, 1.0);
        }
    }

    pub(crate) fn paint_shapes(&self, context: &Context, shapes: &[Shape]) {
        self.layer(context, shapes, Point::new(0.0, 0.0), 1.0);
    }

    pub(crate) fn paint_marbles(&self, context: &Context, poses: &[Pose]) {
        for pose in poses.iter().filter(|pose| pose.scale > 0.0) {
            self.layer(context, &pose.sprite.shapes(), pose.center, pose.scale);
        }
    }

    // The results ignored here are errors only for a negative radius or a detached canvas.
    fn layer(&self, context: &Context, shapes: &[Shape], origin: Point, scale: f32) {
        let place = |origin: Point, scale: f32| {
            let x = f64::from(origin.x + self.margin);
            let y = f64::from(origin.y + self.margin);
            let scale = f64::from(scale) * self.cell;
            let _ = context.set_transform(scale, 0.0, 0.0, scale, x * self.cell, y * self.cell);
        };
        context.save();
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        let mut font = None;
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
                Form::Stamp { shapes, corner, scale: own } => {
                    self.layer(context, shapes, origin + *corner * scale, scale * own);
                    continue;
                }
                Form::Label { center, size, text, font: own } => {
                    if font.replace(own) != Some(own) {
                        context.set_font(FONTS[*own as usize]);
                    }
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
