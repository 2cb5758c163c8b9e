//! The line at which a tilt's result is ready, and the variables that hold it.

use super::{Attempt, Knowledge, LONGEST_TILT, Probe, distinct};
use crate::Cell;
use crate::analysis::holder::Holder;
use crate::analysis::run::Run;
use crate::analysis::truth::{BLUE, Edge, MARBLES, RED, cells_along};
use puzzle::job::pause;
use puzzle::rules::{Direction, Outcome};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

/// Of a run, and of one marble's holders at a line. They bound the work.
const MOST_ATTEMPTS: usize = 400;
const MOST_HOLDERS: usize = 3;

/// How like a result a probe is. The fields are in the order of their weight.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    /// The states that it holds and that the program later goes on from. A wrong tilt can't spoil this.
    fed: usize,
    /// Right results, less wrong ones.
    merit: i32,
    /// Whether it holds the marbles as the start does. A key that is worked out from them is only a copy.
    is_alike: bool,
    lateness: usize,
}

fn moving_edge(run: &Run, attempt: &Attempt) -> Option<Edge> {
    run.truth.edge(attempt.from, attempt.direction).filter(|edge| edge.outcome == Outcome::Moved)
}

/// How many cells into a marble's roll a cell is, if it is on the way.
fn on_the_way(attempt: &Attempt, edge: Edge, marble: usize, cell: Cell) -> Option<i32> {
    let along = |cell| cells_along(attempt.from[marble], attempt.direction, cell);
    along(cell).filter(|&cells| cells >= 0 && Some(cells) <= along(edge.to[marble]))
}

pub(super) async fn find(runs: &[&Run], attempts: &[Vec<Attempt>], start: Probe) -> Option<Probe> {
    let mut tilts = distinct(runs, attempts);
    tilts.retain(|(_, attempt)| attempt.site.start == start);
    let mut rated = Vec::new();
    for probe in candidates(&tilts, start).await {
        let (moves, rating) = rate(&tilts, probe);
        let fed = runs
            .iter()
            .zip(attempts)
            .map(|(run, attempts)| count_fed(run, attempts, start, probe))
            .sum();
        let is_alike = discriminant(&probe.holders[0]) == discriminant(&start.holders[0]);
        rated.push((moves, Rating { fed, is_alike, ..rating }, probe));
        pause().await;
    }
    let most = rated.iter().map(|&(moves, ..)| moves).max().filter(|&most| most >= 2)?;
    // The line that takes a state out of the queue feeds everything, but is no tilt's result.
    rated.retain(|&(moves, ..)| moves * 2 >= most);
    rated.into_iter().max_by_key(|&(_, rating, _)| rating).map(|(.., probe)| probe)
}

/// Those whose variables are most often on the marbles' ways, when a tilt last comes to their line.
async fn candidates(tilts: &[(&Run, &Attempt)], start: Probe) -> Vec<Probe> {
    let mut votes: BTreeMap<usize, [BTreeMap<Holder, usize>; 2]> = BTreeMap::new();
    for &(run, attempt) in tilts {
        let Some(edge) = moving_edge(run, attempt) else { continue };
        let entries =
            (attempt.start + 1..=attempt.end.min(run.whole().end - 1)).take(4 * LONGEST_TILT);
        let last_visits: BTreeMap<_, _> = entries.map(|entry| (run.line(entry), entry)).collect();
        for (line, entry) in last_visits {
            for (holder, cell) in run.readings(entry, start.holders[0].base(), |_, _| true) {
                let has_rolled = |&marble: &usize| {
                    holder.can_hold(marble) && on_the_way(attempt, edge, marble, cell) > Some(0)
                };
                for marble in MARBLES.into_iter().filter(has_rolled) {
                    let weight = if cell == edge.to[marble] { 3 } else { 1 };
                    *votes.entry(line).or_default()[marble].entry(holder).or_default() += weight;
                }
            }
        }
        pause().await;
    }
    let mut probes = Vec::new();
    for (line, votes) in votes {
        let [reds, blues] = votes.map(|votes| {
            let mut holders: Vec<_> = votes.keys().copied().collect();
            holders.sort_by_key(|holder| Reverse(votes[holder]));
            holders.truncate(MOST_HOLDERS);
            holders
        });
        for red in reds {
            let partners = blues.iter().filter(|&&blue| red.goes_with(blue));
            probes.extend(partners.map(|&blue| Probe { line, holders: [red, blue] }));
        }
    }
    probes
}

