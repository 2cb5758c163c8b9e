//! The boards of a block. Besides any pasted form, a line such as `#RB..#` is a board of one row.

use super::paste::parse_sketches;
use super::{BoardError, Cause, MAX_TEXT_BYTES, Place};
use crate::rules::Board;

/// Reads them all, or gives the first error. An error always has a place.
pub fn read_sketches(text: &str) -> Result<Vec<Board>, BoardError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(BoardError::new(Cause::TextTooLarge, Some(Place { line: 1, column: 1 })));
    }
    let lines: Vec<&str> = text.lines().collect();
    let paragraphs = || lines.chunk_by(|one, next| is_blank(one) == is_blank(next));
    // With a blank line after every row, an inner row would pass for a sketch.
    let is_double_spaced = paragraphs().any(|lines| matches!(lines, [only] if is_wall(only)));

    let mut boards = Vec::new();
    let mut unread = 0;
    let mut start = 0;
    for paragraph in paragraphs() {
        let end = start + paragraph.len();
        if !is_double_spaced && paragraph.iter().all(|line| is_sketch(line)) {
            if !lines[unread..start].iter().all(|line| is_blank(line)) {
                boards.extend(pasted(&lines[unread..start], unread)?);
            }
            for (line, above) in paragraph.iter().zip(start..) {
                boards.push(one_row(line, above)?);
            }
            unread = end;
        }
        start = end;
    }
    if boards.is_empty() || !lines[unread..].iter().all(|line| is_blank(line)) {
        boards.extend(pasted(&lines[unread..], unread)?);
    }
    Ok(boards)
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

fn is_wall(line: &str) -> bool {
    line.contains("###") && !line.contains(['.', 'R', 'B', 'O'])
}

fn is_sketch(line: &str) -> bool {
    line.trim_start().starts_with('#') && line.contains(['R', 'B']) && line.len() < 1000
}

/// `above` is the number of lines before these.
fn pasted(lines: &[&str], above: usize) -> Result<Vec<Board>, BoardError> {
    parse_sketches(&lines.join("\n")).map_err(|error| {
        let first = lines.iter().position(|line| !is_blank(line)).unwrap_or(0) as u32;
        let Place { line, column } = error.place.unwrap_or(Place { line: first + 1, column: 1 });
        BoardError { place: Some(Place { line: line + above as u32, column }), ..error }
    })
}

fn one_row(line: &str, above: usize) -> Result<Board, BoardError> {
    let error =
        |cause, column| BoardError::new(cause, Some(Place { line: above as u32 + 1, column }));
    let mut row = Vec::new();
    let mut last_column = 1;
    for (ch, column) in line.chars().zip(1..).filter(|(ch, _)| !ch.is_whitespace()) {
        match ch {
            '#' | '.' | 'O' | 'R' | 'B' => row.push(ch as u8),
            '0' => row.push(b'O'),
            // An editor's own spelling of three dots.
            '…' => row.extend(b"..."),
            _ => return Err(error(Cause::UnknownCell(ch), column)),
        }
        last_column = column;
    }
    let wall = vec![b'#'; row.len()];
    let symbols = [&wall[..], &row, &wall].concat();
    Board::sketch(row.len(), &symbols).map_err(|(flaw, _)| error(Cause::Flaw(flaw), last_column))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::encode;

    fn codes(text: &str) -> String {
        match read_sketches(text) {
            Ok(boards) => boards.iter().map(encode).collect::<Vec<_>>().join(" "),
            Err(error) => format!("{} {}", error.code(), error.place.unwrap().line),
        }
    }

    #[test]
    fn sketches_and_boards_mix() {
        for (text, expected) in [
            ("#RB..#", "me1-3x6-RB2"),
            ("  # R B . O #\r\n#..RB#\r\n", "me1-3x6-RB1O me1-3x6-2RB"),
            ("#RB.#\n\n3 5\n#####\n#RBO#\n#####\n\n#.R#", "me1-3x5-RB1 me1-3x5-RBO me1-3x4-1R"),
            ("#####\n\n#R.B#\n\n#.O.#\n\n#####", "me1-4x5-R1B-1O1"),
            ("4 5\n#####\n#R.B#\n#...#\n#####", "me1-4x5-R1B-3"),
            ("me1-3x6-RB2", "me1-3x6-RB2"),
        ] {
            assert_eq!(codes(text), expected, "{text}");
        }
    }

    #[test]
    fn an_error_has_its_line() {
        for (text, expected) in [
            ("", "no-board 1"),
            ("#RB#\n\n#R?B#", "unknown-cell 3"),
            ("\n#RB..", "open-border 2"),
            ("#RB#\n\n#####\n#R.B#\n#.O#\n#####", "ragged-row 5"),
            ("#RB#\n\nwords", "no-board 3"),
            ("#.B.#", "no-red 1"),
        ] {
            assert_eq!(codes(text), expected, "{text}");
        }
    }
}
