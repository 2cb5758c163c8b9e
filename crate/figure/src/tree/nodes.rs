//! From the list of tilts that a search tried to the tree that they make.

use super::Tree;
use crate::Point;
use puzzle::rules::Direction;
use puzzle::search::strategies::Ending;

pub(super) struct Node<'a> {
    pub(super) moves: &'a [Direction],
    pub(super) parent: usize,
    /// In the order in which they were tried.
    pub(super) children: Vec<usize>,
    /// Brute force comes back to a node. These are of its latest visit, or else of its next.
    pub(super) ending: Ending,
    pub(super) step: usize,
    pub(super) center: Point,
}

impl Tree {
    /// The nodes up to the step `extent`, as they stand at `now`. Each comes after its parent.
    pub(super) fn nodes(&self, now: usize, extent: usize) -> Vec<Node<'_>> {
        let result = self.attempts.len() + 1;
        let new = |moves, parent, step, ending| Node {
            moves,
            parent,
            children: Vec::new(),
            ending,
            step,
            center: Point::new(0.0, 0.0),
        };
        let mut nodes = vec![new(&[], 0, 0, Ending::Open)];
        let tried = self
            .attempts
            .iter()
            .zip(1..=extent)
            .map(|(attempt, step)| (&attempt.moves[..], attempt.ending, step));
        // Drawn ahead of its step, the win would give the answer away.
        let win = (now.max(self.grown) >= result).then_some((&self.win[..], Ending::Won, result));
        for (moves, ending, step) in tried.chain(win) {
            let mut at = 0;
            for (depth, direction) in moves.iter().enumerate() {
                let known = nodes[at]
                    .children
                    .iter()
                    .find(|&&child| nodes[child].moves[depth] == *direction);
                at = known.copied().unwrap_or_else(|| {
                    let child = nodes.len();
                    let is_last = depth + 1 == moves.len();
                    nodes[at].children.push(child);
                    nodes.push(new(
                        &moves[..=depth],
                        at,
                        step,
                        if is_last { ending } else { Ending::Open },
                    ));
                    child
                });
            }
            if at != 0 && step <= now && step < result {
                nodes[at].ending = ending;
                nodes[at].step = step;
            }
        }
        nodes
    }
}
