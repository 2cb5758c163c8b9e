//! The one-line board code. Format 1 is `me1-<rows>x<cols>` and then `-<row>` for each inner row,
//! where a number is a run of floor, `w` is a wall, and `O`, `R` and `B` are themselves.

use super::Cause;
use crate::rules::{Board, Flaw, MAX_SIDE};

/// The board as letters, digits and single hyphens, which need no escaping anywhere.
/// [`parse`](crate::parse) reads it back.
///
/// ```
/// # use puzzle as marble_escape;
/// use marble_escape::{encode, parse};
///
/// let board = parse("######\n#R..B#\n#.O###\n######")?.board;
/// assert_eq!(encode(&board), "me1-4x6-R2B-1Oww");
/// assert_eq!(parse("me1-4x6-R2B-1Oww")?.board, board);
/// # Ok::<(), marble_escape::BoardError>(())
/// ```
pub fn encode(board: &Board) -> String {
    let rows = board.layout().rows();
    let cols = board.layout().cols();
    let mut code = format!("me1-{rows}x{cols}");
    for row in board.symbols().chunks(cols).take(rows - 1).skip(1) {
        code.push('-');
        for run in row[1..cols - 1].chunk_by(|&a, &b| a == b'.' && b == b'.') {
            match run[0] {
                b'.' => code += &run.len().to_string(),
                b'#' => code.push('w'),
                letter => code.push(letter.into()),
            }
        }
    }
    code
}

/// Whether `text` opens as a code of any format does: `me<digit>-<digits>x`.
pub(crate) fn starts_code(mut text: impl Iterator<Item = char>) -> bool {
    text.next() == Some('m')
        && text.next() == Some('e')
        && text.next().is_some_and(|version| version.is_ascii_digit())
        && text.next() == Some('-')
        && text.take(4).find(|ch| !ch.is_ascii_digit()) == Some('x')
}

/// Reads a code. An error comes with the offset of the character at fault, where there is one.
pub fn decode(code: &[u8]) -> Result<Board, (Cause, Option<usize>)> {
    decode_sketch(code)?.with_hole().map_err(|flaw| (Cause::Flaw(flaw), None))
}

/// The same, for a board that may have no hole.
pub fn decode_sketch(code: &[u8]) -> Result<Board, (Cause, Option<usize>)> {
    if !code.starts_with(b"me1-") {
        return Err((Cause::NewerCode, Some(2)));
    }
    let mut reader = Reader { code, at: 4 };
    let rows = reader.number();
    reader.take(b'x');
    let cols = reader.number();
    if rows > MAX_SIDE || cols > MAX_SIDE {
        return Err((Cause::Flaw(Flaw::TooLarge { rows, cols }), Some(4)));
    }
    let symbols = reader.symbols(rows, cols).ok_or((Cause::DamagedCode, Some(reader.at)))?;
    Board::sketch(cols, &symbols).map_err(|(flaw, _)| (Cause::Flaw(flaw), None))
}

struct Reader<'a> {
    code: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn take(&mut self, expected: u8) -> bool {
        let found = self.code.get(self.at) == Some(&expected);
        self.at += usize::from(found);
        found
    }

    /// 0 where there are no digits.
    fn number(&mut self) -> usize {
        let mut number = 0;
        while let Some(digit @ b'0'..=b'9') = self.code.get(self.at) {
            number = (number * 10 + usize::from(digit - b'0')).min(999_999);
            self.at += 1;
        }
        number
    }

    fn symbols(&mut self, rows: usize, cols: usize) -> Option<Vec<u8>> {
        if rows < 3 || cols < 3 {
            return None;
        }
        let mut symbols = vec![b'#'; cols];
        for _ in 2..rows {
            self.take(b'-').then_some(())?;
            symbols.push(b'#');
            let row_end = symbols.len() + cols - 2;
            while symbols.len() < row_end {
                if self.take(b'w') {
                    symbols.push(b'#');
                } else if let Some(&letter) = b"ORB".iter().find(|&&letter| self.take(letter)) {
                    symbols.push(letter);
                } else {
                    let run = self.number();
                    if run == 0 || symbols.len() + run > row_end {
                        return None;
                    }
                    symbols.resize(symbols.len() + run, b'.');
                }
            }
            symbols.push(b'#');
        }
        symbols.resize(rows * cols, b'#');
        (self.at == self.code.len()).then_some(symbols)
    }
}
