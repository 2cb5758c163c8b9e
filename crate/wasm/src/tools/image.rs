//! What only the tools do with an image: write it as SVG, and paint the frames of a GIF.

use crate::Thrown;
use crate::lessons::image::ImageHandle;
use figure::options::Options;
use figure::{Point, Pose, Relief, Scene, step_at, svg};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// The table of options as JSON, from which the build makes JavaScript's list and its types.
#[wasm_bindgen(js_name = optionTable)]
pub fn option_table() -> String {
    serde_json::json!(Options::rows()).to_string()
}

#[wasm_bindgen]
impl ImageHandle {
    pub fn speed(&self) -> f32 {
        self.image.speed()
    }

    pub fn svg(&self) -> Result<String, Thrown> {
        Ok(svg::render(&self.image)?)
    }

    /// Paints what lies between the backdrop and the marbles.
    #[wasm_bindgen(js_name = paintScenery)]
    pub fn paint_scenery(&self, context: &Context, time: f32) {
        self.painter.paint_reliefs(context, &self.image, time, Point::ZERO);
        self.painter.paint_shapes(context, &self.image.overlay(step_at(time), true));
    }

    #[wasm_bindgen(js_name = hasSameScenery)]
    pub fn has_same_scenery(&self, time: f32, other: f32) -> bool {
        let image = &self.image;
        let [beat, other_beat] = [time, other].map(step_at);
        let leans_alike =
            |relief: &Relief| image.lean(relief.board, time) == image.lean(relief.board, other);
        let layers = |beat| (image.overlay(beat, true), image.foreground(beat));
        image.reliefs().iter().all(leans_alike)
            && (beat == other_beat || layers(beat) == layers(other_beat))
    }

    /// With the marks that lie over them.
    #[wasm_bindgen(js_name = paintMarbles)]
    pub fn paint_marbles(&self, context: &Context, time: f32) {
        self.painter.paint_marbles(context, &self.image.poses(time));
        self.painter.paint_shapes(context, &self.image.foreground(step_at(time)));
    }

    /// The left, top, right and bottom of the pixels that the marbles change between two times.
    pub fn changed(&self, before: f32, after: f32) -> Vec<f32> {
        let before = self.image.poses(before);
        let after = self.image.poses(after);
        let is_moving = |pose: &&Pose| !before.contains(pose) || !after.contains(pose);
        let mut edges = [f32::MAX, f32::MAX, 0.0, 0.0];
        for pose in before.iter().chain(&after).filter(is_moving) {
            let reach = Point::new(0.5, 0.5) * pose.scale;
            let near = pose.center - reach;
            let far = pose.center + reach;
            edges = [
                edges[0].min(near.x),
                edges[1].min(near.y),
                edges[2].max(far.x),
                edges[3].max(far.y),
            ];
        }
        edges.map(|edge| edge * self.painter.cell as f32).into()
    }
}
