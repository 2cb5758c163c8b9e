//! Three ways to search, each one tilt at a time so that it can be watched and counted.

mod bfs;
mod brute_force;
mod dfs;
mod memo;
#[cfg(test)]
mod tests;

use crate::job::pause;
use crate::rules::{Board, Direction, Layout, Marbles, Order, Problem, Tilt, spell, tilt};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How many tilts are recorded for drawing. All of them are counted.
pub const MOST_EVENTS: usize = 600;
/// Positions are kept whole here, so far fewer fit than in the real solver.
const MOST_POSITIONS: usize = 100_000;
/// Enough for brute force to try every sequence of up to ten tilts.
pub const DEFAULT_MAX_TILTS: u32 = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    #[default]
    Bfs,
    Dfs,
    BruteForce,
}

impl Strategy {
    pub const NAMED: [(&str, Self); 3] =
        [("bfs", Self::Bfs), ("dfs", Self::Dfs), ("brute-force", Self::BruteForce)];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|&(known, _)| known == name).map(|(_, strategy)| strategy)
    }

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// How deep it goes on a board that takes `fewest` tilts. Where the problem has no limit, the
    /// two with no visited set still need one to end, so they get one that is deep enough to win.
    pub fn depth_limit(self, problem: Problem, fewest: usize) -> Option<usize> {
        let own = if self == Self::Bfs { None } else { Problem::default().limit() };
        problem.limit().or(own.map(|limit| limit.max(fewest)))
    }
}

/// What became of a tilt. "open" means that the search goes on from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The search goes on from here.
    Open,
    Seen,
    Lost,
    Still,
    TooDeep,
    NoBetter,
    Won,
}

impl Ending {
    /// Those that end a branch.
    pub const FINAL: [Self; 6] =
        [Self::Seen, Self::Lost, Self::Still, Self::TooDeep, Self::NoBetter, Self::Won];
}

#[derive(Clone, Serialize, Tsify)]
pub struct TraceEvent {
    /// The tilts from the start, ending with this one.
    pub moves: String,
    pub ending: Ending,
    /// For brute force: the whole sequence being tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequence: Option<String>,
}

/// What the strategies share: the board, the count of tilts, and the best win so far.
struct Ledger {
    layout: Layout,
    start: Marbles,
    order: Order,
    limit: usize,
    simulated: u32,
    max_tilts: u32,
    events: Vec<TraceEvent>,
    best: Option<Vec<Direction>>,
    hit_limit: bool,
    gave_up: bool,
}

impl Ledger {
    fn tilt(&mut self, marbles: &Marbles, direction: Direction) -> Tilt {
        self.simulated += 1;
        tilt(&self.layout, marbles, direction)
    }

    /// Counts tilts that aren't made, and returns whether it could: those that are drawn must be made.
    fn skip(&mut self, tilts: u64) -> bool {
        let may_skip = self.events.len() == MOST_EVENTS;
        if may_skip {
            let total = u64::from(self.simulated) + tilts;
            self.gave_up |= total > u64::from(self.max_tilts);
            self.simulated = total.min(self.max_tilts.into()) as u32;
        }
        may_skip
    }

    fn record(&mut self, moves: &[Direction], ending: Ending, sequence: Option<&[Direction]>) {
        self.hit_limit |= ending == Ending::TooDeep && moves.len() == self.limit;
        if ending == Ending::Won && self.best.as_ref().is_none_or(|best| moves.len() < best.len()) {
            self.best = Some(moves.to_vec());
        }
        if self.events.len() < MOST_EVENTS {
            self.events.push(TraceEvent {
                moves: spell(moves),
                ending,
                sequence: sequence.map(spell),
            });
        }
    }
}

trait Searcher {
    /// Simulates exactly one tilt, and returns whether there is more to do.
    fn advance(&mut self, ledger: &mut Ledger) -> bool;
}

pub struct Tracer {
    searcher: Box<dyn Searcher>,
    ledger: Ledger,
    has_more: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Solved,
    Unsolvable,
    OverLimit,
    GaveUp,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Trace {
    pub status: Status,
    pub moves: Option<String>,
    /// The exact number of tilts that the strategy makes.
    pub simulated: u32,
    /// One for each of the first 600 tilts.
    pub events: Vec<TraceEvent>,
}

impl Tracer {
    pub fn new(
        board: &Board,
        strategy: Strategy,
        order: Order,
        limit: usize,
        max_tilts: u32,
    ) -> Self {
        let start = board.marbles().clone();
        let searcher: Box<dyn Searcher> = match strategy {
            Strategy::Bfs => Box::new(bfs::BreadthFirst::new(&start)),
            Strategy::Dfs => Box::new(dfs::DepthFirst::new(&start)),
            Strategy::BruteForce => Box::new(brute_force::BruteForce::new(&start, order)),
        };
        let layout = board.layout().clone();
        let events = Vec::new();
        let ledger = Ledger {
            layout,
            start,
            order,
            limit,
            simulated: 0,
            max_tilts,
            events,
            best: None,
            hit_limit: limit == 0,
            gave_up: false,
        };
        Self { searcher, ledger, has_more: limit > 0 }
    }

    /// Simulates up to `tilts` more tilts. Returns whether the search has ended.
    pub fn run(&mut self, tilts: usize) -> bool {
        for _ in 0..tilts {
            if !self.has_more || self.ledger.simulated >= self.ledger.max_tilts {
                return true;
            }
            self.has_more = self.searcher.advance(&mut self.ledger);
        }
        false
    }

    /// Runs to the end, as a part of a job.
    pub async fn finish(mut self) -> Trace {
        while !self.run(64) {
            pause().await;
        }
        self.trace()
    }

    pub fn simulated(&self) -> u32 {
        self.ledger.simulated
    }

    pub fn trace(&self) -> Trace {
        let Ledger { best, simulated, events, hit_limit, gave_up, .. } = &self.ledger;
        let (status, moves) = match best {
            _ if self.has_more || *gave_up => (Status::GaveUp, None),
            Some(moves) => (Status::Solved, Some(spell(moves))),
            None if *hit_limit => (Status::OverLimit, None),
            None => (Status::Unsolvable, None),
        };
        Trace { status, moves, simulated: *simulated, events: events.clone() }
    }
}
