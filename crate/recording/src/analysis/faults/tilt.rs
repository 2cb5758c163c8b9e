//! A tilt that starts or ends with a marble in the wrong place.

use super::{Investigation, clue};
use crate::analysis::Symptom;
use crate::analysis::diagnosis::{Clue, Deed, Diagnosis, Event};
use crate::analysis::following::Sighting;
use crate::analysis::holder::Holder;
use crate::analysis::search::Tilt;
use crate::analysis::truth::{BLUE, MARBLES, RED, ahead, cells_along};
use crate::log::Value;
use crate::{Cell, State};
use puzzle::rules::{Outcome, Tile};

impl Investigation<'_> {
    /// The first wrong tilt that has any consequence.
    pub(in crate::analysis) fn wrong_tilt(&self) -> Option<Diagnosis> {
        let tilts = &self.search.tilts;
        (0..tilts.len()).find_map(|at| {
            let wrong = self.changed_start(at).or_else(|| self.wrong_result(&tilts[at]))?;
            self.erased_hole(&tilts[at]).or(Some(wrong))
        })
    }

    /// A wrong result counts only if something comes of it, since a program may throw it away.
    fn wrong_result(&self, tilt: &Tilt) -> Option<Diagnosis> {
        let edge = tilt.edge?;
        let result = tilt.result?;
        let held = result.state;
        let is_used = held != tilt.from && self.search.goes_on_from(held, tilt.start);
        if edge.outcome.is_final() {
            let is_illegal = is_used && !self.run.truth.nodes.contains_key(&held);
            return if is_illegal { self.goes_on_after_drop(tilt, held) } else { None };
        }
        // A search that finds its win leaves many states waiting.
        let is_missed = self.run.logged.symptom == Some(Symptom::MissedWin)
            && self.run.cut.is_none()
            && self.run.truth.to_win_after(&edge).is_some()
            && !self.search.goes_on_from(edge.to, 0);
        let is_last = tilt.end == self.run.entries.len()
            && matches!(self.run.logged.symptom, Some(Symptom::Crash | Symptom::Undefined));
        if held == edge.to || !(is_used || is_missed || is_last) {
            return None;
        }
        let holders = tilt.site.result?.holders;
        let sighting = |marble: usize| Sighting {
            cell: held[marble],
            holder: holders[marble],
            entry: result.entry,
        };
        // A tilt that a program leaves out keeps its old result, or none.
        let last_moves = MARBLES.map(|marble| self.last_move(tilt, sighting(marble)));
        if last_moves == [None; 2] && held != tilt.from {
            return None;
        }
        // If both are wrong, the first to move may have rolled just as it should.
        let wrong = MARBLES.into_iter().filter(|&marble| held[marble] != edge.to[marble]);
        let marble = wrong.max_by_key(|&marble| last_moves[marble])?;
        // No slip in a roll takes a marble far along both axes, so we have misread its start.
        if (0..2).all(|axis| (held[marble][axis] - tilt.from[marble][axis]).abs() > 1) {
            return None;
        }
        let event = Event::WrongCell { marble, right: edge.to[marble], held: held[marble] };
        self.about(tilt, event, self.why_there(tilt, marble, sighting(marble), held[1 - marble]))
    }

    /// A marble should have dropped, and the program searches on from `held`.
    fn goes_on_after_drop(&self, tilt: &Tilt, held: State) -> Option<Diagnosis> {
        let hole = self.run.truth.hole;
        let edge = tilt.edge?;
        let result = tilt.result?;
        let marble = [BLUE, RED].into_iter().find(|&marble| edge.to[marble] == hole)?;
        let holder = tilt.site.result?.holders[marble];
        let sighting = Sighting { cell: held[marble], holder, entry: result.entry };
        if let Some(diagnosis) = self.rolled_over_hole(tilt, marble, sighting) {
            return Some(diagnosis);
        }
        let is_noticed = self.comes_to_hole(tilt, marble)
            || (!self.drops_onto_hole() && self.is_beside_hole(tilt, held[marble]));
        let is_beyond = cells_along(hole, tilt.direction, held[marble]) > Some(0);
        if is_noticed && !is_beyond {
            let event = if edge.outcome == Outcome::Lost {
                Event::GoesOnAfterLoss
            } else {
                Event::WinMissed
            };
            return self.about(tilt, event, self.tests_of_marble(tilt, marble));
        }
        self.not_dropped(tilt, marble, sighting)
    }

    pub(super) fn not_dropped(
        &self,
        tilt: &Tilt,
        marble: usize,
        sighting: Sighting,
    ) -> Option<Diagnosis> {
        let other =
            self.search.sightings[sighting.entry][1 - marble].map_or([0; 2], |other| other.cell);
        self.about(
            tilt,
            Event::NotDropped { marble, held: sighting.cell },
            self.why_there(tilt, marble, sighting, other),
        )
    }

    /// A marble that ends on the hole may have passed it, and been stepped back from the other by chance.
    pub(super) fn rolled_over_hole(
        &self,
        tilt: &Tilt,
        marble: usize,
        last: Sighting,
    ) -> Option<Diagnosis> {
        let truth = &self.run.truth;
        if last.cell != truth.hole {
            return None;
        }
        let is_beyond = |seen: &Sighting| {
            seen.holder == last.holder
                && seen.cell == ahead(truth.hole, tilt.direction, 1)
                && truth.tile(seen.cell) == Some(Tile::Floor)
        };
        let sightings = self.search.sightings[tilt.own.clone()].iter();
        let beyond = sightings.filter_map(|both| both[marble]).find(is_beyond)?;
        let moved = self.last_move(tilt, beyond)?;
        // It was on the hole then, and that test let it go on.
        let mut earlier = self.run.back_from(moved).take_while(|&entry| entry >= tilt.start);
        let test = earlier.find(|&entry| self.program.syntax.is_test(self.run.line(entry)));
        let clues = [test.map(|test| self.test(test)), Some(clue(moved, Deed::Moved { marble }))];
        let event = Event::RolledOverHole { marble, held: beyond.cell };
        self.about(tilt, event, clues.into_iter().flatten().collect())
    }

    pub(super) fn comes_to_hole(&self, tilt: &Tilt, marble: usize) -> bool {
        let mut sightings =
            self.search.sightings[tilt.own.clone()].iter().filter_map(|both| both[marble]);
        sightings.any(|sighting| sighting.cell == self.run.truth.hole)
    }

    pub(super) fn is_beside_hole(&self, tilt: &Tilt, cell: Cell) -> bool {
        ahead(cell, tilt.direction, 1) == self.run.truth.hole
    }

    /// Whether the program's variables ever put a marble on the hole, as opposed to beside it.
    pub(super) fn drops_onto_hole(&self) -> bool {
        self.all.iter().any(|search| {
            let mut sightings = search.sightings.iter().flatten().flatten();
            sightings.any(|sighting| sighting.cell == search.run.truth.hole)
        })
    }

    /// After a tilt's rolls: the first test that reads a marble's variables, or else the tilt's last test.
    pub(super) fn tests_of_marble(&self, tilt: &Tilt, marble: usize) -> Vec<Clue> {
        let first = self.tests_reading(tilt, marble).first().copied();
        let test = first.or(self.last_branch_in(tilt.own.clone()));
        test.map(|test| self.test(test)).into_iter().collect()
    }

    /// Those that come after a tilt's rolls, and read a marble's variables.
    pub(super) fn tests_reading(&self, tilt: &Tilt, marble: usize) -> Vec<usize> {
        let rolled = self.roll_exits(tilt).last().map_or(tilt.start, |exit| exit + 1);
        let holders = self.search.sightings[tilt.own.clone()]
            .iter()
            .filter_map(|both| Some(both[marble]?.holder));
        let names: Vec<_> = holders.flat_map(Holder::names).collect();
        let reads_marble = |&entry: &usize| {
            let read = self.program.read_at(self.run, entry);
            read.iter().any(|(name, _)| names.contains(name))
        };
        (rolled..tilt.own.end).filter(|&entry| self.is_branch(entry)).filter(reads_marble).collect()
    }

    /// The line that last moved a marble, or the test that ended its roll. `other` is where the other marble is.
    fn why_there(&self, tilt: &Tilt, marble: usize, sighting: Sighting, other: Cell) -> Vec<Clue> {
        let along = |cell| cells_along(tilt.from[marble], tilt.direction, cell);
        let right = tilt.edge.and_then(|edge| along(edge.to[marble]));
        let last_move = self
            .setter_of_wrong_coordinate(tilt, marble, sighting)
            .or_else(|| self.last_move(tilt, sighting));
        let moved = last_move.map(|entry| clue(entry, Deed::Moved { marble }));
        let exit = self.end_of_roll(tilt, marble, sighting.cell);
        let ended = exit.map(|entry| clue(entry, Deed::EndedRoll(self.values_at(entry))));
        let is_moved_by_roll = last_move.is_none_or(|entry| self.is_in_roll(tilt, entry))
            || self.roll_exits(tilt).iter().all(|&exit| Some(exit) > last_move);
        let guard = last_move
            .and_then(|entry| self.guard(entry))
            .filter(|&guard| guard >= tilt.start)
            .map(|guard| self.test(guard));

        // The other had yet to roll, and this marble stopped against it or went through it.
        let is_behind = along(tilt.from[1 - marble]) > Some(0);
        let has_stopped_early = ahead(sighting.cell, tilt.direction, 1) == tilt.from[1 - marble]
            && other != tilt.from[1 - marble];
        let has_gone_through = is_behind && along(sighting.cell) > right && is_moved_by_roll;
        let is_out_of_turn =
            (has_stopped_early || has_gone_through) && self.has_rolled_first(tilt, marble, exit);
        if is_out_of_turn && let Some(order) = self.test_of_order(tilt) {
            return [Some(order), ended].into_iter().flatten().collect();
        }

        let clues = match along(sighting.cell) {
            // Whatever parts the two comes after the rolls.
            Some(_) if sighting.cell == other && is_moved_by_roll => {
                [self.test_of_both(tilt), ended.or(moved)]
            }
            Some(cells) if cells >= 0 && Some(cells) < right && is_moved_by_roll => match ended {
                Some(ended) => [Some(ended), moved],
                None if moved.is_some() => [moved, None],
                None => {
                    let branch = self.last_branch_in(tilt.start..sighting.entry + 1);
                    [branch.map(|branch| self.test(branch)), None]
                }
            },
            _ if is_moved_by_roll => [moved, ended],
            _ => [moved, guard],
        };
        clues.into_iter().flatten().collect()
    }

    /// For a marble that has just one of its two variables wrong.
    fn setter_of_wrong_coordinate(
        &self,
        tilt: &Tilt,
        marble: usize,
        sighting: Sighting,
    ) -> Option<usize> {
        let Holder::Pair { row, col, .. } = sighting.holder else { return None };
        let right = tilt.edge?.to[marble];
        let name = match [0, 1].map(|axis| sighting.cell[axis] == right[axis]) {
            [false, true] => row,
            [true, false] => col,
            _ => return None,
        };
        let origin = self.program.first_origin(self.run, sighting.entry, name, tilt.start)?;
        origin.entry().filter(|&entry| entry >= tilt.start)
    }

    /// Whether the other marble was still on its own cell when this one's roll ended.
    fn has_rolled_first(&self, tilt: &Tilt, marble: usize, exit: Option<usize>) -> bool {
        let other = exit.and_then(|exit| self.search.sightings[exit][1 - marble]);
        other.is_some_and(|other| other.cell == tilt.from[1 - marble])
            && self.roll_exits(tilt).last().copied() > exit.map(|exit| exit + 1)
    }

    /// The last comparison of the two marbles' coordinates before anything rolls.
    fn test_of_order(&self, tilt: &Tilt) -> Option<Clue> {
        let compares_them = |&entry: &usize| {
            let line = self.program.syntax.line(self.run.line(entry));
            let read = self.program.read_at(self.run, entry);
            let is_read = |number: i32| {
                let held = Value::Number(number + self.program.known.base());
                read.iter().any(|&(_, value)| value == held)
            };
            // Marbles in one row are told apart by their columns.
            let axis = usize::from(tilt.from[RED][0] == tilt.from[BLUE][0]);
            let is_named =
                |holder: &Holder| read.iter().any(|(name, _)| holder.names().contains(name));
            let reads_both = tilt.site.start.holders.iter().all(is_named)
                || tilt.from.iter().all(|cell| is_read(cell[axis]));
            (line.has("<") || line.has(">")) && reads_both
        };
        let before_rolls = tilt.own.clone().take_while(|&entry| !self.is_in_roll(tilt, entry));
        let test = before_rolls.filter(compares_them).last()?;
        Some(clue(test, Deed::Ordered(self.values_at(test))))
    }

    /// The last test in a tilt that reads both marbles while they are on one cell.
    fn test_of_both(&self, tilt: &Tilt) -> Option<Clue> {
        let is_of_both = |&entry: &usize| {
            let [Some(red), Some(blue)] = self.search.sightings[entry] else { return false };
            let read = self.program.read_at(self.run, entry);
            let is_read =
                |holder: Holder| read.iter().any(|(name, _)| holder.names().contains(name));
            red.cell == blue.cell && is_read(red.holder) && is_read(blue.holder)
        };
        let test = tilt.own.clone().filter(|&entry| self.is_branch(entry)).find(is_of_both)?;
        Some(self.test(test))
    }

    /// The entry whose line last changed where a marble is, if any in this tilt did.
    pub(super) fn last_move(&self, tilt: &Tilt, sighting: Sighting) -> Option<usize> {
        if let Holder::Letter { .. } = sighting.holder {
            let is_there = |entry| self.run.cell(entry, sighting.holder) == Some(sighting.cell);
            let arrives = |&entry: &usize| {
                self.run.links[entry].next == Some(entry + 1)
                    && !is_there(entry)
                    && is_there(entry + 1)
            };
            return (tilt.start..sighting.entry).rfind(arrives);
        }
        let origins = sighting.holder.names().into_iter().filter_map(|name| {
            self.program.first_origin(self.run, sighting.entry, name, tilt.start)?.entry()
        });
        origins
            .filter(|&entry| entry >= tilt.start)
            .max_by_key(|&entry| (self.changes_something(entry), entry))
    }

    /// Adding a step of 0 to the other coordinate moves nothing.
    fn changes_something(&self, entry: usize) -> bool {
        let next = self.run.links[entry].next;
        next.is_some_and(|next| self.run.entries[next].values != self.run.entries[entry].values)
    }
}
