//! Results as plain data, the same for JavaScript and for `--json`.
//!
//! What the small blog script sends has a flattened field, and names in place of enums. Serde then
//! writes it as a map, which spares that script serde-wasm-bindgen's hash table of field names.

use crate::error::{BoardError, Note, Place};
use crate::grid::spell;
use crate::parse::Parsed;
use crate::search::{Solution, Status};
use crate::words::Lang;
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct BoardReport {
    pub(crate) rows: Vec<String>,
    pub(crate) notes: Vec<Message>,
}

impl BoardReport {
    pub(crate) fn new(parsed: &Parsed, lang: Lang) -> Self {
        let notes = parsed.notes.iter().map(|note| Message::note(note, lang)).collect();
        Self { rows: parsed.board.rows(), notes }
    }
}

/// An error or a note.
#[derive(Serialize)]
pub(crate) struct Message {
    code: &'static str,
    message: String,
    #[serde(flatten)]
    place: Option<Place>,
}

impl Message {
    pub(crate) fn error(error: &BoardError, lang: Lang) -> Self {
        Self { code: error.code(), message: error.message(lang), place: error.place }
    }

    fn note(note: &Note, lang: Lang) -> Self {
        Self { code: note.code(), message: note.message(lang), place: Some(note.place) }
    }
}

#[derive(Serialize)]
pub(crate) struct SolutionReport {
    status: &'static str,
    moves: Option<String>,
    states: u32,
    #[serde(flatten)]
    why: Option<Why>,
}

#[derive(Serialize)]
struct Why {
    reason: &'static str,
}

impl From<&Solution> for SolutionReport {
    fn from(solution: &Solution) -> Self {
        Self {
            status: solution.status.name(),
            moves: solution.moves().map(spell),
            states: solution.states as u32,
            why: match solution.status {
                Status::Unsolvable(obstacle) => Some(Why { reason: obstacle.name() }),
                _ => None,
            },
        }
    }
}
