//! A typo can pass for punctuation: a comma cuts its row in two, and a leading `*` reads as a
//! comment. The rows next to it show where its cells should be.

use super::glyphs::Glyph;
use super::items::{Item, Row};
use std::ops::Range;

/// A line that isn't blank, and the range of the items found in it.
pub(super) type Line<'a> = (&'a [Glyph], Range<usize>);

/// Turns each such line into one row, typo included, for the check to point at.
pub(super) fn expose<'a>(lines: &[Line<'a>], items: &mut [Item<'a>]) {
    for (at, (line, own)) in lines.iter().enumerate() {
        let own_width = widest_row(&items[own.clone()]).map_or(0, Row::width);
        let mended = [at.wrapping_sub(1), at + 1].into_iter().find_map(|neighbour| {
            let (model_line, range) = lines.get(neighbour)?;
            let model = widest_row(&items[range.clone()])
                .filter(|model| model.width() > own_width.max(2))?;
            cells_in_line_with(model, model_line[0], line, 0)
                .or_else(|| cells_in_line_with(model, model_line[0], line, 1))
        });
        if let Some(cells) = mended {
            items[own.clone()].fill_with(|| Item::Nothing);
            items[own.start] = Item::Row(Row::new(cells));
        }
    }
}

fn widest_row<'a, 'b>(items: &'b [Item<'a>]) -> Option<&'b Row<'a>> {
    let row = |item: &'b Item<'a>| if let Item::Row(row) = item { Some(row) } else { None };
    items.iter().filter_map(row).max_by_key(|row| row.width())
}

/// The glyphs of `line` in the columns of `model`'s cells and `extra` more, if they are a row but for one of them.
fn cells_in_line_with(
    model: &Row,
    model_start: Glyph,
    line: &[Glyph],
    extra: usize,
) -> Option<Vec<Glyph>> {
    let column = |cell: &Glyph| (cell.place.column - model_start.place.column) as usize;
    let end = column(&model.cells[model.width() - 1]) + 1;
    let columns = model.cells.iter().map(column).chain(end..end + extra);
    let cells: Vec<_> = columns.map(|at| line.get(at).copied()).collect::<Option<_>>()?;
    let is_typo = |cell: &&Glyph| cell.symbol().is_none();
    let first = &cells[0];
    let last = &cells[cells.len() - 1];
    // Closing punctuation in the last column means that the row is just short.
    let is_short = last.is_any_of(b" \t,;\"'`]}");
    let has_ends = [first, last].iter().all(|end| end.is_wall() || is_typo(end));
    (has_ends && !is_short && cells.iter().filter(is_typo).count() == 1).then_some(cells)
}
