//! From the judge's exact input straight to a count, with no board built.
//!
//! On such small boards the general parser takes longer than the search. This reads only text that
//! is flawless, and leaves anything else, and every error, to the general path.

use std::ops::Range;

/// A row or a column fits in 16 bits, and a cell, `row << 4 | col`, in a byte.
pub const SIDE: usize = 16;

#[derive(Default)]
struct Masks {
    /// For each row and each column, a bit for every cell that is a wall or the hole.
    rows: [u16; SIDE],
    cols: [u16; SIDE],
    red: u8,
    blue: u8,
    hole: u8,
}

fn side(text: &[u8]) -> Option<(usize, &[u8])> {
    match text {
        [digit @ b'3'..=b'9', b' ' | b'\n', rest @ ..] => Some((usize::from(digit - b'0'), rest)),
        [b'1', digit @ b'0'..=b'6', b' ' | b'\n', rest @ ..] => {
            Some((usize::from(digit - b'0') + 10, rest))
        }
        _ => None,
    }
}

/// Fills in `masks`, since returning new ones would take a copy as slow as a tenth of the work.
fn read(buffer: &[u8], len: usize, masks: &mut Masks) -> Option<()> {
    let text = buffer.get(..len)?;
    let (rows, rest) = side(text)?;
    if text[len - rest.len() - 1] != b' ' {
        return None;
    }
    let (cols, body) = side(rest)?;
    let first = len - body.len();
    if body.strip_suffix(b"\n").unwrap_or(body).len() != rows * (cols + 1) - 1 {
        return None;
    }

    let mut columns = [0; SIDE];
    let whole_row = u16::MAX >> (SIDE - cols);
    let ends = 1 | 1 << (cols - 1);
    // The cells of R, B and O. Cell 0 is a wall, so it stands for none.
    let mut pieces = [0; 3];
    for row in 0..rows {
        let start = first + row * (cols + 1);
        let line: &[u8; SIDE] = buffer.get(start..)?.first_chunk()?;
        let walls = cells_with(line, b'#') & whole_row;
        let floor = cells_with(line, b'.');
        let border = if row == 0 || row == rows - 1 { whole_row } else { ends };
        if !(walls & border == border && text[start - 1] == b'\n') {
            return None;
        }

        masks.rows[row % SIDE] = walls;
        for (column, &symbol) in columns.iter_mut().zip(line) {
            *column |= if symbol == b'#' { 1 << row } else { 0 };
        }
        let mut others = whole_row & !(walls | floor);
        while others != 0 {
            let col = others.trailing_zeros() as usize % SIDE;
            let piece = &mut pieces[b"RBO".iter().position(|&symbol| symbol == line[col])?];
            if std::mem::replace(piece, (row << 4 | col) as u8) != 0 {
                return None;
            }
            others &= others - 1;
        }
    }
    masks.cols = columns;
    [masks.red, masks.blue, masks.hole] = pieces;
    masks.rows[usize::from(masks.hole >> 4)] |= 1 << (masks.hole & 15);
    masks.cols[usize::from(masks.hole & 15)] |= 1 << (masks.hole >> 4);
    pieces.iter().all(|&cell| cell != 0).then_some(())
}

/// A bit for each byte of `line` that is `symbol`.
#[cfg(target_feature = "simd128")]
fn cells_with(line: &[u8; SIDE], symbol: u8) -> u16 {
    use std::arch::wasm32::{u8x16_bitmask, u8x16_eq, u8x16_splat, u64x2};
    let bytes = u128::from_le_bytes(*line);
    u8x16_bitmask(u8x16_eq(u64x2(bytes as u64, (bytes >> 64) as u64), u8x16_splat(symbol)))
}

#[cfg(not(target_feature = "simd128"))]
fn cells_with(line: &[u8; SIDE], symbol: u8) -> u16 {
    line.iter().rev().fold(0, |cells, &byte| cells << 1 | u16::from(byte == symbol))
}

/// Red's cell in the high byte and blue's in the low one.
type Pair = u16;

/// Room for every `Pair`, so that no index needs a check.
const PAIRS: usize = 1 << 16;

/// The search's memory, which is kept from one board to the next. Making it would take longer than using it.
pub struct QuickSearch {
    masks: Masks,
    queue: Box<[Entry; PAIRS]>,
    /// For each pair, the last search that saw it. So nothing needs clearing between searches.
    seen_in: Box<[u8; PAIRS]>,
    search_number: u8,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// Transposed if `is_vertical`, which makes U and D into L and R.
    pair: Pair,
    /// Whether the tilts to try from here are U and D, or L and R.
    is_vertical: bool,
}

impl Default for QuickSearch {
    fn default() -> Self {
        Self { masks: Masks::default(), queue: on_heap(), seen_in: on_heap(), search_number: 0 }
    }
}

fn on_heap<T: Clone + Default>() -> Box<[T; PAIRS]> {
    vec![T::default(); PAIRS].try_into().unwrap_or_else(|_| unreachable!())
}

impl QuickSearch {
    /// The text is the first `len` bytes of `buffer`, which has `SIDE` more so that a row can be read at once.
    /// Gives the fewest tilts within `limit`, if any. The outer `None` means that the text isn't for this path.
    pub fn length(
        &mut self,
        buffer: &[u8],
        len: usize,
        limit: Option<usize>,
    ) -> Option<Option<u16>> {
        read(buffer, len, &mut self.masks)?;
        if self.search_number == u8::MAX {
            self.seen_in.fill(0);
            self.search_number = 0;
        }
        self.search_number += 1;
        Some(self.search(limit.unwrap_or(usize::MAX)))
    }