/// With how many of the tilts it shows as a move along the right ways.
fn rate(tilts: &[(&Run, &Attempt)], probe: Probe) -> (usize, Rating) {
    let mut rating = Rating::default();
    let mut moves = 0;
    let mut readings = 0;
    for &(run, attempt) in tilts {
        let Some((edge, reading)) = moving_edge(run, attempt).zip(run.last_reading(attempt, probe))
        else {
            continue;
        };
        let is_on_the_way =
            |marble| on_the_way(attempt, edge, marble, reading.state[marble]).is_some();
        moves +=
            usize::from(reading.state != attempt.from && is_on_the_way(RED) && is_on_the_way(BLUE));
        readings += 1;
        rating.merit += if reading.state == edge.to { 1 } else { -1 };
        rating.lateness += reading.entry - attempt.start;
    }
    // Numbers that are seldom on the way of a roll are no marbles.
    (if moves * 2 >= readings { moves } else { 0 }, rating)
}

fn count_fed(run: &Run, attempts: &[Attempt], start: Probe, probe: Probe) -> usize {
    let mut made = BTreeSet::new();
    let mut fed = BTreeSet::new();
    for attempt in attempts.iter().take(MOST_ATTEMPTS) {
        fed.extend(made.get(&attempt.from).copied());
        if attempt.site.start == start {
            let state = run.last_reading(attempt, probe).map(|reading| reading.state);
            made.extend(state.filter(|&state| state != attempt.from));
        }
    }
    fed.len()
}

/// What the tilts under one label show of each direction.
#[derive(Default)]
struct Tally {
    /// With a result.
    tilts: usize,
    /// With none, though a marble should have moved.
    fruitless: usize,
    /// In how many a marble rolled that way.
    rolled: [usize; 4],
    /// In how many one rolled farther than a slip in a step back could take it.
    rolled_far: [usize; 4],
    /// In how many the result is that direction's.
    right: [usize; 4],
}

impl Tally {
    /// Nothing ever comes of its tilts, so it has its direction only because no other label does.
    fn is_only_a_guess(&self) -> bool {
        /// Fewer might all lead to states that were known already.
        const MANY: usize = 8;
        self.tilts == 0 && self.fruitless >= MANY
    }

    fn is_mixed(&self) -> bool {
        let all: usize = self.rolled_far.iter().sum();
        self.rolled_far.iter().filter(|&&count| count >= 2 && count * 4 >= all).count() > 1
    }
}

/// The results outrank the first guess: a label stands for the way that its tilts mostly move the marbles.
pub(super) async fn correct_directions(known: &mut Knowledge, runs: &[&Run]) {
    let mut tallies: [Tally; 4] = Default::default();
    for run in runs {
        let mut last_result = None;
        for attempt in known.attempts(run) {
            let tally = &mut tallies[attempt.direction as usize];
            let Some(result) = attempt.result else {
                tally.fruitless += usize::from(moving_edge(run, &attempt).is_some());
                continue;
            };
            // A tilt that a program leaves out keeps the last one's result.
            let is_new = last_result.replace(result.state) != Some(result.state);
            tally.tilts += 1;
            for way in Direction::ALL {
                let along =
                    |marble: usize| cells_along(attempt.from[marble], way, result.state[marble]);
                let farthest = along(RED).max(along(BLUE));
                let right = run.truth.edge(attempt.from, way).map(|edge| edge.to);
                tally.rolled[way as usize] += usize::from(farthest > Some(0));
                tally.rolled_far[way as usize] += usize::from(is_new && farthest > Some(1));
                tally.right[way as usize] += usize::from(right == Some(result.state));
            }
        }
        pause().await;
    }
    // Whatever was taken for the direction isn't one, so nothing may be said of any tilt.
    if tallies.iter().any(Tally::is_mixed) {
        known.sites.clear();
    }
    let has_results = tallies.iter().any(|tally| tally.tilts > 0);
    known.directions.retain(|_, way| !has_results || !tallies[*way as usize].is_only_a_guess());
    for direction in known.directions.values_mut() {
        let Tally { tilts, rolled, right, .. } = tallies[*direction as usize];
        let is_usual =
            |way: &Direction| rolled[*way as usize] * 4 > rolled.iter().sum::<usize>() * 3;
        // A search that is cut short may never have moved a marble that way.
        let always_fits = |way: &Direction| right[*way as usize] == tilts;
        let mut ways = [*direction].into_iter().chain(Direction::ALL);
        *direction = ways.clone().find(is_usual).or(ways.find(always_fits)).unwrap_or(*direction);
    }
}

/// Whether each marble often ends where the rules put it. If not, we may be watching the wrong variables.
pub(super) fn are_borne_out(known: &Knowledge, runs: &[&Run]) -> bool {
    let attempts: Vec<_> = runs.iter().map(|run| known.attempts(run)).collect();
    MARBLES.into_iter().all(|marble| {
        let is_right = |(run, attempt): (&Run, &Attempt)| {
            let to = moving_edge(run, attempt)?.to[marble];
            (to != attempt.from[marble]).then_some(attempt.result?.state[marble] == to)
        };
        let rolls: Vec<_> = distinct(runs, &attempts).into_iter().filter_map(is_right).collect();
        let right = rolls.iter().filter(|&&is_right| is_right).count();
        right >= 2 && right * 4 >= rolls.len()
    })
}
