//! A typical breadth-first solution for one red and one blue, with one mistake in it.

use super::wrong_tilt::WrongRules;
use super::{Mistake, Order};
use crate::board::{Board, Color, Marble, Marbles};
use crate::grid::Direction;
use crate::problem::Problem;
use crate::tilt::Outcome;
use crate::timeline::Timeline;
use std::collections::{HashSet, VecDeque};

/// The judge's boards have about 4,000 at most.
const MOST_POSITIONS: usize = 10_000;

#[derive(Clone, Copy)]
pub(crate) struct Program {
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

impl Program {
    /// The first line that it prints, or `None` if the board is too large to tell.
    pub(crate) fn output(self, board: &Board) -> Option<String> {
        let win = match self.search(board, &WrongRules::new(board, self.mistake))? {
            Finish::Won(moves) => Some(moves),
            _ => None,
        };
        self.problem.print(win.as_deref()).lines().next().map(String::from)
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
