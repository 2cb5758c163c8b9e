//! The wasm-bindgen boundary. Nothing outside this module knows about JavaScript.
//!
//! These exports are private to `www/src`, which checks arguments and shapes the public API.
//! Boards cross as text, so nothing has to be deserialised.

#[cfg(feature = "api")]
mod api;
mod canvas;
#[cfg(feature = "generate")]
mod generator;
#[cfg(feature = "teach")]
mod lessons;
#[cfg(feature = "api")]
mod quick;
mod replay;
mod search;

use crate::board::Board;
use crate::error::BoardError;
use crate::grid::unspell;
use crate::report::Message;
use crate::timeline::Timeline;
use crate::words::Lang;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Smaller and faster than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn to_js(value: &impl Serialize) -> JsValue {
    // Our reports hold only strings, small numbers and lists, which always serialise.
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// What is thrown for a bad board. `www/src/errors.js` makes a `BoardError` of it.
fn thrown(error: &BoardError, lang: Lang) -> JsValue {
    to_js(&Message::error(error, lang))
}

fn read(text: &str) -> Result<Board, JsValue> {
    crate::parse(text).map(|parsed| parsed.board).map_err(|error| thrown(&error, Lang::English))
}

fn timeline(board: &str, moves: &str) -> Result<Timeline, JsValue> {
    let moves = unspell(moves).ok_or("moves must be the letters L, R, U and D")?;
    Ok(Timeline::new(&read(board)?, &moves))
}

/// The code of the first board in `text`.
#[wasm_bindgen]
pub fn encode(text: &str, lang: &str) -> Result<String, JsValue> {
    let parsed = crate::parse(text).map_err(|error| thrown(&error, Lang::from_tag(lang)))?;
    Ok(crate::encode(&parsed.board))
}
