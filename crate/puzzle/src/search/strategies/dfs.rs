//! Depth first, with no memory of positions. The call stack is spelt out so that it can pause.

use super::memo::Memo;
use super::{Ending, Ledger, Searcher};
use crate::rules::{Marbles, Outcome};

pub(super) struct DepthFirst {
    /// For each call: its position, and how many directions it has tried.
    stack: Vec<(Marbles, usize)>,
    memo: Memo,
}

impl DepthFirst {
    pub(super) fn new(start: &Marbles) -> Self {
        Self { stack: vec![(start.clone(), 0)], memo: Memo::default() }
    }
}

impl Searcher for DepthFirst {
    fn advance(&mut self, ledger: &mut Ledger) -> bool {
        let depth = self.stack.len();
        let Some((marbles, tried)) = self.stack.last_mut() else { return false };
        let result = ledger.tilt(marbles, ledger.order[*tried]);
        *tried += 1;
        let ending = match result.outcome {
            Outcome::Won => Ending::Won,
            Outcome::Lost => Ending::Lost,
            Outcome::Still => Ending::Still,
            // A win from here would take one tilt more.
            Outcome::Moved if ledger.best.as_ref().is_some_and(|best| depth + 1 >= best.len()) => {
                Ending::NoBetter
            }
            Outcome::Moved if depth == ledger.limit => Ending::TooDeep,
            Outcome::Moved => Ending::Open,
        };
        let moves: Vec<_> = self.stack.iter().map(|(_, tried)| ledger.order[tried - 1]).collect();
        ledger.record(&moves, ending, None);

        match ending {
            Ending::Open => {
                let marbles = result.marbles();
                if !self.memo.skips(&marbles, depth, ledger) {
                    self.stack.push((marbles, 0));
                }
            }
            Ending::Won => {
                // No sibling can win sooner, and from now on every branch is cut shorter.
                self.stack.truncate(depth - 1);
                self.memo = Memo::default();
            }
            _ => {}
        }
        while self.stack.pop_if(|(_, tried)| *tried == 4).is_some() {}
        self.memo.close(self.stack.len(), ledger);
        !self.stack.is_empty()
    }
}
