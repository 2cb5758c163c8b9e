//! The loops that roll a tilt's marbles, and which marble each rolls.

use super::Investigation;
use crate::Cell;
use crate::analysis::holder::Holder;
use crate::analysis::search::Tilt;
use crate::analysis::truth::ahead;
use crate::log::Name;
use std::ops::RangeInclusive;

impl Investigation<'_> {
    pub(super) fn is_in_roll(&self, tilt: &Tilt, entry: usize) -> bool {
        self.roll_round(tilt, entry).is_some()
    }

    /// The lines of the innermost loop round an entry, if that loop started within the tilt.
    fn roll_round(&self, tilt: &Tilt, entry: usize) -> Option<RangeInclusive<usize>> {
        let control =
            self.program.syntax.around(self.run.line(entry)).find(|control| control.is_loop)?;
        let is_outer = |outer: usize| {
            let line = self.run.line(outer);
            self.run.entries[outer].call == self.run.entries[entry].call
                && control.lines.contains(&line)
                && !control.head.contains(&line)
        };
        if self.run.stack(tilt.start).any(is_outer) {
            return None;
        }
        Some(control.lines.clone())
    }

    /// The last entry of each loop within a tilt.
    pub(super) fn roll_exits(&self, tilt: &Tilt) -> Vec<usize> {
        let is_exit = |&entry: &usize| {
            let next_line = self.run.links[entry].next.map(|next| self.run.line(next));
            self.roll_round(tilt, entry)
                .is_some_and(|lines| next_line.is_none_or(|line| !lines.contains(&line)))
        };
        tilt.own.clone().filter(is_exit).collect()
    }

    /// The last test of the loop whose variables go from a marble's cell to `held`.
    pub(super) fn end_of_roll(&self, tilt: &Tilt, marble: usize, held: Cell) -> Option<usize> {
        let rate = |exit: usize| {
            let fit = self.fit_of_roll(tilt, exit, marble, held);
            let other = 1 - marble;
            let fit_of_other = self.fit_of_roll(tilt, exit, other, tilt.edge?.to[other]);
            // A marble that never moves seems to fit any loop a little.
            if fit == 0 || (held == tilt.from[marble] && fit < fit_of_other) {
                return None;
            }
            let mut rounds = self.rounds(tilt, exit).into_iter();
            let test = rounds.find(|&entry| self.program.syntax.is_test(self.run.line(entry)))?;
            Some((fit, test))
        };
        self.roll_exits(tilt).into_iter().filter_map(rate).max().map(|(_, test)| test)
    }

    /// The entries of the loop that ends at `exit`, from the last to the first.
    fn rounds(&self, tilt: &Tilt, exit: usize) -> Vec<usize> {
        let Some(lines) = self.roll_round(tilt, exit) else { return Vec::new() };
        self.run
            .back_from(exit)
            .take_while(|&entry| lines.contains(&self.run.line(entry)))
            .collect()
    }

    /// How well some variables of that loop go from a marble's cell to `held`. It is 0 if none do.
    fn fit_of_roll(&self, tilt: &Tilt, exit: usize, marble: usize, held: Cell) -> usize {
        let Some(lines) = self.roll_round(tilt, exit) else { return 0 };
        let rounds = self.rounds(tilt, exit);
        let is_read = |name: Name, _| {
            let value = |entry: usize| self.run.entries[entry].get(name);
            // `x[k]` is this marble's only if this marble's part changes.
            let changes = || rounds.iter().any(|&entry| value(entry) != value(exit));
            let mut mentions =
                lines.clone().flat_map(|line| &self.program.syntax.line(line).mentions);
            mentions.any(|mention| {
                mention.covers(self.program.texts.get(name)) && (!mention.is_indexed || changes())
            })
        };
        // A variable that looks ahead is a cell further on.
        let fit = |entry: Option<usize>, cell: Cell, holder| {
            let seen = entry.and_then(|entry| self.run.cell(entry, holder));
            match seen {
                Some(there) if there == cell => 2,
                Some(there) if there == ahead(cell, tilt.direction, 1) => 1,
                _ => 0,
            }
        };
        let fit_of_holder = |holder: Holder| {
            let first =
                rounds.iter().copied().rfind(|&entry| self.run.cell(entry, holder).is_some());
            let at_exit = fit(Some(exit), held, holder);
            let after_exit = fit(self.run.links[exit].next, held, holder);
            fit(first, tilt.from[marble], holder) * at_exit.max(after_exit)
        };
        let readings = self.run.readings(exit, self.program.known.base(), is_read);
        let holders = readings.into_iter().map(|(holder, _)| holder);
        holders.filter(|holder| holder.can_hold(marble)).map(fit_of_holder).max().unwrap_or(0)
    }
}
