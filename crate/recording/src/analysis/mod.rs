//! From a program's logs to recordings: finding its marbles, and the point at which it leaves the rules.

mod blame;
mod counting;
mod faults;
mod following;
mod holder;
mod learning;
mod tables;
mod telling;
mod truth;

use crate::log::{self, Entry, Interner, Name, Value};
use crate::source::{self, Line};
use crate::{Fault, FaultKind, Recording, State, Step};
use blame::Edge;
use following::{Sighting, follow};
use holder::Holder;
use learning::{Attempt, Knowledge};
use puzzle::rules::{Board, Direction, Outcome, Problem};
use std::collections::{BTreeMap, BTreeSet};
use truth::Truth;

/// Boards to learn from. Each marble starts on a row and a column of its own, and within two tilts
/// both roll every way, each runs into the other, and blue can drop.
pub const EXAMPLES: [&str; 2] = ["me1-7x8-1O2w1-2B3-5w-6-3R2", "me1-8x7-w3w-2ww1-3w1-w3R-O4-1B3"];

/// What a run's output amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Right,
    /// A wrong answer: a win, in so many tilts if the problem asks.
    Win(Option<usize>),
    NoWin,
    /// A wrong answer that other boards have shown to come from the limit.
    PastLimit,
    ShortOfLimit,
    /// Every short win is counted one too high, or one too low. The limit may be wrong too.
    Miscount {
        is_over: bool,
        moves_limit: bool,
    },
    Crash,
    Unknown,
}

/// A recorder's log of one run. The board must fit the judge.
pub struct Logged {
    pub board: Board,
    pub log: String,
    pub claim: Claim,
}

struct Run {
    truth: Truth,
    entries: Vec<Entry>,
    /// The steps at each line.
    visits: BTreeMap<usize, Vec<usize>>,
    is_cut: bool,
    claim: Claim,
    /// For each name, the ids of its two parts, such as `cur` and `.x`.
    name_parts: BTreeMap<Name, [usize; 2]>,
}

/// One program's runs, and what they show of its variables.
pub struct Study {
    language: String,
    source: String,
    texts: Interner,
    runs: Vec<Run>,
    chosen: Option<[Holder; 2]>,
    known: Knowledge,
    /// Set this if the program is known to be right on many boards that have a win.
    pub counts_rightly: bool,
}

/// All that is known while one run is searched for a fault.
struct Inquiry<'a> {
    run: &'a Run,
    known: &'a Knowledge,
    texts: &'a Interner,
    lines: Vec<Line<'a>>,
    attempts: Vec<Attempt>,
    sightings: Vec<Sighting>,
    /// The first and the last step at which a tilt starts from each state.
    expansions: BTreeMap<State, [usize; 2]>,
    /// In which it tries the directions. It is empty if there is no one order.
    order: Vec<Direction>,
    is_recursive: bool,
    /// The branches of the tilts that give a new state.
    usual_edges: BTreeSet<Edge>,
    /// And of those in which blue alone drops.
    loss_edges: BTreeSet<Edge>,
    /// Whether it has given the right answer on some board.
    counts_rightly: bool,
    /// Whether its variables ever put a marble on the hole, as opposed to beside it.
    drops_onto_hole: bool,
}

impl Study {
    /// The [`EXAMPLES`] should come first.
    pub fn new(language: &str, source: &str, logs: Vec<Logged>) -> Self {
        let (mut texts, lines) = (Interner::default(), source.split('\n').count());
        let read = |Logged { board, log, claim }| {
            let (entries, is_cut) = log::read(&log, lines, board.layout(), &mut texts);
            let mut visits: BTreeMap<_, Vec<_>> = BTreeMap::new();
            for (step, entry) in entries.iter().enumerate() {
                visits.entry(entry.line).or_default().push(step);
            }
            let names: BTreeSet<_> =
                entries.iter().flat_map(|entry| &entry.values).map(|it| it.0).collect();
            let with_parts = |name| {
                let whole = texts.get(name).to_owned();
                (name, log::split_name(&whole).map(|part| texts.add(part)))
            };
            let name_parts = names.into_iter().map(with_parts).collect();
            Run { truth: Truth::new(board), entries, visits, is_cut, claim, name_parts }
        };
        let runs: Vec<_> = logs.into_iter().map(read).collect();
        let known = Knowledge::learn(&runs, None);
        Self {
            language: language.into(),
            source: source.into(),
            texts,
            runs,
            chosen: None,
            known,
            counts_rightly: false,
        }
    }

