//! From the judge's exact input straight to a count, with no board built.
//!
//! On such small boards the general parser takes longer than the search. This reads only text that
//! is flawless, and leaves anything else, and every error, to the general path.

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

fn read(buffer: &[u8], len: usize) -> Option<Masks> {
    let text = buffer.get(..len)?;
    let (rows, rest) = side(text)?;
    (text[len - rest.len() - 1] == b' ').then_some(())?;
    let (cols, body) = side(rest)?;
    let first = len - body.len();
    (body.strip_suffix(b"\n").unwrap_or(body).len() == rows * (cols + 1) - 1).then_some(())?;

    let mut masks = Masks::default();
    let (whole_row, ends) = (u16::MAX >> (SIDE - cols), 1 | 1 << (cols - 1));
    // The cells of R, B and O. Cell 0 is a wall, so it stands for none.
    let mut pieces = [0; 3];
    for row in 0..rows {
        let start = first + row * (cols + 1);
        let line: &[u8; SIDE] = buffer.get(start..)?.first_chunk()?;
        let (walls, floor) = (cells_with(line, b'#') & whole_row, cells_with(line, b'.'));
        let border = if row == 0 || row == rows - 1 { whole_row } else { ends };
        (walls & border == border && text[start - 1] == b'\n').then_some(())?;

        masks.rows[row % SIDE] = walls;
        let mut others = whole_row & !(walls | floor);
        while others != 0 {
            let col = others.trailing_zeros() as usize % SIDE;
            let piece = &mut pieces[b"RBO".iter().position(|&symbol| symbol == line[col])?];
            (std::mem::replace(piece, (row << 4 | col) as u8) == 0).then_some(())?;
            others &= others - 1;
        }
    }
    [masks.red, masks.blue, masks.hole] = pieces;
    masks.rows[usize::from(masks.hole >> 4)] |= 1 << (masks.hole & 15);
    for col in 0..cols {
        masks.cols[col % SIDE] = column(&masks.rows, col);
    }
    pieces.iter().all(|&cell| cell != 0).then_some(masks)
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

/// A bit for each of `rows` that has the bit `col`.
#[cfg(target_feature = "simd128")]
fn column(rows: &[u16; SIDE], col: usize) -> u16 {
    use std::arch::wasm32::{i16x8_bitmask, i16x8_shl, u16x8};
    let half = |first: usize| {
        let [a, b, c, d, e, f, g, h] = std::array::from_fn(|row| rows[first + row]);
        u16::from(i16x8_bitmask(i16x8_shl(u16x8(a, b, c, d, e, f, g, h), 15 - col as u32)))
    };
    half(8) << 8 | half(0)
}

#[cfg(not(target_feature = "simd128"))]
fn column(rows: &[u16; SIDE], col: usize) -> u16 {
    rows.iter().rev().fold(0, |cells, row| cells << 1 | row >> col & 1)
}

/// The search's memory, which is kept from one board to the next. Making it would take longer than using it.
pub struct QuickSearch {
    queue: Vec<Entry>,
    /// A bit for each pair of cells. All are clear between searches.
    seen: Box<[u64; 1024]>,
}

#[derive(Clone, Copy)]
struct Entry {
    red: u8,
    blue: u8,
    /// Whether the tilts to try from here are U and D, or L and R.
    is_vertical: bool,
    depth: u16,
}

impl Default for QuickSearch {
    fn default() -> Self {
        Self { queue: Vec::new(), seen: Box::new([0; 1024]) }
    }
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
        let length = self.search(&read(buffer, len)?, limit.unwrap_or(usize::MAX));
        for Entry { red, blue, .. } in self.queue.drain(..) {
            self.seen[word_of(red, blue)] = 0;
        }
        Some(length)
    }

    /// After L or R, either of the two gives what it would have given in its place. So the tilts
    /// take turns, across and down, and each position needs only two.
    fn search(&mut self, masks: &Masks, limit: usize) -> Option<u16> {
        let start = |is_vertical| Entry { red: masks.red, blue: masks.blue, is_vertical, depth: 0 };
        self.queue.extend([start(false), start(true)]);
        let mut next = 0;
        while let Some(&entry) =
            self.queue.get(next).filter(|entry| usize::from(entry.depth) < limit)
        {
            next += 1;
            // Swapping a cell's row and column makes U and D into L and R.
            let turn = |cell: u32| (cell << 8 | cell) >> (4 * u32::from(entry.is_vertical)) & 255;
            let lines = if entry.is_vertical { &masks.cols } else { &masks.rows };
            let [red, blue, hole] = [entry.red, entry.blue, masks.hole].map(|at| turn(at.into()));
            let (red_hits, blue_hits) = (obstacles(lines, red), obstacles(lines, blue));
            let are_together = red_hits[0] == blue_hits[0];
            if !are_together & ((red_hits[0] == hole) | (red_hits[1] == hole)) {
                return Some(entry.depth + 1);
            }
            // A marble stops one cell short of its obstacle, or two if it follows the other.
            let gap = |follows: bool| 1 + u32::from(are_together & follows);
            let rests = [
                [red_hits[0] + gap(red > blue), blue_hits[0] + gap(blue > red)],
                [red_hits[1] - gap(red < blue), blue_hits[1] - gap(blue < red)],
            ];
            for (way, rest) in rests.into_iter().enumerate() {
                if blue_hits[way] == hole {
                    continue;
                }
                let [red, blue] = rest.map(|cell| turn(cell) as u8);
                let (word, bit) = (&mut self.seen[word_of(red, blue)], 1 << (blue & 63));
                if std::mem::replace(word, *word | bit) & bit == 0 {
                    self.queue.push(Entry {
                        red,
                        blue,
                        is_vertical: !entry.is_vertical,
                        depth: entry.depth + 1,
                    });
                }
            }
        }
        None
    }
}

fn word_of(red: u8, blue: u8) -> usize {
    usize::from(red) << 2 | usize::from(blue >> 6)
}

/// The first wall or hole on each side of a cell, found by a bit scan.
#[inline(always)]
fn obstacles(lines: &[u16; SIDE], cell: u32) -> [u32; 2] {
    let (line, at) = (u32::from(lines[cell as usize >> 4]), cell & 15);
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
    fn it_takes_the_widest_board_that_fits_its_masks() {
        let widest =
            parse("me1-16x16-R12B-14-14-14-14-14-14-14-14-14-14-14-14-12Ow").unwrap().board;
        let text = widest.to_string();
        assert_eq!(quick_length(text.as_bytes(), None), Some(slowly(&text).unwrap()));
    }
}
