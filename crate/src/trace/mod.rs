//! Three ways to search, each one tilt at a time so that it can be watched and counted.

mod bfs;
mod brute_force;
mod dfs;

use crate::board::{Board, Layout, Marbles};
use crate::grid::{Direction, spell};
use crate::tilt::{Tilt, tilt};
use serde::Serialize;

/// How many tilts are recorded for drawing. All of them are counted.
const MOST_EVENTS: usize = 600;
/// Enough for brute force to try every sequence of up to ten tilts.
pub(crate) const DEFAULT_MAX_TILTS: u32 = 20_000_000;

/// What became of a tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    /// The search goes on from here.
    Open,
    Seen,
    Lost,
    Still,
    TooDeep,
    NoBetter,
    Won,
}

#[derive(Serialize)]
struct Event {
    /// The tilts from the start, ending with this one.
    moves: String,
    ending: Ending,
    /// For brute force: the whole sequence being tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    sequence: Option<String>,
}

/// What the strategies share: the board, the count of tilts, and the best win so far.
struct Ledger {
    layout: Layout,
    start: Marbles,
    limit: usize,
    simulated: u32,
    events: Vec<Event>,
    best: Option<Vec<Direction>>,
    hit_limit: bool,
    out_of_room: bool,
}

impl Ledger {
    fn tilt(&mut self, marbles: &Marbles, direction: Direction) -> Tilt {
        self.simulated += 1;
        tilt(&self.layout, marbles, direction)
    }

    fn record(&mut self, moves: &[Direction], ending: Ending, sequence: Option<&[Direction]>) {
        self.hit_limit |= ending == Ending::TooDeep && moves.len() == self.limit;
        if ending == Ending::Won && self.best.as_ref().is_none_or(|best| moves.len() < best.len()) {
            self.best = Some(moves.to_vec());
        }
        if self.events.len() < MOST_EVENTS {
            self.events.push(Event { moves: spell(moves), ending, sequence: sequence.map(spell) });
        }
    }
}

trait Strategy {
    /// Simulates exactly one tilt, and returns whether there is more to do.
    fn advance(&mut self, ledger: &mut Ledger) -> bool;
}

pub(crate) struct Trace {
    strategy: Box<dyn Strategy>,
    ledger: Ledger,
    max_tilts: u32,
    has_more: bool,
}

#[derive(Serialize)]
pub(crate) struct Report<'a> {
    status: &'static str,
    moves: Option<String>,
    simulated: u32,
    events: &'a [Event],
}

impl Trace {
    /// `None` if there is no strategy of that name.
    pub(crate) fn new(board: &Board, name: &str, limit: usize, max_tilts: u32) -> Option<Self> {
        let start = board.marbles().clone();
        let strategy: Box<dyn Strategy> = match name {
            "bfs" => Box::new(bfs::BreadthFirst::new(&start)),
            "dfs" => Box::new(dfs::DepthFirst::new(&start)),
            "brute-force" => Box::new(brute_force::BruteForce::new(&start)),
            _ => return None,
        };
        let (layout, events) = (board.layout().clone(), Vec::new());
        let ledger = Ledger {
            layout,
            start,
            limit,
            simulated: 0,
            events,
            best: None,
            hit_limit: limit == 0,
            out_of_room: false,
        };
        Some(Self { strategy, ledger, max_tilts, has_more: limit > 0 })
    }

    /// Simulates up to `tilts` more tilts. Returns whether the search has ended.
    pub(crate) fn run(&mut self, tilts: usize) -> bool {
        for _ in 0..tilts {
            if !self.has_more || self.ledger.simulated >= self.max_tilts {
                return true;
            }
            self.has_more = self.strategy.advance(&mut self.ledger);
        }
        false
    }

    pub(crate) fn simulated(&self) -> u32 {
        self.ledger.simulated
    }

    pub(crate) fn report(&self) -> Report<'_> {
        let Ledger { best, simulated, events, hit_limit, out_of_room, .. } = &self.ledger;
        let (status, moves) = match best {
            _ if self.has_more || *out_of_room => ("gave-up", None),
            Some(moves) => ("solved", Some(spell(moves))),
            None if *hit_limit => ("over-limit", None),
            None => ("unsolvable", None),
        };
        Report { status, moves, simulated: *simulated, events }
    }

    /// For a view to start on, while the counting goes on.
    pub(crate) const RECORDED: u32 = MOST_EVENTS as u32;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::judge_board;
    use crate::{Limits, parse, solve};

    const NAMES: [&str; 3] = ["bfs", "dfs", "brute-force"];

    fn finished(board: &Board, name: &str, limit: usize, max_tilts: u32) -> Trace {
        let mut trace = Trace::new(board, name, limit, max_tilts).unwrap();
        while !trace.run(1000) {}
        trace
    }

    #[test]
    fn all_three_agree_with_solve() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut solved = 0;
        for _ in 0..300 {
            let board = judge_board(&mut rng);
            let solution = solve(&board, Limits { tilts: Some(6), ..Limits::default() });
            solved += usize::from(solution.moves().is_some());
            for name in NAMES {
                assert_eq!(
                    finished(&board, name, 6, u32::MAX).report().moves,
                    solution.moves().map(spell),
                    "{name}\n{board}"
                );
            }
            assert_eq!(
                finished(&board, "bfs", 6, u32::MAX).report().status,
                solution.status.name()
            );
        }
        assert!((50..290).contains(&solved));
    }

    #[test]
    fn each_search_takes_the_steps_that_it_should() {
        let board = parse("#####\n#R.##\n##O##\n#####").unwrap().board;
        let story = |name| {
            let tell = |event: &Event| format!("{} {:?}", event.moves, event.ending);
            finished(&board, name, 3, 99)
                .ledger
                .events
                .iter()
                .map(tell)
                .collect::<Vec<_>>()
                .join(", ")
        };
        assert_eq!(
            story("bfs"),
            "L Still, R Open, U Still, D Still, RL Seen, RR Still, RU Still, RD Won"
        );
        let dfs = "L Still, R Open, RL Open, RLL Still, RLR TooDeep, RLU Still, RLD Still, RR Still, RU Still, RD Won, U Still, D Still";
        assert_eq!(story("dfs"), dfs);
        // Four sequences of one tilt, then all sixteen of two.
        assert_eq!(finished(&board, "brute-force", 3, 99).simulated(), 4 + 16 * 2);
    }

    #[test]
    fn counts_stay_exact_past_what_is_recorded() {
        let board = parse("######\n#RB#O#\n######").unwrap().board;
        let trace = finished(&board, "brute-force", 7, u32::MAX);
        assert_eq!(trace.simulated(), (1..=7).map(|k| k * 4u32.pow(k)).sum::<u32>());
        assert_eq!(
            (trace.report().status, trace.report().events.len()),
            ("over-limit", MOST_EVENTS)
        );
        let cut_short = finished(&board, "brute-force", 7, 50);
        assert_eq!((cut_short.report().status, cut_short.simulated()), ("gave-up", 50));
    }
}
