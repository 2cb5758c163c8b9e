//! From the judge's exact input straight to a count, with no board built.
//!
//! On such small boards the general parser takes longer than the search. This reads only text that
//! is flawless, and leaves anything else, and every error, to the general path.

/// A row or a column fits in 16 bits, and a cell, `row << 4 | col`, in a byte.
const SIDE: usize = 16;

#[derive(Default)]
struct Masks {
    /// For each row and each column, a bit for every cell that is a wall or the hole.
    rows: [u16; SIDE],
    cols: [u16; SIDE],
    red: u8,
    blue: u8,
    hole: u8,
}

/// The fewest tilts within `limit`, if any. The outer `None` means that the text isn't for this path.
pub(crate) fn quick_length(text: &[u8], limit: Option<usize>) -> Option<Option<u16>> {
    Some(search(&read(text)?, limit.unwrap_or(usize::MAX)))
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

fn read(text: &[u8]) -> Option<Masks> {
    let (rows, rest) = side(text)?;
    (text[text.len() - rest.len() - 1] == b' ').then_some(())?;
    let (cols, body) = side(rest)?;
    let body = body.strip_suffix(b"\n").unwrap_or(body);
    (body.len() == rows * (cols + 1) - 1).then_some(())?;

    // Room to read 16 bytes from the start of any row.
    let mut padded = [b'\n'; (SIDE + 1) * SIDE + SIDE];
    padded[..body.len()].copy_from_slice(body);

    let mut masks = Masks::default();
    let (whole_row, ends) = (u16::MAX >> (SIDE - cols), 1 | 1 << (cols - 1));
    // How many of R, B and O there are, and where the last of each is.
    let mut pieces = [(0, 0); 3];
    let mut is_flawless = true;
    for row in 0..rows {
        let start = row * (cols + 1);
        let line: &[u8; SIDE] = padded[start..].first_chunk()?;
        let [walls, floor, red, blue, hole] =
            b"#.RBO".map(|symbol| cells_with(line, symbol) & whole_row);
        let border = if row == 0 || row == rows - 1 { whole_row } else { ends };
        is_flawless &= (walls | floor | red | blue | hole == whole_row)
            & (walls & border == border)
            & (padded[start + cols] == b'\n');

        masks.rows[row % SIDE] = walls | hole;
        for (col, &symbol) in masks.cols.iter_mut().zip(line) {
            *col |= u16::from((symbol == b'#') | (symbol == b'O')) << row;
        }
        for ((count, cell), found) in pieces.iter_mut().zip([red, blue, hole]) {
            *count += found.count_ones();
            *cell =
                if found == 0 { *cell } else { (row << 4) as u8 | found.trailing_zeros() as u8 };
        }
    }
    [masks.red, masks.blue, masks.hole] = pieces.map(|(_, cell)| cell);
    (is_flawless && pieces.iter().all(|&(count, _)| count == 1)).then_some(masks)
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

impl Masks {
    /// The first wall or hole in each direction, found by a bit scan.
    #[inline(always)]
    fn obstacles(&self, cell: u8) -> [u8; 4] {
        let (row, col) = (cell >> 4, cell & 15);
        let before =
            |mask: u16, at: u8| (31 - (u32::from(mask) & ((1 << at) - 1)).leading_zeros()) as u8;
        let after = |mask: u16, at: u8| at + (u32::from(mask) >> at).trailing_zeros() as u8;
        let (across, down) = (self.rows[usize::from(row)], self.cols[usize::from(col)]);
        [
            row << 4 | before(across, col),
            row << 4 | after(across, col),
            before(down, row) << 4 | col,
            after(down, row) << 4 | col,
        ]
    }
}

fn search(masks: &Masks, limit: usize) -> Option<u16> {
    const STRIDES: [i8; 4] = [-1, 1, -16, 16];
    // A bit for each pair of cells, down to the board's last row.
    let mut seen = vec![0u64; (masks.cols[0].ilog2() as usize) << 6];
    let mut is_new = |red: u8, blue: u8| {
        let (word, bit) =
            (&mut seen[usize::from(red) << 2 | usize::from(blue >> 6)], 1 << (blue & 63));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    let mut queue = Vec::with_capacity(128);
    queue.push((masks.red, masks.blue, 0u16));
    is_new(masks.red, masks.blue);

    let mut next = 0;
    while let Some(&(red, blue, depth)) =
        queue.get(next).filter(|entry| usize::from(entry.2) < limit)
    {
        next += 1;
        let (red_hits, blue_hits) = (masks.obstacles(red), masks.obstacles(blue));
        for (way, stride) in STRIDES.into_iter().enumerate() {
            if blue_hits[way] == masks.hole {
                continue;
            }
            if red_hits[way] == masks.hole {
                return Some(depth + 1);
            }
            let (collide, red_follows) =
                (red_hits[way] == blue_hits[way], (red < blue) == (stride > 0));
            let rest = |hit: u8, follows: bool| {
                hit.wrapping_add_signed(-stride << u8::from(collide & follows))
            };
            let (red, blue) =
                (rest(red_hits[way], red_follows), rest(blue_hits[way], !red_follows));
            if is_new(red, blue) {
                queue.push((red, blue, depth + 1));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arbitrary::{cases, judge_board};
    use crate::{parse, solve_plainly};
    use proptest::prelude::*;
    use proptest::sample::Index;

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
