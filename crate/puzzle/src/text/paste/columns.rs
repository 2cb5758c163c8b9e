//! Boards that stand side by side, as in a picture of before and after.

use super::glyphs::Glyph;
use super::items::{Item, Row};
use super::rows::rows_apart;
use crate::rules::MAX_SIDE;
use crate::text::Remark;

/// If `lines` open with such boards, adds them to `items` in turn and returns how many lines they take.
pub(super) fn find<'a>(lines: &[&'a [Glyph]], items: &mut Vec<Item<'a>>) -> Option<usize> {
    // Most lines are ruled out before they are cut into tokens.
    let is_top = |line: &[Glyph]| !line.iter().any(|glyph| glyph.is_any_of(b".,\"'"));
    let gaps = lines[0].windows(2).filter(|pair| pair[0].is_wall() && !pair[1].is_wall()).count();
    let tops = (gaps > 0 && is_top(lines[0])).then(|| rows_apart(lines[0]))?;
    if !(tops.len() > 1 && tops.iter().all(Row::is_wall)) {
        return None;
    }

    let is_open = |board: &[Row]| board.len() < 3 || !board[board.len() - 1].is_wall();
    let mut boards: Vec<Vec<Row>> =
        tops.into_iter().map(|top| vec![Row { guess: Some(Remark::SideBySide), ..top }]).collect();
    let mut taken = 1;
    while boards.iter().any(|board| is_open(board)) {
        if taken >= MAX_SIDE {
            return None;
        }
        let rows = rows_apart(lines.get(taken)?);
        // A board that has been closed goes on only if there is still a row for every board.
        let goes_on_with_all = rows.len() == boards.len();
        let mut rows = rows.into_iter();
        for board in boards.iter_mut().filter(|board| goes_on_with_all || is_open(board)) {
            board.push(rows.next()?);
        }
        rows.next().is_none().then_some(())?;
        taken += 1;
    }
    for board in boards {
        items.extend(board.into_iter().map(Item::Row));
        items.push(Item::End);
    }
    Some(taken)
}
