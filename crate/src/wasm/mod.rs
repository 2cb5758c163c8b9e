//! The wasm-bindgen boundary. Its exports are private to `www/src/engine`.
//!
//! Pasted text is read once. After that a board crosses as its code, which needs no guessing, can
//! be compared in JavaScript, and means the same to two engines on one page.

mod canvas;
#[cfg(feature = "document")]
mod document;
mod figure;
#[cfg(feature = "api")]
mod generator;
#[cfg(feature = "api")]
mod image;
#[cfg(feature = "api")]
mod judge;
#[cfg(not(feature = "api"))]
mod lean;
#[cfg(feature = "teach")]
mod lessons;
#[cfg(feature = "api")]
mod package;
#[cfg(feature = "api")]
mod quick;
#[cfg(feature = "session")]
mod session;
mod solver;
#[cfg(feature = "session")]
mod teaching;

use crate::report::Misreading;
use crate::rules::{Board, Problem, spell};
use crate::text::{self, BoardError};
use crate::words::Lang;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Smaller and faster than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// What is thrown: a `Misreading` for a bad board, and otherwise a sentence.
type Thrown = JsValue;

/// A report as an export returns it, even one that can't fail. The V8 of Node 20 crashes if it has to
/// deoptimise during a call that returns a lone reference, and a `Result` isn't one.
type Sent<T> = Result<Ts<T>, Thrown>;
type SentWhenDone<T> = Result<Option<Ts<T>>, Thrown>;

#[wasm_bindgen]
extern "C" {
    /// Values by name, which spare us a deserialiser. One that wasn't given is empty.
    #[wasm_bindgen(typescript_type = "{ get(name: string): string }")]
    pub type Lookup;

    #[wasm_bindgen(method)]
    fn get(this: &Lookup, name: &str) -> String;
}

fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    #[cfg(feature = "api")]
    let made = Ts::from_rust(value);
    #[cfg(not(feature = "api"))]
    let made = value.serialize(lean::Lean).map(Ts::new_unchecked);
    made.unwrap_or_else(|_| wasm_bindgen::throw_str("a report can't be serialised"))
}

fn language(tag: &str) -> Lang {
    Lang::from_tag(tag).unwrap_or_default()
}

fn misreading(error: &BoardError, lang: Lang) -> Thrown {
    to_js(&Misreading::new(error, lang)).into()
}

fn decode(code: &str) -> Result<Board, Thrown> {
    text::decode(code.as_bytes()).map_err(|_| "not a board code".into())
}

fn read(text: &str, lang: Lang) -> Result<Board, Thrown> {
    let board =
        text::decode(text.as_bytes()).or_else(|_| text::parse(text).map(|parsed| parsed.board));
    board.map_err(|error| misreading(&error, lang))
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

#[wasm_bindgen]
pub fn problems() -> Vec<u32> {
    Problem::ALL.map(|problem| problem as u32).into()
}

#[wasm_bindgen(js_name = defaultProblem)]
pub fn default_problem() -> u32 {
    Problem::default() as u32
}

/// The most tilts that a win may take.
#[wasm_bindgen(js_name = limitOf)]
pub fn limit_of(number: u32) -> Option<usize> {
    Problem::from_number(number)?.limit()
}

/// The 24 orders in which a program may try the directions.
#[cfg(any(feature = "teach", feature = "document"))]
#[wasm_bindgen(js_name = directionOrders)]
pub fn direction_orders() -> Vec<String> {
    crate::rules::orders().map(|order| spell(&order)).collect()
}
