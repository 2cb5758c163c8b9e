//! The lines at which a tilt may start, and the variables that hold the state there.

use super::Probe;
use crate::analysis::Run;
use crate::analysis::holder::Holder;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// How many of the rules' states a probe ever holds.
pub(super) fn variety(runs: &[Run], probe: Probe) -> usize {
    let count = |run: &Run| {
        let states =
            run.visits(probe.line).iter().filter_map(|&step| run.state(step, probe.holders));
        states.filter(|state| run.truth.nodes.contains_key(state)).collect::<BTreeSet<_>>().len()
    };
    runs.iter().map(count).sum()
}

/// How many of its two marbles never leave the start. The start's own variables are such.
fn constants(runs: &[Run], probe: Probe) -> usize {
    let stays = |&marble: &usize| {
        let is_home = |run: &Run, step| {
            run.cell(step, probe.holders[marble]).is_none_or(|it| it == run.truth.start[marble])
        };
        runs.iter().all(|run| run.visits(probe.line).iter().all(|&step| is_home(run, step)))
    };
    [0, 1].into_iter().filter(stays).count()
}

/// Whether it often changes from one tilt to the next in a call, as working variables do that still hold the last result.
fn is_restless(runs: &[Run], probe: Probe) -> bool {
    let (mut changes, mut all, mut is_recursive) = (0, 0, false);
    for run in runs {
        let mut last = BTreeMap::new();
        for &step in run.visits(probe.line) {
            let state = run.state(step, probe.holders);
            let Some(before) = last.insert(run.entries[step].call, state) else { continue };
            changes += usize::from(before != state);
            all += 1;
        }
        is_recursive |= last.len() > 1;
    }
    // A loop over a queue goes on to its next state in the same call.
    changes * if is_recursive { 5 } else { 2 } > all
}

/// The probes that first hold the start in every run. There is one for each line, and the likeliest comes first.
pub(super) fn starts(runs: &[Run]) -> Vec<Probe> {
    let Some(first) = runs.first() else { return Vec::new() };
    let mut probes = Vec::new();
    for (&line, visits) in first.visits.iter().filter(|it| it.1.len() > 1) {
        for base in [0, 1] {
            let [reds, blues] = [0, 1].map(|marble| {
                let holds_start = |holder: &Holder| {
                    runs.iter().all(|run| {
                        let first = run.visits(line).first();
                        first.is_none_or(|&step| {
                            run.cell(step, *holder) == Some(run.truth.start[marble])
                        })
                    })
                };
                let holders = first.holders_of(visits[0], marble, first.truth.start[marble], base);
                holders.into_iter().filter(holds_start).take(16).collect::<Vec<_>>()
            });
            for red in reds {
                probes.extend(
                    blues
                        .iter()
                        .filter(|&&blue| red.goes_with(blue))
                        .map(|&blue| Probe { line, holders: [red, blue] }),
                );
            }
        }
    }
    probes.sort_by_key(|probe| first.visits(probe.line)[0]);
    let merit = |probe: &Probe| {
        // A grid is second best, since it can go wrong while the variables stay right.
        let weight = if matches!(probe.holders[0], Holder::Letter { .. }) { 2 } else { 3 };
        (
            constants(runs, *probe),
            is_restless(runs, *probe),
            Reverse(variety(runs, *probe) * weight),
        )
    };
    let lines = probes.chunk_by(|a, b| a.line == b.line);
    let mut best: Vec<_> =
        lines.filter_map(|line| line.iter().copied().min_by_key(merit)).collect();
    let fewest = best.iter().map(|&probe| constants(runs, probe)).min();
    best.retain(|&probe| Some(constants(runs, probe)) == fewest);
    // A program may put the marbles back only at the top of its loop. Before that they hold the last result.
    best.sort_by_cached_key(|&probe| is_restless(runs, probe));
    best
}
