//! Finding a program's marbles, by comparing its variables with the rules over several runs.
//!
//! Nearly every solution has a line at which it starts a tilt. There some variables hold the state, and
//! another holds the direction. At a later line, some hold the result.

use super::Run;
use super::holder::Holder;
use super::truth::ahead;
use crate::log::{Name, Value};
use crate::{Cell, State};
use puzzle::rules::{Direction, Outcome, Tile, orders};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// These bound the work, for a program with many variables or a long run.
const MOST_SITES: usize = 40;
const MOST_TILTS: usize = 40;
const LONGEST_TILT: usize = 600;

/// A line, and the variables that hold red and blue there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Probe {
    pub(super) line: usize,
    pub(super) holders: [Holder; 2],
}

/// One variable twice, or two such as `dx` and `dy`.
type Key = [Name; 2];
type Directions = BTreeMap<[Value; 2], Direction>;

#[derive(Default)]
pub(super) struct Knowledge {
    /// Where a tilt starts.
    pub(super) start: Option<Probe>,
    directions: Option<(Key, Directions)>,
    /// Where its result is ready.
    pub(super) result: Option<Probe>,
    /// Variables that follow either marble as it rolls.
    pub(super) movers: Vec<Holder>,
}

/// One tilt, as a program makes it.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    /// Its first step, and the next tilt's.
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) from: State,
    pub(super) direction: Direction,
    /// With the step that has it.
    pub(super) result: Option<(usize, State)>,
}

impl Run {
    pub(super) fn visits(&self, line: usize) -> &[usize] {
        self.visits.get(&line).map_or(&[], Vec::as_slice)
    }

    fn key(&self, step: usize, [one, other]: Key) -> Option<[Value; 2]> {
        Some([self.entries[step].get(one)?, self.entries[step].get(other)?])
    }

    /// Each visit to a line, with the step of the next.
    fn spans(&self, line: usize) -> impl Iterator<Item = (usize, usize)> {
        let visits = self.visits(line).iter().copied();
        visits.clone().zip(visits.skip(1).chain([self.entries.len()]))
    }

    /// What a probe holds when a tilt last comes to it.
    fn last_reading(&self, attempt: &Attempt, probe: Probe) -> Option<(usize, State)> {
        let visits = self.visits(probe.line);
        let step = *visits[..visits.partition_point(|&step| step < attempt.end)].last()?;
        Some((step, self.state(step, probe.holders).filter(|_| step > attempt.start)?))
    }
}

impl Knowledge {
    /// `chosen` are the variables that the user has named.
    pub(super) fn learn(runs: &[Run], chosen: Option<[Holder; 2]>) -> Self {
        let starts = starts(runs);
        let sites = starts
            .iter()
            .flat_map(|&start| keys(runs, start).into_iter().map(move |key| (start, key)));
        let rated: Vec<_> = sites
            .take(MOST_SITES)
            .map(|(start, key)| (directions(runs, start, key), start, key))
            .collect();
        // A line further into the tilt explains about as much.
        let enough = rated.iter().map(|it| it.0.0 * 2 / 3).fold(3, usize::max);
        let Some(((_, directions), start, key)) = rated.into_iter().find(|it| it.0.0 >= enough)
        else {
            let start = starts.into_iter().min_by_key(|&start| Reverse(variety(runs, start)));
            let is_varied = |start: &Probe| variety(runs, *start) > runs.len();
            return Self { start: start.filter(is_varied), ..Self::default() };
        };
        let mut known =
            Self { start: Some(start), directions: Some((key, directions)), ..Self::default() };
        let attempts: Vec<_> = runs.iter().map(|run| known.attempts(run)).collect();
        known.result = result(runs, &attempts, start, chosen);
        known.movers = movers(runs, &attempts, start);
        if known.result.is_some() {
            known.correct_directions(runs);
        }
        known
    }

    /// The results outrank the first guess: a value stands for the way that its tilts mostly move the marbles.
    fn correct_directions(&mut self, runs: &[Run]) {
        let mut seen = [[0; 4]; 4];
        for attempt in runs.iter().flat_map(|run| self.attempts(run)) {
            let Some((_, held)) = attempt.result else { continue };
            for way in Direction::ALL {
                let has_rolled = |marble: usize| {
                    (1..10).any(|cells| ahead(attempt.from[marble], way, cells) == held[marble])
                };
                seen[attempt.direction as usize][way as usize] +=
                    usize::from(has_rolled(0) || has_rolled(1));
            }
        }
        for direction in self.directions.iter_mut().flat_map(|it| it.1.values_mut()) {
            let tally = seen[*direction as usize];
            let most = Direction::ALL
                .into_iter()
                .find(|&way| tally[way as usize] * 4 > tally.iter().sum::<usize>() * 3);
            *direction = most.unwrap_or(*direction);
        }
    }

    pub(super) fn attempts(&self, run: &Run) -> Vec<Attempt> {
        let (Some(probe), Some((key, directions))) = (self.start, &self.directions) else {
            return Vec::new();
        };
        let attempt = |(start, end)| {
            let (from, direction) =
                (run.state(start, probe.holders)?, *directions.get(&run.key(start, *key)?)?);
            let attempt = Attempt { start, end, from, direction, result: None };
            Some(Attempt {
                result: self.result.and_then(|it| run.last_reading(&attempt, it)),
                ..attempt
            })
        };
        run.spans(probe.line).filter_map(attempt).collect()
    }
}

