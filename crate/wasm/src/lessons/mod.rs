//! Every view, and the searches that they trace.

pub(crate) mod image;
mod recordings;

use crate::job::Job;

use crate::figures::{FigureHandle, request};
use crate::{Sent, SentWhenDone, Thrown, decode, language, problem, to_js};
use figure::block::{self, Block};
use figure::tree;
use figure::views::{self, Request, SearchProgress};
use puzzle::rules::{Board, Direction, read_order};
use puzzle::search::strategies::{self, DEFAULT_MAX_TILTS, Ending, MOST_EVENTS, Strategy, Trace};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "JobOf<FigureHandle>")]
pub fn draw(
    view: &str,
    code: &str,
    options: Vec<String>,
    limit: Option<usize>,
    grown: usize,
) -> Result<Job, Thrown> {
    let view = views::find(view).ok_or("unknown view")?;
    let (request, annotations) = request(code, &options)?;
    let drawing = view.draw(Request { progress: SearchProgress { limit, grown }, ..request });
    Job::of(async { Ok(FigureHandle::new(drawing.await?, annotations)) })
}

/// Several boards, under the same options. `codes` has a space between each two.
#[wasm_bindgen(js_name = drawTogether, unchecked_return_type = "JobOf<FigureHandle>")]
pub fn draw_together(codes: &str, options: Vec<String>) -> Result<Job, Thrown> {
    let boards = decode_all(codes)?;
    let (request, annotations) = request(&puzzle::text::encode(&boards[0]), &options)?;
    let drawing = views::draw_together(boards, request.options);
    Job::of(async { Ok(FigureHandle::new(drawing.await?, annotations)) })
}

/// At least one, and no more than a block takes.
fn decode_all(codes: &str) -> Result<Vec<Board>, Thrown> {
    codes.split(' ').take(block::MOST_BOARDS).map(decode).collect()
}

/// Throws a `BlockError`.
#[wasm_bindgen(js_name = readBlock)]
pub fn read_block(text: &str, lang: &str) -> Sent<Block> {
    let block = block::read(text, language(lang));
    block.map(|block| to_js(&block)).map_err(|error| to_js(&error).into())
}

#[wasm_bindgen]
impl FigureHandle {
    /// Tells a diagram how much room it has.
    pub fn fit(&mut self, panel: usize, width: f32, height: f32) {
        self.figure.panels[panel].scene.fit(figure::Point::new(width, height));
    }
}

fn strategy(name: &str) -> Result<Strategy, Thrown> {
    Ok(Strategy::from_name(name).ok_or("unknown strategy")?)
}

#[wasm_bindgen(js_name = depthLimit)]
pub fn depth_limit(name: &str, number: u32, fewest: usize) -> Result<Option<usize>, Thrown> {
    Ok(strategy(name)?.depth_limit(problem(number)?, fewest))
}

/// How many tilts a trace's events can hold.
#[wasm_bindgen(js_name = mostEvents)]
pub fn most_events() -> usize {
    MOST_EVENTS
}

#[wasm_bindgen]
pub struct Tracer(strategies::Tracer);

#[wasm_bindgen]
impl Tracer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        code: &str,
        name: &str,
        order: &str,
        limit: Option<usize>,
        max_tilts: Option<u32>,
    ) -> Result<Self, Thrown> {
        let limit = limit.unwrap_or(usize::MAX);
        let max_tilts = max_tilts.unwrap_or(DEFAULT_MAX_TILTS);
        Ok(Self(strategies::Tracer::new(
            &decode(code)?,
            strategy(name)?,
            read_order(order).unwrap_or(Direction::ALL),
            limit,
            max_tilts,
        )))
    }

    /// Works for a moment. Gives the trace once the search has ended.
    pub fn run(&mut self) -> SentWhenDone<Trace> {
        Ok(self.0.run(64).then(|| to_js(&self.0.trace())))
    }

    pub fn simulated(&self) -> u32 {
        self.0.simulated()
    }
}

/// How the tree marks an ending, and what it means.
#[derive(Serialize, Tsify)]
pub struct Legend {
    ending: Ending,
    mark: &'static str,
    meaning: String,
}

#[wasm_bindgen]
pub fn legend(name: &str, lang: &str) -> Result<Vec<Ts<Legend>>, Thrown> {
    let strategy = strategy(name)?;
    let lang = language(lang);
    let entry = |&ending: &Ending| {
        to_js(&Legend {
            ending,
            mark: tree::look(ending).0,
            meaning: tree::wording::ending(ending, strategy, lang),
        })
    };
    Ok(Ending::FINAL.iter().map(entry).collect())
}
