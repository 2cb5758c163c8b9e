//! Results as plain data, the same for JavaScript and for `--json`.

use crate::error::{BoardError, Note};
use crate::grid::spell;
use crate::parse::Parsed;
use crate::search::{Obstacle, Solution, Status};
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
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u32>,
}

impl Message {
    pub(crate) fn error(error: &BoardError, lang: Lang) -> Self {
        let (line, column) = error.place.map(|place| (place.line, place.column)).unzip();
        Self { code: error.code(), message: error.message(lang), line, column }
    }

    fn note(note: &Note, lang: Lang) -> Self {
        let (line, column) = (Some(note.place.line), Some(note.place.column));
        Self { code: note.code(), message: note.message(lang), line, column }
    }
}

#[derive(Serialize)]
pub(crate) struct SolutionReport {
    status: &'static str,
    moves: Option<String>,
    states: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Obstacle>,
}

impl From<&Solution> for SolutionReport {
    fn from(solution: &Solution) -> Self {
        Self {
            status: solution.status.name(),
            moves: solution.moves().map(spell),
            states: solution.states as u32,
            reason: match solution.status {
                Status::Unsolvable(obstacle) => Some(obstacle),
                _ => None,
            },
        }
    }
}
