//! Where a program has each marble at each step of a run.

use super::Run;
use super::holder::Holder;
use super::learning::{Attempt, Knowledge};
use super::truth::ahead;
use crate::Cell;
use puzzle::rules::Tile;
use std::collections::BTreeMap;

/// For red and for blue: a cell, and the variables that it was read from.
pub(super) type Sighting = [Option<(Cell, Holder)>; 2];

/// A marble is wherever one of its variables last put it. `chosen` are the only ones, if the user has named any.
pub(super) fn follow(
    run: &Run,
    known: &Knowledge,
    attempts: &[Attempt],
    chosen: Option<[Holder; 2]>,
) -> Vec<Sighting> {
    let learnt = [known.start, known.result].into_iter().flatten().map(|probe| probe.holders);
    let own: Vec<_> = chosen.map_or(learnt.collect(), |chosen| vec![chosen]);
    // A pair with one of their variables in it is them again, or a mixture.
    let is_shared = |mover: &&Holder| {
        chosen.is_none()
            && own
                .as_flattened()
                .iter()
                .all(|it| !matches!(it, Holder::Pair { .. }) || it.goes_with(**mover))
    };
    let movers: Vec<_> = known.movers.iter().filter(is_shared).copied().collect();
    let first = known.start.and_then(|start| run.visits(start.line).first().copied()).unwrap_or(0);

    let mut last: BTreeMap<(u32, Holder), Cell> = BTreeMap::new();
    let mut carried: BTreeMap<(u32, Holder), usize> = BTreeMap::new();
    let (mut sighting, mut sightings) = (Sighting::default(), Vec::new());
    for (step, entry) in run.entries.iter().enumerate() {
        let attempt = attempts[..attempts.partition_point(|it| it.start <= step)].last();
        // The cell, if it has changed, and the one before.
        let mut news = |holder| {
            let cell = run.cell(step, holder)?;
            let before = last.insert((entry.call, holder), cell);
            let is_unset =
                before.is_none() && run.truth.tile(cell).is_none_or(|it| it == Tile::Wall);
            (before != Some(cell) && !is_unset).then_some((cell, before))
        };
        for &holder in &movers {
            let (Some((cell, before)), Some(attempt)) = (news(holder), attempt) else { continue };
            let on_from = |cells| {
                attempt.from.iter().position(|&it| ahead(it, attempt.direction, cells) == cell)
            };
            let is_rolling = before.is_some_and(|it| {
                [-1, 1].map(|by| ahead(it, attempt.direction, by)).contains(&cell)
            });
            let marble = carried.get(&(entry.call, holder)).copied().filter(|_| is_rolling);
            if let Some(marble) = marble.or(on_from(0)).or(on_from(1)) {
                carried.insert((entry.call, holder), marble);
                sighting[marble] = Some((cell, holder));
            }
        }
        for (marble, holder) in own.iter().flat_map(|&holders| holders.into_iter().enumerate()) {
            // Before the search, its variables may serve other ends.
            let is_due = |cell: &Cell| step >= first || *cell == run.truth.start[marble];
            if let Some(cell) = news(holder).map(|it| it.0).filter(is_due) {
                sighting[marble] = Some((cell, holder));
            }
        }
        let is_start = attempt.is_some_and(|it| it.start == step);
        let is_result = attempt.and_then(|it| it.result).is_some_and(|it| it.0 == step);
        let settled = known.start.filter(|_| is_start).or(known.result.filter(|_| is_result));
        if let Some(probe) = settled.filter(|_| chosen.is_none()) {
            sighting = probe.holders.map(|holder| Some((run.cell(step, holder)?, holder)));
            carried.retain(|_, _| !is_start);
        }
        sightings.push(sighting);
    }
    sightings
}