    /// The variables that could be a row or a column.
    pub fn numbers(&self) -> Vec<&str> {
        let values = self.runs.iter().flat_map(|run| &run.entries).flat_map(|entry| &entry.values);
        let names: BTreeSet<_> =
            values.filter(|it| matches!(it.1, Value::Number(2..=10))).map(|it| it.0).collect();
        names.into_iter().take(300).map(|name| self.texts.get(name)).collect()
    }

    /// The variables that it takes for red's row and column and blue's, if they are four numbers.
    pub fn coordinates(&self) -> Vec<&str> {
        let holders = self.chosen.or(self.known.result.or(self.known.start).map(|it| it.holders));
        holders.into_iter().flatten().flat_map(|holder| holder.names(&self.texts)).collect()
    }

    /// Corrects the [`coordinates`](Self::coordinates). With any but four of the `numbers`, the choice is ours again.
    pub fn choose(&mut self, names: &[String]) {
        let names: Vec<_> = names.iter().filter_map(|name| self.texts.find(name)).collect();
        self.chosen =
            <[_; 4]>::try_from(names).ok().map(|[red_row, red_col, blue_row, blue_col]| {
                let with = |base| {
                    [(red_row, red_col), (blue_row, blue_col)].map(|(row, col)| Holder::Pair {
                        row,
                        col,
                        base,
                    })
                };
                let states = |base| {
                    let count = |run: &Run| {
                        (0..run.entries.len())
                            .filter_map(|step| run.state(step, with(base)))
                            .filter(|it| run.truth.nodes.contains_key(it))
                            .count()
                    };
                    self.runs.iter().map(count).sum::<usize>()
                };
                with(i32::from(states(1) > states(0)))
            });
        self.known = Knowledge::learn(&self.runs, self.chosen);
    }

    /// Of one run. `None` if it has no steps.
    pub fn recording(&self, index: usize, problem: Problem) -> Option<Recording> {
        let mut inquiry = self.inquiry(self.runs.get(index)?);
        for other in self.runs.iter().map(|run| self.inquiry(run)) {
            inquiry.usual_edges.extend(other.edges_to_new_states());
            inquiry.loss_edges.extend(other.edges_of_losses());
            let mut cells = other.sightings.iter().flatten().flatten();
            inquiry.drops_onto_hole |= cells.any(|it| it.0 == other.run.truth.hole);
            if other.order.len() > inquiry.order.len() {
                inquiry.order = other.order;
            }
        }
        let may_be_table =
            matches!(inquiry.run.claim, Claim::Win(_) | Claim::NoWin) && self.lacks_a_direction();
        let Some(line) = tables::wrong_table(&inquiry.lines).filter(|_| may_be_table) else {
            return inquiry.tell(inquiry.fault(problem), &self.language, &self.source);
        };
        let step = inquiry.run.visits(line).first().copied();
        let kind = FaultKind::WrongDirections;
        let fault = Fault { step: step.unwrap_or(0), kind, tilt: None, right: None };
        let mut recording = inquiry.tell(Some(fault), &self.language, &self.source)?;
        // A global of C or Java is set before the first statement that is recorded.
        if step.is_none() {
            recording.steps.insert(0, Step { line, ..recording.steps[0].clone() });
            recording.fault = Some(fault);
        }
        Some(recording)
    }

