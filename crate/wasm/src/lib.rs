//! The wasm-bindgen boundary. Its exports are private to `www/src/engine`.
//!
//! Pasted text is read once. After that a board crosses as its code, which needs no guessing, can
//! be compared in JavaScript, and means the same to two engines on one page.
//!
//! An engine is this crate with some of its modules: `player` has none of the optional ones, and
//! `tools` has all.

#[cfg(any(feature = "lessons", feature = "page"))]
mod catalogue;
#[cfg(feature = "page")]
mod document;
#[cfg(feature = "lessons")]
mod lessons;
#[cfg(feature = "tools")]
mod tools;

mod canvas;
mod figures;
mod job;
mod solver;

use i18n::Lang;
use puzzle::report::ErrorReport;
use puzzle::rules::{Board, Problem, spell};
use puzzle::text::{self, BoardError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Smaller and faster than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// What is thrown: an `ErrorReport` for a bad board, and otherwise a sentence.
type Thrown = JsValue;

/// A report as an export returns it, even one that can't fail. The V8 of Node 20 crashes if it has to
/// deoptimise during a call that returns a lone reference, and a `Result` isn't one.
type Sent<T> = Result<Ts<T>, Thrown>;
type SentWhenDone<T> = Result<Option<Ts<T>>, Thrown>;

fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::from_rust(value).unwrap_or_else(|_| wasm_bindgen::throw_str("a value can't be serialised"))
}

fn language(tag: &str) -> Lang {
    Lang::from_tag(tag).unwrap_or_default()
}

fn board_error(error: &BoardError, lang: Lang) -> Thrown {
    to_js(&ErrorReport::new(error, lang)).into()
}

fn decode(code: &str) -> Result<Board, Thrown> {
    text::decode_sketch(code.as_bytes()).map_err(|_| "not a board code".into())
}

fn read(text: &str, lang: Lang) -> Result<Board, Thrown> {
    let board =
        text::decode(text.as_bytes()).or_else(|_| text::parse(text).map(|parsed| parsed.board));
    board.map_err(|error| board_error(&error, lang))
}

fn problem(number: u32) -> Result<Problem, Thrown> {
    Ok(Problem::from_number(number).ok_or("unknown problem")?)
}

/// The code of the first board in `text`.
#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(text: &str, lang: &str) -> Result<String, Thrown> {
    Ok(text::encode(&read(text, language(lang))?))
}

/// The moves in `text`, as letters.
#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(text: &str, lang: &str) -> Result<String, Thrown> {
    Ok(spell(&text::moves::read_moves(text).map_err(|error| error.message(language(lang)))?))
}

#[derive(Serialize, Tsify)]
pub struct Problems(Vec<u32>);

#[wasm_bindgen]
pub fn problems() -> Sent<Problems> {
    Ok(to_js(&Problems(Problem::ALL.map(|problem| problem as u32).into())))
}

#[wasm_bindgen(js_name = defaultProblem)]
pub fn default_problem() -> u32 {
    Problem::default() as u32
}

/// The most tilts that a win may take.
#[wasm_bindgen(js_name = limitOf)]
pub fn limit_of(number: u32) -> Option<usize> {
    problem(number).ok()?.limit()
}
