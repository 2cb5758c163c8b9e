//! Finding a program's marbles and its tilts, by comparing its variables with the rules.
//!
//! A solution has a line at which it starts a tilt, or one for each direction. There some variables hold the
//! state. At a later line, some hold the result.

mod directions;
mod movers;
mod results;
mod states;

use super::holder::Holder;
use super::run::Run;
use crate::State;
use crate::log::{Name, Value};
use puzzle::job::pause;
use puzzle::rules::Direction;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// These bound the work. More tilts would teach nothing new, and a longer one has only more of the same.
const MOST_TILTS: usize = 40;
const LONGEST_TILT: usize = 600;

/// A line, and the variables that hold red and blue there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Probe {
    pub(super) line: usize,
    pub(super) holders: [Holder; 2],
}

/// What holds the direction: one variable twice, or two such as `dx` and `dy`.
type Key = [Name; 2];
/// What tells one direction from another: the line that starts the tilt, and the key's values there.
type Label = (usize, Option<[Value; 2]>);

/// Where a tilt starts, and where its result is ready.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub(super) start: Probe,
    /// `None` if the line is for one direction.
    key: Option<Key>,
    pub(super) result: Option<Probe>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Knowledge {
    /// What holds the state that is being searched from. It may be known when no tilt is.
    pub(super) state: Option<Probe>,
    pub(super) sites: Vec<Site>,
    directions: BTreeMap<Label, Direction>,
    /// Variables that follow either marble as it rolls.
    pub(super) movers: Vec<Holder>,
}

/// One tilt, as a program makes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    /// Its first entry, and the next tilt's.
    pub(super) start: usize,
    pub(super) end: usize,
    /// From this entry on, the variables tell of another state's search.
    deadline: usize,
    pub(super) site: Site,
    pub(super) from: State,
    pub(super) direction: Direction,
    pub(super) result: Option<Reading>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub(super) entry: usize,
    pub(super) state: State,
}

impl Knowledge {
    pub(super) async fn learn(all: &[&Run]) -> Self {
        // On a small board, any 1 and 2 could be a marble.
        let mut examples = all.to_vec();
        examples.retain(|run| run.logged.is_example && !run.entries.is_empty());
        let runs = &examples[..];
        let candidates = states::candidates(runs).await;
        let Some((sites, directions)) = directions::find(runs, &candidates).await else {
            let variety = |probe: &Probe| states::variety(runs, *probe);
            let state = candidates.into_iter().min_by_key(|probe| Reverse(variety(probe)));
            // The start alone, in each run, could be chance.
            return Self {
                state: state.filter(|probe| variety(probe) > runs.len()),
                ..Self::default()
            };
        };
        let mut known = Self { state: Some(sites[0].start), sites, directions, movers: Vec::new() };
        let attempts: Vec<_> = runs.iter().map(|run| known.attempts(run)).collect();
        for site in &mut known.sites {
            site.result = results::find(runs, &attempts, site.start).await;
        }
        known.movers = movers::find(runs, &attempts).await;
        pause().await;
        results::correct_directions(&mut known, all).await;
        if !results::are_borne_out(&known, runs) {
            known.sites.iter_mut().for_each(|site| site.result = None);
        }
        // The input itself has both letters, so a grid in which they never move shows nothing.
        let is_only_the_input = |site: &Site| {
            matches!(site.start.holders[0], Holder::Letter { .. })
                && site.result.is_none()
                && states::variety(runs, site.start) <= runs.len()
        };
        if known.sites.first().is_some_and(is_only_the_input) { Self::default() } else { known }
    }

    pub(super) fn base(&self) -> i32 {
        self.state.map_or(0, |probe| probe.holders[0].base())
    }

    pub(super) fn attempts(&self, run: &Run) -> Vec<Attempt> {
        let is_looped: BTreeMap<_, _> =
            self.sites.iter().map(|site| (site.start.line, run.is_looped(site))).collect();
        let attempt = |Span { site, start, end }| {
            let has_returned = |&entry: &usize| run.entries[entry].depth < run.entries[start].depth;
            let return_entry =
                if is_looped[&site.start.line] { (start..end).find(has_returned) } else { None };
            let attempt = Attempt {
                start,
                end,
                deadline: return_entry.unwrap_or(end),
                site,
                from: run.state(start, site.start.holders)?,
                direction: *self.directions.get(&run.label(start, &site)?)?,
                result: None,
            };
            Some(Attempt {
                result: site.result.and_then(|probe| run.last_reading(&attempt, probe)),
                ..attempt
            })
        };
        run.spans(&self.sites).into_iter().filter_map(attempt).collect()
    }
}

