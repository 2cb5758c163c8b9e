//! The lines that leave a marble on the wrong cell.

use super::spelt;
use crate::analysis::Inquiry;
use crate::analysis::learning::Attempt;
use crate::analysis::truth::Lead;
use crate::log::split_name;
use crate::source::{Line, block};
use std::collections::BTreeSet;

impl Inquiry<'_> {
    /// The step to blame for a marble's being on the wrong cell. It is there by the end of that step.
    pub(in crate::analysis) fn wrong_cell(
        &self,
        attempt: &Attempt,
        marble: usize,
        lead: Lead,
    ) -> Option<usize> {
        let ((end, held), result) = (attempt.result?, self.known.result?);
        let moved = self.last_move(attempt, marble);
        let since = moved.unwrap_or(attempt.start)..end;
        let mentions = |&step: &usize| self.names(step, result.holders[marble]);
        let is_there = |&step: &usize| self.cell_at(step + 1, marble) == Some(held[marble]);
        if let Some(step) = self.step_back(attempt).filter(|_| lead.is_collision).filter(is_there) {
            return Some(step);
        }
        if lead.is_collision && held[0] == held[1] {
            let has = |step: usize, signs: &[[&str; 2]]| {
                let words: Vec<_> = self.line(step).words().collect();
                words.windows(2).any(|it| signs.iter().any(|sign| it == sign))
            };
            let steps_back = |step: &usize| {
                Some(*step) != moved
                    && mentions(step)
                    && has(*step, &[["-", "="], ["+", "="], ["-", "-"], ["+", "+"]])
            };
            let compares = |step: &usize| {
                mentions(step) && has(*step, &[["=", "="]]) && !self.line(*step).has_any(&["["])
            };
            return since.clone().rfind(steps_back).or(since.clone().rfind(compares)).or(moved);
        }
        let is_roll = |step: &usize| {
            self.line(*step).is_loop()
                || self.line(*step).has_any(&["'#'", "\"#\"", "'.'", "\".\""])
        };
        let is_handed_over = |&step: &usize| {
            step > attempt.start && self.sightings[step][marble] != self.sightings[step - 1][marble]
        };
        let handed = since.clone().find(is_handed_over).unwrap_or(attempt.start);
        let mut rolls = since.filter(is_roll);
        moved.or(rolls.clone().find(mentions)).or(rolls.find(|&step| step >= handed))
    }

    /// The step that put a marble where the tilt leaves it.
    pub(in crate::analysis) fn last_move(&self, attempt: &Attempt, marble: usize) -> Option<usize> {
        let (end, held) = attempt.result?;
        let elsewhere =
            (attempt.start..end).rfind(|&step| self.cell_at(step, marble) != Some(held[marble]))?;
        let (entries, moved) = (&self.run.entries, self.cause_of(elsewhere + 1));
        // We may see the result only in the next call of the search, where nothing has moved it.
        let is_in_next_call = self.is_recursive
            && entries[moved].depth > entries[attempt.start].depth
            && self.attempts.iter().any(|it| entries[it.start].call == entries[moved].call);
        if !is_in_next_call {
            return Some(moved);
        }
        let base = self.known.result?.holders[marble].base();
        let holders = |step| self.run.holders_of(step, marble, held[marble], base);
        let own: Vec<_> =
            self.own_steps(attempt).into_iter().filter(|&step| step < moved).collect();
        let arrives =
            |pair: &&[usize]| holders(pair[1]).iter().any(|it| !holders(pair[0]).contains(it));
        Some(own.windows(2).rfind(arrives).map_or(moved, |pair| pair[0]))
    }

    /// The last line run of the choice between stepping red back and stepping blue back, once they were on one cell.
    fn step_back(&self, attempt: &Attempt) -> Option<usize> {
        let ((end, held), result) = (attempt.result?, self.known.result?);
        let changes = |line: &Line, marble: usize, step: usize| {
            let words: Vec<_> = line.words().collect();
            // A statement may follow its test on one line.
            let follows =
                |at: &usize| *at == 0 || ["else", "{", ":", ";", ")"].contains(&words[at - 1]);
            let holders =
                [Some(result.holders[marble]), self.sightings[step][marble].map(|it| it.1)];
            holders.into_iter().flatten().flat_map(|it| it.names(self.texts)).any(|name| {
                let name = spelt(name);
                let assigns = |&at: &usize| {
                    words[at..].contains(&"=")
                        || words[at..].windows(2).any(|it| it == ["-"; 2] || it == ["+"; 2])
                };
                (0..words.len()).filter(follows).filter(assigns).any(|at| {
                    words[at..].starts_with(&name) || words[at..].starts_with(&[name[0], "="])
                })
            })
        };
        // If they stay on one cell, one of the two steps back may be missing.
        let wanted = if held[0] == held[1] { 1 } else { 2 };
        let chooses = |&step: &usize| {
            let lines = block(&self.lines, self.run.entries[step].line);
            let lines = &self.lines[lines.start() - 1..*lines.end()];
            self.line(step).is_if()
                && self.cell_at(step, 0) == self.cell_at(step, 1)
                && !lines.iter().any(Line::is_loop)
                && [0, 1]
                    .into_iter()
                    .filter(|&marble| lines.iter().any(|line| changes(line, marble, step)))
                    .count()
                    >= wanted
        };
        let head = (attempt.start..end).rfind(chooses)?;
        let is_own = |&step: &usize| self.run.entries[step].call == self.run.entries[head].call;
        (head..end).filter(is_own).take_while(|&step| self.is_under(step, head)).last()
    }

    /// The last line before the marbles roll to ask which of them is ahead, or else the one that rolls `marble`.
    pub(in crate::analysis) fn choice_of_first(
        &self,
        attempt: &Attempt,
        marble: usize,
    ) -> Option<usize> {
        let own = self.own_steps(attempt);
        let is_unmoved = |&step: &usize| {
            [0, 1].into_iter().all(|it| self.cell_at(step, it) == Some(attempt.from[it]))
        };
        // By the variable alone, since a marble may be `next.x[R]` here and `next.x[0]` in the log.
        let names_marble = |step: usize, marble: usize| {
            let probes = [self.known.start, self.known.result].into_iter().flatten();
            let mut names = probes.flat_map(|it| it.holders[marble].names(self.texts));
            names.any(|name| self.line(step).has_any(&[split_name(name)[0]]))
        };
        let compares = |&step: &usize| {
            let line = self.line(step);
            line.has_any(&["<", ">"])
                && !line.is_loop()
                && names_marble(step, 0)
                && names_marble(step, 1)
        };
        let choice = (attempt.start..attempt.end).take_while(is_unmoved).filter(compares).last();
        let roll = self.last_move(attempt, marble).or(self.last_move(attempt, 1 - marble));
        choice.or_else(|| own.into_iter().rfind(|&step| Some(step) <= roll))
    }

    /// Whether a marble moves, or a further loop runs, once the other has rolled away.
    pub(in crate::analysis) fn rolls_second(&self, attempt: &Attempt, marble: usize) -> bool {
        let (Some(gone), Some((end, _))) = (self.last_move(attempt, 1 - marble), attempt.result)
        else {
            return false;
        };
        let place = |step: usize| (self.run.entries[step].call, self.run.entries[step].line);
        let earlier: BTreeSet<_> = (attempt.start..=gone).map(place).collect();
        self.last_move(attempt, marble) > Some(gone)
            || (gone + 1..end)
                .any(|step| self.line(step).is_loop() && !earlier.contains(&place(step)))
    }
}
