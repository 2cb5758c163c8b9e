//! The positions that a wrong program meets, numbered, so that no tilt is worked out twice.

use super::rules::WrongRules;
use puzzle::rules::{Direction, Marbles, Outcome};
use std::collections::HashMap;

/// The judge's boards have about 4,000 at most.
pub const MOST_POSITIONS: usize = 10_000;

/// The start is 0.
pub(super) type Position = usize;
/// A tilt, and where the marbles were before it.
pub(super) type Move = (Position, Direction);

/// How a search ends.
pub(super) enum Finish {
    Won(Vec<Move>),
    /// It found no win. These are the moves at which it gave up, or got farthest.
    Quit(Vec<Move>),
    Exhausted,
}

pub(super) struct Graph<'a> {
    pub(super) rules: WrongRules<'a>,
    pub(super) positions: Vec<Marbles>,
    numbers: HashMap<Marbles, Position>,
    tilts: Vec<[Option<(Outcome, Position)>; 4]>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(rules: WrongRules<'a>, start: &Marbles) -> Self {
        let mut graph =
            Self { rules, positions: Vec::new(), numbers: HashMap::new(), tilts: Vec::new() };
        graph.number(start.clone());
        graph
    }

    /// `None` if there are too many positions.
    pub(super) fn tilt(
        &mut self,
        from: Position,
        direction: Direction,
    ) -> Option<(Outcome, Position)> {
        if self.tilts[from][direction as usize].is_none() && self.positions.len() < MOST_POSITIONS {
            let tilt = self.rules.tilt(&self.positions[from], direction);
            self.tilts[from][direction as usize] =
                Some((tilt.outcome, self.number(tilt.marbles())));
        }
        self.tilts[from][direction as usize]
    }

    pub(super) fn has_tilted(&self, marbles: &Marbles) -> bool {
        self.numbers.get(marbles).is_some_and(|&at| self.tilts[at].iter().any(Option::is_some))
    }

    fn number(&mut self, marbles: Marbles) -> Position {
        *self.numbers.entry(marbles).or_insert_with_key(|marbles| {
            self.positions.push(marbles.clone());
            self.tilts.push([None; 4]);
            self.positions.len() - 1
        })
    }
}
