//! Figures that JavaScript can have drawn, ask about and have painted.

use crate::canvas::Painter;
use crate::job::Job;
use crate::{Sent, Thrown, decode, to_js};
use figure::options::{OptionError, Options};
use figure::views::{Request, choices, moves};
use figure::{Annotations, Caption, Figure, Palette, Point, step_at};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// Whether this engine has every view and option.
const IS_FULL: bool = cfg!(feature = "lessons");

impl From<Refused> for Thrown {
    fn from(Refused(error): Refused) -> Self {
        to_js(&error).into()
    }
}

/// A wrong option, on its way to being thrown.
pub(crate) struct Refused(OptionError);

/// `words` are names and values in turn.
pub(crate) fn read_options(words: &[String]) -> Result<Options, Refused> {
    let mut options = Options::default();
    for [name, text] in words.as_chunks().0 {
        options.set::<IS_FULL>(name, text).map_err(Refused)?;
    }
    Ok(options)
}

/// What is to be drawn, and what is to be laid over it.
pub(crate) fn request(code: &str, words: &[String]) -> Result<(Request, Annotations), Thrown> {
    let board = decode(code)?;
    let options = read_options(words)?;
    let mut annotations = Annotations::default();
    if IS_FULL {
        options.check_question().map_err(Refused)?;
        annotations = Annotations::new(&options, board.layout()).map_err(Refused)?;
    }
    Ok((Request::new(board, options), annotations))
}

/// Throws an `OptionError` for the first that is wrong. With no board, marks aren't held to one.
#[wasm_bindgen(js_name = checkOptions)]
pub fn check_options(code: &str, options: Vec<String>) -> Result<(), Thrown> {
    match code {
        "" => Ok(read_options(&options).map(drop)?),
        _ => request(code, &options).map(drop),
    }
}

/// The names of the colours that a host page may choose, a line each.
#[wasm_bindgen(js_name = colorNames)]
pub fn color_names() -> String {
    Palette::NAMED.iter().fold(String::new(), |lines, (name, _)| lines + name + "\n")
}

/// The one view that every engine has. It is done at once.
#[wasm_bindgen(js_name = drawMoves)]
pub fn draw_moves(code: &str, options: Vec<String>) -> Result<FigureHandle, Thrown> {
    let (request, annotations) = request(code, &options)?;
    Ok(FigureHandle::new(moves::draw(request)?, annotations))
}

/// What each tilt comes to, from the state after the options' moves.
#[wasm_bindgen(unchecked_return_type = "JobOf<ChoiceReport[]>")]
pub fn verdicts(code: &str, options: Vec<String>) -> Result<Job, Thrown> {
    let (request, _) = request(code, &options)?;
    Job::of(async move {
        let verdicts = choices::verdicts(&request.board, &request.options).await;
        Ok(verdicts.iter().map(|verdict| to_js(verdict).js_value()).collect::<Vec<_>>())
    })
}

/// A figure with a painter for each panel.
#[wasm_bindgen]
pub struct FigureHandle {
    pub(crate) figure: Figure,
    annotations: Annotations,
    painters: Vec<Painter>,
}

impl FigureHandle {
    pub(crate) fn new(figure: Figure, annotations: Annotations) -> Self {
        let painters = figure.panels.iter().map(|_| Painter::default()).collect();
        Self { figure, annotations, painters }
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
        let scene = &self.figure.panels[panel].scene;
        let palette = Palette::new(is_dark).with_colors(colors);
        self.painters[panel] = Painter::new(&**scene, cell, palette);
        self.painters[panel].paint_shapes(context, &scene.backdrop());
    }

    /// Paints the rest at `time`, in the size and colours of the backdrop.
    pub fn paint(&mut self, panel: usize, context: &Context, time: f32, pull_x: f32, pull_y: f32) {
        let pull = Point::new(pull_x, pull_y);
        self.painters[panel].paint(context, &*self.figure.panels[panel].scene, time, pull);
        if IS_FULL {
            let shapes = self.annotations.shapes(&self.figure, panel, step_at(time));
            self.painters[panel].paint_shapes(context, &shapes);
        }
    }

    /// What is wrong with the author's marks, though not so wrong that nothing can be shown.
    pub fn warnings(&self) -> String {
        if IS_FULL { self.annotations.unseen_in(&self.figure).join("\n") } else { String::new() }
    }
}
