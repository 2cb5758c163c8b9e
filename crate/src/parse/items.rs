//! Stage 2: what each line holds.

use super::glyphs::{Glyph, number};
use super::typos;
use super::words::{self, QUOTES, Word};
use crate::code::starts_code;
use crate::error::Place;
use std::borrow::Cow;

pub(super) enum Item<'a> {
    Row(Row<'a>),
    Size(Size),
    Code(&'a [Glyph]),
    /// A line with no row in it.
    Prose(&'a [Glyph]),
    Blank,
    /// What is left where an item turned out to be mistaken.
    Nothing,
}

pub(super) struct Row<'a> {
    /// Never empty.
    pub(super) cells: Cow<'a, [Glyph]>,
    /// The line, if it might be prose: a Markdown heading, an ellipsis, a row quoted in a sentence.
    pub(super) doubt: Option<&'a [Glyph]>,
    /// The blank lines just above it.
    pub(super) gap: usize,
}

impl Row<'_> {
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
    /// Whether it stands in a `#` comment, as the rows below it then do.
    pub(super) after_hash: bool,
}

pub(super) fn find(glyphs: &[Glyph]) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    let mut lines = Vec::new();
    for line in glyphs.split(|glyph| glyph.ch == '\n') {
        if is_blank(line) {
            items.push(Item::Blank);
            continue;
        }
        let start = items.len();
        if !find_codes(line, &mut items) {
            find_rows(line, &mut items);
        }
        lines.push((line, start..items.len()));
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
    let (mut at, before) = (0, items.len());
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

/// A row, and the words of its line that it is made of.
struct Found<'a> {
    words: std::ops::Range<usize>,
    cells: Cow<'a, [Glyph]>,
    is_bare: bool,
}

fn row_candidates<'a>(line: &'a [Glyph], words: &[Word]) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let run = words::spaced_run(line, &words[at..]);
        let taken = at..at + if run >= 3 { run } else { 1 };
        let cells = match &words[taken.clone()] {
            [word] => Cow::Borrowed(&line[word.clone()]),
            spaced => spaced.iter().flat_map(|word| &line[word.clone()]).copied().collect(),
        };
        at = taken.end;
        let is_row = words::is_row(&cells);
        if is_row || words::is_bare_row(&cells) {
            found.push(Found { words: taken, cells, is_bare: !is_row });
        }
    }
    found
}

fn find_rows<'a>(line: &'a [Glyph], items: &mut Vec<Item<'a>>) {
    let words = words::split(line);
    let mut found = row_candidates(line, &words);
    let is_one_line_board = found.iter().filter(|row| !row.is_bare).count() >= 3;
    if let Some(width) = found.iter().find(|row| !row.is_bare).map(|row| row.cells.len()) {
        found.retain(|row| !row.is_bare || (is_one_line_board && row.cells.len() == width));
    }
    let has_prose = |words: &[Word]| {
        words.iter().any(|word| {
            line[word.clone()].iter().any(|glyph| glyph.is_wordy() && !glyph.ch.is_ascii_digit())
        })
    };

    // The words before `read` are accounted for.
    let mut read = 0;

    for row in found {
        let before = &words[read..row.words.start];
        let start = words[row.words.start].start;
        let is_quoted = start > 0 && line[start - 1].is_any_of(QUOTES) && line[start - 1].ch != '`';
        if read > 0 && !before.is_empty() && !is_one_line_board && !is_quoted {
            break; // The rest is a remark, even if it quotes a row.
        }
        if read > 0 {
            // Between two rows, a word that is written as they are is a garbled row.
            let is_alike = |word: &&Word| {
                line[word.start - 1].ch == line[start - 1].ch
                    && (word.len() == row.cells.len()
                        || (word.len() > 1 && line[word.start].is_wall()))
            };
            let is_open = matches!(items.last(), Some(Item::Row(last)) if !last.is_wall())
                || !row.cells.iter().all(|cell| cell.is_wall());
            for word in before.iter().filter(is_alike).filter(|_| is_open) {
                items.push(Item::Row(Row {
                    cells: line[word.clone()].into(),
                    doubt: None,
                    gap: 0,
                }));
            }
        }
        let size = before.last_chunk().and_then(|pair| read_size(line, pair));
        items.extend(size.map(Item::Size));

        let is_sure = is_one_line_board || is_quoted || size.is_some();
        let is_heading = || {
            row.cells.len() <= 6
                && row.cells.iter().all(|cell| cell.is_wall())
                && row.words.end < words.len()
        };
        let in_doubt = row.is_bare || (!is_sure && (has_prose(before) || is_heading()));
        read = row.words.end;
        items.push(Item::Row(Row { cells: row.cells, doubt: in_doubt.then_some(line), gap: 0 }));
    }
    if read == 0 {
        items.push(match words.as_slice() {
            [only] if only.len() == 1 && line[only.start].is_wall() => Item::Blank,
            _ => size_line(line, &words).map_or(Item::Prose(line), Item::Size),
        });
    }
}

/// Two numbers that aren't part of a sentence.
fn size_line(line: &[Glyph], words: &[Word]) -> Option<Size> {
    let (at, size) = (1..words.len())
        .find_map(|i| Some((i - 1, read_size(line, words[i - 1..].first_chunk()?)?)))?;
    let is_mark = |glyph: &&Glyph| !glyph.is_any_of(b" \t");
    let before = line[..words[at].start].iter().rfind(is_mark);
    let after = line[words[at + 1].end..].iter().find(is_mark);
    before.into_iter().chain(after).all(|glyph| !glyph.is_wordy()).then_some(size)
}

fn read_size(line: &[Glyph], [first, second]: &[Word; 2]) -> Option<Size> {
    let marks = line[first.clone()].iter().take_while(|glyph| glyph.is_any_of(b"#*>%")).count();
    let digits = &line[first.start + marks..first.end];
    let is_pair = line[first.end..second.start].iter().all(|glyph| glyph.is_any_of(b" \t,"));
    let (rows, cols) = (number(digits)?, number(&line[second.clone()]).filter(|_| is_pair)?);
    let after_hash = line[..first.start + marks].iter().rev().take(8).any(|glyph| glyph.is_wall());
    Some(Size { rows, cols, place: digits[0].place, after_hash })
}
