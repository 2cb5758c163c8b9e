//! One red and one blue, on a board of any size. The key is their two cells.

use super::stops::{HOLE, Stops};
use super::{Drops, Stepper};
use crate::rules::{Board, Color};

struct Pair(Stops);

fn pack(red: u16, blue: u16) -> u64 {
    u64::from(red) << 16 | u64::from(blue)
}

pub(in crate::search) fn unpack(key: &[u64]) -> (u16, u16) {
    ((key[0] >> 16) as u16, key[0] as u16)
}

pub(super) fn start(board: &Board) -> Option<(Box<dyn Stepper>, Vec<u64>)> {
    let cell = |color| {
        let marble =
            board.marbles().iter().find(|marble| marble.color == color && board.is_pair())?;
        Some(board.layout().index(marble.pos) as u16)
    };
    let key = pack(cell(Color::Red)?, cell(Color::Blue)?);
    Some((Box::new(Pair(Stops::new(board.layout()))), vec![key]))
}

impl Stepper for Pair {
    fn expand(&mut self, key: &[u64], successors: &mut [u64]) -> [Drops; 4] {
        let (red, blue) = unpack(key);
        let red_stops = self.0.table[usize::from(red)];
        let blue_stops = self.0.table[usize::from(blue)];
        std::array::from_fn(|way| {
            let mut red_stop = red_stops[way];
            let mut blue_stop = blue_stops[way];
            let drops = Drops {
                red: red_stop & HOLE != 0,
                blue: blue_stop & HOLE != 0,
                no_red_left: red_stop & HOLE != 0,
            };
            if red_stop == blue_stop {
                let stride = self.0.strides[way];
                let follower =
                    if (red < blue) == (stride > 0) { &mut red_stop } else { &mut blue_stop };
                *follower = follower.wrapping_add_signed(-stride);
            }
            successors[way] = pack(red_stop, blue_stop);
            drops
        })
    }
}
