//! What there is to choose from: the mistakes, the strategies and the orders of directions.

use crate::{Thrown, language, problem, to_js};
use mistakes::{CATALOGUE, MistakeGroup, SampleCode};
use puzzle::rules::spell;
use puzzle::search::strategies::Strategy;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Mistake {
    id: &'static str,
    /// The code of a board that exposes it.
    board: &'static str,
    title: String,
    /// Whether it can be made at all in the problem.
    applies: bool,
    group: MistakeGroup,
    code: SampleCode,
}

#[wasm_bindgen]
pub fn mistakes(number: u32, lang: &str) -> Result<Vec<Ts<Mistake>>, Thrown> {
    let problem = problem(number)?;
    let lang = language(lang);
    let reports = CATALOGUE.iter().map(|mistake| {
        let &mistakes::Mistake { id, board, group, code, .. } = mistake;
        to_js(&Mistake {
            id,
            board,
            title: (mistake.title)(lang),
            applies: mistake.applies_to(problem),
            group,
            code,
        })
    });
    Ok(reports.collect())
}

/// The 24 orders in which a program may try the directions.
#[wasm_bindgen(js_name = directionOrders)]
pub fn direction_orders() -> Vec<String> {
    puzzle::rules::orders().map(|order| spell(&order)).collect()
}

#[wasm_bindgen]
pub fn strategies() -> Vec<Ts<Strategy>> {
    Strategy::NAMED.iter().map(|(_, strategy)| to_js(strategy)).collect()
}