    /// After L or R, either of the two gives what it would have given in its place. So the tilts
    /// take turns, across and down, and each position needs only two.
    fn search(&mut self, limit: usize) -> Option<u16> {
        let Self { masks, queue, seen_in, search_number } = self;
        let start = Pair::from_be_bytes([masks.red, masks.blue]);
        queue[0] = Entry { pair: start, is_vertical: false };
        queue[1] = Entry { pair: transposed(start), is_vertical: true };
        let mut level: Range<u16> = 0..2;
        let mut tilts = 0;
        while !level.is_empty() && usize::from(tilts) < limit {
            tilts += 1;
            let mut end = level.end;
            for at in level.clone() {
                let Entry { pair, is_vertical } = queue[usize::from(at)];
                let lines = if is_vertical { &masks.cols } else { &masks.rows };
                let hole =
                    u32::from(if is_vertical { masks.hole.rotate_left(4) } else { masks.hole });
                let red = u32::from(pair >> 8);
                let blue = u32::from(pair & 255);
                let [red_left, red_right] = obstacles(lines, red);
                let [blue_left, blue_right] = obstacles(lines, blue);
                let are_together = red_left == blue_left;
                if !are_together & ((red_left == hole) | (red_right == hole)) {
                    return Some(tilts);
                }

                let mut visit = |rest: u32, is_lost: bool| {
                    let next = Entry { pair: transposed(rest as Pair), is_vertical: !is_vertical };
                    let upright = if is_vertical { next.pair } else { rest as Pair };
                    let seen = &mut seen_in[usize::from(upright)];
                    if !is_lost && *seen != *search_number {
                        *seen = *search_number;
                        queue[usize::from(end)] = next;
                        end += 1;
                    }
                };
                // Both stop a cell short of their obstacles, and one that follows the other a cell more.
                let [left_gaps, right_gaps] = match (are_together, red < blue) {
                    (false, _) => [0x101, 0x101],
                    (true, true) => [0x102, 0x201],
                    (true, false) => [0x201, 0x102],
                };
                visit((red_left << 8 | blue_left) + left_gaps, blue_left == hole);
                visit((red_right << 8 | blue_right) - right_gaps, blue_right == hole);
            }
            level = level.end..end;
        }
        None
    }
}

/// With each marble's row and column swapped.
fn transposed(pair: Pair) -> Pair {
    (pair & 0x0f0f) << 4 | (pair >> 4) & 0x0f0f
}

/// The first wall or hole on each side of a cell, found by a bit scan.
#[inline(always)]
fn obstacles(lines: &[u16; SIDE], cell: u32) -> [u32; 2] {
    let line = u32::from(lines[(cell as usize >> 4) % SIDE]);
    let at = cell & 15;
    let before = 31 - (line & ((1 << at) - 1)).leading_zeros();
    [(cell - at) | before, cell + (line >> at).trailing_zeros()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arbitrary::{cases, judge_board};
    use crate::{parse, solve_plainly};
    use proptest::prelude::*;
    use proptest::sample::Index;

    /// A search before it would leave bits behind, if any did.
    fn quick_length(text: &[u8], limit: Option<usize>) -> Option<Option<u16>> {
        let mut search = QuickSearch::default();
        let buffer = [text, &[b'R'; SIDE]].concat();
        search.length(&buffer, text.len(), Some(4));
        search.length(&buffer, text.len(), limit)
    }

    fn slowly(text: &str) -> Option<Option<u16>> {
        Some(solve_plainly(&parse(text).ok()?.board).map(|moves| moves.len() as u16))
    }

    proptest! {
        #![proptest_config(cases(3000))]
        #[test]
        fn it_agrees_with_the_plain_search(board in judge_board()) {
            let text = format!("{board}\n");
            let expected = slowly(&text).unwrap();
            prop_assert_eq!(quick_length(text.as_bytes(), None), Some(expected));
            let within_three = expected.filter(|&length| length <= 3);
            prop_assert_eq!(quick_length(text.as_bytes(), Some(3)), Some(within_three));
        }

        #[test]
        fn it_never_answers_for_text_that_the_parser_reads_otherwise(board in judge_board(), at: Index) {
            let mut text = board.to_string().into_bytes();
            for &typed in b"#.ORB \n04?" {
                *at.get_mut(&mut text) = typed;
                if let Some(length) = quick_length(&text, None) {
                    prop_assert_eq!(slowly(str::from_utf8(&text).unwrap()), Some(length));
                }
            }
        }
    }

    #[test]
    fn its_numbers_for_searches_can_run_out() {
        let text = b"3 6\n######\n#B.RO#\n######\n";
        let winding = parse("me1-8x9-1B5-2R4-3w3-2w1O2-1w3w1-7").unwrap().board.to_string();
        let mut search = QuickSearch::default();
        let mut length =
            |text: &[u8]| search.length(&[text, &[0; SIDE]].concat(), text.len(), None);
        for others in [254, 255, 0] {
            assert_eq!(length(winding.as_bytes()), Some(Some(7)));
            (0..others).for_each(|_| assert_eq!(length(text), Some(None)));
        }
    }

    #[test]
    fn it_takes_the_widest_board_that_fits_its_masks() {
        let widest =
            parse("me1-16x16-R12B-14-14-14-14-14-14-14-14-14-14-14-14-12Ow").unwrap().board;
        let text = widest.to_string();
        assert_eq!(quick_length(text.as_bytes(), None), Some(slowly(&text).unwrap()));
    }
}
