//! What a run printed: which line printed it, and where the value came from.

use super::{Investigation, clue, plain};
use crate::analysis::diagnosis::{Clue, Deed, Diagnosis, Event};
use crate::analysis::origin::Origin;
use crate::log::Name;

/// An answer passes through a variable or two and a return.
const LONGEST_TRAIL: usize = 5;
/// A buffer is filled just before it is printed. This counts the entry that prints it.
const ENTRIES_NEAR_PRINT: usize = 3;
/// A few prints show what is wrong with an output, and more would bury it.
const MOST_FIRST_PRINTS: usize = 3;
const MOST_EXTRA_PRINTS: usize = 5;

impl Investigation<'_> {
    /// The place in `printed` of the line that printed the answer.
    fn answer_print(&self) -> Option<usize> {
        let answer = &self.run.logged.answer;
        let printed = &self.run.printed;
        let is_answer = |(_, text): &(usize, String)| text == answer;
        let ends_with_answer =
            |(_, text): &(usize, String)| !answer.is_empty() && text.ends_with(answer);
        let has_answer = |(_, text): &(usize, String)| !answer.is_empty() && text.contains(answer);
        let found =
            printed.iter().rposition(is_answer).or(printed.iter().rposition(ends_with_answer));
        found.or(printed.iter().position(has_answer))
    }

    /// A function's last line is logged again as it returns, and by then it has made its calls.
    fn last_run_of(&self, line: usize) -> Option<usize> {
        let last = (0..self.run.entries.len()).rfind(|&entry| self.run.line(entry) == line)?;
        self.run.back_from(last).take_while(|&entry| self.run.line(entry) == line).last()
    }

    fn variable_with_answer(&self, entry: usize) -> Option<Name> {
        let texts = &self.program.texts;
        let read = self.program.read_at(self.run, entry);
        let is_answer = |value| texts.spell(value).trim_matches('"') == self.run.logged.answer;
        // In `count[y][x]`, x may be equal to the answer by chance.
        let line = self.program.syntax.line(self.run.line(entry));
        let is_operand = |name| {
            let mut mentions = line.mentions.iter();
            mentions.any(|mention| !mention.is_subscript && mention.covers(texts.get(name)))
        };
        let found = read.into_iter().find(|&(name, value)| is_answer(value) && is_operand(name));
        found.map(|(name, _)| name)
    }

    /// The line that printed the answer, and each that handed it on, back to the one that made it.
    pub(super) fn trail(&self) -> Vec<Clue> {
        let Some((line, text)) = self.answer_print().map(|at| &self.run.printed[at]) else {
            return Vec::new();
        };
        let Some(print) = self.last_run_of(*line) else { return Vec::new() };
        let mut trail = vec![clue(print, Deed::Printed(text.clone()))];
        // A buffer is printed by a later line than the one that filled it.
        let objects = |entry: usize| {
            let mentions = self.program.syntax.line(self.run.line(entry)).mentions.iter();
            mentions
                .filter(|mention| !mention.is_subscript)
                .flat_map(|mention| mention.path.split('.').next())
        };
        let has_same_object =
            |&entry: &usize| objects(entry).any(|own| objects(print).any(|other| own == other));
        let handles_answer = |&entry: &usize| {
            self.variable_with_answer(entry).is_some() || self.returner(entry).is_some()
        };
        let near_print = self.run.back_from(print).take(ENTRIES_NEAR_PRINT);
        let filled = near_print.filter(has_same_object).find(handles_answer);
        let mut entry = filled.unwrap_or(print);
        while trail.len() < LONGEST_TRAIL {
            let Some(next) = self.source_of_answer(entry) else { break };
            let earlier = next.at.entry();
            trail.push(next);
            let Some(earlier) = earlier else { break };
            entry = earlier;
        }
        trail
    }

    /// The last entry of a function that an entry's line called.
    pub(super) fn returner(&self, entry: usize) -> Option<usize> {
        let end = self.run.links[entry].next.unwrap_or(self.run.entries.len());
        let last = (entry + 1..end).rfind(|&inner| self.run.links[inner].caller == Some(entry))?;
        self.run
            .back_from(last)
            .take_while(|&inner| self.run.line(inner) == self.run.line(last))
            .last()
    }

    fn source_of_answer(&self, entry: usize) -> Option<Clue> {
        let answer = &self.run.logged.answer;
        let syntax = &self.program.syntax;
        if let Some(last) = self.returner(entry) {
            if syntax.line(self.run.line(last)).has("return") {
                return Some(clue(last, Deed::Returned(answer.clone())));
            }
            if ["None", "undefined"].contains(&answer.as_str()) {
                let function = syntax.function_at(self.run.line(self.run.links[last].first)).into();
                return Some(clue(last, Deed::ReturnedNothing { function }));
            }
        }
        let name = self.variable_with_answer(entry)?;
        let at = self.program.setter(self.run, entry, name)?;
        Some(Clue { at, deed: Deed::Set(format!("{} = {answer}", self.program.texts.get(name))) })
    }

    /// The diagnosis starts at the line that made the value.
    pub(super) fn no_win_value(&self) -> Option<Diagnosis> {
        let trail = self.trail();
        let clues = match &trail[..] {
            [] if self.run.logged.answer.is_empty() => {
                vec![clue(self.end_of_search()?, Deed::Ended)]
            }
            [print, .., maker] => vec![maker.clone(), print.clone()],
            _ => trail,
        };
        plain(Event::NoWinValue, clues)
    }

    /// The last entry of the call that searches, or else of the run.
    fn end_of_search(&self) -> Option<usize> {
        let last = self.run.entries.len().checked_sub(1)?;
        if self.search.is_recursive || self.run.cut.is_some() {
            return Some(last);
        }
        let Some(last_tilt) = self.search.tilts.last() else { return Some(last) };
        let after_tilt = last_tilt.own.end.min(last);
        self.run.on_from(after_tilt).last().or(Some(last))
    }

    /// The program made the win in so many tilts, and printed another number.
    pub(super) fn wrong_count(&self, tilts: usize) -> Option<Diagnosis> {
        let trail = self.trail();
        let last = trail.len().checked_sub(1)?;
        let taken =
            trail.iter().position(|clue| self.is_decided_in_search(clue.at)).unwrap_or(last);
        let mut clues = vec![trail[taken].clone()];
        clues.extend(trail.get(taken + 1).cloned());
        plain(Event::WrongCount { tilts }, clues)
    }

    /// Whether a line lies under a test that the search makes again and again.
    pub(super) fn is_decided_in_search(&self, at: Origin) -> bool {
        let Some(guard) = at.entry().and_then(|entry| self.guard(entry)) else { return false };
        let line = self.run.line(guard);
        let is_repeated = self.all.iter().any(|search| search.run.visits(line).len() > 1);
        let is_in_loop = self.program.syntax.around(line).any(|control| control.is_loop);
        let has_started = self.search.tilts.first().is_none_or(|first| guard >= first.start);
        (is_repeated || is_in_loop) && has_started
    }

    /// An output that is no answer at all.
    pub(super) fn wrong_answer(&self) -> Option<Diagnosis> {
        plain(Event::WrongAnswer, self.first_prints())
    }

    pub(super) fn flood(&self) -> Option<Diagnosis> {
        plain(Event::Flood, self.first_prints())
    }

    fn first_prints(&self) -> Vec<Clue> {
        let prints = self.run.printed.iter().filter(|(_, text)| !text.is_empty());
        let clues = prints.filter_map(|(line, text)| self.print_clue(*line, text));
        clues.take(MOST_FIRST_PRINTS).collect()
    }

    fn print_clue(&self, line: usize, text: &str) -> Option<Clue> {
        let entry = self.last_run_of(line)?;
        Some(clue(entry, Deed::Printed(text.into())))
    }

    pub(super) fn extra_output(&self) -> Option<Diagnosis> {
        let answer = self.answer_print();
        let mut prints: Vec<_> = self.run.printed.iter().enumerate().collect();
        prints.retain(|&(at, (_, text))| {
            !text.is_empty() && (Some(at) != answer || *text != self.run.logged.answer)
        });
        let clues = prints.into_iter().filter_map(|(_, (line, text))| self.print_clue(*line, text));
        plain(Event::ExtraOutput, clues.take(MOST_EXTRA_PRINTS).collect())
    }
}
