//! Every sequence of one tilt, then of two, and so on, each played from the start.

use super::{Ending, Ledger, Searcher};
use crate::rules::{Direction, Marbles, Order, Outcome};

pub(super) struct BruteForce {
    sequence: Vec<Direction>,
    /// How much of it has been played, and where that has left the marbles.
    played: usize,
    marbles: Marbles,
}

impl BruteForce {
    pub(super) fn new(start: &Marbles, order: Order) -> Self {
        Self { sequence: vec![order[0]], played: 0, marbles: start.clone() }
    }

    /// Counts up in base 4. Returns false on wrapping round to the first direction.
    fn next_sequence(&mut self, order: Order) -> bool {
        self.sequence.iter_mut().rev().any(|digit| {
            let value = order.iter().take_while(|direction| *direction != digit).count();
            *digit = order[(value + 1) % 4];
            *digit != order[0]
        })
    }
}

impl Searcher for BruteForce {
    fn advance(&mut self, ledger: &mut Ledger) -> bool {
        let marbles = if self.played == 0 { &ledger.start.clone() } else { &self.marbles };
        let result = ledger.tilt(marbles, self.sequence[self.played]);
        self.played += 1;
        let ending = match result.outcome {
            Outcome::Won => Ending::Won,
            Outcome::Lost => Ending::Lost,
            _ if self.played == self.sequence.len() => Ending::TooDeep,
            _ => Ending::Open,
        };
        ledger.record(&self.sequence[..self.played], ending, Some(&self.sequence));
        if ending == Ending::Open {
            self.marbles = result.marbles();
            return true;
        }

        self.played = 0;
        if self.next_sequence(ledger.order) {
            return true;
        }
        self.sequence.push(ledger.order[0]);
        ledger.best.is_none() && self.sequence.len() <= ledger.limit
    }
}
