//! Where one board ends and the next begins, in an unbroken run of rows.

use super::items::{Row, Size};
use crate::text::Remark;

/// The end of each part of `rows`, in order.
pub(super) fn find(size: Option<Size>, rows: &mut [Row]) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut start = size.and_then(|size| end_by_size(size, rows)).unwrap_or(0);
    ends.extend((start > 0).then_some(start));
    for end in start + 1..=rows.len() {
        if end == rows.len() || is_visible_seam(&rows[start..], end - start) {
            // A size line that didn't fit must meet all the rows that it failed to count.
            if size.is_none() || start > 0 {
                for seam in hidden_seams(&rows[start..end]) {
                    rows[start].guess.get_or_insert(Remark::Split);
                    rows[start + seam].guess = Some(Remark::Split);
                    ends.push(start + seam);
                }
            }
            ends.push(end);
            start = end;
        }
    }
    ends
}

/// A size line decides, as long as what it leaves over is something else and not more of the board.
fn end_by_size(size: Size, rows: &[Row]) -> Option<usize> {
    let is_swapped = rows.first()?.width() == size.rows && rows[0].width() != size.cols;
    let count = if is_swapped { size.cols } else { size.rows };
    let last = rows.get(count.checked_sub(1)?)?;
    let rest = &rows[count..];
    let Some(next) = rest.first() else { return Some(count) };
    let is_set_apart = next.gap > last.gap || next.width() != last.width() || next.doubt.is_some();
    (last.is_wall() && (is_set_apart || (next.is_wall() && has_red_and_hole(rest))))
        .then_some(count)
}

/// Whether spacing or a change of width shows that a new part starts at `rows[at]`.
fn is_visible_seam(rows: &[Row], at: usize) -> bool {
    let above = &rows[at - 1];
    let below = &rows[at];
    let after = rows.get(at + 1);
    let before = at.checked_sub(2).map(|at| &rows[at]);
    let closes = above.is_wall() && before.is_some_and(|row| row.width() == above.width());
    let opens = below.is_wall() && after.is_some_and(|row| row.width() == below.width());
    let two_walls = above.is_wall() && below.is_wall();

    let usual_gap = if before.is_some() { above.gap } else { after.map_or(0, |row| row.gap) };
    let is_spaced = below.gap > usual_gap && (two_walls || closes || opens);
    // A wall that is a cell or two out is a typo; one that is far out is a banner.
    let width_change = above.width().abs_diff(below.width());
    let is_resized = two_walls && ((width_change > 0 && closes && opens) || width_change > 2);
    is_spaced || is_resized || (closes && below.doubt.is_some() && after.is_none())
}

/// Seams between two all-wall rows, taken only where both sides are valid boards.
fn hidden_seams(rows: &[Row]) -> Vec<usize> {
    let is_clean = |row: &Row| {
        row.width() == rows[0].width()
            && row.cells.iter().all(|cell| cell.symbol().is_some())
            && row.cells[0].is_wall()
            && row.cells[row.width() - 1].is_wall()
    };
    let mut seams = Vec::new();
    if rows[0].is_wall() && rows[rows.len() - 1].is_wall() && rows.iter().all(is_clean) {
        let last_with = |symbol| rows.iter().rposition(|row| row.has(symbol)).unwrap_or(0);
        let mut red = false;
        let mut hole = false;
        for at in 1..last_with(b'R').min(last_with(b'O')) {
            if red && hole && rows[at - 1].is_wall() && rows[at].is_wall() {
                seams.push(at);
                red = false;
                hole = false;
            }
            red |= rows[at].has(b'R');
            hole |= rows[at].has(b'O');
        }
    }
    seams
}

fn has_red_and_hole(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.has(b'R')) && rows.iter().any(|row| row.has(b'O'))
}

/// A banner of `#`, a title boxed in them, or scraps of prose that only resembled rows.
pub(super) fn is_decoration(rows: &[Row]) -> bool {
    let is_scrap = |row: &Row| row.doubt.is_some() || !(row.has(b'.') || row.has(b'R'));
    let is_quotation =
        rows.len() == 1 && (rows[0].doubt.is_some() || rows[0].is_remarked) && rows[0].has(b'#');
    let is_title = |row: &Row| {
        !row.has(b'.')
            && row.cells.iter().filter(|cell| cell.is_wordy() && cell.symbol().is_none()).count()
                > 3
    };
    let is_boxed_title =
        rows.iter().any(is_title) && rows.iter().all(|row| row.is_wall() || is_title(row));
    is_quotation
        || is_boxed_title
        || (rows.len() < 3 && rows.iter().all(is_scrap) && !has_red_and_hole(rows))
}

/// Cuts a board whose line breaks were lost altogether back into rows.
pub(super) fn unfold(size: Size, rows: &mut Vec<Row>) {
    if let [only] = rows.as_slice()
        && size.rows.checked_mul(size.cols) == Some(only.width())
    {
        let row = |cells: &[_]| Row::new(cells.to_vec());
        *rows = only.cells.chunks(size.cols).map(row).collect();
    }
}
