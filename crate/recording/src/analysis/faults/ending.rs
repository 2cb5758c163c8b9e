//! A run that crashes, or that never ends.

use super::{Investigation, clue, plain};
use crate::analysis::Symptom;
use crate::analysis::diagnosis::{Clue, Deed, Diagnosis, Event};
use crate::analysis::search::Tilt;
use crate::analysis::syntax::Control;
use crate::log::Value;
use std::collections::BTreeMap;

/// The end of a log that shows which loop a run is in. No roll, and no row of a table, takes this many entries.
const TAIL: usize = 300;
/// A search that is right may come to a state by each of a few ways.
const TOO_OFTEN: usize = 8;
/// A stuck loop makes the same tests in every round, so a few of them read all its variables.
const SAMPLED_TESTS: usize = 20;

impl Investigation<'_> {
    pub(super) fn crash(&self) -> Option<Diagnosis> {
        let last = self.run.entries.len() - 1;
        let is_undefined = self.run.logged.symptom == Some(Symptom::Undefined);
        let event = if is_undefined { Event::Undefined } else { Event::Crash };
        let entry = match self.run.logged.crash_line {
            Some(line) => (0..=last).rfind(|&entry| self.run.line(entry) == line)?,
            None if self.run.cut.is_none() => return plain(event, vec![clue(last, Deed::Ended)]),
            None => return None,
        };
        // After a cut, the last time that a line was logged may not be the time that it failed.
        if self.run.cut.is_some() {
            return plain(event, vec![clue(entry, Deed::Ran(String::new()))]);
        }
        let mut clues = vec![clue(entry, Deed::Ran(self.values_at(entry)))];
        clues.extend(self.newest_index(entry));
        plain(event, clues)
    }

    /// Of the subscripts on a line, the one that was set last.
    fn newest_index(&self, entry: usize) -> Option<Clue> {
        let mentions = &self.program.syntax.line(self.run.line(entry)).mentions;
        let mut read = self.program.read_at(self.run, entry);
        read.retain(|&(name, _)| {
            let name = self.program.texts.get(name);
            mentions.iter().any(|mention| mention.is_subscript && mention.covers(name))
        });
        let origins = read.into_iter().filter_map(|(name, value)| {
            let Value::Number(number) = value else { return None };
            Some((self.program.origin(self.run, entry, name)?, name, number))
        });
        let (at, name, number) = origins.max_by_key(|(origin, ..)| origin.entry())?;
        if at.line(self.run) == self.run.line(entry) {
            return None;
        }
        Some(Clue { at, deed: Deed::Set(format!("{} = {number}", self.program.texts.get(name))) })
    }

    pub(super) fn endless(&self) -> Option<Diagnosis> {
        self.stuck_loop().or_else(|| self.wrong_tilt()).or_else(|| self.repeated_state())
    }

    /// The innermost loop that the end of the log never leaves, if what it tests no longer changes.
    pub(super) fn stuck_loop(&self) -> Option<Diagnosis> {
        let end = self.run.cut?;
        let last = end.checked_sub(1)?;
        let tail = end.saturating_sub(TAIL)..end;
        let syntax = &self.program.syntax;
        let last_line = self.run.line(last);
        let is_one_line_loop =
            |control: &Control| control.is_loop && control.lines.start() == control.lines.end();
        let is_on_one_line = end < TAIL
            || (self.run.entries[tail.start].line != last_line
                && self.run.entries.len() == end
                && syntax.around(last_line).any(is_one_line_loop));
        for frame in self.run.stack(last) {
            let since = if is_on_one_line { frame } else { tail.start };
            let rounds: Vec<_> =
                self.run.back_from(frame).take_while(|&entry| entry >= since).collect();
            let is_never_left = |control: &&Control| {
                control.is_loop
                    && self.run.links[frame].first <= since
                    && rounds.iter().all(|&entry| control.lines.contains(&self.run.line(entry)))
            };
            let Some(control) = syntax.around(self.run.line(frame)).find(is_never_left) else {
                continue;
            };
            // A search that is merely long keeps starting tilts.
            if self.search.tilts.last().is_some_and(|tilt| tilt.start >= since) {
                return None;
            }
            let tests: Vec<_> = rounds
                .iter()
                .copied()
                .filter(|&entry| syntax.is_test(self.run.line(entry)))
                .collect();
            let is_in_head = |&&entry: &&usize| control.head.contains(&self.run.line(entry));
            let head = *tests.iter().find(is_in_head).or(tests.first())?;
            let unchanged = self.unchanged_numbers(&tests, &rounds);
            return plain(Event::Endless, vec![clue(head, Deed::Looped { unchanged })]);
        }
        None
    }

    /// The numbers that a loop's tests read and its rounds never change, such as `x = 1, y = 2`.
    fn unchanged_numbers(&self, tests: &[usize], rounds: &[usize]) -> String {
        let mut unchanged = Vec::new();
        for &test in tests.iter().rev().take(SAMPLED_TESTS) {
            for (name, value) in self.program.read_at(self.run, test) {
                let stays =
                    rounds.iter().all(|&entry| self.run.entries[entry].get(name) == Some(value));
                let text = self.spell_variable(name, value);
                if stays && matches!(value, Value::Number(_)) && !unchanged.contains(&text) {
                    unchanged.push(text);
                }
            }
        }
        unchanged.join(", ")
    }

    /// A search with a queue that goes on from one state again and again.
    fn repeated_state(&self) -> Option<Diagnosis> {
        let first_direction = self.search.tilts.first()?.direction;
        let mut times = BTreeMap::new();
        let mut expansions =
            self.search.tilts.iter().filter(|tilt| tilt.direction == first_direction);
        let again = expansions.find(|tilt| {
            let count = times.entry(tilt.from).or_insert(0);
            *count += 1;
            *count == TOO_OFTEN
        })?;
        let is_maker = |tilt: &&Tilt| tilt.made() == Some(again.from) && tilt.start < again.start;
        let last_maker = self.search.tilts.iter().rfind(is_maker)?;
        let test = self.last_branch_in(last_maker.own.clone())?;
        plain(Event::Repeats { state: again.from, times: TOO_OFTEN }, vec![self.test(test)])
    }
}
