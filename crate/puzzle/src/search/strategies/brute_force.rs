//! Every sequence of one tilt, then of two, and so on, each played from the start.

use super::memo::Memo;
use super::{Ending, Ledger, Searcher};
use crate::rules::{Direction, Marbles, Order, Outcome};

pub(super) struct BruteForce {
    sequence: Vec<Direction>,
    /// How much of it has been played, and where that has left the marbles.
    played: usize,
    marbles: Marbles,
    /// How many of its first tilts are the same as in the sequence before.
    unchanged: usize,
    /// A branch is all the sequences of this length that open with the same tilts.
    memo: Memo,
}

impl BruteForce {
    pub(super) fn new(start: &Marbles, order: Order) -> Self {
        let sequence = vec![order[0]];
        let memo = Memo::default();
        Self { sequence, played: 0, marbles: start.clone(), unchanged: 0, memo }
    }

    /// Counts up in base 4. Returns false on wrapping round to the first direction.
    fn next_sequence(&mut self, order: Order) -> bool {
        let changed = self.sequence.iter_mut().rposition(|digit| {
            let value = order.iter().take_while(|direction| *direction != digit).count();
            *digit = order[(value + 1) % 4];
            *digit != order[0]
        });
        self.unchanged = changed.unwrap_or(0);
        changed.is_some()
    }

    /// At the first sequence that opens with the tilts played, counts all that do, if it can.
    fn skips_branch(&mut self, ending: Ending, ledger: &mut Ledger) -> bool {
        let sequences = 4u64.pow((self.sequence.len() - self.played) as u32);
        self.played > self.unchanged
            && match ending {
                Ending::Open => self.memo.skips(&self.marbles, self.played, ledger),
                // Each of the others would lose at the same tilt.
                Ending::Lost => ledger.skip((sequences - 1) * self.played as u64),
                _ => false,
            }
    }
}

impl Searcher for BruteForce {
    fn advance(&mut self, ledger: &mut Ledger) -> bool {
        let marbles = if self.played == 0 { &ledger.start.clone() } else { &self.marbles };
        let result = ledger.tilt(marbles, self.sequence[self.played]);
        self.played += 1;
        self.marbles = result.marbles();
        let ending = match result.outcome {
            Outcome::Won => Ending::Won,
            Outcome::Lost => Ending::Lost,
            _ if self.played == self.sequence.len() => Ending::TooDeep,
            _ => Ending::Open,
        };
        ledger.record(&self.sequence[..self.played], ending, Some(&self.sequence));
        if self.skips_branch(ending, ledger) {
            self.sequence[self.played..].fill(ledger.order[3]);
        } else if ending == Ending::Open {
            return true;
        }

        self.played = 0;
        if self.next_sequence(ledger.order) {
            self.memo.close(self.unchanged + 1, ledger);
            return true;
        }
        self.sequence.push(ledger.order[0]);
        self.memo = Memo::default();
        ledger.best.is_none() && self.sequence.len() <= ledger.limit
    }
}
