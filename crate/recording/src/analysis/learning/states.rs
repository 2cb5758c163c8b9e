//! The lines at which some variables hold the state that is being searched from.

use super::Probe;
use crate::analysis::holder::Holder;
use crate::analysis::run::Run;
use crate::analysis::truth::MARBLES;
use puzzle::job::pause;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Of a line. They bound the work for a long run, and for a step that is full of one number.
const MOST_VISITS: usize = 400;
const MOST_HOLDERS: usize = 12;

fn visits(run: &Run, probe: Probe) -> impl Iterator<Item = usize> {
    run.visits(probe.line).iter().copied().take(MOST_VISITS)
}

/// How many of the rules' states a probe ever holds.
pub(super) fn variety(runs: &[&Run], probe: Probe) -> usize {
    let count = |run: &&Run| {
        let states = visits(run, probe).filter_map(|entry| run.state(entry, probe.holders));
        states.filter(|state| run.truth.nodes.contains_key(state)).collect::<BTreeSet<_>>().len()
    };
    runs.iter().map(count).sum()
}

/// How many of its two marbles never leave the start. The start's own variables are such.
fn constants(runs: &[&Run], probe: Probe) -> usize {
    let stays = |&marble: &usize| {
        let is_home = |run: &Run, entry| {
            run.cell(entry, probe.holders[marble])
                .is_none_or(|cell| cell == run.truth.start[marble])
        };
        runs.iter().all(|run| visits(run, probe).all(|entry| is_home(run, entry)))
    };
    MARBLES.into_iter().filter(stays).count()
}

/// Whether it often changes from one tilt to the next in a call, as working variables do that still hold the last result.
fn is_restless(runs: &[&Run], probe: Probe) -> bool {
    let mut changes = 0;
    let mut returns = 0;
    let mut is_recursive = false;
    for run in runs {
        let mut last = BTreeMap::new();
        for entry in visits(run, probe) {
            let state = run.state(entry, probe.holders);
            let Some(before) = last.insert(run.entries[entry].call, state) else { continue };
            changes += usize::from(before != state);
            returns += 1;
        }
        is_recursive |= last.len() > 1;
    }
    // A loop over a queue goes on to its next state in the same call, at every fourth tilt.
    changes * if is_recursive { 5 } else { 2 } > returns
}

/// The ways in which a line's variables hold the start, the first time that it comes up in each run.
fn probes_at(runs: &[&Run], line: usize) -> Vec<Probe> {
    let firsts: Vec<_> =
        runs.iter().filter_map(|&run| Some((run, *run.visits(line).first()?))).collect();
    let mut probes = Vec::new();
    for base in [0, 1] {
        let (run, entry) = firsts[0];
        let readings = run.readings(entry, base, |_, _| true);
        let [reds, blues] = MARBLES.map(|marble| {
            let holds_start = |holder: &Holder| {
                let is_on_start = |&(run, entry): &(&Run, usize)| {
                    run.cell(entry, *holder) == Some(run.truth.start[marble])
                };
                holder.can_hold(marble) && firsts.iter().all(is_on_start)
            };
            readings
                .iter()
                .map(|&(holder, _)| holder)
                .filter(holds_start)
                .take(MOST_HOLDERS)
                .collect::<Vec<_>>()
        });
        for red in reds {
            let partners = blues.iter().filter(|&&blue| red.goes_with(blue));
            probes.extend(partners.map(|&blue| Probe { line, holders: [red, blue] }));
        }
    }
    probes
}

/// There is one for each line, and the likeliest comes first.
pub(super) async fn candidates(runs: &[&Run]) -> Vec<Probe> {
    let Some(fullest) = runs.iter().min_by_key(|run| Reverse(run.lines().count())) else {
        return Vec::new();
    };
    let mut lines: Vec<_> =
        fullest.lines().filter(|&line| fullest.visits(line).len() > 1).collect();
    lines.sort_by_key(|&line| fullest.visits(line)[0]);
    let demerit = |probe: &Probe| {
        // A grid is second best, since it can go wrong while the variables stay right.
        let weight = if matches!(probe.holders[0], Holder::Letter { .. }) { 2 } else { 3 };
        (
            constants(runs, *probe),
            is_restless(runs, *probe),
            Reverse(variety(runs, *probe) * weight),
        )
    };
    let mut best = Vec::new();
    for line in lines {
        best.extend(probes_at(runs, line).into_iter().min_by_key(demerit));
        pause().await;
    }
    let fewest = best.iter().map(|&probe| constants(runs, probe)).min();
    best.retain(|&probe| Some(constants(runs, probe)) == fewest);
    // A program may put the marbles back only at the top of its loop. Before that they hold the last result.
    best.sort_by_cached_key(|&probe| is_restless(runs, probe));
    best
}
