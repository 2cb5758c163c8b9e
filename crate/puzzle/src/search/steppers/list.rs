//! Any board. The key is the sorted list of marbles, 16 bits each.

use super::stops::{HOLE, Stops};
use super::{Drops, Stepper};
use crate::rules::{Board, Color, Direction, MAX_MARBLES};

/// A marble is `cell << 1 | is_blue`. Cell 0 is a wall, so 0 pads the list.
const BLUE: u16 = 1;

struct List {
    stops: Stops,
    /// How many marbles have come to rest at each stop during this tilt.
    piles: Vec<u8>,
}

pub(super) fn start(board: &Board) -> (Box<dyn Stepper>, Vec<u64>) {
    let layout = board.layout();
    let marbles: Vec<u16> = (board.marbles().iter())
        .map(|marble| {
            (layout.index(marble.pos) as u16) << 1 | u16::from(marble.color == Color::Blue)
        })
        .collect();
    let mut key = vec![0; marbles.len().div_ceil(4)];
    pack(&marbles, &mut key);
    (Box::new(List { stops: Stops::new(layout), piles: vec![0; layout.tiles().len()] }), key)
}

fn pack(marbles: &[u16], key: &mut [u64]) {
    key.fill(0);
    for (i, &marble) in marbles.iter().enumerate() {
        key[i / 4] |= u64::from(marble) << (i % 4 * 16);
    }
}

impl Stepper for List {
    fn expand(&mut self, key: &[u64], successors: &mut [u64]) -> [Drops; 4] {
        let mut marbles = [0; MAX_MARBLES];
        let mut count = 0;
        for i in 0..key.len() * 4 {
            marbles[i] = (key[i / 4] >> (i % 4 * 16)) as u16;
            count += usize::from(marbles[i] != 0);
        }
        Direction::ALL.map(|direction| {
            let successor = &mut successors[direction as usize * key.len()..][..key.len()];
            self.tilt(&marbles[..count], direction, successor)
        })
    }
}

impl List {
    fn tilt(&mut self, marbles: &[u16], direction: Direction, successor: &mut [u64]) -> Drops {
        let way = direction as usize;
        let mut drops = Drops { no_red_left: true, ..Drops::default() };
        let mut rested = [0; MAX_MARBLES];
        let mut count = 0;
        for i in 0..marbles.len() {
            let marble = marbles[if direction.is_forward() { marbles.len() - 1 - i } else { i }];
            let is_blue = marble & BLUE != 0;
            let stop = self.stops.table[usize::from(marble >> 1)][way];
            if stop & HOLE != 0 {
                drops.blue |= is_blue;
                drops.red |= !is_blue;
                continue;
            }
            drops.no_red_left &= is_blue;
            let pile = &mut self.piles[usize::from(stop)];
            let cell = stop.wrapping_add_signed(-self.stops.strides[way] * i16::from(*pile));
            *pile += 1;
            rested[count] = cell << 1 | marble & BLUE;
            count += 1;
        }
        let rested = &mut rested[..count];
        if direction.is_forward() {
            rested.reverse();
        }
        for i in 0..count {
            // The first marble of every pile lies on its stop, so this empties them all.
            self.piles[usize::from(rested[i] >> 1)] = 0;
            sift_down(&mut rested[..=i]);
        }
        pack(rested, successor);
        drops
    }
}

/// One round of insertion sort, which suits a short list that is nearly in order.
fn sift_down(list: &mut [u16]) {
    let mut at = list.len() - 1;
    let item = list[at];
    while at > 0 && list[at - 1] > item {
        list[at] = list[at - 1];
        at -= 1;
    }
    list[at] = item;
}
