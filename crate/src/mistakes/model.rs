//! A typical breadth-first solution for one red and one blue, with one mistake in it.

use super::wrong_tilt::WrongRules;
use super::{Mistake, Order};
use crate::rules::{Board, Color, Direction, Marble, Marbles, Outcome, Problem, Timeline};
use std::collections::{HashSet, VecDeque};

/// The judge's boards have about 4,000 at most.
pub(crate) const MOST_POSITIONS: usize = 10_000;

#[derive(Clone, Copy)]
pub(crate) struct Model {
    pub(crate) mistake: Mistake,
    pub(crate) order: Order,
    pub(crate) problem: Problem,
}

enum Finish {
    Won(Vec<Direction>),
    /// It stopped for good when these moves dropped blue.
    Quit(Vec<Direction>),
    /// It tilted each of these positions, and found no win.
    Exhausted(HashSet<Marbles>),
}

impl Model {
    /// The win that it reports, if any. The outer `None` is for a board that isn't modelled: one
    /// with other marbles than a red and a blue, or with too many positions.
    pub(crate) fn win(self, board: &Board) -> Option<Option<Vec<Direction>>> {
        board.is_pair().then_some(())?;
        match self.search(board, &WrongRules::new(board, self.mistake))? {
            Finish::Won(moves) => Some(Some(moves)),
            _ => Some(None),
        }
    }

    #[cfg(any(test, feature = "judge"))]
    pub(crate) fn output(self, board: &Board) -> Option<String> {
        Some(self.problem.print(self.win(board)?.as_deref()))
    }

    /// What it believes happens: its win, or else as much as it gets through of the `right` one.
    pub(crate) fn timeline(self, board: &Board, right: &[Direction]) -> Option<Timeline> {
        let rules = WrongRules::new(board, self.mistake);
        let finish = self.search(board, &rules)?;
        let (moves, tilted) = match &finish {
            Finish::Won(moves) | Finish::Quit(moves) => (moves.as_slice(), None),
            Finish::Exhausted(tilted) => (right, Some(tilted)),
        };
        let mut timeline = Timeline::new(board, &[]);
        if self.mistake == Mistake::GhostWalls {
            timeline.layout = rules.layout.clone();
        }
        for (step, &direction) in moves.iter().enumerate() {
            let marbles = timeline.marbles_at(step);
            if tilted.is_some_and(|tilted| !tilted.contains(&marbles)) {
                break;
            }
            timeline.tilts.push(rules.tilt(&marbles, direction));
        }
        Some(timeline)
    }

    fn limit(self) -> usize {
        match (self.mistake, self.problem.limit()) {
            (_, None) => usize::MAX,
            (Mistake::EleventhTilt, Some(limit)) => limit + 1,
            (Mistake::NineTilts, Some(limit)) => limit - 1,
            (_, Some(limit)) => limit,
        }
    }

    fn search(self, board: &Board, rules: &WrongRules) -> Option<Finish> {
        let mut visited =
            Visited { mistake: self.mistake, positions: HashSet::new(), cells: HashSet::new() };
        let mut tilted = HashSet::new();
        let mut queue = VecDeque::from([(board.marbles().clone(), Vec::new())]);
        visited.mark(board.marbles());

        while let Some((marbles, moves)) =
            queue.pop_front().filter(|(_, moves)| moves.len() < self.limit())
        {
            for direction in self.order {
                let result = rules.tilt(&marbles, direction);
                let moves = [moves.as_slice(), &[direction]].concat();
                match result.outcome {
                    Outcome::Won => return Some(Finish::Won(moves)),
                    Outcome::Lost if self.mistake == Mistake::StopOnBlue => {
                        return Some(Finish::Quit(moves));
                    }
                    Outcome::Moved if visited.mark(&result.marbles()) => {
                        queue.push_back((result.marbles(), moves))
                    }
                    _ => {}
                }
            }
            tilted.insert(marbles);
            (tilted.len() < MOST_POSITIONS).then_some(())?;
        }
        Some(Finish::Exhausted(tilted))
    }
}

struct Visited {
    mistake: Mistake,
    positions: HashSet<Marbles>,
    /// One grid for each colour.
    cells: HashSet<Marble>,
}

impl Visited {
    /// Returns whether the program takes the position for a new one.
    fn mark(&mut self, marbles: &Marbles) -> bool {
        let is_tracked = |marble: &&Marble| {
            self.mistake == Mistake::SeparateVisited || marble.color == Color::Red
        };
        match self.mistake {
            Mistake::RedOnlyVisited | Mistake::SeparateVisited => {
                let before = self.cells.len();
                self.cells.extend(marbles.iter().filter(is_tracked));
                self.cells.len() > before
            }
            _ => self.positions.insert(marbles.clone()),
        }
    }
}
