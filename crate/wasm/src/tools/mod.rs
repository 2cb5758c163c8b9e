//! The calls of the npm package, images, the generator and the judge.

mod debugger;
mod generator;
mod image;
mod quick;
mod session;
mod teaching;

use crate::{Thrown, board_error, decode, problem, to_js};
use i18n::Lang;
use puzzle::job::Job;
use puzzle::report::Board;
use puzzle::rules::{self, Color, Direction, Outcome, Pos};
use puzzle::search::choices::{self, Prospect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A panic ends as an error that has its message, where it would otherwise be a bare trap.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// A file's text, whichever encoding it is in.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> String {
    judge::encoding::decode_file(bytes)
}

#[wasm_bindgen]
pub fn parse(text: &str) -> Result<Ts<Board>, Thrown> {
    let parsed = puzzle::text::parse(text).map_err(|error| board_error(&error, Lang::default()))?;
    Ok(to_js(&Board::new(&parsed, Lang::default())))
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
    let rows = board.layout().draw(&tilt.marbles());
    let slides = tilt.slides.iter().map(report).collect();
    Ok(to_js(&Tilted { outcome: tilt.outcome, rows, slides }))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Choice {
    #[serde(rename = "move")]
    direction: Direction,
    outcome: Outcome,
    /// The length of the shortest win that starts with this move, with no limit.
    tilts: Option<usize>,
}

/// For L, R, U and D. One is left out if its search gave up.
#[wasm_bindgen]
pub fn choices(code: &str) -> Result<Vec<Ts<Choice>>, Thrown> {
    let board = decode(code)?;
    let mut reports = Vec::new();
    for choice in Job::new(async move { choices::choices(&board, None).await }).finish() {
        let tilts = match choice.prospect {
            Prospect::Win(moves) => Some(moves.len()),
            Prospect::NoWin => None,
            Prospect::Unknown => continue,
        };
        reports.push(to_js(&Choice {
            direction: choice.direction,
            outcome: choice.outcome,
            tilts,
        }));
    }
    Ok(reports)
}

/// `None` if the search gave up.
#[wasm_bindgen]
pub fn answer(code: &str, number: u32) -> Result<Option<String>, Thrown> {
    Ok(puzzle::search::answer(&decode(code)?, problem(number)?))
}

fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Result<T, Thrown> {
    value.to_rust().map_err(|error| error.to_string().into())
}
