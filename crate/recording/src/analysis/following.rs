//! Where a program has each marble at each entry of a run.

use super::holder::Holder;
use super::learning::{Attempt, Knowledge};
use super::run::Run;
use super::truth::{MARBLES, ahead, cells_along};
use crate::Cell;
use puzzle::job::pause;
use puzzle::rules::Tile;
use std::collections::HashMap;

/// A marble, where one of the program's variables last put it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sighting {
    pub(super) cell: Cell,
    pub(super) holder: Holder,
    /// At which the holder was read.
    pub(super) entry: usize,
}

/// Red's and blue's.
pub(super) type Sightings = [Option<Sighting>; 2];

struct Follower<'a> {
    run: &'a Run,
    /// By call: what each holder last held, and which marble each mover has.
    held: HashMap<(u32, Holder), Cell>,
    carried: HashMap<(u32, Holder), usize>,
    sightings: Sightings,
}

/// `chosen` are the only variables to follow, if the user has named any.
pub(super) async fn follow(
    run: &Run,
    known: &Knowledge,
    attempts: &[Attempt],
    chosen: Option<[Holder; 2]>,
) -> Vec<Sightings> {
    let probes = known
        .sites
        .iter()
        .flat_map(|site| [Some(site.start), site.result])
        .chain([known.state])
        .flatten();
    let mut own: Vec<_> =
        chosen.map_or(probes.map(|probe| probe.holders).collect(), |chosen| vec![chosen]);
    own.sort();
    own.dedup();
    // A pair with one of their variables in it is them again, or a mixture.
    let is_apart = |mover: &Holder| {
        own.as_flattened()
            .iter()
            .all(|holder| !matches!(holder, Holder::Pair { .. }) || holder.goes_with(*mover))
    };
    let movers: Vec<_> =
        known.movers.iter().copied().filter(|mover| chosen.is_none() && is_apart(mover)).collect();
    let search_start =
        known.state.and_then(|probe| run.visits(probe.line).first().copied()).unwrap_or(0);

    let mut follower =
        Follower { run, held: HashMap::new(), carried: HashMap::new(), sightings: [None; 2] };
    let mut all = Vec::new();
    for entry in 0..run.entries.len() {
        let attempt = attempts[..attempts.partition_point(|attempt| attempt.start <= entry)].last();
        for &mover in &movers {
            follower.follow_mover(entry, mover, attempt);
        }
        for (marble, holder) in own.iter().flat_map(|&holders| holders.into_iter().enumerate()) {
            // Before the search, its variables may serve other ends.
            let is_due =
                |&(cell, _): &(Cell, _)| entry >= search_start || cell == run.truth.start[marble];
            if let Some((cell, _)) = follower.change(entry, holder).filter(is_due) {
                follower.sightings[marble] = Some(Sighting { cell, holder, entry });
            }
        }
        if let (Some(state), None) = (known.state, chosen) {
            follower.complete_state(entry, state.holders);
        }
        if let (Some(attempt), None) = (attempt, chosen) {
            follower.settle(entry, attempt);
        }
        all.push(follower.sightings);
        if entry % 500 == 0 {
            pause().await;
        }
    }
    all
}

impl Follower<'_> {
    /// The holder's cell, if that has changed, and the one before.
    fn change(&mut self, entry: usize, holder: Holder) -> Option<(Cell, Option<Cell>)> {
        let cell = self.run.cell(entry, holder)?;
        let before = self.held.insert((self.run.entries[entry].call, holder), cell);
        let is_unset =
            before.is_none() && self.run.truth.tile(cell).is_none_or(|tile| tile == Tile::Wall);
        (before != Some(cell) && !is_unset).then_some((cell, before))
    }

    /// A mover takes up the marble whose cell it is put on, and keeps it while it goes a cell at a time.
    fn follow_mover(&mut self, entry: usize, holder: Holder, attempt: Option<&Attempt>) {
        let (Some((cell, before)), Some(attempt)) = (self.change(entry, holder), attempt) else {
            return;
        };
        let key = (self.run.entries[entry].call, holder);
        let is_rolling =
            before.and_then(|before| cells_along(before, attempt.direction, cell)).map(i32::abs)
                == Some(1);
        let carried = if is_rolling { self.carried.get(&key).copied() } else { None };
        let starting = |cells| {
            attempt.from.iter().position(|&from| ahead(from, attempt.direction, cells) == cell)
        };
        if let Some(marble) = carried.or(starting(0)).or(starting(1)) {
            self.carried.insert(key, marble);
            self.sightings[marble] = Some(Sighting { cell, holder, entry });
        }
    }

    /// A new state may have one marble where the last state had it, and then only the other's variables change.
    fn complete_state(&mut self, entry: usize, holders: [Holder; 2]) {
        let is_new = |seen: &Sighting| seen.entry == entry && holders.contains(&seen.holder);
        if self.sightings.iter().flatten().any(is_new)
            && let Some(state) = self.run.state(entry, holders)
            && self.run.truth.nodes.contains_key(&state)
        {
            self.sightings = MARBLES.map(|marble| {
                Some(Sighting { cell: state[marble], holder: holders[marble], entry })
            });
        }
    }

    /// At a tilt's start and at its result, there is no doubt which variables count.
    fn settle(&mut self, entry: usize, attempt: &Attempt) {
        let probe = match attempt.result {
            _ if attempt.start == entry => attempt.site.start,
            Some(result) if result.entry == entry => {
                attempt.site.result.unwrap_or(attempt.site.start)
            }
            _ => return,
        };
        self.sightings = probe
            .holders
            .map(|holder| Some(Sighting { cell: self.run.cell(entry, holder)?, holder, entry }));
        if attempt.start == entry {
            self.carried.clear();
        }
    }
}
