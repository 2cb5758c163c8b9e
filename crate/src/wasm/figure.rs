//! Figures that JavaScript can have drawn, ask about and have painted.

use super::canvas::Painter;
use super::{Lookup, Sent, Thrown, decode, language, problem, to_js};
use crate::figure::views::{self, Drawn, Request};
use crate::figure::{Caption, Figure, Palette, Point};
use crate::rules::unspell;
use crate::search::job::Job;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// `options` gives `lang`, `moves` as letters, and those of the view itself.
pub(super) fn request(code: &str, number: u32, options: Lookup) -> Result<Request, Thrown> {
    Ok(Request {
        board: decode(code)?,
        problem: problem(number)?,
        lang: language(&options.get("lang")),
        moves: unspell(&options.get("moves")).ok_or("not the letters of moves")?,
        options: Box::new(move |name| options.get(name)),
    })
}

/// A figure that is still being worked out.
#[wasm_bindgen]
pub struct Sketch(Job<Drawn>);

#[wasm_bindgen]
impl Sketch {
    #[wasm_bindgen(constructor)]
    pub fn new(view: &str, code: &str, number: u32, options: Lookup) -> Result<Self, Thrown> {
        Ok(Self(views::draw(view, request(code, number, options)?).ok_or("unknown view")?))
    }

    /// Works for a moment. Gives the drawing once, when it is done.
    pub fn run(&mut self) -> Result<Option<Drawing>, Thrown> {
        let Some(figure) = self.0.run().transpose()? else { return Ok(None) };
        let painters = figure.panels.iter().map(|_| Painter::default()).collect();
        Ok(Some(Drawing { figure, painters }))
    }
}

/// A figure with a painter for each panel.
#[wasm_bindgen]
pub struct Drawing {
    figure: Figure,
    painters: Vec<Painter>,
}

#[wasm_bindgen]
impl Drawing {
    pub fn figure(&self) -> Sent<Figure> {
        Ok(to_js(&self.figure))
    }

    /// In cells.
    pub fn size(&self, panel: usize) -> Sent<Point> {
        Ok(to_js(&self.figure.panels[panel].picture.size()))
    }

    /// How much of each edge is blank. Below 0, the canvas needs that much more on every side.
    pub fn trim(&self, panel: usize) -> f32 {
        self.figure.panels[panel].picture.trim()
    }

    #[cfg(feature = "teach")]
    pub fn fit(&mut self, panel: usize, width: f32, height: f32) {
        self.figure.panels[panel].picture.fit(Point::new(width, height));
    }

    pub fn caption(&self, panel: usize, step: usize) -> Sent<Caption> {
        Ok(to_js(&self.figure.panels[panel].picture.caption(step)))
    }

    /// Paints the layer that never changes, at `cell` pixels to a cell.
    #[wasm_bindgen(js_name = paintBackdrop)]
    pub fn paint_backdrop(
        &mut self,
        panel: usize,
        context: &Context,
        cell: f64,
        dark: bool,
        colors: &Lookup,
    ) {
        let (picture, palette) =
            (&self.figure.panels[panel].picture, Palette::new(dark, &|name| colors.get(name)));
        self.painters[panel] = Painter::new(cell, palette, (-picture.trim()).max(0.0));
        self.painters[panel].paint_shapes(context, &picture.backdrop());
    }

    /// Paints the rest at `time`, in the size and colours of the backdrop.
    pub fn paint(&mut self, panel: usize, context: &Context, time: f32) {
        self.painters[panel].paint(context, &*self.figure.panels[panel].picture, time);
    }
}
