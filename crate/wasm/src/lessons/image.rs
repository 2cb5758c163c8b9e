//! Images that JavaScript can have laid out, and painted on a canvas.

use super::decode_all;
use crate::canvas::Painter;
use crate::figures::read_options;
use crate::job::Job;
use crate::{Sent, Thrown, to_js};
use figure::image::{self, Image, ImageInfo};
use figure::{Scene, Shape};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// `codes` has a space between each two.
#[wasm_bindgen(js_name = drawImage, unchecked_return_type = "JobOf<ImageHandle>")]
pub fn draw_image(codes: &str, options: Vec<String>) -> Result<Job, Thrown> {
    let image = image::draw(decode_all(codes)?, read_options(&options)?, None);
    Job::of(async {
        Ok(ImageHandle { image: image.await?, painter: Painter::default(), backdrop: Vec::new() })
    })
}

#[wasm_bindgen]
pub struct ImageHandle {
    pub(crate) image: Image,
    pub(crate) painter: Painter,
    backdrop: Vec<Shape>,
}

#[wasm_bindgen]
impl ImageHandle {
    pub fn info(&self) -> Sent<ImageInfo> {
        Ok(to_js(&self.image.info))
    }

    /// Gets ready to paint. Returns the width, the height, and how many shapes never change.
    pub fn prepare(&mut self, density: f32) -> Vec<u32> {
        let [width, height] = self.image.pixels(density);
        let own = self.image.size();
        let unit = width.max(height) as f32 / own.x.max(own.y);
        self.painter = Painter::new(&self.image, unit.into(), self.image.palette());
        self.backdrop = self.image.backdrop();
        vec![width, height, self.backdrop.len() as u32]
    }

    /// Paints some of the shapes that never change. A sheet has too many to paint at once.
    #[wasm_bindgen(js_name = paintBackdrop)]
    pub fn paint_backdrop(&self, context: &Context, from: usize, to: usize) {
        let shapes = self.backdrop.get(from..to.min(self.backdrop.len()));
        self.painter.paint_shapes(context, shapes.unwrap_or_default());
    }
}
