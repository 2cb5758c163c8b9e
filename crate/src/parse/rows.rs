//! The rows and the size in one line.

use super::glyphs::{Glyph, number, starts_with};
use super::items::{Item, Row, Size};
use super::words::{self, QUOTES, Word};
use std::ops::Range;

/// A row, and the words of its line that it is made of.
struct Found<'a> {
    row: Row<'a>,
    words: Range<usize>,
    is_bare: bool,
}

fn candidates<'a>(line: &'a [Glyph], words: &[Word]) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let run = words::spaced_run(line, &words[at..]);
        let taken = at..at + if run >= 3 { run } else { 1 };
        let row = match &words[taken.clone()] {
            [word] => Row::new(&line[word.clone()]),
            spaced => Row::new(
                spaced.iter().flat_map(|word| &line[word.clone()]).copied().collect::<Vec<_>>(),
            ),
        };
        at = taken.end;
        let is_row = words::is_row(&row.cells);
        if is_row || words::is_bare_row(&row.cells) {
            found.push(Found { row, words: taken, is_bare: !is_row });
        }
    }
    found
}

pub(super) fn find_rows<'a>(line: &'a [Glyph], items: &mut Vec<Item<'a>>) {
    let words = words::split(line);
    let mut found = candidates(line, &words);
    let is_one_line_board = found.iter().filter(|row| !row.is_bare).count() >= 3;
    if let Some(width) = found.iter().find(|found| !found.is_bare).map(|found| found.row.width()) {
        found.retain(|found| !found.is_bare || (is_one_line_board && found.row.width() == width));
    }
    match found.as_slice() {
        [] => return items.push(size_line(line, &words).map_or(Item::Prose(line), Item::Size)),
        // The tops of boards that stand side by side. As one row, the gap between them is an error.
        [first, second, ..]
            if first.words.end == second.words.start
                && found.iter().all(|found| found.row.is_wall()) =>
        {
            let both = words[first.words.start].start..words[second.words.end - 1].end;
            return items.push(Item::Row(Row::new(&line[both])));
        }
        _ => {}
    }

    // The words before `read` are accounted for.
    let mut read = 0;
    for mut found in found {
        let (before, after) = (&words[read..found.words.start], &words[found.words.end..]);
        let span = words[found.words.start].start..words[found.words.end - 1].end;
        if read > 0 {
            if !is_one_line_board && is_remark(&line[words[read - 1].end..span.start], before) {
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
        read = found.words.end;
        items.push(Item::Row(found.row));
    }
}

/// Whether the text between two rows shows that the second is only being talked about.
fn is_remark(between: &[Glyph], words: &[Word]) -> bool {
    let is_quoted = between.last().is_some_and(|glyph| glyph.is_any_of(QUOTES));
    between.windows(2).any(|pair| starts_with(pair, "//") || starts_with(pair, "# "))
        || !(words.is_empty() || is_quoted)
}

fn may_be_prose(line: &[Glyph], before: &[Word], row: &Row, after: &[Word]) -> bool {
    let is_letter = |glyph: &Glyph| glyph.is_wordy() && !glyph.ch.is_ascii_digit();
    let has_prose =
        |words: &[Word]| words.iter().any(|word| line[word.clone()].iter().any(is_letter));
    let is_heading = row.width() <= 6 && row.is_wall();
    has_prose(before) || ((is_heading || !words::is_walled(&row.cells)) && has_prose(after))
}

/// Between two rows of one board, a word that is written as they are is a row too.
fn add_garbled_rows<'a>(
    line: &'a [Glyph],
    between: &[Word],
    next: &Row,
    opener: Glyph,
    items: &mut Vec<Item<'a>>,
) {
    if next.is_wall() && matches!(items.last(), Some(Item::Row(last)) if last.is_wall()) {
        return;
    }
    for word in between.iter().filter(|word| line[word.start - 1].ch == opener.ch) {
        if word.len() == next.width() || (word.len() > 1 && line[word.start].is_wall()) {
            items.push(Item::Row(Row::new(&line[word.clone()])));
        }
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
