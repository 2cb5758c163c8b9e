//! The playground's text, read once. JavaScript asks for its boards one at a time.

use crate::{Sent, Thrown, board_error, decode, language, problem, to_js};
use puzzle::report::{Board, ErrorReport};
use puzzle::rules::Agreement;
use puzzle::text::{self, Place, StatedAnswer, document};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A board as the judge gives it.
#[wasm_bindgen(js_name = judgeInput)]
pub fn judge_input(code: &str) -> Result<String, Thrown> {
    Ok(format!("{}\n", decode(code)?))
}

/// One of the boards in a text, or the error in it.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(untagged)]
pub enum Entry {
    Good {
        code: String,
        board: Board,
        stated: Option<Stated>,
    },
    Bad {
        error: ErrorReport,
        /// For an open border: the rows with the missing walls added.
        walled: Option<Vec<String>>,
    },
}

/// The answer that the text gives for a board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stated {
    count: i32,
    moves: String,
    line: u32,
    /// That line.
    quote: String,
    /// Whether a label says that it is the answer.
    is_certain: bool,
}

#[wasm_bindgen]
pub struct Document {
    document: document::Document,
    /// Of the board that an edit changed.
    #[wasm_bindgen(readonly)]
    pub edited: usize,
}

impl Document {
    fn stated(&self, answer: &StatedAnswer) -> Stated {
        const LONGEST_QUOTE: usize = 80;
        let quote: String = self.document.line(answer.line).take(LONGEST_QUOTE).collect();
        Stated {
            count: answer.count,
            moves: answer.moves.clone(),
            line: answer.line,
            quote: quote.trim().into(),
            is_certain: answer.is_certain,
        }
    }
}

#[wasm_bindgen]
impl Document {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Self {
        Self { document: document::Document::new(text), edited: 0 }
    }

    pub fn text(&self) -> String {
        self.document.text.clone()
    }

    /// At least 1, since a text with no board has an error to tell.
    pub fn count(&self) -> usize {
        self.document.entries.len()
    }

    pub fn entry(&self, index: usize, lang: &str) -> Sent<Entry> {
        let entry = &self.document.entries[index];
        let lang = language(lang);
        Ok(to_js(&match &entry.parsed {
            Ok(parsed) => Entry::Good {
                code: text::encode(&parsed.board),
                board: Board::new(parsed, lang),
                stated: entry.statement.as_ref().map(|answer| self.stated(answer)),
            },
            Err(error) => {
                Entry::Bad { error: ErrorReport::new(error, lang), walled: error.walled.clone() }
            }
        }))
    }

    /// The problems that the text names.
    #[wasm_bindgen(js_name = namedProblems)]
    pub fn named_problems(&self) -> Vec<u32> {
        let named = text::named_problems(&self.document.text);
        named.into_iter().map(|problem| problem as u32).collect()
    }

    /// A board's own stretch of the text.
    pub fn source(&self, index: usize) -> String {
        self.document.entries[index]
            .source
            .as_ref()
            .map_or("", |source| self.document.slice(source.span))
            .into()
    }

    /// The line on which a board starts.
    #[wasm_bindgen(js_name = firstLine)]
    pub fn first_line(&self, index: usize) -> Option<u32> {
        Some(self.document.entries[index].source.as_ref()?.span[0].line)
    }

    /// The board that a place is in, or else the last one that starts before it.
    #[wasm_bindgen(js_name = indexAt)]
    pub fn index_at(&self, line: u32, column: u32) -> usize {
        self.document.index_at(Place { line, column })
    }

    /// The first board that reaches past a place, if there is one.
    #[wasm_bindgen(js_name = indexAfter)]
    pub fn index_after(&self, line: u32, column: u32) -> Option<usize> {
        self.document.index_after(Place { line, column })
    }

    /// The same text with one board changed.
    #[wasm_bindgen(js_name = withBoard)]
    pub fn with_board(&self, index: usize, rows: Vec<String>, lang: &str) -> Result<Self, Thrown> {
        let edit = self.document.with_board(index, &rows);
        let (document, edited) = edit.map_err(|error| board_error(&error, language(lang)))?;
        Ok(Self { document, edited })
    }
}

#[wasm_bindgen]
pub fn mark(code: &str, number: u32, expected: &str, stated: &str) -> Sent<Agreement> {
    Ok(to_js(&Agreement::of(&decode(code)?, problem(number)?, expected, stated)))
}
