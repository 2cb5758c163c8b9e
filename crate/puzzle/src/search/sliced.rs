//! The breadth-first search that ships: compact, bounded, and able to pause.

use super::pair_set::PairSet;
use super::steppers::{self, Stepper};
use super::store::{Full, Store, same};
use super::{Limits, Obstacle, Solution, Status};
use crate::rules::{Board, Direction};

pub struct Search {
    stepper: Box<dyn Stepper>,
    /// Positions are stored in the order found, so the store is also the queue.
    store: Store,
    /// The front of the queue.
    next: usize,
    /// The positions before `depth_end` lie at most `depth` tilts from the start.
    depth: usize,
    depth_end: usize,
    limit: Option<usize>,
    obstacle: Obstacle,
}

impl Search {
    pub fn new(board: &Board, limits: Limits) -> Self {
        let (stepper, start) = steppers::choose(board);
        let is_pair = cfg!(feature = "fast") && board.is_pair();
        let pairs = is_pair.then(|| PairSet::new(board.layout().tiles().len()));
        Self {
            stepper,
            store: Store::new(&start, limits.states_for(board), pairs),
            next: 0,
            depth: 0,
            depth_end: 1,
            limit: limits.tilts,
            obstacle: Obstacle::RedNeverDrops,
        }
    }

    pub fn states(&self) -> usize {
        self.store.len()
    }

    /// Tilts up to `positions` more positions. Returns the solution once the search has ended.
    pub fn run(&mut self, positions: usize) -> Option<Solution> {
        let mut successors = vec![0; 4 * self.store.width()];
        let status = (0..positions).find_map(|_| self.expand_next(&mut successors))?;
        Some(Solution { status, states: self.states(), ruled_out: self.depth })
    }

    fn expand_next(&mut self, successors: &mut [u64]) -> Option<Status> {
        if self.next == self.store.len() {
            return Some(Status::Unsolvable(self.obstacle));
        }
        if self.next == self.depth_end {
            self.depth += 1;
            self.depth_end = self.store.len();
        }
        if Some(self.depth) == self.limit {
            return Some(Status::OverLimit);
        }
        let width = self.store.width();
        let here = self.store.key(self.next);
        let drops = self.stepper.expand(here, successors);
        // Up to half of all tilts move nothing, and those needn't be looked up.
        let is_still: [bool; 4] = std::array::from_fn(|way| same(here, &successors[way * width..]));
        for direction in Direction::ALL {
            let drops = drops[direction as usize];
            self.obstacle = self.obstacle.max(drops.obstacle());
            if drops.blue || is_still[direction as usize] {
                continue;
            }
            if drops.no_red_left {
                let mut moves = self.store.moves_to(self.next);
                moves.push(direction);
                return Some(Status::Solved(moves));
            }
            let key = &successors[direction as usize * width..][..width];
            if let Err(Full) = self.store.insert(key, self.next, direction) {
                return Some(Status::GaveUp);
            }
        }
        self.next += 1;
        None
    }
}
