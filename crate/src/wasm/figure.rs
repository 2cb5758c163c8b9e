//! Figures that JavaScript can have drawn, ask about and have painted.

use super::canvas::Painter;
use super::{Lookup, Sent, Thrown, decode, language, problem, to_js};
use crate::figure::views::{self, Drawn, Request};
use crate::figure::{Caption, Figure, Palette, Picture, Point};
use crate::rules::unspell;
use crate::search::job::Job;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// A figure that is still being worked out.
#[wasm_bindgen]
pub struct Sketch(Job<Drawn>);

#[wasm_bindgen]
impl Sketch {
    /// `options` gives `lang`, `moves` as letters, and those of the view itself.
    #[wasm_bindgen(constructor)]
    pub fn new(view: &str, code: &str, number: u32, options: Lookup) -> Result<Self, Thrown> {
        let request = Request {
            board: decode(code)?,
            problem: problem(number)?,
            lang: language(&options.get("lang")),
            moves: unspell(&options.get("moves")).ok_or("not the letters of moves")?,
            options: Box::new(move |name| options.get(name)),
        };
        Ok(Self(views::draw(view, request).ok_or("unknown view")?))
    }

    /// Works for a moment. Gives the drawing once, when it is done.
    pub fn run(&mut self) -> Result<Option<Drawing>, Thrown> {
        let Some(figure) = self.0.run().transpose()? else { return Ok(None) };
        let painters = (0..=figure.panels.len()).map(|_| Painter::default()).collect();
        Ok(Some(Drawing { figure, painters }))
    }
}

/// A figure with a painter for each panel. For images, the index after the last panel's stands for
/// the whole figure.
#[wasm_bindgen]
pub struct Drawing {
    pub(super) figure: Figure,
    painters: Vec<Painter>,
}

fn picture(figure: &Figure, panel: usize) -> &dyn Picture {
    #[cfg(feature = "svg")]
    if panel == figure.panels.len() {
        return figure;
    }
    &*figure.panels[panel].picture
}

#[wasm_bindgen]
impl Drawing {
    pub fn figure(&self) -> Sent<Figure> {
        Ok(to_js(&self.figure))
    }

    /// In cells.
    pub fn size(&self, panel: usize, step: usize) -> Sent<Point> {
        Ok(to_js(&picture(&self.figure, panel).size(step)))
    }

    pub fn caption(&self, panel: usize, step: usize) -> Sent<Caption> {
        Ok(to_js(&picture(&self.figure, panel).caption(step)))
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
        self.painters[panel] = Painter::new(cell, Palette::new(dark, &|name| colors.get(name)));
        self.painters[panel].paint_backdrop(context, picture(&self.figure, panel));
    }

    /// Paints the rest at `time`, in the size and colours of the backdrop, with the picture's
    /// corner at (`x`, `y`) cells.
    pub fn paint(&mut self, panel: usize, context: &Context, time: f32, x: f32, y: f32) {
        self.painters[panel].paint(context, picture(&self.figure, panel), time, Point::new(x, y));
    }
}
