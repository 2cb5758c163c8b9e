//! A run that prints a win which there isn't, although none of the states that it goes on from is wrong.

use super::{Investigation, clue, plain};
use crate::analysis::diagnosis::{Clue, Deed, Diagnosis, Event};
use crate::analysis::origin::Origin;
use crate::analysis::search::Tilt;
use crate::analysis::truth::{BLUE, RED};
use crate::log::{Name, Value};
use puzzle::rules::Outcome;

/// The line that gave a flag its value.
struct Flag {
    clue: Clue,
    /// Whether the tilt had set it to something else before.
    is_overwritten: bool,
}

impl Investigation<'_> {
    pub(super) fn false_win(&self) -> Option<Diagnosis> {
        let (tilt, taken) = self.claimed_win()?;
        let guard = self.guard(taken)?;
        match tilt.edge?.outcome {
            Outcome::Won => self.wrong_count(tilt.depth + 1),
            Outcome::Lost => self
                .blue_taken_out(tilt, guard)
                .or_else(|| self.blue_held_back(tilt, guard))
                .or_else(|| self.loss_as_win(tilt, guard)),
            _ => {
                let flag = self.flag(tilt, guard).map(|flag| flag.clue);
                let clues = flag.into_iter().chain([self.test(guard)]).collect();
                self.about(tilt, Event::NothingAsWin, clues)
            }
        }
    }

    /// The program ends at its first test for a win on every board, so that its tilts can't be learnt.
    pub(super) fn always_wins(&self) -> Option<Diagnosis> {
        let trail = self.trail();
        let guard = trail.iter().rev().find_map(|clue| self.guard(clue.at.entry()?))?;
        let line = self.run.line(guard);
        let is_in_loop = self.program.syntax.around(line).any(|control| control.is_loop);
        let runs_once = self.all.iter().all(|search| search.run.visits(line).len() == 1);
        let is_sure = is_in_loop && runs_once && self.all.len() > 2;
        if !is_sure || self.run.logged.answer != "1" {
            return None;
        }
        plain(Event::AlwaysWins, vec![self.test(guard)])
    }

    fn loss_as_win(&self, tilt: &Tilt, guard: usize) -> Option<Diagnosis> {
        let test = self.test(guard);
        // A flag that only says that red has dropped is right, and the test is what trusts it too far.
        let clues = match self.flag(tilt, guard) {
            Some(flag) if flag.is_overwritten => vec![flag.clue, test],
            Some(flag) => vec![test, flag.clue],
            None => self.test_of_blue_alone(tilt, guard).into_iter().chain([test]).collect(),
        };
        self.about(tilt, Event::LossAsWin, clues)
    }

    /// One that the tilt passed after its rolls and before `guard`, although blue had dropped.
    fn test_of_blue_alone(&self, tilt: &Tilt, guard: usize) -> Option<Clue> {
        let end = guard.min(tilt.own.end);
        let of_red = self.tests_reading(tilt, RED);
        let is_alone = |test: &usize| *test < end && !of_red.contains(test);
        self.tests_reading(tilt, BLUE).into_iter().rfind(is_alone).map(|test| self.test(test))
    }

    /// For a test that reads just one variable, which this tilt has set.
    fn flag(&self, tilt: &Tilt, test: usize) -> Option<Flag> {
        let [(name, value)] = self.program.read_at(self.run, test)[..] else { return None };
        let origin = self.program.first_origin(self.run, test, name, tilt.start)?;
        let entry = origin.entry().filter(|&entry| entry >= tilt.start)?;
        let texts = &self.program.texts;
        let line = |entry: usize| self.program.syntax.line(self.run.line(entry));
        if let Some(last) = self.returner(entry).filter(|&last| line(last).has("return")) {
            let clue = clue(last, Deed::Returned(texts.spell(value).to_string()));
            return Some(Flag { clue, is_overwritten: false });
        }

        let after = &self.run.entries[self.run.links[entry].next?];
        let is_set =
            |&&(own, held): &&(Name, Value)| held == value && line(entry).sets(texts.get(own));
        let &(own, _) = after.values.iter().find(is_set)?;
        let earlier = self.run.back_from(entry).take_while(|&earlier| earlier >= tilt.start);
        let mut values: Vec<_> = earlier.filter_map(|at| self.run.entries[at].get(own)).collect();
        values.dedup();
        Some(Flag {
            clue: clue(entry, Deed::Set(self.spell_variable(own, value))),
            is_overwritten: values.len() > 1 && values[0] != value && values[1] != value,
        })
    }

    /// Blue has rolled onto the hole, and a line after the rolls has put it back on the floor.
    fn blue_taken_out(&self, tilt: &Tilt, guard: usize) -> Option<Diagnosis> {
        let hole = self.run.truth.hole;
        let blue = self.search.sightings[guard.min(tilt.own.end - 1)][BLUE]?;
        let moved = self.last_move(tilt, blue)?;
        let was_in = self.run.cell(moved, blue.holder) == Some(hole);
        if !was_in || !self.is_beside_hole(tilt, blue.cell) || self.is_in_roll(tilt, moved) {
            return None;
        }
        let clues = vec![clue(moved, Deed::Moved { marble: BLUE }), self.test(guard)];
        self.about(tilt, Event::NotDropped { marble: BLUE, held: blue.cell }, clues)
    }

    /// Blue has rolled, and has stopped short of the hole that it should have followed red into.
    fn blue_held_back(&self, tilt: &Tilt, guard: usize) -> Option<Diagnosis> {
        let last_seen = guard.min(tilt.own.end - 1);
        let blue = self.search.sightings[last_seen][BLUE]?;
        let has_dropped = self.comes_to_hole(tilt, BLUE)
            || (!self.drops_onto_hole() && self.is_beside_hole(tilt, blue.cell));
        if has_dropped {
            return None;
        }
        let exit = self.end_of_roll(tilt, BLUE, blue.cell)?;
        // One loop may roll both, and leave as soon as red is in.
        if exit >= guard {
            return None;
        }
        self.not_dropped(tilt, BLUE, blue)
    }

    /// The tilt whose win the program printed, and the entry that took it for one.
    pub(super) fn claimed_win(&self) -> Option<(&Tilt, usize)> {
        let trail: Vec<_> = self.trail().into_iter().map(|clue| clue.at).collect();
        // A flag may say that there is a win, while the count is kept apart.
        let guards = trail.iter().filter_map(|at| self.guard(at.entry()?));
        let flags = guards.flat_map(|guard| {
            let read = self.program.read_at(self.run, guard);
            read.into_iter().filter_map(move |(name, _)| self.program.setter(self.run, guard, name))
        });
        // A function may print whatever it is given, and then the win is where that is called.
        let print = trail.first().and_then(|at| at.entry());
        let callers = print.into_iter().flat_map(|print| self.run.stack(print).skip(1));
        let is_taken = |at: &Origin| self.is_decided_in_search(*at);
        let mut candidates = trail.iter().copied().chain(flags).chain(callers.map(Origin::At));
        let taken = candidates.find(is_taken)?.entry()?;
        if !self.run.whole().contains(&taken) {
            return None;
        }
        let last = self.search.tilt_at(taken)?;
        if last.own.contains(&taken) {
            return Some((last, taken));
        }
        // The state is tested only as it leaves the queue.
        let state = self.run.state(taken, self.program.known.state?.holders)?;
        let maker = self
            .search
            .tilts
            .iter()
            .find(|tilt| tilt.start < taken && tilt.made() == Some(state))?;
        Some((maker, taken))
    }
}
