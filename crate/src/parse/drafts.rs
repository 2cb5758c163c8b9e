//! Stage 3: which rows make up which board.

use super::glyphs::Glyph;
use super::items::{Item, Row, Size};
use super::seams;
use crate::error::Place;
use std::mem::take;

/// What looks like one board, not yet checked.
pub(super) struct Draft<'a> {
    pub(super) body: Body<'a>,
    /// The text above it. Only the first draft has any: the rest is the previous draft's `below`.
    pub(super) above: Vec<&'a [Glyph]>,
    pub(super) below: Vec<&'a [Glyph]>,
}

pub(super) enum Body<'a> {
    /// There is at least one row.
    Rows(Option<Size<'a>>, Vec<Row<'a>>),
    Code(&'a [Glyph]),
}

impl Draft<'_> {
    pub(super) fn span(&self) -> [Place; 2] {
        let (size, first, last) = match &self.body {
            Body::Rows(size, rows) => (*size, &*rows[0].cells, &*rows[rows.len() - 1].cells),
            Body::Code(code) => (None, *code, *code),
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
    match items.find(|item| !matches!(item, Item::Blank | Item::Aside(_)))? {
        Item::Row(row) => Some(row),
        _ => None,
    }
}

/// A doubtful row stays a row only if a neighbour of the same width vouches for it.
fn settle_doubts(items: &mut [Item]) {
    for at in 0..items.len() {
        let Item::Row(row @ Row { doubt: Some(line), .. }) = &items[at] else { continue };
        let (above, below) =
            (nearest_row(items[..at].iter().rev()), nearest_row(items[at + 1..].iter()));
        // A wall next to a wall adds nothing, so `###### Title` over a board is a heading.
        let vouches =
            |other: &&Row| other.width() == row.width() && !(row.is_wall() && other.is_wall());
        let is_whole_board =
            row.has(b'R') && row.has(b'O') && row.cells.iter().any(|cell| cell.ch == '.');
        if above.filter(vouches).or(below.filter(vouches)).is_none() && !is_whole_board {
            // One line may hold many doubtful rows, and its text must be read only once.
            let is_first = !matches!(items[..at].last(), Some(Item::Aside(aside)) if aside.as_ptr() != line.as_ptr());
            items[at] = if is_first { Item::Prose(line) } else { Item::Blank };
        }
    }
}

#[derive(Default)]
struct Gatherer<'a> {
    drafts: Vec<Draft<'a>>,
    /// The unbroken run of rows being read, and its size line.
    size: Option<Size<'a>>,
    rows: Vec<Row<'a>>,
    blanks: usize,
    /// The text since the last row.
    text: Vec<&'a [Glyph]>,
    /// The text before the run of rows.
    above: Vec<&'a [Glyph]>,
    /// Asides within the run, each with the number of rows before it.
    asides: Vec<(usize, &'a [Glyph])>,
}

impl<'a> Gatherer<'a> {
    fn add(&mut self, item: Item<'a>, rest: &[Item<'a>]) {
        match item {
            Item::Blank => self.blanks += 1,
            Item::Row(row) => self.add_row(row),
            Item::Aside([]) => {}
            Item::Aside(text) if !self.rows.is_empty() => self.asides.push((self.rows.len(), text)),
            Item::Aside(text) => self.text.push(text),
            Item::Size(size) if nearest_row(rest.iter()).is_some() => {
                self.close();
                self.size = Some(size);
            }
            Item::Prose(line) if self.is_inside_board(line, rest) => {
                self.add_row(garbled_row(line))
            }
            Item::Prose(line) | Item::Size(Size { line, .. }) => {
                self.close();
                self.text.push(line);
            }
            Item::Code(code) => {
                self.close();
                self.above = take(&mut self.text);
                self.push(Body::Code(code));
            }
        }
    }

    fn add_row(&mut self, row: Row<'a>) {
        if self.rows.is_empty() {
            self.above = take(&mut self.text);
        }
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
            rest.iter().filter(|item| !matches!(item, Item::Blank | Item::Aside(_))).skip(1);
        let opens_board =
            next.is_wall() && matches!(rows_below.next(), Some(Item::Row(row)) if !row.is_wall());
        if is_unfinished { !opens_board } else { fits && !next.is_wall() }
    }

    /// Ends the run of rows, and cuts it into boards.
    fn close(&mut self) {
        let (mut size, mut rows) = (self.size.take(), take(&mut self.rows));
        let mut asides = take(&mut self.asides).into_iter().peekable();
        if let Some(size) = size {
            seams::unfold(size, &mut rows);
        }
        let mut start = 0;
        for end in seams::find(size, &rows) {
            let (size, part) = (size.take(), &rows[start..end]);
            if size.is_some() || !seams::is_decoration(part) {
                self.push(Body::Rows(size, part.to_vec()));
            }
            while let Some((row, text)) = asides.next_if(|&(row, _)| row <= end) {
                if let Some(draft) = self.drafts.last_mut().filter(|_| row == end) {
                    draft.below.push(text);
                }
            }
            start = end;
        }
        self.hand_text_to_last_draft();
    }

    fn push(&mut self, body: Body<'a>) {
        let mut above = take(&mut self.above);
        if let Some(previous) = self.drafts.last_mut() {
            previous.below.append(&mut above);
        }
        self.drafts.push(Draft { body, above, below: Vec::new() });
    }

    fn hand_text_to_last_draft(&mut self) {
        if let Some(last) = self.drafts.last_mut() {
            last.below.append(&mut self.above);
            last.below.append(&mut self.text);
        }
    }
}

/// The line as a row, so that the check can point at what is wrong with it.
fn garbled_row(line: &[Glyph]) -> Row<'_> {
    let is_margin = |glyph: &&Glyph| glyph.is_any_of(b" \t/*>\"'`[{,");
    let start = line.iter().take_while(is_margin).count().min(line.len() - 1);
    let end =
        line.iter().rposition(|glyph| !glyph.is_any_of(b" \t\"'`]},")).map_or(0, |last| last + 1);
    Row { cells: line[start..end.max(start + 1)].into(), doubt: None, gap: 0 }
}
