//! A board that has been read.

use crate::text::{self, NoteCode, Parsed};
use crate::words::Lang;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Board {
    /// The rows as the judge writes them.
    rows: Vec<String>,
    /// What was guessed in reading it, and whether the judge would take it.
    notes: Vec<Note>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Note {
    code: NoteCode,
    message: String,
    line: u32,
    column: u32,
}

impl Board {
    pub(crate) fn new(parsed: &Parsed, lang: Lang) -> Self {
        let note = |note: &text::Note| Note {
            code: note.kind(),
            message: note.message(lang),
            line: note.place.line,
            column: note.place.column,
        };
        Self { rows: parsed.board.rows(), notes: parsed.notes.iter().map(note).collect() }
    }
}
