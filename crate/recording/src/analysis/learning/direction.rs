//! The variable that holds a tilt's direction, and what each of its values stands for.

use super::{Directions, Key, LONGEST_TILT, Probe, longest_of_each};
use crate::Cell;
use crate::analysis::Run;
use crate::analysis::holder::Holder;
use crate::analysis::truth::ahead;
use crate::log::Value;
use puzzle::rules::{Direction, Outcome, orders};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The variables that have as many values at a line as there are directions, or one fewer.
pub(super) fn keys(runs: &[Run], start: Probe) -> Vec<Key> {
    let count = |key: Key| {
        let mut values = BTreeSet::new();
        for run in runs {
            for &step in run.visits(start.line).iter().take(400) {
                values.insert(run.key(step, key)?);
            }
        }
        Some(values.len())
    };
    // One call tries several directions from one state, unless each tilt is a call of its own.
    let fans_out = |key: &Key| {
        runs.iter().any(|run| {
            let visits = run.visits(start.line);
            let is_looped = run.is_looped(start.line);
            let is_recursive =
                visits.iter().any(|&step| run.entries[step].depth != run.entries[visits[0]].depth);
            let mut tried: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
            for &step in visits.iter().take(400) {
                let call = (is_looped && is_recursive).then_some(run.entries[step].call);
                tried
                    .entry((call, run.state(step, start.holders)))
                    .or_default()
                    .insert(run.key(step, *key));
            }
            tried.values().any(|values| values.len() >= 3)
        })
    };
    // A line inside a roll comes round many times in one tilt.
    let starts_each_once = |key: &Key| {
        let (mut repeats, mut all) = (0, 0);
        for run in runs {
            let tilt = |step: usize| (run.entries[step].call, run.key(step, *key));
            repeats += run
                .visits(start.line)
                .windows(2)
                .filter(|pair| tilt(pair[0]) == tilt(pair[1]))
                .count();
            all += run.visits(start.line).len();
        }
        repeats * 10 <= all
    };
    let names = runs[0].entries[runs[0].visits(start.line)[0]].values.iter().map(|it| it.0);
    // Two with two values each may be an axis and a sign.
    let few: Vec<_> = names.filter(|&name| matches!(count([name; 2]), Some(2..=4))).collect();
    let pairs = few.windows(2).map(|pair| [pair[0], pair[1]]);
    let all: Vec<_> = few
        .iter()
        .map(|&name| [name; 2])
        .chain(pairs)
        .filter(fans_out)
        .filter(starts_each_once)
        .collect();
    let with = |wanted| {
        all.iter().copied().filter(|&key| count(key) == Some(wanted)).take(3).collect::<Vec<_>>()
    };
    Some(with(4)).filter(|keys| !keys.is_empty()).unwrap_or_else(|| with(3))
}

/// The directions that a key's values best stand for, and how many marbles then come to the right cell.
pub(super) fn directions(runs: &[Run], start: Probe, key: Key) -> (usize, Directions) {
    let mut votes: BTreeMap<[Value; 2], [usize; 4]> = BTreeMap::new();
    for run in runs {
        let depth = |step: usize| run.entries.get(step).map(|entry| entry.depth);
        let tilts = run.spans(start.line).filter_map(|(first, end)| {
            let end = (first..end).find(|&step| depth(step) < depth(first)).unwrap_or(end);
            Some(((run.state(first, start.holders)?, run.key(first, key)?), first..end))
        });
        // A tilt that recurses is the most telling.
        let is_recursion = |steps: &Range<usize>| depth(steps.end) > depth(steps.start);
        for ((from, value), steps) in longest_of_each(tilts, |steps| {
            steps.len() + LONGEST_TILT * usize::from(is_recursion(steps))
        }) {
            let (tally, Some(node)) = (votes.entry(value).or_default(), run.truth.nodes.get(&from))
            else {
                continue;
            };
            let reaching = |marble: usize, cell: Cell| -> BTreeSet<_> {
                let steps = steps.clone().take(LONGEST_TILT).filter(|_| cell != from[marble]);
                steps
                    .flat_map(|step| run.holders_of(step, marble, cell, start.holders[0].base()))
                    .collect()
            };
            // A wrong roll may still set off the right way.
            let signs = Direction::ALL.map(|direction| {
                let to = node.leads[direction as usize].to;
                let cells = |marble: usize| {
                    [
                        ahead(from[marble], direction, i32::from(to[marble] != from[marble])),
                        to[marble],
                    ]
                };
                [0, 1].map(|marble| {
                    cells(marble).map(|cell| {
                        let mut holders = reaching(marble, cell);
                        holders.retain(|&it| run.cell(steps.start, it) != Some(cell));
                        holders
                    })
                })
            });
            for (direction, lead) in node.leads.iter().enumerate() {
                // A loop over all the cells goes both across and down.
                let crosswise = signs[(direction ^ 2) & 2..][..2].as_flattened().as_flattened();
                let is_telling = |holders: &&BTreeSet<Holder>| {
                    holders.iter().any(|it| crosswise.iter().all(|other| !other.contains(it)))
                };
                tally[direction] +=
                    signs[direction].as_flattened().iter().filter(is_telling).count().pow(2);
                let is_next = is_recursion(&steps)
                    && lead.outcome == Outcome::Moved
                    && run.state(steps.end, start.holders) == Some(lead.to);
                tally[direction] += 16 * usize::from(is_next);
            }
        }
    }
    let score = |order: &[Direction; 4]| {
        votes.values().zip(order).map(|(tally, &it)| tally[it as usize]).sum::<usize>()
    };
    let best = orders().max_by_key(score).unwrap_or(Direction::ALL);
    // What arrives whichever the direction says nothing.
    let chance = orders().map(|order| score(&order)).sum::<usize>() / 24;
    (score(&best) - chance, votes.keys().copied().zip(best).collect())
}
