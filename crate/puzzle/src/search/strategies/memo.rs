//! Counting tilts without making them.
//!
//! DFS and brute force come back to the same position at the same depth again and again, and do the
//! same work below it each time. So that work is done once, and after that only added to the count.

use super::{Ledger, MOST_POSITIONS};
use crate::rules::Marbles;
use std::collections::HashMap;

/// A position, and how many tilts from the start it was reached.
type Branch = (Marbles, usize);

#[derive(Default)]
pub(super) struct Memo {
    /// The tilts that were made below each branch that has been searched to its end.
    finished: HashMap<Branch, u32>,
    /// The branches that are being searched, outermost first, each with the count as it began.
    open: Vec<(Branch, u32)>,
}

impl Memo {
    /// Counts a branch if it can, and returns whether it did. Otherwise it is for the caller to search.
    pub(super) fn skips(&mut self, marbles: &Marbles, depth: usize, ledger: &mut Ledger) -> bool {
        let branch = (marbles.clone(), depth);
        let is_skipped = self.finished.get(&branch).is_some_and(|&tilts| ledger.skip(tilts.into()));
        if !is_skipped {
            self.open.push((branch, ledger.simulated));
        }
        is_skipped
    }

    /// The search has come back from every branch this deep or deeper.
    pub(super) fn close(&mut self, depth: usize, ledger: &Ledger) {
        while let Some((branch, began)) = self.open.pop_if(|((_, own), _)| *own >= depth) {
            if self.finished.len() < MOST_POSITIONS {
                self.finished.insert(branch, ledger.simulated - began);
            }
        }
    }
}
