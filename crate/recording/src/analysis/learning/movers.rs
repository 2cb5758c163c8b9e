//! The variables that follow a marble from cell to cell as it rolls.

use super::{Attempt, LONGEST_TILT, distinct};
use crate::Cell;
use crate::analysis::holder::Holder;
use crate::analysis::run::Run;
use crate::analysis::truth::{MARBLES, ahead, cells_along};
use puzzle::job::pause;
use puzzle::rules::Tile;
use std::collections::{BTreeMap, BTreeSet};

/// Those that go from a marble's cell to the next, both across and down.
pub(super) async fn find(runs: &[&Run], attempts: &[Vec<Attempt>]) -> Vec<Holder> {
    let tilts = distinct(runs, attempts);
    let mut votes: BTreeMap<Holder, [usize; 2]> = BTreeMap::new();
    for &(run, attempt) in &tilts {
        let Some(edge) = run.truth.edge(attempt.from, attempt.direction) else { continue };
        let base = attempt.site.start.holders[0].base();
        let later = entries(attempt).flat_map(|entry| run.new_readings(entry, base));
        let readings: BTreeSet<_> =
            later.chain(run.readings(attempt.start, base, |_, _| true)).collect();
        for marble in MARBLES.into_iter().filter(|&marble| edge.to[marble] != attempt.from[marble])
        {
            let from = attempt.from[marble];
            let moves_on = |&&(holder, cell): &&(Holder, Cell)| {
                cell == from && readings.contains(&(holder, ahead(from, attempt.direction, 1)))
            };
            for &(holder, _) in readings.iter().filter(moves_on) {
                votes.entry(holder).or_default()[attempt.direction as usize / 2] += 1;
            }
        }
        pause().await;
    }
    // A program with a function for each direction may name its variables differently in each.
    let strength = |[across, down]: [usize; 2]| across.min(down);
    let strongest = votes.values().copied().map(strength).max().unwrap_or(0);
    votes.retain(|holder, votes| {
        strength(*votes) * 3 > strongest && !matches!(holder, Holder::Letter { .. })
    });

    let is_astray = |_: &Run, attempt: &Attempt, cell| {
        attempt.from.iter().all(|&from| cells_along(from, attempt.direction, cell).is_none())
    };
    // A variable that looks a cell ahead goes into the walls, which a marble seldom does.
    let is_in_wall = |run: &Run, _: &Attempt, cell| run.truth.tile(cell) == Some(Tile::Wall);
    let movers = votes.into_keys().filter(|&holder| !is_often(&tilts, holder, is_astray));
    let (looking, rolling): (Vec<_>, Vec<_>) =
        movers.partition(|&holder| is_often(&tilts, holder, is_in_wall));
    if rolling.is_empty() { looking } else { rolling }
}

fn entries(attempt: &Attempt) -> impl Iterator<Item = usize> {
    (attempt.start..attempt.end).take(LONGEST_TILT)
}

/// Whether over a third of the tilts that move a holder put it on such a cell.
fn is_often(
    tilts: &[(&Run, &Attempt)],
    holder: Holder,
    is_such: fn(&Run, &Attempt, Cell) -> bool,
) -> bool {
    let mut such = 0;
    let mut all = 0;
    for &(run, attempt) in tilts {
        let mut cells: Vec<_> =
            entries(attempt).filter_map(|entry| run.cell(entry, holder)).collect();
        cells.retain(|&cell| cell != [0, 0] && Some(cell) != run.cell(attempt.start, holder));
        // A cell that it keeps for one step may have only its row set.
        let mut settled = cells.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
        such += usize::from(settled.any(|cell| is_such(run, attempt, cell)));
        all += usize::from(!cells.is_empty());
    }
    such * 3 > all
}