    /// Whether the marbles are seen to roll as the rules say in some directions, but never in all.
    fn lacks_a_direction(&self) -> bool {
        let right_ways = |run: &Run| -> Vec<Direction> {
            let is_right = |it: &Attempt| {
                let lead = run.truth.lead(it.from, it.direction).filter(|lead| lead.to != it.from);
                lead.is_some_and(|lead| it.result.is_some_and(|it| it.1 == lead.to))
            };
            self.known.attempts(run).into_iter().filter(is_right).map(|it| it.direction).collect()
        };
        let ways: Vec<_> = self.runs.iter().flat_map(right_ways).collect();
        !ways.is_empty() && !Direction::ALL.iter().all(|way| ways.contains(way))
    }

    fn inquiry<'a>(&'a self, run: &'a Run) -> Inquiry<'a> {
        let attempts = self.known.attempts(run);
        let depths: BTreeSet<_> = attempts.iter().map(|it| run.entries[it.start].depth).collect();
        let mut expansions = BTreeMap::new();
        for attempt in &attempts {
            expansions.entry(attempt.from).or_insert([attempt.start; 2])[1] = attempt.start;
        }
        Inquiry {
            run,
            known: &self.known,
            texts: &self.texts,
            lines: source::lines(&self.source, &self.language),
            sightings: follow(run, &self.known, &attempts, self.chosen),
            expansions,
            order: order_of(run, &attempts),
            is_recursive: depths.len() > 1,
            usual_edges: BTreeSet::new(),
            loss_edges: BTreeSet::new(),
            counts_rightly: self.counts_rightly
                || self.runs.iter().any(|run| run.claim == Claim::Right),
            drops_onto_hole: false,
            attempts,
        }
    }
}

/// The longest round of directions within one call, if nearly every round keeps to it.
fn order_of(run: &Run, attempts: &[Attempt]) -> Vec<Direction> {
    let mut calls: BTreeMap<u32, Vec<Direction>> = BTreeMap::new();
    for attempt in attempts {
        calls.entry(run.entries[attempt.start].call).or_default().push(attempt.direction);
    }
    let Some(first) = attempts.first().map(|it| it.direction) else { return Vec::new() };
    let rounds: Vec<_> =
        calls.values().flat_map(|all| all.chunk_by(|_, &next| next != first)).collect();
    let longest = rounds.iter().copied().max_by_key(|round| round.len()).unwrap_or_default();
    let is_order =
        (2..=4).contains(&longest.len()) && rounds.iter().all(|round| longest.starts_with(round));
    if is_order { longest.into() } else { Vec::new() }
}

impl Inquiry<'_> {
    fn edges_to_new_states(&self) -> Vec<Edge> {
        let mut makers: BTreeMap<State, Vec<&Attempt>> = BTreeMap::new();
        for attempt in &self.attempts {
            let lead = self.run.truth.lead(attempt.from, attempt.direction);
            match lead.filter(|it| it.outcome == Outcome::Moved) {
                Some(lead) if !self.is_expanded_before(lead.to, attempt.start) => {
                    makers.entry(lead.to).or_default().push(attempt)
                }
                _ => {}
            }
        }
        // Of several that give a state, we can't tell which was taken.
        makers.retain(|state, makers| makers.len() == 1 && self.expansions.contains_key(state));
        makers.values().flat_map(|makers| self.edges(makers[0])).map(|it| it.1).collect()
    }

    fn edges_of_losses(&self) -> Vec<Edge> {
        let truth = &self.run.truth;
        let is_blue_alone = |it: &&Attempt| {
            let lead = truth.lead(it.from, it.direction);
            lead.is_some_and(|it| it.outcome == Outcome::Lost && it.to[0] != truth.hole)
        };
        self.attempts
            .iter()
            .filter(is_blue_alone)
            .flat_map(|it| self.edges(it))
            .map(|it| it.1)
            .collect()
    }

    fn is_expanded_before(&self, state: State, step: usize) -> bool {
        self.expansions.get(&state).is_some_and(|steps| steps[0] <= step)
    }
}
