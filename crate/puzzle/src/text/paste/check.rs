//! Stage 4: a draft becomes a board, or an error with a place.

use super::drafts::Draft;
use super::glyphs::Glyph;
use super::items::{Row, Size};
use super::{Parsed, RowSource, Source};
use crate::rules::{Board, Color, Flaw, MAX_SIDE};
use crate::text::{BoardError, Cause, Note, Remark, decode_sketch};

pub(super) fn check(draft: &Draft) -> Result<Parsed, BoardError> {
    let Parsed { board, notes } = check_sketch(draft)?;
    let board = board.with_hole().map_err(|flaw| BoardError::new(Cause::Flaw(flaw), None))?;
    Ok(Parsed { board, notes })
}

/// It takes a board with no hole.
pub(super) fn check_sketch(draft: &Draft) -> Result<Parsed, BoardError> {
    let mut notes = Vec::new();
    let board = match draft {
        Draft::Rows(size, rows) => {
            let cells = uncomment(*size, rows);
            let board = check_rows(*size, &cells, &mut notes)?;
            let is_mark_guessed = size.is_none() && cells[0].len() < rows[0].width();
            for remark in [rows[0].guess, is_mark_guessed.then_some(Remark::CommentMark)]
                .into_iter()
                .flatten()
            {
                notes.push(Note { remark, place: rows[0].cells[0].place });
            }
            board
        }
        Draft::Code(code) => check_code(code)?,
    };
    if !board.fits_judge() {
        let layout = board.layout();
        let count = |color| board.marbles().count(color);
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

pub(super) fn source(draft: &Draft) -> Source {
    let Draft::Rows(size, rows) = draft else {
        return Source { span: draft.span(), size: None, rows: Vec::new() };
    };
    let row = |cells: &[Glyph]| RowSource {
        span: [cells[0].place, cells[cells.len() - 1].place_after()],
        second_cell: cells.get(1).map(|cell| cell.place),
    };
    let rows = uncomment(*size, rows).into_iter().map(row).collect();
    Source { span: draft.span(), size: size.map(|size| [size.place, size.end]), rows }
}

fn check_code(code: &[Glyph]) -> Result<Board, BoardError> {
    let bytes: Vec<u8> = code.iter().map(|glyph| glyph.ch as u8).collect();
    let place =
        |at: usize| code.get(at).map_or(code[code.len() - 1].place_after(), |glyph| glyph.place);
    decode_sketch(&bytes).map_err(|(cause, at)| BoardError::new(cause, at.map(place)))
}

/// Under `# 6 8`, rows that are one `#` too wide still carry their comment mark. With no size line,
/// so do rows of spaced cells that all open with `# #`.
fn uncomment<'a>(size: Option<Size>, rows: &'a [Row]) -> Vec<&'a [Glyph]> {
    let opens_twice = |row: &Row| matches!(*row.cells, [mark, wall, _, _, ..] if wall.is_wall() && wall.place.column == mark.place.column + 2);
    let is_commented = rows.iter().all(|row| row.width() > 1 && row.cells[0].is_wall())
        && match size {
            Some(size) => {
                size.after_hash
                    && rows[0].width() - 1 == size.cols
                    && !(rows[0].width() == size.rows && rows.len() == size.cols)
            }
            None => rows.iter().all(opens_twice),
        };
    rows.iter().map(|row| &row.cells[is_commented.into()..]).collect()
}

fn check_rows(
    size: Option<Size>,
    rows: &[&[Glyph]],
    notes: &mut Vec<Note>,
) -> Result<Board, BoardError> {
    let mut symbols = Vec::with_capacity(rows.iter().map(|row| row.len()).sum());
    for cell in rows.iter().copied().flatten() {
        let unknown = || BoardError::new(Cause::UnknownCell(cell.ch), Some(cell.place));
        symbols.push(cell.symbol().ok_or_else(unknown)?);
        if cell.ch == '0' && notes.is_empty() {
            notes.push(Note { remark: Remark::ZeroAsHole, place: cell.place });
        }
    }

    let cols = expected_width(size, rows);
    if let Some(row) = rows.iter().find(|row| row.len() != cols) {
        let place = row.get(cols).map_or(row[row.len() - 1].place_after(), |extra| extra.place);
        return Err(BoardError::new(
            Cause::RaggedRow { found: row.len(), expected: cols },
            Some(place),
        ));
    }
    if let Some(size) = size {
        notes.extend(check_size(size, (rows.len(), cols))?);
    }

    Board::sketch(cols, &symbols).map_err(|(flaw, at)| BoardError {
        cause: Cause::Flaw(flaw),
        place: at.map(|at| rows[at / cols][at % cols].place),
        walled: (flaw == Flaw::OpenBorder).then(|| add_walls(cols, &symbols)),
    })
}

/// The width that most rows agree on, so that the odd one out gets the blame.
fn expected_width(size: Option<Size>, rows: &[&[Glyph]]) -> usize {
    // Boyer and Moore's majority vote.
    let mut leader = 0;
    let mut lead = 0;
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
    let cause = if stated == found {
        return Ok(None);
    } else if (size.cols, size.rows) == found {
        return Ok(Some(Note { remark: Remark::SizeSwapped, place: size.place }));
    } else if size.rows.max(size.cols) == usize::MAX {
        Cause::SizeBeyondReading { rows: found.0, cols: found.1 }
    } else if size.rows.max(size.cols) > MAX_SIDE {
        Cause::Flaw(Flaw::TooLarge { rows: size.rows, cols: size.cols })
    } else {
        Cause::SizeMismatch { stated, found }
    };
    Err(BoardError::new(cause, Some(size.place)))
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
