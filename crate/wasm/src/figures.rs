//! Figures that JavaScript can have drawn, ask about and have painted.

use crate::canvas::Painter;
use crate::{Sent, Thrown, decode, language, problem, to_js};
use figure::views::{Request, ViewOptions, moves};
use figure::{Caption, Figure, Palette, Point, Route};
use puzzle::rules::unspell;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

pub(crate) fn request(
    code: &str,
    number: u32,
    lang: &str,
    moves: &str,
    options: ViewOptions,
) -> Result<Request, Thrown> {
    Ok(Request {
        board: decode(code)?,
        problem: problem(number)?,
        lang: language(lang),
        moves: unspell(moves).ok_or("not the letters of moves")?,
        options,
    })
}

/// The names of the colours that a host page may choose, a line each.
#[wasm_bindgen(js_name = colorNames)]
pub fn color_names() -> String {
    Palette::NAMED.iter().fold(String::new(), |lines, named| lines + named.0 + "\n")
}

/// The one view that every engine has. Its few options are plain arguments, since serde's
/// deserialiser would add a sixth to the `player` engine.
#[wasm_bindgen(js_name = drawMoves)]
pub fn draw_moves(
    code: &str,
    number: u32,
    lang: &str,
    moves: &str,
    coordinates: bool,
    order: String,
    route: &str,
) -> Result<FigureHandle, Thrown> {
    let route = Route::from_name(route).ok_or("unknown route")?;
    let options = ViewOptions { coordinates, order, route, ..ViewOptions::default() };
    Ok(FigureHandle::new(moves::draw(request(code, number, lang, moves, options)?)?))
}

/// A figure with a painter for each panel.
#[wasm_bindgen]
pub struct FigureHandle {
    pub(crate) figure: Figure,
    pub(crate) painters: Vec<Painter>,
}

impl FigureHandle {
    pub(crate) fn new(figure: Figure) -> Self {
        Self { painters: figure.panels.iter().map(|_| Painter::default()).collect(), figure }
    }
}

#[wasm_bindgen]
impl FigureHandle {
    pub fn data(&self) -> Sent<Figure> {
        Ok(to_js(&self.figure))
    }

    /// In cells.
    pub fn size(&self, panel: usize) -> Sent<Point> {
        Ok(to_js(&self.figure.panels[panel].scene.size()))
    }

    /// How much of each edge is blank. Below 0, the canvas needs that much more on every side.
    pub fn trim(&self, panel: usize) -> f32 {
        self.figure.panels[panel].scene.trim()
    }

    pub fn caption(&self, panel: usize, step: usize) -> Sent<Caption> {
        Ok(to_js(&self.figure.panels[panel].scene.caption(step)))
    }

    /// Paints the layer that never changes, at `cell` pixels to a cell.
    #[wasm_bindgen(js_name = paintBackdrop)]
    pub fn paint_backdrop(
        &mut self,
        panel: usize,
        context: &Context,
        cell: f64,
        is_dark: bool,
        colors: String,
    ) {
        let (scene, palette) =
            (&self.figure.panels[panel].scene, Palette::new(is_dark).with_colors(colors));
        self.painters[panel] = Painter::new(&**scene, cell, palette);
        self.painters[panel].paint_shapes(context, &scene.backdrop());
    }

    /// Paints the rest at `time`, in the size and colours of the backdrop.
    pub fn paint(&mut self, panel: usize, context: &Context, time: f32, pull_x: f32, pull_y: f32) {
        let pull = Point::new(pull_x, pull_y);
        self.painters[panel].paint(context, &*self.figure.panels[panel].scene, time, pull);
    }
}
