//! The boundary for the search view and the mistakes, which the small script leaves out.

use super::{SentWhenDone, Thrown, decode, language, problem, to_js};
use crate::figure::tree;
use crate::mistakes::CATALOGUE;
use crate::rules::{Direction, read_order};
use crate::search::strategies::{self, DEFAULT_MAX_TILTS, Ending, MOST_EVENTS, Strategy, Trace};
use crate::words;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn strategy(name: &str) -> Result<Strategy, Thrown> {
    Ok(Strategy::from_name(name).ok_or("unknown strategy")?)
}

#[wasm_bindgen]
pub fn strategies() -> Vec<Ts<Strategy>> {
    Strategy::NAMED.iter().map(|named| to_js(&named.1)).collect()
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
        let (limit, max_tilts) =
            (limit.unwrap_or(usize::MAX), max_tilts.unwrap_or(DEFAULT_MAX_TILTS));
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
    let (strategy, lang) = (strategy(name)?, language(lang));
    let entry = |&ending: &Ending| {
        to_js(&Legend {
            ending,
            mark: tree::look(ending).0,
            meaning: words::searches::ending(ending, strategy, lang),
        })
    };
    Ok(Ending::FINAL.iter().map(entry).collect())
}

#[derive(Serialize, Tsify)]
pub struct Mistake {
    id: &'static str,
    /// The code of a board that exposes it.
    board: &'static str,
    title: String,
    /// Whether it can be made at all in the problem.
    applies: bool,
    #[cfg(feature = "api")]
    group: crate::mistakes::MistakeGroup,
}

#[wasm_bindgen]
pub fn mistakes(number: u32, lang: &str) -> Result<Vec<Ts<Mistake>>, Thrown> {
    let (problem, lang) = (problem(number)?, language(lang));
    let reports = CATALOGUE.iter().map(|listing| {
        let (title, applies) =
            (words::mistakes::title(listing.mistake, lang), listing.mistake.applies_to(problem));
        to_js(&Mistake {
            id: listing.id,
            board: listing.board,
            title,
            applies,
            #[cfg(feature = "api")]
            group: listing.mistake.group(),
        })
    });
    Ok(reports.collect())
}
