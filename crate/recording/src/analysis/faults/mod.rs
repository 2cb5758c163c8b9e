//! The first point at which a run parts from the rules, and the lines that were seen to bring that about.

mod answer;
mod ending;
mod false_win;
mod limit;
mod missed_win;
mod restoring;
mod roll;
mod tilt;

use super::diagnosis::{Clue, Deed, Diagnosis, Event};
use super::origin::Origin;
use super::run::Run;
use super::search::{Search, Tilt};
use super::{Program, Symptom};
use crate::log::{Name, Value};
use std::ops::Range;
use std::rc::Rc;

/// More would be no quicker to read than the call stack.
const MOST_VALUES: usize = 6;

/// One run, with all that is known of its program.
pub(super) struct Investigation<'a> {
    pub(super) program: &'a Program,
    pub(super) search: &'a Search,
    pub(super) run: &'a Run,
    /// The program's runs on every board, this one among them.
    pub(super) all: &'a [Rc<Search>],
}

impl Investigation<'_> {
    /// `None` if the answer is right, or if we can't tell.
    pub(super) fn diagnose(&self) -> Option<Diagnosis> {
        if self.run.entries.is_empty() {
            return None;
        }
        // What the program printed never left its buffer, so the output says nothing of the search.
        let is_lost = self.run.logged.answer.is_empty()
            && self.run.printed.iter().any(|(_, text)| text.parse::<i32>().is_ok());
        match self.run.logged.symptom? {
            Symptom::MissedWin | Symptom::NoWinValue if is_lost => None,
            Symptom::FalseWin => {
                self.wrong_tilt().or_else(|| self.false_win()).or_else(|| self.always_wins())
            }
            Symptom::MissedWin => self.wrong_tilt().or_else(|| self.missed_win()),
            Symptom::Other => self.wrong_tilt().or_else(|| self.wrong_answer()),
            Symptom::Crash | Symptom::Undefined => self.wrong_tilt().or_else(|| self.crash()),
            Symptom::Endless => self.endless(),
            Symptom::Flood => self.stuck_loop().or_else(|| self.flood()),
            Symptom::NoWinValue => self.no_win_value(),
            Symptom::Miscount => self.wrong_count(self.run.truth.shortest()?),
            Symptom::PastLimit => self.past_limit(),
            Symptom::ShortOfLimit => self.short_of_limit(),
            Symptom::ExtraOutput => self.extra_output(),
        }
    }

    fn about(&self, tilt: &Tilt, event: Event, clues: Vec<Clue>) -> Option<Diagnosis> {
        let right = tilt.edge.map(|edge| edge.to);
        Some(Diagnosis { tilt: Some((tilt.from, tilt.direction)), right, ..plain(event, clues)? })
    }

    /// What an entry's line reads, such as `x = 1, y = 2`.
    fn values_at(&self, entry: usize) -> String {
        let mut read = self.program.read_at(self.run, entry);
        read.retain(|(_, value)| !matches!(value, Value::Grid { .. }));
        let spelt =
            read.iter().take(MOST_VALUES).map(|&(name, value)| self.spell_variable(name, value));
        spelt.collect::<Vec<_>>().join(", ")
    }

    /// A variable with its value, such as `x = 1`.
    fn spell_variable(&self, name: Name, value: Value) -> String {
        let texts = &self.program.texts;
        format!("{} = {}", texts.get(name), texts.spell(value))
    }

    fn test(&self, entry: usize) -> Clue {
        clue(entry, Deed::Tested(self.values_at(entry)))
    }

    fn is_branch(&self, entry: usize) -> bool {
        self.program.syntax.is_branch(self.run.line(entry))
    }

    fn last_branch_in(&self, entries: Range<usize>) -> Option<usize> {
        entries.rev().find(|&entry| self.is_branch(entry))
    }

    /// The test that let an entry's line run: the last to have run of the `if` that the line is in.
    fn guard(&self, entry: usize) -> Option<usize> {
        let control =
            self.program.syntax.around(self.run.line(entry)).find(|control| !control.is_loop)?;
        self.run.back_from(entry).find(|&earlier| control.head.contains(&self.run.line(earlier)))
    }
}

fn clue(entry: usize, deed: Deed) -> Clue {
    Clue { at: Origin::At(entry), deed }
}

/// `None` with no clue, since there is then no line to show.
fn plain(event: Event, clues: Vec<Clue>) -> Option<Diagnosis> {
    (!clues.is_empty()).then_some(Diagnosis { event, tilt: None, right: None, clues })
}
