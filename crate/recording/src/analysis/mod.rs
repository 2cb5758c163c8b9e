//! From a program's logs to recordings: finding its marbles, and the point at which it leaves the rules.

mod blame;
mod counting;
mod faults;
mod following;
mod holder;
mod inquiry;
mod learning;
mod tables;
mod telling;
mod truth;

use crate::log::{self, Entry, Interner, Name, Value};
use crate::{Fault, FaultKind, Recording, Step};
use holder::Holder;
use inquiry::Inquiry;
use learning::{Attempt, Knowledge};
use puzzle::rules::{Board, Direction, Problem};
use std::collections::{BTreeMap, BTreeSet};
use truth::Truth;

/// Boards to learn from. Each marble starts on a row and a column of its own, and within two tilts
/// both roll every way, each runs into the other, and blue can drop.
pub const EXAMPLES: [&str; 2] = ["me1-7x8-1O2w1-2B3-5w-6-3R2", "me1-8x7-w3w-2ww1-3w1-w3R-O4-1B3"];

impl Recording {
    pub fn is_of_example(&self) -> bool {
        EXAMPLES.contains(&self.board.as_str())
    }
}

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

    /// What to show of a program that fails the runs from `first` on: a wrong limit, and one other fault.
    pub fn faults(&self, first: usize, problem: Problem) -> Vec<Recording> {
        let kind = |recording: &Recording| recording.fault.map(|fault| fault.kind);
        let (limit, other): (Vec<_>, Vec<_>) = (first..self.runs.len())
            .filter_map(|index| self.recording(index, problem))
            .partition(|it| kind(it).is_some_and(FaultKind::is_of_limit));
        let plainest = other
            .into_iter()
            .min_by_key(|it| (!kind(it).is_some_and(FaultKind::is_cause), it.fault.is_none()));
        let other = plainest.map(|it| match kind(&it) {
            Some(kind) if kind.is_cause() || kind == FaultKind::Crash => it,
            _ => self.wrong_tilt_in(&self.runs[..first]).unwrap_or(it),
        });
        let mut shown: Vec<_> = other.into_iter().chain(limit.into_iter().next()).collect();
        shown.sort_by_key(|it| it.fault.is_none());
        shown
    }

    /// The simplest failure often shows only what came of a wrong tilt, where an example shows the tilt itself.
    fn wrong_tilt_in(&self, examples: &[Run]) -> Option<Recording> {
        examples.iter().find_map(|run| {
            let inquiry = self.informed_inquiry(run);
            inquiry.tell(Some(inquiry.wrong_tilt()?), &self.language, &self.source)
        })
    }

    /// Of one run. `None` if it has no steps.
    pub fn recording(&self, index: usize, problem: Problem) -> Option<Recording> {
        let inquiry = self.informed_inquiry(self.runs.get(index)?);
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
}
