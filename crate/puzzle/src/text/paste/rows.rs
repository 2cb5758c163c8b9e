//! The rows and the size in one line.

use super::glyphs::{Glyph, number, starts_with};
use super::items::{Item, Row, Size};
use super::tokens::{self, QUOTES, Token};
use std::ops::Range;

/// A row, and the tokens of its line that it is made of.
struct Found<'a> {
    row: Row<'a>,
    tokens: Range<usize>,
    is_bare: bool,
}

fn candidates<'a>(line: &'a [Glyph], tokens: &[Token]) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let run = tokens::spaced_run(line, &tokens[at..]);
        let taken = at..at + if run >= 3 { run } else { 1 };
        let row = match &tokens[taken.clone()] {
            [token] => Row::new(&line[token.clone()]),
            spaced => Row::new(
                spaced.iter().flat_map(|token| &line[token.clone()]).copied().collect::<Vec<_>>(),
            ),
        };
        at = taken.end;
        let is_row = tokens::is_row(&row.cells);
        if is_row || tokens::is_bare_row(&row.cells) {
            found.push(Found { row, tokens: taken, is_bare: !is_row });
        }
    }
    found
}

/// The rows in a line, each on its own.
pub(super) fn rows_apart(line: &[Glyph]) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for found in candidates(line, &tokens::split(line)) {
        if !found.is_bare {
            rows.push(found.row);
        }
    }
    rows
}

pub(super) fn find_rows<'a>(line: &'a [Glyph], items: &mut Vec<Item<'a>>) {
    let tokens = tokens::split(line);
    let mut found = candidates(line, &tokens);
    let is_one_line_board = found.iter().filter(|row| !row.is_bare).count() >= 3;
    if let Some(width) = found.iter().find(|found| !found.is_bare).map(|found| found.row.width()) {
        found.retain(|found| !found.is_bare || (is_one_line_board && found.row.width() == width));
    }
    match found.as_slice() {
        [] => return items.push(size_line(line, &tokens).map_or(Item::Prose(line), Item::Size)),
        // A wall with a gap in it, or the tops of boards that `columns` couldn't follow down.
        [first, second, ..]
            if first.tokens.end == second.tokens.start
                && found.iter().all(|found| found.row.is_wall()) =>
        {
            let both = tokens[first.tokens.start].start..tokens[second.tokens.end - 1].end;
            return items.push(Item::Row(Row::new(&line[both])));
        }
        _ => {}
    }

    // The tokens before `read` are accounted for.
    let mut read = 0;
    let is_alone = found.len() == 1;
    for mut found in found {
        let before = &tokens[read..found.tokens.start];
        let after = &tokens[found.tokens.end..];
        let span = tokens[found.tokens.start].start..tokens[found.tokens.end - 1].end;
        if read > 0 {
            if !is_one_line_board && is_remark(&line[tokens[read - 1].end..span.start], before) {
                break;
            }
            add_garbled_rows(line, before, &found.row, line[span.start - 1], items);
        }
        let size = before.last_chunk().and_then(|pair| read_size(line, pair));
        items.extend(size.map(Item::Size));
        let is_sure = is_one_line_board || size.is_some();
        if found.is_bare || (!is_sure && may_be_prose(line, before, &found.row, after)) {
            found.row.doubt = Some(if read == 0 { line } else { &line[span] });
        }
        found.row.is_remarked = !is_sure && is_alone && has_prose(line, after);
        read = found.tokens.end;
        items.push(Item::Row(found.row));
    }
}

/// Whether the text between two rows shows that the second is only being talked about.
fn is_remark(between: &[Glyph], tokens: &[Token]) -> bool {
    let is_quoted = between.last().is_some_and(|glyph| glyph.is_any_of(QUOTES));
    between.windows(2).any(|pair| starts_with(pair, "//") || starts_with(pair, "# "))
        || !(tokens.is_empty() || is_quoted)
}

fn has_prose(line: &[Glyph], tokens: &[Token]) -> bool {
    let is_letter = |glyph: &Glyph| glyph.is_wordy() && !glyph.ch.is_ascii_digit();
    tokens.iter().any(|token| line[token.clone()].iter().any(is_letter))
}

fn may_be_prose(line: &[Glyph], before: &[Token], row: &Row, after: &[Token]) -> bool {
    let is_heading = row.width() <= 6 && row.is_wall();
    has_prose(line, before)
        || ((is_heading || !tokens::is_walled(&row.cells)) && has_prose(line, after))
}

/// Between two rows of one board, a token that is written as they are is a row too.
fn add_garbled_rows<'a>(
    line: &'a [Glyph],
    between: &[Token],
    next: &Row,
    opener: Glyph,
    items: &mut Vec<Item<'a>>,
) {
    if next.is_wall() && matches!(items.last(), Some(Item::Row(last)) if last.is_wall()) {
        return;
    }
    for token in between.iter().filter(|token| line[token.start - 1].ch == opener.ch) {
        if token.len() == next.width() || (token.len() > 1 && line[token.start].is_wall()) {
            items.push(Item::Row(Row::new(&line[token.clone()])));
        }
    }
}

/// Two numbers that aren't part of a sentence.
fn size_line(line: &[Glyph], tokens: &[Token]) -> Option<Size> {
    let (at, size) = (1..tokens.len())
        .find_map(|i| Some((i - 1, read_size(line, tokens[i - 1..].first_chunk()?)?)))?;
    let is_mark = |glyph: &&Glyph| !glyph.is_any_of(b" \t");
    let before = line[..tokens[at].start].iter().rfind(is_mark);
    let after = line[tokens[at + 1].end..].iter().find(is_mark);
    before.into_iter().chain(after).all(|glyph| !glyph.is_wordy()).then_some(size)
}

fn read_size(line: &[Glyph], [first, second]: &[Token; 2]) -> Option<Size> {
    let marks = line[first.clone()].iter().take_while(|glyph| glyph.is_any_of(b"#*>%")).count();
    let digits = &line[first.start + marks..first.end];
    let is_pair = line[first.end..second.start].iter().all(|glyph| glyph.is_any_of(b" \t,"));
    let rows = number(digits)?;
    if !is_pair {
        return None;
    }
    let cols = number(&line[second.clone()])?;
    let after_hash = line[..first.start + marks].iter().rev().take(8).any(|glyph| glyph.is_wall());
    Some(Size {
        rows,
        cols,
        place: digits[0].place,
        end: line[second.end - 1].place_after(),
        after_hash,
    })
}
