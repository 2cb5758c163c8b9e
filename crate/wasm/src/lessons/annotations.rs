//! An author's marks and skins, which the `player` engine has no room for.

use super::from_js;
use crate::Thrown;
use crate::figures::{FigureHandle, request};
use figure::views::{ViewOptions, moves};
use figure::{Annotations, step_at};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// Unlike `draw`, it is done at once.
#[wasm_bindgen(js_name = drawMovesInSkin)]
pub fn draw_moves_in_skin(
    code: &str,
    number: u32,
    lang: &str,
    moves: &str,
    options: Ts<ViewOptions>,
) -> Result<FigureHandle, Thrown> {
    Ok(FigureHandle::new(moves::draw(request(code, number, lang, moves, from_js(&options)?)?)?))
}

#[wasm_bindgen]
impl FigureHandle {
    #[wasm_bindgen(js_name = paintAnnotations)]
    pub fn paint_annotations(
        &self,
        panel: usize,
        context: &Context,
        time: f32,
        annotations: Ts<Annotations>,
    ) -> Result<(), Thrown> {
        let shapes = from_js(&annotations)?.shapes(&self.figure, panel, step_at(time));
        self.painters[panel].paint_shapes(context, &shapes);
        Ok(())
    }
}