/// The entries from one start of a tilt to the next.
#[derive(Clone, Copy)]
struct Span {
    site: Site,
    start: usize,
    end: usize,
}

impl Run {
    fn spans(&self, sites: &[Site]) -> Vec<Span> {
        let end = self.whole().end;
        let of_site = |&site: &Site| {
            self.visits(site.start.line).iter().map(move |&start| Span { site, start, end })
        };
        let mut spans: Vec<_> = sites.iter().flat_map(of_site).collect();
        spans.sort_by_key(|span| span.start);
        // A function's last line is logged again as it returns.
        spans.retain(|span| {
            self.links[span.start].previous.is_none_or(|before| {
                before + 1 == span.start
                    || self.line(before) != self.line(span.start)
                    || self.links[span.start].next.is_some()
            })
        });
        for at in 1..spans.len() {
            spans[at - 1].end = spans[at].start;
        }
        spans
    }

    fn key(&self, entry: usize, [one, other]: Key) -> Option<[Value; 2]> {
        Some([self.entries[entry].get(one)?, self.entries[entry].get(other)?])
    }

    fn label(&self, entry: usize, site: &Site) -> Option<Label> {
        let values = match site.key {
            Some(key) => Some(self.key(entry, key)?),
            None => None,
        };
        Some((site.start.line, values))
    }

    /// Whether one call starts several tilts, as opposed to each being a call of its own.
    pub(super) fn is_looped(&self, site: &Site) -> bool {
        let mut calls: Vec<_> =
            self.visits(site.start.line).iter().map(|&entry| self.entries[entry].call).collect();
        calls.sort_unstable();
        site.key.is_none() || calls.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// What a probe holds when a tilt last comes to it.
    fn last_reading(&self, attempt: &Attempt, probe: Probe) -> Option<Reading> {
        let visits = self.visits(probe.line);
        let before = |end| visits.partition_point(|&entry| entry < end);
        // One line may end a direction and start the next.
        let is_next_start = attempt.site.key.is_none() && attempt.deadline == attempt.end;
        let visits = &visits
            [before(attempt.start + 1)..before(attempt.deadline + usize::from(is_next_start))];
        // The head of the loop over the directions comes again for the next state, which is too late.
        let start = &self.entries[attempt.start];
        let is_head =
            |&&entry: &&usize| probe.line < start.line && self.entries[entry].call == start.call;
        let entry = *visits.iter().find(is_head).or(visits.last())?;
        Some(Reading { entry, state: self.state(entry, probe.holders)? })
    }
}

/// One of each of the first few tilts. It is the longest, since a program may skip a tilt that it makes at another time.
fn longest_of_each<K: Ord, T>(
    tilts: impl Iterator<Item = (K, T)>,
    length: impl Fn(&T) -> usize,
) -> BTreeMap<K, T> {
    let mut longest = BTreeMap::new();
    for (key, tilt) in tilts {
        let has_room = longest.len() < MOST_TILTS;
        if longest.get(&key).map_or(has_room, |known| length(&tilt) > length(known)) {
            longest.insert(key, tilt);
        }
    }
    longest
}

fn distinct<'a>(runs: &[&'a Run], attempts: &'a [Vec<Attempt>]) -> Vec<(&'a Run, &'a Attempt)> {
    let of_run = |(&run, attempts): (&&'a Run, &'a Vec<Attempt>)| {
        let tilts =
            attempts.iter().map(|attempt| ((attempt.from, attempt.direction as u8), attempt));
        let longest = longest_of_each(tilts, |attempt| attempt.deadline - attempt.start);
        longest.into_values().map(move |attempt| (run, attempt))
    };
    runs.iter().zip(attempts).flat_map(of_run).collect()
}