/// How many of the rules' states a probe ever holds.
fn variety(runs: &[Run], probe: Probe) -> usize {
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

/// Whether it changes from most tilts to the next in one call, as working variables do that still hold the last result.
fn is_restless(runs: &[Run], probe: Probe) -> bool {
    let (mut changes, mut all) = (0, 0);
    for run in runs {
        for pair in run.visits(probe.line).windows(2) {
            let is_same_call = run.entries[pair[0]].call == run.entries[pair[1]].call;
            changes += usize::from(
                is_same_call
                    && run.state(pair[0], probe.holders) != run.state(pair[1], probe.holders),
            );
            all += usize::from(is_same_call);
        }
    }
    changes * 2 > all
}

/// The probes that first hold the start in every run. There is one for each line, and the earliest comes first.
fn starts(runs: &[Run]) -> Vec<Probe> {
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
    best
}

/// The variables that have as many values at a line as there are directions, or one fewer.
fn keys(runs: &[Run], start: Probe) -> Vec<Key> {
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
            let is_looped =
                visits.iter().map(|&step| run.entries[step].call).collect::<BTreeSet<_>>().len()
                    < visits.len();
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
    let few: Vec<_> = names.filter(|&name| matches!(count([name; 2]), Some(3 | 4))).collect();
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
fn directions(runs: &[Run], start: Probe, key: Key) -> (usize, Directions) {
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

/// One of each of the first few tilts. It is the longest, since a program may skip a tilt that it makes at another time.
fn longest_of_each<K: Ord, T>(
    tilts: impl Iterator<Item = (K, T)>,
    length: impl Fn(&T) -> usize,
) -> BTreeMap<K, T> {
    let mut longest = BTreeMap::new();
    for (key, tilt) in tilts {
        if longest
            .get(&key)
            .map_or(longest.len() < MOST_TILTS, |known| length(&tilt) > length(known))
        {
            longest.insert(key, tilt);
        }
    }
    longest
}

fn distinct<'a>(
    runs: &'a [Run],
    attempts: &'a [Vec<Attempt>],
) -> impl Iterator<Item = (&'a Run, &'a Attempt)> {
    runs.iter().zip(attempts).flat_map(|(run, attempts)| {
        let tilts = attempts.iter().map(|it| ((it.from, it.direction as u8), it));
        longest_of_each(tilts, |it| it.end - it.start)
            .into_values()
            .map(move |attempt| (run, attempt))
    })
}

/// The cells that a marble rolls through, with both ends.
fn path(attempt: &Attempt, marble: usize, to: State) -> Vec<Cell> {
    let length = attempt.from[marble].iter().zip(to[marble]).map(|(a, b)| (a - b).abs()).sum();
    (0..=length).map(|cells| ahead(attempt.from[marble], attempt.direction, cells)).collect()
}

/// The probe that holds the states which the program goes on from. So a wrong tilt can't hide it.
fn result(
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

/// The pairs of variables that pass through the cells of a roll, both across and down.
fn movers(runs: &[Run], attempts: &[Vec<Attempt>], start: Probe) -> Vec<Holder> {
    let mut votes: BTreeMap<Holder, [usize; 2]> = BTreeMap::new();
    for (run, attempt) in distinct(runs, attempts) {
        let Some(lead) = run.truth.lead(attempt.from, attempt.direction) else { continue };
        for marble in [0, 1].into_iter().filter(|&marble| lead.to[marble] != attempt.from[marble]) {
            let holders_at = |cells| -> BTreeSet<_> {
                let cell = ahead(attempt.from[marble], attempt.direction, cells);
                let steps = (attempt.start..attempt.end).take(LONGEST_TILT);
                steps
                    .flat_map(|step| run.holders_of(step, marble, cell, start.holders[0].base()))
                    .collect()
            };
            for &holder in holders_at(0).intersection(&holders_at(1)) {
                votes.entry(holder).or_default()[attempt.direction as usize / 2] += 1;
            }
        }
    }
    let strength = |[across, down]: [usize; 2]| across.min(down);
    let strongest = votes.values().copied().map(strength).max().unwrap_or(0);
    votes.retain(|holder, votes| {
        strength(*votes) * 3 > strongest && !matches!(holder, Holder::Letter { .. })
    });
    // Whether over a third of the tilts that move a holder put it on such a cell.
    let is_often = |holder: Holder, is_such: &dyn Fn(&Run, &Attempt, Cell) -> bool| {
        let (mut such, mut all) = (0, 0);
        for (run, attempt) in distinct(runs, attempts) {
            let cells = (attempt.start..attempt.end)
                .take(LONGEST_TILT)
                .filter_map(|step| run.cell(step, holder));
            // A cell that it keeps for one step may have only its row set.
            let cells: Vec<_> = cells
                .filter(|&cell| cell != [0, 0] && Some(cell) != run.cell(attempt.start, holder))
                .collect();
            let mut settled =
                cells.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
            such += usize::from(settled.any(|cell| is_such(run, attempt, cell)));
            all += usize::from(!cells.is_empty());
        }
        such * 3 > all
    };
    let is_astray = |_: &Run, attempt: &Attempt, cell: Cell| {
        let fixed = attempt.direction as usize / 2;
        attempt.from.iter().all(|from| from[fixed] != cell[fixed])
    };
    // A variable that looks a cell ahead goes into the walls, which a marble seldom does.
    let is_in_wall = |run: &Run, _: &Attempt, cell| run.truth.tile(cell) == Some(Tile::Wall);
    let movers = votes.into_keys().filter(|&holder| !is_often(holder, &is_astray));
    let (looking, rolling): (Vec<_>, Vec<_>) =
        movers.partition(|&holder| is_often(holder, &is_in_wall));
    if rolling.is_empty() { looking } else { rolling }
}
