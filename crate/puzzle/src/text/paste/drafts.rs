//! Stage 3: which rows make up which board.

use super::glyphs::Glyph;
use super::items::{Item, Row, Size};
use super::seams;
use crate::text::{Place, Remark};
use std::mem::take;

/// What looks like one board, not yet checked.
pub(super) enum Draft<'a> {
    /// There is at least one row.
    Rows(Option<Size>, Vec<Row<'a>>),
    Code(&'a [Glyph]),
}

impl Draft<'_> {
    pub(super) fn stands_beside_another(&self) -> bool {
        matches!(self, Draft::Rows(_, rows) if rows[0].guess == Some(Remark::SideBySide))
    }

    pub(super) fn span(&self) -> [Place; 2] {
        let (size, first, last) = match self {
            Draft::Rows(size, rows) => (*size, &*rows[0].cells, &*rows[rows.len() - 1].cells),
            Draft::Code(code) => (None, *code, *code),
        };
        [size.map_or(first[0].place, |size| size.place), last[last.len() - 1].place_after()]
    }
}

pub(super) fn gather(mut items: Vec<Item<'_>>) -> Vec<Draft<'_>> {
    settle_doubts(&mut items);
    let mut gatherer = Gatherer::default();
    let mut items = items.into_iter();
    while let Some(item) = items.next() {
        gatherer.add(item, items.as_slice());
    }
    gatherer.close();
    gatherer.drafts
}

/// The row that comes first in `items`, unless something other than spacing comes before it.
fn nearest_row<'a, 'b>(mut items: impl Iterator<Item = &'b Item<'a>>) -> Option<&'b Row<'a>> {
    match items.find(|item| !matches!(item, Item::Blank | Item::Nothing))? {
        Item::Row(row) => Some(row),
        _ => None,
    }
}

/// A doubtful row stays a row only if its neighbours vouch for it.
fn settle_doubts(items: &mut [Item]) {
    for at in 0..items.len() {
        let Item::Row(row @ Row { doubt: Some(text), .. }) = &items[at] else { continue };
        let neighbours =
            [nearest_row(items[..at].iter().rev()), nearest_row(items[at + 1..].iter())];
        let is_in_sentence = text.iter().any(|glyph| glyph.is_wordy() && glyph.symbol().is_none());
        let vouches = |other: &&Row| match (other.doubt, row.is_wall() && other.is_wall()) {
            // Rows that are each wrapped in a line of code.
            (Some(_), false) if row.has(b'#') && other.has(b'#') => true,
            // A board's outer wall needs nothing beyond it, so `###### Title` is a heading.
            (None, _)
                if other.is_wall()
                    && is_in_sentence
                    && (row.is_wall() || neighbours.iter().flatten().count() == 1) =>
            {
                false
            }
            _ => other.width() == row.width(),
        };
        let is_enclosed = matches!(neighbours, [Some(above), Some(below)] if above.width() == below.width() && !(above.is_wall() && below.is_wall()));
        let is_whole_board = !row.has(b'#') && b"RO.".iter().all(|&symbol| row.has(symbol));
        if !(neighbours.iter().flatten().any(vouches) || is_enclosed || is_whole_board) {
            items[at] = Item::Prose(text);
        }
    }
}

#[derive(Default)]
struct Gatherer<'a> {
    drafts: Vec<Draft<'a>>,
    /// The unbroken run of rows being read, and its size line.
    size: Option<Size>,
    rows: Vec<Row<'a>>,
    blanks: usize,
}

impl<'a> Gatherer<'a> {
    fn add(&mut self, item: Item<'a>, rest: &[Item<'a>]) {
        match item {
            Item::Blank => self.blanks += 1,
            Item::Row(row) => self.add_row(row),
            Item::Nothing => {}
            Item::Size(size) if nearest_row(rest.iter()).is_some() => {
                self.close();
                self.size = Some(size);
            }
            Item::Prose(line) if self.is_inside_board(line, rest) => {
                self.add_row(garbled_row(line))
            }
            Item::Prose(_) | Item::Size(_) | Item::End => self.close(),
            Item::Code(code) => {
                self.close();
                self.drafts.push(Draft::Code(code));
            }
        }
    }

    fn add_row(&mut self, row: Row<'a>) {
        self.rows.push(Row { gap: take(&mut self.blanks), ..row });
    }

    /// Whether a line that isn't row-like stands where only a row can. Passing over it as prose
    /// would lose a row.
    fn is_inside_board(&self, line: &[Glyph], rest: &[Item]) -> bool {
        let Some(last) = self.rows.last() else { return false };
        let fits = garbled_row(line).width() == last.width();
        let is_unfinished = !last.is_wall()
            || self.rows.len() == 1
            || self.size.is_some_and(|size| self.rows.len() < size.rows.min(size.cols));
        let Some(next) = nearest_row(rest.iter()) else {
            return fits && !last.is_wall() && line.iter().any(|glyph| glyph.is_wall());
        };
        if next.width() != last.width() {
            return false;
        }
        // A wall below starts another board, unless it is the one that closes this board.
        let mut rows_below =
            rest.iter().filter(|item| !matches!(item, Item::Blank | Item::Nothing)).skip(1);
        let opens_board =
            next.is_wall() && matches!(rows_below.next(), Some(Item::Row(row)) if !row.is_wall());
        if is_unfinished { !opens_board } else { fits && !next.is_wall() }
    }

    /// Ends the run of rows, and cuts it into boards.
    fn close(&mut self) {
        let mut size = self.size.take();
        let mut rows = take(&mut self.rows);
        if let Some(size) = size {
            seams::unfold(size, &mut rows);
        }
        let ends = seams::find(size, &mut rows);
        let mut rows = rows.into_iter();
        let mut start = 0;
        for end in ends {
            let size = size.take();
            let part: Vec<_> = rows.by_ref().take(end - start).collect();
            if size.is_some() || !seams::is_decoration(&part) {
                self.drafts.push(Draft::Rows(size, part));
            }
            start = end;
        }
    }
}

/// The line as a row, so that the check can point at what is wrong with it.
fn garbled_row(line: &[Glyph]) -> Row<'_> {
    let is_margin = |glyph: &&Glyph| glyph.is_any_of(b" \t/*>\"'`[{,");
    let start = line.iter().take_while(is_margin).count().min(line.len() - 1);
    let end =
        line.iter().rposition(|glyph| !glyph.is_any_of(b" \t\"'`]},")).map_or(0, |last| last + 1);
    Row::new(&line[start..end.max(start + 1)])
}
