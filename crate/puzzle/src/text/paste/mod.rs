//! Reading boards out of text as people really paste it.
//!
//! Four stages, each linear in the text:
//!
//! 1. `glyphs` undoes encodings (look-alikes, escapes, HTML) and remembers where each character was.
//! 2. `items` finds the rows, size lines and board codes in each line, helped by `tokens`, `rows`,
//!    `columns` and `typos`.
//! 3. `drafts` decides which rows belong together; `stated` reads the answers between them.
//! 4. `check` turns each draft into a [`Board`], or says what is wrong and where.

mod check;
mod columns;
mod drafts;
mod glyphs;
mod items;
mod rows;
mod seams;
mod stated;
mod tokens;
mod typos;

use super::{BoardError, Cause, Note, Place};
use crate::rules::Board;
use drafts::Draft;
use glyphs::Glyph;
pub use stated::StatedAnswer;

/// The longest text that is read. It holds any post, and is parsed in a moment.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

/// A board, and what was guessed in reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The board.
    pub board: Board,
    /// Guesses, and a warning if the judge wouldn't take the board.
    pub notes: Vec<Note>,
}

/// One of the boards in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board, or why it couldn't be read.
    pub parsed: Result<Parsed, BoardError>,
    /// The answer that the text gives for it.
    pub stated: Option<i32>,
    /// The whole of that answer, and where it was read.
    pub statement: Option<StatedAnswer>,
    /// `None` for a text with no board.
    pub source: Option<Source>,
}

/// Where a board's parts lie in the text. A span runs to just past its last character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub span: [Place; 2],
    pub size: Option<[Place; 2]>,
    /// Empty for a board code.
    pub rows: Vec<RowSource>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowSource {
    pub span: [Place; 2],
    pub(crate) second_cell: Option<Place>,
}

/// Reads the first board in `text`.
///
/// ```
/// # use puzzle as marble_escape;
/// use marble_escape::parse;
///
/// let parsed = parse("// 3 5\n// #####\n// #R0B#\n// #####")?;
/// assert_eq!(parsed.board.rows()[1], "#ROB#");
/// assert_eq!(parsed.notes[0].code(), "zero-as-hole");
///
/// let error = parse("#####\n#R?O#\n#####").unwrap_err();
/// assert_eq!(error.to_string(), "Line 2, column 3: “?” is not a cell. Use #, ., O, R or B.");
/// # Ok::<(), marble_escape::BoardError>(())
/// ```
pub fn parse(text: &str) -> Result<Parsed, BoardError> {
    with_drafts(text, |drafts, _| check::check(&drafts[0]))?
}

/// Reads every board in `text`, in order. A text with no board gives one entry, with the error.
pub fn parse_all(text: &str) -> Vec<Entry> {
    let entries = with_drafts(text, |drafts, glyphs| {
        let checked: Vec<_> = drafts.iter().map(check::check).collect();
        let are_boards: Vec<_> = checked.iter().map(Result::is_ok).collect();
        let statements = stated::answers(drafts, &are_boards, glyphs);
        let mut entries = Vec::new();
        for ((draft, parsed), statement) in drafts.iter().zip(checked).zip(statements) {
            let stated = statement.as_ref().map(|statement| statement.count);
            entries.push(Entry { parsed, stated, statement, source: Some(check::source(draft)) });
        }
        entries
    });
    entries.unwrap_or_else(|error| {
        vec![Entry { parsed: Err(error), stated: None, statement: None, source: None }]
    })
}

/// Every board in `text`, even one with no hole, or else the first error.
pub(super) fn parse_sketches(text: &str) -> Result<Vec<Board>, BoardError> {
    let board = |draft: &Draft| check::check_sketch(draft).map(|parsed| parsed.board);
    with_drafts(text, |drafts, _| drafts.iter().map(board).collect())?
}

/// Calls `read` with at least one draft.
fn with_drafts<T>(text: &str, read: impl FnOnce(&[Draft], &[Glyph]) -> T) -> Result<T, BoardError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(BoardError::new(Cause::TextTooLarge, None));
    }
    let glyphs = glyphs::read(text);
    let drafts = drafts::gather(items::find(&glyphs));
    if drafts.is_empty() {
        return Err(BoardError::new(Cause::NoBoard, None));
    }
    Ok(read(&drafts, &glyphs))
}
