//! The calls behind the npm package and the playground, which the blog scripts leave out.

use super::{read, thrown, timeline, to_js};
use crate::board::Color;
use crate::grid::{Direction, Pos};
use crate::parse::Entry;
use crate::problem::Problem;
use crate::report::{BoardReport, Message};
use crate::svg;
use crate::words::Lang;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "import('../../www/src/types').Board")]
pub fn parse(text: &str) -> Result<JsValue, JsValue> {
    let parsed = crate::parse(text).map_err(|error| thrown(&error, Lang::English))?;
    Ok(to_js(&BoardReport::new(&parsed, Lang::English)))
}

#[derive(Serialize)]
struct EntryReport {
    board: Option<BoardReport>,
    error: Option<Message>,
    stated: Option<i32>,
    /// The rows with an open border closed.
    walled: Option<Vec<String>>,
    /// The line and column of the board's start, then of its end.
    span: Option<[[u32; 2]; 2]>,
}

#[wasm_bindgen(js_name = parseAll, unchecked_return_type = "import('../../www/src/internal').Entry[]")]
pub fn parse_all(text: &str, lang: &str) -> JsValue {
    let lang = Lang::from_tag(lang);
    let report = |entry: Entry| EntryReport {
        board: entry.parsed.as_ref().ok().map(|parsed| BoardReport::new(parsed, lang)),
        error: entry.parsed.as_ref().err().map(|error| Message::error(error, lang)),
        stated: entry.stated,
        walled: entry.parsed.err().and_then(|error| error.walled),
        span: entry.span.map(|span| span.map(|place| [place.line, place.column])),
    };
    to_js(&crate::parse_all(text).into_iter().map(report).collect::<Vec<_>>())
}

#[derive(Serialize)]
struct TiltReport {
    outcome: &'static str,
    rows: Vec<String>,
    slides: Vec<SlideReport>,
}

#[derive(Serialize)]
struct SlideReport {
    color: Color,
    from: Pos,
    to: Pos,
    dropped: bool,
}

#[wasm_bindgen(unchecked_return_type = "Omit<import('../../www/src/types').Tilt, 'board'>")]
pub fn tilt(board: &str, letter: char) -> Result<JsValue, JsValue> {
    let board = read(board)?;
    let direction = Direction::from_letter(letter).ok_or("unknown direction")?;
    let tilt = crate::tilt(board.layout(), board.marbles(), direction);
    let slides = (tilt.slides.iter())
        .map(|slide| SlideReport {
            color: slide.color,
            from: slide.from,
            to: slide.to,
            dropped: slide.dropped(),
        })
        .collect();
    Ok(to_js(&TiltReport {
        outcome: tilt.outcome.name(),
        rows: board.layout().draw(&tilt.marbles()),
        slides,
    }))
}

#[wasm_bindgen(js_name = toSvg)]
pub fn to_svg(
    board: &str,
    moves: &str,
    size: u32,
    dark: bool,
    speed: f32,
) -> Result<String, JsValue> {
    Ok(svg::render(&timeline(board, moves)?, svg::Options { size, dark, speed })?)
}

/// Seconds that an exported animation rests at its start, and at its end.
#[wasm_bindgen]
pub fn rests() -> Vec<f32> {
    crate::scene::RESTS.into()
}

/// `None` if the search gave up.
#[wasm_bindgen]
pub fn answer(board: &str, problem: u32) -> Result<Option<String>, JsValue> {
    Ok(crate::answer(&read(board)?, Problem::from_number(problem).ok_or("unknown problem")?))
}
