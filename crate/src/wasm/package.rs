//! The calls behind the npm package, which the blog scripts leave out.

use super::figure::Drawing;
use super::{Thrown, decode, language, misreading, problem, to_js};
use crate::figure::{RESTS, svg};
use crate::report::board::Board;
use crate::rules::{self, Color, Direction, Outcome, Pos};
use crate::words::Lang;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A panic ends as an error that has its message, where it would otherwise be a bare trap.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

#[wasm_bindgen]
pub fn parse(text: &str) -> Result<Ts<Board>, Thrown> {
    let parsed = crate::text::parse(text).map_err(|error| misreading(&error, Lang::default()))?;
    Ok(to_js(&Board::new(&parsed, Lang::default())))
}

/// A board as the judge gives it.
#[wasm_bindgen(js_name = judgeInput)]
pub fn judge_input(code: &str) -> Result<String, Thrown> {
    Ok(format!("{}\n", decode(code)?))
}

#[derive(Serialize, Tsify)]
pub struct Tilted {
    outcome: Outcome,
    rows: Vec<String>,
    /// One for each marble, moved or not. A leader comes before its followers.
    slides: Vec<Slide>,
}

#[derive(Serialize, Tsify)]
pub struct Slide {
    color: Color,
    from: Pos,
    to: Pos,
    dropped: bool,
}

#[wasm_bindgen]
pub fn tilt(code: &str, letter: char) -> Result<Ts<Tilted>, Thrown> {
    let board = decode(code)?;
    let direction = Direction::from_letter(letter).ok_or("unknown direction")?;
    let tilt = rules::tilt(board.layout(), board.marbles(), direction);
    let report = |slide: &rules::Slide| Slide {
        color: slide.color,
        from: slide.from,
        to: slide.to,
        dropped: slide.dropped(),
    };
    let (rows, slides) =
        (board.layout().draw(&tilt.marbles()), tilt.slides.iter().map(report).collect());
    Ok(to_js(&Tilted { outcome: tilt.outcome, rows, slides }))
}

/// `None` if the search gave up.
#[wasm_bindgen]
pub fn answer(code: &str, number: u32) -> Result<Option<String>, Thrown> {
    Ok(crate::search::answer(&decode(code)?, problem(number)?))
}

#[wasm_bindgen(js_name = toSvg)]
pub fn to_svg(drawing: &Drawing, size: u32, dark: bool, speed: f32) -> Result<String, Thrown> {
    Ok(svg::render(&drawing.figure, svg::Options { size, dark, speed, lang: Lang::default() })?)
}

/// Throws if an image can't hold this many steps.
#[wasm_bindgen(js_name = checkImageLength)]
pub fn check_image_length(steps: usize, lang: &str) -> Result<(), Thrown> {
    Ok(svg::check_length(steps, language(lang))?)
}

/// Seconds that an exported animation rests at its start, and at its end.
#[wasm_bindgen]
pub fn rests() -> Vec<f32> {
    RESTS.into()
}
