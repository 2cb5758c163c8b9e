//! Breadth first, with a set of the positions seen.

use super::{Ending, Ledger, MOST_POSITIONS, Searcher};
use crate::rules::{Direction, Marbles, Outcome};
use std::collections::{HashSet, VecDeque};

pub(super) struct BreadthFirst {
    seen: HashSet<Marbles>,
    queue: VecDeque<(Marbles, Vec<Direction>)>,
    /// How many directions have been tried on the front of the queue.
    tried: usize,
}

impl BreadthFirst {
    pub(super) fn new(start: &Marbles) -> Self {
        Self {
            seen: HashSet::from([start.clone()]),
            queue: VecDeque::from([(start.clone(), Vec::new())]),
            tried: 0,
        }
    }
}

impl Searcher for BreadthFirst {
    fn advance(&mut self, ledger: &mut Ledger) -> bool {
        let Some((marbles, moves)) = self.queue.front() else { return false };
        let direction = ledger.order[self.tried];
        let result = ledger.tilt(marbles, direction);
        let moves = [moves.as_slice(), &[direction]].concat();
        let ending = match result.outcome {
            Outcome::Won => Ending::Won,
            Outcome::Lost => Ending::Lost,
            Outcome::Still => Ending::Still,
            Outcome::Moved if !self.seen.insert(result.marbles()) => Ending::Seen,
            Outcome::Moved if moves.len() == ledger.limit => Ending::TooDeep,
            Outcome::Moved => Ending::Open,
        };
        ledger.record(&moves, ending, None);
        if ending == Ending::Open {
            self.queue.push_back((result.marbles(), moves));
        }

        self.tried = (self.tried + 1) % 4;
        if self.tried == 0 {
            self.queue.pop_front();
        }
        ledger.gave_up = self.seen.len() > MOST_POSITIONS;
        ending != Ending::Won && !self.queue.is_empty() && !ledger.gave_up
    }
}
