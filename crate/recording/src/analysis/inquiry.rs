//! One run, with its tilts and the program's habits worked out, ready to be searched for a fault.

use super::blame::Edge;
use super::following::{Sighting, follow};
use super::learning::{Attempt, Knowledge};
use super::{Claim, Run, Study};
use crate::State;
use crate::log::Interner;
use crate::source::{self, Line};
use puzzle::rules::{Direction, Outcome};
use std::collections::{BTreeMap, BTreeSet};

/// All that is known while one run is searched for a fault.
pub(super) struct Inquiry<'a> {
    pub(super) run: &'a Run,
    pub(super) known: &'a Knowledge,
    pub(super) texts: &'a Interner,
    pub(super) lines: Vec<Line<'a>>,
    pub(super) attempts: Vec<Attempt>,
    pub(super) sightings: Vec<Sighting>,
    /// The first and the last step at which a tilt starts from each state.
    pub(super) expansions: BTreeMap<State, [usize; 2]>,
    /// In which it tries the directions. It is empty if there is no one order.
    pub(super) order: Vec<Direction>,
    pub(super) is_recursive: bool,
    /// The branches of the tilts that give a new state.
    pub(super) usual_edges: BTreeSet<Edge>,
    /// And of those in which blue alone drops.
    pub(super) loss_edges: BTreeSet<Edge>,
    /// The lines that are seen to put a marble back where its tilt started.
    pub(super) restoring_lines: BTreeSet<usize>,
    /// Whether it has given the right answer on some board.
    pub(super) counts_rightly: bool,
    /// Whether its variables ever put a marble on the hole, as opposed to beside it.
    pub(super) drops_onto_hole: bool,
}

impl Study {
    /// With what the other runs show of the program's habits.
    pub(super) fn informed_inquiry<'a>(&'a self, run: &'a Run) -> Inquiry<'a> {
        let mut inquiry = self.inquiry(run);
        for other in self.runs.iter().map(|run| self.inquiry(run)) {
            inquiry.usual_edges.extend(other.edges_to_new_states());
            inquiry.loss_edges.extend(other.edges_of_losses());
            inquiry.restoring_lines.extend(other.lines_that_restore());
            let mut cells = other.sightings.iter().flatten().flatten();
            inquiry.drops_onto_hole |= cells.any(|it| it.0 == other.run.truth.hole);
            if other.order.len() > inquiry.order.len() {
                inquiry.order = other.order;
            }
        }
        inquiry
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
            restoring_lines: BTreeSet::new(),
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

    fn lines_that_restore(&self) -> BTreeSet<usize> {
        let mut lines = BTreeSet::new();
        let Some(start) = self.known.start else { return lines };
        for attempt in self.attempts.iter().take(200) {
            for pair in self.own_steps(attempt).windows(2) {
                let comes_back = |marble: usize| {
                    let [before, after] =
                        [pair[0], pair[1]].map(|step| self.run.cell(step, start.holders[marble]));
                    before != after && after == Some(attempt.from[marble])
                };
                if pair[1] == pair[0] + 1 && (comes_back(0) || comes_back(1)) {
                    lines.insert(self.run.entries[pair[0]].line);
                }
            }
        }
        lines
    }

    pub(super) fn is_expanded_before(&self, state: State, step: usize) -> bool {
        self.expansions.get(&state).is_some_and(|steps| steps[0] <= step)
    }
}
