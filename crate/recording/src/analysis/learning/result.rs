//! The line at which a tilt's result is ready, and the variables that hold it.

use super::{Attempt, Probe, distinct};
use crate::analysis::Run;
use crate::analysis::holder::Holder;
use crate::analysis::truth::ahead;
use crate::{Cell, State};
use puzzle::rules::Outcome;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The cells that a marble rolls through, with both ends.
fn path(attempt: &Attempt, marble: usize, to: State) -> Vec<Cell> {
    let length = attempt.from[marble].iter().zip(to[marble]).map(|(a, b)| (a - b).abs()).sum();
    (0..=length).map(|cells| ahead(attempt.from[marble], attempt.direction, cells)).collect()
}

/// The probe that holds the states which the program goes on from. So a wrong tilt can't hide it.
pub(super) fn result(
    runs: &[Run],
    attempts: &[Vec<Attempt>],
    start: Probe,
    chosen: Option<[Holder; 2]>,
) -> Option<Probe> {
    let mut votes: [BTreeMap<usize, BTreeMap<Holder, usize>>; 2] = Default::default();
    for (run, attempt) in distinct(runs, attempts) {
        let Some(lead) = run
            .truth
            .lead(attempt.from, attempt.direction)
            .filter(|it| it.outcome == Outcome::Moved)
        else {
            continue;
        };
        let last_visits: BTreeMap<_, _> =
            (attempt.start + 1..attempt.end).map(|step| (run.entries[step].line, step)).collect();
        for (&line, &step) in &last_visits {
            for marble in [0, 1] {
                for cell in path(attempt, marble, lead.to).into_iter().skip(1) {
                    for holder in run.holders_of(step, marble, cell, start.holders[0].base()) {
                        let weight = if cell == lead.to[marble] { 3 } else { 1 };
                        *votes[marble].entry(line).or_default().entry(holder).or_default() +=
                            weight;
                    }
                }
            }
        }
    }
    let favourites = |marble: usize, line| {
        let mut all: Vec<_> = votes[marble].get(&line).into_iter().flatten().collect();
        all.sort_by_key(|it| Reverse(it.1));
        all.into_iter().take(3).map(|it| *it.0).collect::<Vec<_>>()
    };
    let mut probes = Vec::new();
    for &line in votes[0].keys() {
        for red in favourites(0, line) {
            probes.extend(
                favourites(1, line)
                    .into_iter()
                    .filter(|&blue| red.goes_with(blue))
                    .map(|blue| Probe { line, holders: [red, blue] }),
            );
        }
    }
    if probes.iter().any(|probe| Some(probe.holders) == chosen) {
        probes.retain(|probe| Some(probe.holders) == chosen);
    }

    let rate = |probe: Probe| {
        let (mut moves, mut feeds, mut merit, mut lateness) = (0, 0, 0, 0);
        let mut readings = 0;
        for (run, attempts) in runs.iter().zip(attempts) {
            let (mut made, mut fed) = (BTreeSet::new(), BTreeSet::new());
            for attempt in attempts {
                fed.extend(made.get(&attempt.from).copied());
                made.extend(
                    run.last_reading(attempt, probe)
                        .map(|it| it.1)
                        .filter(|&it| it != attempt.from),
                );
            }
            feeds += fed.len();
        }
        for (run, attempt) in distinct(runs, attempts) {
            let lead = run
                .truth
                .lead(attempt.from, attempt.direction)
                .filter(|it| it.outcome == Outcome::Moved);
            if let Some((lead, (step, state))) = lead.zip(run.last_reading(attempt, probe)) {
                let is_on_path =
                    |marble: usize| path(attempt, marble, lead.to).contains(&state[marble]);
                moves += usize::from(state != attempt.from && is_on_path(0) && is_on_path(1));
                merit += if state == lead.to { 1 } else { -1 };
                readings += 1;
                lateness += step - attempt.start;
            }
        }
        // Numbers that are seldom on the way of a roll are no marbles.
        (if moves * 2 >= readings { moves } else { 0 }, (feeds, merit, lateness, probe))
    };
    let rated: Vec<_> = probes.into_iter().map(rate).collect();
    let most = rated.iter().map(|it| it.0).max().filter(|&most| most >= 2)?;
    // The line that takes a state out of the queue feeds everything, but is no tilt's result.
    rated.into_iter().filter(|it| it.0 * 2 >= most).map(|it| it.1).max().map(|it| it.3)
}
