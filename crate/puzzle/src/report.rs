//! Results as plain data, the same for JavaScript and for `--json`. TypeScript's types are
//! generated from these, with their names and comments.

use crate::rules::spell;
use crate::search::{self, Obstacle, Status};
use crate::text::{self, BoardError, ErrorCode, NoteCode, Parsed};
use i18n::Lang;
use serde::Serialize;
use tsify::Tsify;

/// Why a text isn't a board.
#[derive(Serialize, Tsify)]
pub struct ErrorReport {
    code: ErrorCode,
    message: String,
    /// From 1, in the text as given. Absent when no one place is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    /// From 1, in Unicode code points.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u32>,
}

impl ErrorReport {
    pub fn new(error: &BoardError, lang: Lang) -> Self {
        let (line, column) = error.place().map(|place| (place.line, place.column)).unzip();
        Self { code: error.kind(), message: error.message(lang), line, column }
    }
}

/// `states` counts the different positions reached, the start included.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum Solution {
    Solved { moves: String, states: u32 },
    Unsolvable { moves: (), states: u32, reason: Obstacle },
    OverLimit { moves: (), states: u32 },
    GaveUp { moves: (), states: u32 },
}

impl From<&search::Solution> for Solution {
    fn from(solution: &search::Solution) -> Self {
        let states = solution.states as u32;
        match solution.status {
            Status::Solved(ref moves) => Self::Solved { moves: spell(moves), states },
            Status::Unsolvable(reason) => Self::Unsolvable { moves: (), states, reason },
            Status::OverLimit => Self::OverLimit { moves: (), states },
            Status::GaveUp => Self::GaveUp { moves: (), states },
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Board {
    /// The rows as the judge writes them.
    rows: Vec<String>,
    /// What was guessed in reading it, and whether the judge would take it.
    notes: Vec<Note>,
}

#[derive(Serialize, Tsify)]
pub struct Note {
    code: NoteCode,
    message: String,
    line: u32,
    column: u32,
}

impl Board {
    pub fn new(parsed: &Parsed, lang: Lang) -> Self {
        let note = |note: &text::Note| Note {
            code: note.kind(),
            message: note.message(lang),
            line: note.place.line,
            column: note.place.column,
        };
        Self { rows: parsed.board.rows(), notes: parsed.notes.iter().map(note).collect() }
    }
}
