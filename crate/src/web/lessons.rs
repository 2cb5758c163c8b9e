//! The boundary for the search view and the mistakes, which only the full script carries.

use super::replay::Replay;
use super::{read, to_js};
use crate::grid::{spell, unspell};
use crate::mistakes::{CATALOGUE, Program, one_at_a_time, orders};
use crate::problem::Problem;
use crate::trace::{self, DEFAULT_MAX_TILTS};
use crate::words::Lang;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Trace(trace::Trace);

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &str,
        strategy: &str,
        limit: usize,
        max_tilts: Option<u32>,
    ) -> Result<Self, JsValue> {
        let trace = trace::Trace::new(
            &read(board)?,
            strategy,
            limit,
            max_tilts.unwrap_or(DEFAULT_MAX_TILTS),
        );
        Ok(Self(trace.ok_or("unknown strategy")?))
    }

    /// Works for a moment. Returns whether the search has ended.
    pub fn run(&mut self) -> bool {
        self.0.run(64)
    }

    pub fn simulated(&self) -> u32 {
        self.0.simulated()
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../www/src/types').Trace")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report())
    }

    /// How many tilts a report's events can hold.
    pub fn recorded() -> u32 {
        trace::Trace::RECORDED
    }
}

#[derive(Serialize)]
struct MistakeReport {
    id: &'static str,
    board: &'static str,
    title: &'static str,
    advice: &'static str,
}

#[wasm_bindgen(unchecked_return_type = "import('../../www/src/internal').Mistake[]")]
pub fn mistakes(lang: &str) -> JsValue {
    let lang = Lang::from_tag(lang);
    let reports = CATALOGUE.map(|entry| MistakeReport {
        id: entry.id,
        board: entry.board,
        title: lang.pick(entry.title),
        advice: lang.pick(entry.advice),
    });
    to_js(&reports.as_slice())
}

/// The 24 orders in which a program may try the directions.
#[wasm_bindgen(js_name = directionOrders)]
pub fn direction_orders() -> Vec<String> {
    orders().map(|order| spell(&order)).collect()
}

fn program(id: &str, order: &str, problem: u32) -> Option<Program> {
    Some(Program {
        mistake: CATALOGUE.iter().find(|entry| entry.id == id)?.mistake,
        order: unspell(order)?.try_into().ok()?,
        problem: Problem::from_number(problem)?,
    })
}

/// The first line that a program with this mistake prints. `None` unless the board has one red
/// and one blue, and few enough positions.
#[wasm_bindgen(js_name = mistakenOutput)]
pub fn mistaken_output(board: &str, id: &str, order: &str, problem: u32) -> Option<String> {
    program(id, order, problem)?.output(&read(board).ok().filter(|board| board.is_pair())?)
}

#[wasm_bindgen(js_name = mistakenReplay)]
pub fn mistaken_replay(
    board: &str,
    id: &str,
    order: &str,
    problem: u32,
    right: &str,
) -> Option<Replay> {
    Some(program(id, order, problem)?.timeline(&read(board).ok()?, &unspell(right)?)?.into())
}

/// A tilt with its leaders moved first and then last, or nothing if order never matters along `moves`.
#[wasm_bindgen(js_name = slowTilt)]
pub fn slow_tilt(board: &str, moves: &str) -> Vec<Replay> {
    let pair = || one_at_a_time(&read(board).ok()?, &unspell(moves)?);
    pair().into_iter().flatten().map(Replay::from).collect()
}
