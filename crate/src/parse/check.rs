//! Stage 4: a draft becomes a board, or an error with a place.

use super::Parsed;
use super::drafts::Draft;
use super::glyphs::Glyph;
use super::items::{Row, Size};
use crate::board::{Board, Color, MAX_SIDE};
use crate::code::decode;
use crate::error::{BoardError, Fault, Note, Remark};

pub(super) fn check(draft: &Draft) -> Result<Parsed, BoardError> {
    let mut notes = Vec::new();
    let board = match draft {
        Draft::Rows(size, rows) => check_rows(*size, &uncomment(*size, rows), &mut notes)?,
        Draft::Code(code) => check_code(code)?,
    };
    if !board.fits_judge() {
        let (layout, count) = (board.layout(), |color| board.marbles().count(color));
        let figures = [
            layout.rows(),
            layout.cols(),
            count(Color::Red),
            count(Color::Blue),
            layout.holes().count(),
        ];
        notes.push(Note { remark: Remark::OutsideJudge(figures), place: draft.span()[0] });
    }
    Ok(Parsed { board, notes })
}

fn check_code(code: &[Glyph]) -> Result<Board, BoardError> {
    let bytes: Vec<u8> = code.iter().map(|glyph| glyph.ch as u8).collect();
    let place =
        |at: usize| code.get(at).map_or(code[code.len() - 1].place_after(), |glyph| glyph.place);
    decode(&bytes).map_err(|(fault, at)| BoardError::new(fault, at.map(place)))
}

/// Under `# 6 8`, rows that are one `#` too wide still carry their comment mark.
fn uncomment<'a>(size: Option<Size>, rows: &'a [Row]) -> Vec<&'a [Glyph]> {
    let is_commented = size.is_some_and(|size| {
        size.after_hash
            && rows[0].width() == size.cols + 1
            && !(rows[0].width() == size.rows && rows.len() == size.cols)
            && rows.iter().all(|row| row.width() > 1 && row.cells[0].is_wall())
    });
    rows.iter().map(|row| &row.cells[is_commented.into()..]).collect()
}

fn check_rows(
    size: Option<Size>,
    rows: &[&[Glyph]],
    notes: &mut Vec<Note>,
) -> Result<Board, BoardError> {
    let mut symbols = Vec::with_capacity(rows.iter().map(|row| row.len()).sum());
    for cell in rows.iter().copied().flatten() {
        let unknown = || BoardError::new(Fault::UnknownCell(cell.ch), Some(cell.place));
        symbols.push(cell.symbol().ok_or_else(unknown)?);
        if cell.ch == '0' && notes.is_empty() {
            notes.push(Note { remark: Remark::ZeroAsHole, place: cell.place });
        }
    }

    let cols = expected_width(size, rows);
    if let Some(row) = rows.iter().find(|row| row.len() != cols) {
        let place = row.get(cols).map_or(row[row.len() - 1].place_after(), |extra| extra.place);
        return Err(BoardError::new(
            Fault::RaggedRow { found: row.len(), expected: cols },
            Some(place),
        ));
    }
    if let Some(size) = size {
        notes.extend(check_size(size, (rows.len(), cols))?);
    }

    Board::new(cols, &symbols).map_err(|(fault, at)| BoardError {
        fault,
        place: at.map(|at| rows[at / cols][at % cols].place),
        // Only the playground offers the repair, and blogs shouldn't pay for it.
        walled: (cfg!(feature = "api") && fault == Fault::OpenBorder)
            .then(|| add_walls(cols, &symbols)),
    })
}

/// The width that most rows agree on, so that the odd one out gets the blame.
fn expected_width(size: Option<Size>, rows: &[&[Glyph]]) -> usize {
    // Boyer and Moore's majority vote.
    let (mut leader, mut lead) = (0, 0);
    for row in rows {
        if lead == 0 {
            leader = row.len();
        }
        lead += if row.len() == leader { 1 } else { -1 };
    }
    let votes = |width| rows.iter().filter(|row| row.len() == width).count();
    match size {
        Some(size) if votes(size.cols) > 0 && leader != size.rows => size.cols,
        _ if votes(leader) > votes(rows[0].len()) => leader,
        _ => rows[0].len(),
    }
}

fn check_size(size: Size, found: (usize, usize)) -> Result<Option<Note>, BoardError> {
    let stated = (size.rows, size.cols);
    let fault = if stated == found {
        return Ok(None);
    } else if (size.cols, size.rows) == found {
        return Ok(Some(Note { remark: Remark::SizeSwapped, place: size.place }));
    } else if size.rows.max(size.cols) > MAX_SIDE {
        Fault::BoardTooLarge { rows: size.rows, cols: size.cols }
    } else {
        Fault::SizeMismatch { stated, found }
    };
    Err(BoardError::new(fault, Some(size.place)))
}

/// Closes the border without losing anything. A side that is mostly wall has its gaps filled;
/// any other open side gets a new wall outside it.
fn add_walls(cols: usize, symbols: &[u8]) -> Vec<String> {
    let mut grid: Vec<Vec<u8>> = symbols.chunks(cols).map(<[u8]>::to_vec).collect();
    for _side in 0..4 {
        let top = &grid[0];
        let walls = top.iter().filter(|&&symbol| symbol == b'#').count();
        let has_gaps_only =
            walls * 3 >= top.len() * 2 && top.iter().all(|symbol| b"#.".contains(symbol));
        let wall = vec![b'#'; top.len()];
        grid.splice(0..usize::from(has_gaps_only), [wall]);
        // A quarter turn brings the next side to the top.
        grid =
            (0..grid[0].len()).map(|col| grid.iter().rev().map(|row| row[col]).collect()).collect();
    }
    grid.iter().map(|row| row.iter().map(|&symbol| char::from(symbol)).collect()).collect()
}
