//! The variables that follow a marble from cell to cell as it rolls.

use super::{Attempt, LONGEST_TILT, Probe, distinct};
use crate::Cell;
use crate::analysis::Run;
use crate::analysis::holder::Holder;
use crate::analysis::truth::ahead;
use puzzle::rules::Tile;
use std::collections::{BTreeMap, BTreeSet};

/// The pairs of variables that pass through the cells of a roll, both across and down.
pub(super) fn movers(runs: &[Run], attempts: &[Vec<Attempt>], start: Probe) -> Vec<Holder> {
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
