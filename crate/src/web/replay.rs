//! A timeline that JavaScript can ask about and have painted.

use super::canvas::Painter;
use super::{timeline, to_js};
use crate::scene::{Motion, Palette};
use crate::timeline::Timeline;
use crate::words::{Lang, narrate};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[wasm_bindgen]
pub struct Replay {
    timeline: Timeline,
    painter: Painter,
}

#[derive(Serialize)]
struct TiltReport {
    #[serde(rename = "move")]
    letter: char,
    outcome: &'static str,
    #[serde(flatten)]
    timing: Timing,
}

#[derive(Serialize)]
struct Timing {
    seconds: f32,
}

impl From<Timeline> for Replay {
    fn from(timeline: Timeline) -> Self {
        Self { timeline, painter: Painter::default() }
    }
}

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, moves: &str) -> Result<Self, JsValue> {
        Ok(timeline(board, moves)?.into())
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../www/src/internal').TiltSummary[]")]
    pub fn tilts(&self) -> JsValue {
        let report = |tilt| TiltReport {
            timing: Timing { seconds: Motion::new(tilt).seconds },
            letter: tilt.direction.letter(),
            outcome: tilt.outcome.name(),
        };
        to_js(&self.timeline.tilts.iter().map(report).collect::<Vec<_>>())
    }

    /// The board at `step`, as the judge writes it.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn rows(&self, step: usize) -> JsValue {
        to_js(&self.timeline.layout.draw(&self.timeline.marbles_at(step)))
    }

    /// What the tilt into `step` did.
    pub fn sentence(&self, step: usize, lang: &str) -> String {
        self.timeline
            .tilt_into(step)
            .map(|tilt| narrate(tilt, Lang::from_tag(lang)))
            .unwrap_or_default()
    }

    /// Paints the layer that never changes, at `cell` pixels to a cell.
    #[wasm_bindgen(js_name = paintBackdrop)]
    pub fn paint_backdrop(&mut self, context: &Context, cell: f64, dark: bool, colors: &str) {
        self.painter = Painter::new(cell, Palette::new(dark, colors));
        self.painter.paint_backdrop(context, &self.timeline);
    }

    /// Paints the rest of the scene at `time`, in the size and colours of the backdrop.
    pub fn paint(&mut self, context: &Context, time: f32, with_route: bool) {
        self.painter.paint(context, &self.timeline, time, with_route);
    }
}
