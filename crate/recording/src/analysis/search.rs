//! A run seen as a search: its tilts, the way to each, and where the marbles are all along.

use super::Program;
use super::following::{Sightings, follow};
use super::holder::Holder;
use super::learning::Attempt;
use super::run::Run;
use super::steps::{Step, steps};
use super::truth::{Edge, MARBLES, cells_along};
use crate::State;
use puzzle::job::pause;
use puzzle::rules::Direction;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

pub(super) struct Search {
    pub(super) run: Rc<Run>,
    pub(super) tilts: Vec<Tilt>,
    /// For each entry.
    pub(super) sightings: Vec<Sightings>,
    pub(super) steps: Vec<Step>,
    pub(super) is_recursive: bool,
    /// How many steps of the run came before this part of it.
    pub(super) first_step: usize,
    /// The last entry at which a tilt starts from each state.
    pub(super) expansions: BTreeMap<State, usize>,
}

pub(super) struct Tilt {
    pub(super) attempt: Attempt,
    /// `None` from a state that the rules can't reach.
    pub(super) edge: Option<Edge>,
    /// The entries that deal with this direction, without those that go on to the next or to another state.
    pub(super) own: Range<usize>,
    /// The one that led to its state, by its place in the list.
    pub(super) parent: Option<usize>,
    /// How many came before it on that way.
    pub(super) depth: usize,
}

impl std::ops::Deref for Tilt {
    type Target = Attempt;

    fn deref(&self) -> &Attempt {
        &self.attempt
    }
}

impl Tilt {
    /// The state that the program makes of it, as far as is known.
    pub(super) fn made(&self) -> Option<State> {
        self.result.map(|result| result.state).or(self.edge.map(|edge| edge.to))
    }
}

impl Search {
    pub(super) async fn new(program: &Program, run: Rc<Run>, chosen: Option<[Holder; 2]>) -> Self {
        let mut attempts = program.known.attempts(&run);
        let sightings = follow(&run, &program.known, &attempts, chosen).await;
        if !has_right_results(&run, &attempts) && are_misread(&attempts, &sightings) {
            attempts.clear();
        }
        let call_depth = |attempt: &Attempt| run.entries[attempt.start].depth;
        let is_recursive =
            attempts.windows(2).any(|pair| {
                pair[0].site.start.line == pair[1].site.start.line
                    && call_depth(&pair[0]) != call_depth(&pair[1])
            }) || attempts.iter().any(|attempt| program.is_within_itself(&run, attempt.start));
        pause().await;

        let mut tilts: Vec<Tilt> = Vec::new();
        let mut makers: BTreeMap<State, usize> = BTreeMap::new();
        let mut way: Vec<usize> = Vec::new();
        let mut expansions = BTreeMap::new();
        for (index, attempt) in attempts.into_iter().enumerate() {
            while way.pop_if(|last| call_depth(&tilts[*last]) >= call_depth(&attempt)).is_some() {}
            let is_start = attempt.from == run.truth.start;
            let queued_by = if is_start { None } else { makers.get(&attempt.from).copied() };
            let parent = if is_recursive { way.last().copied() } else { queued_by };
            let tilt = Tilt {
                edge: run.truth.edge(attempt.from, attempt.direction),
                own: attempt.start..program.end_of_direction(&run, &attempt),
                depth: parent.map_or(0, |parent| tilts[parent].depth + 1),
                parent,
                attempt,
            };
            if let Some(state) = tilt.made() {
                makers.entry(state).or_insert(index);
            }
            expansions.insert(attempt.from, attempt.start);
            way.push(index);
            tilts.push(tilt);
        }
        pause().await;
        Self { steps: steps(&run), run, tilts, sightings, is_recursive, first_step: 0, expansions }
    }

    /// Whether a tilt starts from a state at some time after an entry.
    pub(super) fn goes_on_from(&self, state: State, after: usize) -> bool {
        self.expansions.get(&state).is_some_and(|&last| last > after)
    }

    /// The last one to have started by an entry.
    pub(super) fn tilt_at(&self, entry: usize) -> Option<&Tilt> {
        self.tilts[..self.tilts.partition_point(|tilt| tilt.start <= entry)].last()
    }

    /// A tilt, and those that led to it.
    pub(super) fn ancestry<'a>(&'a self, tilt: &'a Tilt) -> impl Iterator<Item = &'a Tilt> {
        std::iter::successors(Some(tilt), |tilt| Some(&self.tilts[tilt.parent?]))
    }

    /// The directions that led to a tilt's state.
    pub(super) fn way_to(&self, tilt: &Tilt) -> Vec<Direction> {
        let mut way: Vec<_> = self.ancestry(tilt).skip(1).map(|tilt| tilt.direction).collect();
        way.reverse();
        way
    }
}

/// Whether most tilts end as the rules say.
fn has_right_results(run: &Run, attempts: &[Attempt]) -> bool {
    let is_right = |attempt: &Attempt| {
        Some(attempt.result?.state == run.truth.edge(attempt.from, attempt.direction)?.to)
    };
    let results: Vec<_> = attempts.iter().filter_map(is_right).collect();
    results.iter().filter(|&&is_right| is_right).count() * 3 > results.len() * 2
}

/// Whether the marbles often set off another way than we think, as they do if one "tilt" plays a whole sequence.
fn are_misread(attempts: &[Attempt], sightings: &[Sightings]) -> bool {
    let sets_off_rightly = |attempt: &Attempt| {
        let along =
            |marble: usize, cell| cells_along(attempt.from[marble], attempt.direction, cell);
        // Variables pass through odd cells as they are set one by one, so a roll is judged two cells in.
        let mut seen = sightings[attempt.start..attempt.end].iter();
        seen.find_map(|both| {
            MARBLES.into_iter().find_map(|marble| {
                let cell = both[marble]?.cell;
                let is_two_cells = |way| cells_along(attempt.from[marble], way, cell) == Some(2);
                Direction::ALL.into_iter().any(is_two_cells).then(|| along(marble, cell) == Some(2))
            })
        })
    };
    let departures: Vec<_> = attempts.iter().filter_map(sets_off_rightly).collect();
    let astray = departures.iter().filter(|&&is_right| !is_right).count();
    // A bug sends a marble astray now and then, but not one time in five.
    astray > 2 && astray * 5 > departures.len()
}

impl Program {
    /// Whether a function is on the stack twice.
    fn is_within_itself(&self, run: &Run, entry: usize) -> bool {
        /// A search that recurses does so within this many calls.
        const CALLS: usize = 8;
        let functions: Vec<_> =
            run.stack(entry).take(CALLS).map(|entry| run.line(run.links[entry].first)).collect();
        (1..functions.len()).any(|at| functions[..at].contains(&functions[at]))
    }

    /// The first entry that is back at the head of the loop round a tilt, or beyond that loop.
    fn end_of_direction(&self, run: &Run, attempt: &Attempt) -> usize {
        let loop_round = |entry: usize| {
            let line = run.line(entry);
            let control = self
                .syntax
                .around(line)
                .find(|control| control.is_loop && !control.head.contains(&line))?;
            Some((&run.entries[entry], control))
        };
        let Some((frame, control)) = run.stack(attempt.start).find_map(loop_round) else {
            return attempt.end;
        };
        let is_beyond = |&entry: &usize| {
            let entry = &run.entries[entry];
            let has_left =
                control.head.contains(&entry.line) || !control.lines.contains(&entry.line);
            entry.depth < frame.depth || (entry.call == frame.call && has_left)
        };
        (attempt.start + 1..attempt.end).find(is_beyond).unwrap_or(attempt.end)
    }
}
