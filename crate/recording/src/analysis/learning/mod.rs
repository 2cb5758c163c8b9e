//! Finding a program's marbles, by comparing its variables with the rules over several runs.
//!
//! Nearly every solution has a line at which it starts a tilt. There some variables hold the state, and
//! another holds the direction. At a later line, some hold the result.

mod direction;
mod movers;
mod result;
mod start;

use super::Run;
use super::holder::Holder;
use super::truth::ahead;
use crate::State;
use crate::log::{Name, Value};
use direction::{directions, keys};
use movers::movers;
use puzzle::rules::{Direction, Outcome};
use result::result;
use start::{starts, variety};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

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
    /// From this step on, the variables tell of another state's search.
    pub(super) deadline: usize,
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

    /// Whether some call comes to a line more than once.
    fn is_looped(&self, line: usize) -> bool {
        let calls: BTreeSet<_> =
            self.visits(line).iter().map(|&step| self.entries[step].call).collect();
        calls.len() < self.visits(line).len()
    }

    /// Each visit to a line, with the step of the next.
    fn spans(&self, line: usize) -> impl Iterator<Item = (usize, usize)> {
        let visits = self.visits(line).iter().copied();
        visits.clone().zip(visits.skip(1).chain([self.entries.len()]))
    }

    /// What a probe holds when a tilt last comes to it.
    fn last_reading(&self, attempt: &Attempt, probe: Probe) -> Option<(usize, State)> {
        let visits = self.visits(probe.line);
        let within = |end| visits.partition_point(|&step| step < end);
        let visits = &visits[within(attempt.start + 1)..within(attempt.deadline)];
        // The head of the loop over the directions comes again for the next state, which is too late.
        let start = &self.entries[attempt.start];
        let is_head =
            |&&step: &&usize| probe.line < start.line && self.entries[step].call == start.call;
        let step = *visits.iter().find(is_head).or(visits.last())?;
        Some((step, self.state(step, probe.holders)?))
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
        if !known.is_borne_out(runs) {
            known.result = None;
        }
        known
    }

    /// Whether each marble often ends where the rules put it. If not, we may be watching the wrong variables.
    fn is_borne_out(&self, runs: &[Run]) -> bool {
        let attempts: Vec<_> = runs.iter().map(|run| self.attempts(run)).collect();
        [0, 1].into_iter().all(|marble| {
            let is_right = |(run, attempt): (&Run, &Attempt)| {
                let lead = run.truth.lead(attempt.from, attempt.direction)?;
                let rolls =
                    lead.outcome == Outcome::Moved && lead.to[marble] != attempt.from[marble];
                rolls.then_some(attempt.result?.1[marble] == lead.to[marble])
            };
            let rolls: Vec<_> = distinct(runs, &attempts).filter_map(is_right).collect();
            let right = rolls.iter().filter(|&&is_right| is_right).count();
            right >= 2 && right * 4 >= rolls.len()
        })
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
        let is_looped = run.is_looped(probe.line);
        let attempt = |(start, end): (usize, usize)| {
            let has_returned =
                |&step: &usize| is_looped && run.entries[step].depth < run.entries[start].depth;
            let deadline = (start + 1..end).find(has_returned).unwrap_or(end);
            let (from, direction) =
                (run.state(start, probe.holders)?, *directions.get(&run.key(start, *key)?)?);
            let attempt = Attempt { start, end, deadline, from, direction, result: None };
            Some(Attempt {
                result: self.result.and_then(|it| run.last_reading(&attempt, it)),
                ..attempt
            })
        };
        run.spans(probe.line).filter_map(attempt).collect()
    }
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
