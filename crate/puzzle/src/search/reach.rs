//! Every tilt that can be made from a board's start, nearest first, for views that explain a board.

use super::store::Store;
use crate::job::pause;
use crate::rules::{Board, Direction, Marbles, Outcome, Tilt, tilt};
use std::collections::VecDeque;
use std::ops::ControlFlow;

/// The judge's boards have about 4,000 at most.
pub const MOST_POSITIONS: usize = 50_000;

pub struct Visit<'a> {
    pub from: &'a Marbles,
    pub tilt: &'a Tilt,
    store: &'a Store,
    index: usize,
}

impl Visit<'_> {
    /// The shortest way from the start to where this tilt begins.
    pub fn way_here(&self) -> Vec<Direction> {
        self.store.moves_to(self.index)
    }
}

/// Calls `visit` with each tilt until it breaks. Returns false if there were too many to go on.
pub async fn explore(board: &Board, mut visit: impl FnMut(Visit) -> ControlFlow<()>) -> bool {
    let key = |marbles: &Marbles| {
        let mut key = vec![0; board.marbles().len().div_ceil(4)];
        for (i, marble) in marbles.iter().enumerate() {
            let packed = board.layout().index(marble.pos) << 1 | marble.color as usize;
            key[i / 4] |= (packed as u64) << (i % 4 * 16);
        }
        key
    };
    let mut store = Store::new(&key(board.marbles()), MOST_POSITIONS, None);
    let mut queue = VecDeque::from([board.marbles().clone()]);
    let mut index = 0;
    while let Some(from) = queue.pop_front() {
        for direction in Direction::ALL {
            let tilt = tilt(board.layout(), &from, direction);
            if visit(Visit { from: &from, tilt: &tilt, store: &store, index }).is_break() {
                return true;
            }
            if tilt.outcome == Outcome::Moved {
                let marbles = tilt.marbles();
                let known = store.len();
                if store.insert(&key(&marbles), index, direction).is_err() {
                    return false;
                }
                queue.extend((store.len() > known).then_some(marbles));
            }
        }
        index += 1;
        pause().await;
    }
    true
}
