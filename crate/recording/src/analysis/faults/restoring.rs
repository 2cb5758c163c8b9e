//! A board that isn't put back as it was before the next tilt.

use super::{Investigation, clue, plain};
use crate::analysis::diagnosis::{Deed, Diagnosis, Event};
use crate::analysis::following::Sighting;
use crate::analysis::search::Tilt;
use crate::analysis::truth::MARBLES;
use crate::log::{Name, Value};
use puzzle::rules::Tile;

impl Investigation<'_> {
    /// One call tries its next direction from another state than its last.
    pub(super) fn changed_start(&self, at: usize) -> Option<Diagnosis> {
        let tilts = &self.search.tilts;
        let tilt = &tilts[at];
        let is_sibling = |other: &&Tilt| other.parent == tilt.parent;
        let last = if self.search.is_recursive {
            tilts[..at]
                .iter()
                .rev()
                .take_while(|other| other.depth >= tilt.depth)
                .find(is_sibling)?
        } else {
            // Anything but its first direction is of the same state as the tilt before.
            tilts[..at].last().filter(|last| {
                last.own.end + 1 >= tilt.start && tilt.direction != tilts[0].direction
            })?
        };
        if last.from == tilt.from || last.edge.is_none() || !self.keeps_to_one_state() {
            return None;
        }
        // If one of its directions is unknown to us, two calls may seem to be one.
        let call = |entry: usize| self.run.entries[entry].call;
        if call(last.start) != call(tilt.start) && self.run.is_looped(&tilt.site) {
            return None;
        }
        let marble = MARBLES.into_iter().find(|&marble| last.from[marble] != tilt.from[marble])?;
        let sighting = Sighting {
            cell: tilt.from[marble],
            holder: tilt.site.start.holders[marble],
            entry: tilt.start,
        };
        // Unless a line is seen to move it, we may have taken two calls for one.
        let moved = self.last_move(last, sighting)?;
        let clues = vec![clue(tilt.start, Deed::Started), clue(moved, Deed::Moved { marble })];
        Some(Diagnosis {
            right: Some(last.from),
            ..self.about(tilt, Event::ChangedStart(last.from), clues)?
        })
    }

    /// Whether the program searches from states, as opposed to playing one sequence after another.
    fn keeps_to_one_state(&self) -> bool {
        // A search tries all four directions from each state, so every fourth tilt goes the same way.
        self.search.is_recursive
            || self.search.tilts.windows(5).all(|five| five[0].direction == five[4].direction)
    }

    /// A grid that a tilt reads had the hole at first, and has lost it.
    pub(super) fn erased_hole(&self, tilt: &Tilt) -> Option<Diagnosis> {
        let [row, col] = self.run.truth.hole.map(|at| at as usize);
        let symbol = |entry: usize, grid: Name| {
            let Value::Grid { rows, .. } = self.run.entries[entry].get(grid)? else { return None };
            self.program.texts.get(rows).split('/').nth(row)?.chars().nth(col)
        };
        let first_start = self.search.tilts.first()?.start;
        let values = tilt.own.clone().flat_map(|entry| {
            self.run.entries[entry].values.iter().map(move |&(name, _)| (entry, name))
        });
        let mut grids =
            values.filter_map(|(entry, grid)| Some((entry, grid, symbol(entry, grid)?)));
        let (entry, grid, at_hole) = grids.next()?;
        if !['.', 'R', 'B'].contains(&at_hole) {
            return None;
        }
        let erases = |&entry: &usize| {
            symbol(entry, grid) == Some('O')
                && symbol(entry + 1, grid).is_some_and(|symbol| symbol != 'O')
        };
        let eraser = (first_start..entry).rfind(erases)?;
        let is_needed = tilt.edge?.outcome.is_final()
            && self.run.truth.tile(self.run.truth.hole) == Some(Tile::Hole);
        if !is_needed {
            return None;
        }
        plain(Event::HoleErased, vec![clue(eraser, Deed::Ran(self.values_at(eraser)))])
    }
}
