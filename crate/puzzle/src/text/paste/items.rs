//! Stage 2: what each line holds.

use super::glyphs::{Glyph, starts_with};
use super::rows::find_rows;
use super::{columns, typos};
use crate::text::{Place, Remark, starts_code};
use std::borrow::Cow;

pub(super) enum Item<'a> {
    Row(Row<'a>),
    Size(Size),
    Code(&'a [Glyph]),
    /// A line with no row in it.
    Prose(&'a [Glyph]),
    Blank,
    /// After the last row of a board that stands beside another.
    End,
    /// What is left where an item turned out to be mistaken.
    Nothing,
}

pub(super) struct Row<'a> {
    /// Never empty.
    pub(super) cells: Cow<'a, [Glyph]>,
    /// Its text, if it might be prose: a Markdown heading, an ellipsis, a row quoted in a sentence.
    pub(super) doubt: Option<&'a [Glyph]>,
    /// The blank lines just above it.
    pub(super) gap: usize,
    /// Whether prose follows it on its line.
    pub(super) is_remarked: bool,
    /// On a board's first row: what was guessed in telling that board from its neighbours.
    pub(super) guess: Option<Remark>,
}

impl<'a> Row<'a> {
    pub(super) fn new(cells: impl Into<Cow<'a, [Glyph]>>) -> Self {
        Self { cells: cells.into(), doubt: None, gap: 0, is_remarked: false, guess: None }
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn is_wall(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_wall())
    }

    pub(super) fn has(&self, symbol: u8) -> bool {
        self.cells.iter().any(|cell| cell.symbol() == Some(symbol))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) place: Place,
    /// Just past the second number.
    pub(super) end: Place,
    /// Whether it stands in a `#` comment, as the rows below it then do.
    pub(super) after_hash: bool,
}

pub(super) fn find(glyphs: &[Glyph]) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    let mut lines: Vec<typos::Line> = Vec::new();
    let mut previous: &[Glyph] = &[];
    let all: Vec<_> = glyphs.split(|glyph| glyph.ch == '\n').collect();
    let mut next = 0;
    while let Some(&line) = all.get(next) {
        if let Some(taken) = columns::find(&all[next..], &mut items) {
            next += taken;
            continue;
        }
        next += 1;
        let text = &line[line.iter().take_while(|glyph| glyph.is_any_of(b" \t")).count()..];
        let is_empty_comment = text.len() == 1 && text[0].is_wall() && starts_with(previous, "# ");
        if is_blank(text) || is_empty_comment {
            items.push(Item::Blank);
            continue;
        }
        // A compiler would pass over a comment between the rows of an array, so we do too.
        let is_in_array = matches!(items.last(), Some(Item::Row(row)) if !row.is_wall());
        if is_in_array && starts_with(text, "//") && !starts_with(previous, "//") {
            continue;
        }
        let start = items.len();
        if !find_codes(line, &mut items) {
            find_rows(line, &mut items);
        }
        lines.push((line, start..items.len()));
        previous = text;
    }
    typos::expose(&lines, &mut items);
    items
}

/// Nothing but spaces, the punctuation of source code, or the rule under a Markdown table's head.
fn is_blank(line: &[Glyph]) -> bool {
    let marks = || line.iter().filter(|glyph| !glyph.is_any_of(b" \t,;\"'`[]{}()"));
    let is_table_rule =
        line.iter().any(|glyph| glyph.ch == '|') && marks().all(|glyph| glyph.is_any_of(b"|-:>"));
    is_table_rule || (marks().count() <= 2 && marks().all(|glyph| glyph.is_any_of(b"/*>+\\")))
}

fn find_codes<'a>(line: &'a [Glyph], items: &mut Vec<Item<'a>>) -> bool {
    let mut at = 0;
    let before = items.len();
    while at < line.len() {
        let at_word_start = line[at].ch == 'm' && (at == 0 || !line[at - 1].is_wordy());
        if at_word_start && starts_code(line[at..].iter().map(|glyph| glyph.ch)) {
            let in_code = |glyph: &&Glyph| glyph.ch.is_ascii_alphanumeric() || glyph.ch == '-';
            let end = at + line[at..].iter().take_while(in_code).count();
            items.push(Item::Code(&line[at..end]));
            at = end;
        }
        at += 1;
    }
    items.len() > before
}
