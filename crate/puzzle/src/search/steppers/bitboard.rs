//! Many marbles on a small board. The key has one bit for each cell and colour, so a few shifts
//! move every marble at once.

use super::{Drops, Stepper};
use crate::rules::{Board, Color, Pos, Tile};

struct Bitboard {
    /// The cells that aren't wall. Of the outer wall only one column is kept, to part the rows.
    open: u128,
    holes: u128,
    stride: u32,
}

pub(super) fn start(board: &Board) -> Option<(Box<dyn Stepper>, Vec<u64>)> {
    let layout = board.layout();
    let stride = layout.cols() - 1;
    if (layout.rows() - 2) * stride > 128 || stride >= 64 {
        return None;
    }
    let bit = |pos: Pos| 1u128 << ((usize::from(pos.row) - 1) * stride + usize::from(pos.col) - 1);
    let cells = (0..layout.tiles().len()).map(|index| layout.pos(index));
    let open = cells.filter(|&pos| layout.tile(pos) != Tile::Wall).map(bit).sum();
    let marbles = |color| {
        board
            .marbles()
            .iter()
            .filter(|marble| marble.color == color)
            .map(|marble| bit(marble.pos))
            .sum()
    };
    let stepper = Bitboard { open, holes: layout.holes().map(bit).sum(), stride: stride as u32 };
    Some((Box::new(stepper), pack(marbles(Color::Red), marbles(Color::Blue)).into()))
}

fn pack(red: u128, blue: u128) -> [u64; 4] {
    [red as u64, (red >> 64) as u64, blue as u64, (blue >> 64) as u64]
}

impl Stepper for Bitboard {
    fn expand(&mut self, key: &[u64], successors: &mut [u64]) -> [Drops; 4] {
        let [red, blue] = [0, 2].map(|at| u128::from(key[at]) | u128::from(key[at + 1]) << 64);
        // It is below 64 already, but saying so makes the shifts much cheaper.
        let stride = self.stride % 64;
        let down = |bits: u128| bits << stride;
        let up = |bits: u128| bits >> stride;
        let results = [
            self.tilt(red, blue, |bits| bits >> 1, |bits| bits << 1),
            self.tilt(red, blue, |bits| bits << 1, |bits| bits >> 1),
            self.tilt(red, blue, up, down),
            self.tilt(red, blue, down, up),
        ];
        for (successor, (key, _)) in successors.chunks_exact_mut(4).zip(&results) {
            successor.copy_from_slice(key);
        }
        results.map(|(_, drops)| drops)
    }
}

impl Bitboard {
    /// Every marble with room ahead takes one step, until none has.
    #[inline(always)]
    fn tilt(
        &self,
        mut red: u128,
        mut blue: u128,
        ahead: impl Fn(u128) -> u128,
        back: impl Fn(u128) -> u128,
    ) -> ([u64; 4], Drops) {
        let reds_before = red.count_ones();
        let mut dropped_blue = 0;
        loop {
            let all = red | blue;
            let movers = all & back(self.open & !all);
            if movers == 0 {
                let drops = Drops {
                    red: red.count_ones() < reds_before,
                    blue: dropped_blue != 0,
                    no_red_left: red == 0,
                };
                return (pack(red, blue), drops);
            }
            red = (red & !movers | ahead(red & movers)) & !self.holes;
            blue = blue & !movers | ahead(blue & movers);
            dropped_blue |= blue & self.holes;
            blue &= !self.holes;
        }
    }
}
