//! The lines at which a program should notice that a marble has dropped.

use super::Edge;
use crate::analysis::Inquiry;
use crate::analysis::holder::Holder;
use crate::analysis::learning::Attempt;
use crate::analysis::truth::ahead;
use crate::source::Kind;

/// Parts of the names that learners give to the hole, or to a marble's having dropped.
const HOLE_WORDS: [&str; 14] = [
    "'o'", "\"o\"", "hole", "goal", "fall", "drop", "out", "gone", "end", "flag", "_in", "suc",
    "fail", "exit",
];

impl Inquiry<'_> {
    /// The step at which blue stopped, if that was well short of the hole that it should have dropped into.
    pub(in crate::analysis) fn short_roll(&self, attempt: &Attempt) -> Option<usize> {
        let lead = self.run.truth.lead(attempt.from, attempt.direction)?;
        let end =
            attempt.result.map_or(*self.own_steps(attempt).last()?, |it| it.0).min(attempt.end - 1);
        let is_near = |step| {
            (-i32::from(!self.drops_onto_hole)..=0).any(|cells| {
                self.cell_at(step, 1) == Some(ahead(lead.to[1], attempt.direction, cells))
            })
        };
        let held = [self.cell_at(end, 0)?, self.cell_at(end, 1)?];
        // A letter that has left the grid is still seen where it last was.
        let is_letter = matches!(self.sightings[end][1]?.1, Holder::Letter { .. });
        let is_short = !(attempt.start..=end).any(is_near)
            && (!is_letter || self.run.cell(end, self.sightings[end][1]?.1).is_some());
        self.wrong_cell(&Attempt { result: Some((end, held)), ..*attempt }, 1, lead)
            .filter(|_| is_short)
    }

    /// The innermost test round the line that prints the answer, in a run's last tilt.
    pub(in crate::analysis) fn answer_guard(&self, attempt: &Attempt) -> Option<usize> {
        let own = self.own_steps(attempt);
        let answer = *own
            .iter()
            .find(|&&it| self.line(it).has_any(&["print", "printf", "cout", "println"]))?;
        own.into_iter()
            .rfind(|&it| it <= answer && self.line(it).is_if() && self.is_under(answer, it))
    }

    /// The test of whether a marble has dropped, and by choice blue.
    pub(in crate::analysis) fn hole_test(&self, attempt: &Attempt) -> Option<usize> {
        let is_about_hole =
            |step: &usize| self.line(*step).is_if() && self.line(*step).mentions(&HOLE_WORDS);
        let has_moved = |&step: &usize| {
            step > attempt.start && self.cell_at(step, 0) != self.cell_at(step - 1, 0)
                || self.cell_at(step, 1) != self.cell_at(step.max(1) - 1, 1)
        };
        let (own, end) =
            (self.own_steps(attempt), attempt.result.map_or(attempt.end, |it| it.0 + 1));
        let rolled = (attempt.start + 1..end.min(*own.last()?))
            .rfind(|step| has_moved(step) && self.cell_at(*step, 1) == Some(self.run.truth.hole));
        let rolled = rolled.unwrap_or(attempt.start);
        let last_loop = own
            .iter()
            .copied()
            .rfind(|&step| step < own[own.len() - 1] && self.line(step).is_loop());
        let after = own.iter().copied().filter(|&step| step >= rolled && Some(step) > last_loop);
        let outer: Vec<_> = after.filter(|&step| !self.is_in_loop(step, last_loop)).collect();
        let is_lost =
            self.run.truth.lead(attempt.from, attempt.direction)?.to[1] == self.run.truth.hole;
        let first = outer.iter().copied().find(is_about_hole).filter(|_| is_lost);
        let usual = || self.decision(attempt).or(outer.iter().copied().rfind(is_about_hole));
        // Where it parts from the tilts in which blue alone drops, which the program does take for losses.
        let parts = |(step, edge): &(usize, Edge)| {
            outer.contains(step)
                && self.line(*step).is_if()
                && self.loss_edges.difference(&self.usual_edges).any(|it| it.0 == edge.0)
                && !self.loss_edges.contains(edge)
        };
        let parting = self.edges(attempt).into_iter().find(parts).filter(|_| is_lost);
        let innermost = parting.and_then(|(head, _)| {
            outer
                .iter()
                .copied()
                .rfind(|&step| self.line(step).is_if() && self.is_under(step, head))
        });
        innermost.or_else(|| self.late_hole_test(attempt)).or(first).or_else(usual)
    }

    /// Some programs queue every result, and look for the hole when its turn comes.
    fn late_hole_test(&self, attempt: &Attempt) -> Option<usize> {
        let (start, (after, held)) = (self.known.start?, attempt.result?);
        let turn = (after..self.run.entries.len())
            .filter(|&step| self.run.state(step, start.holders) == Some(held));
        let tests = turn.filter(|&step| {
            self.run.entries[step].line < start.line && self.line(step).has_any(&["if", "elif"])
        });
        tests
            .take(4)
            .find(|&step| self.line(step).words().any(|word| word.eq_ignore_ascii_case("'o'")))
    }

    /// Whether a line is indented under a loop's.
    fn is_in_loop(&self, step: usize, head: Option<usize>) -> bool {
        let indent = |step| self.line(step).indent();
        head.is_some_and(|head| {
            (head + 1..=step)
                .filter(|&it| self.run.entries[it].call == self.run.entries[head].call)
                .all(|it| indent(it) > indent(head))
        })
    }

    /// The test that should have stopped a marble on the hole, which it has left by the step `past`.
    pub(in crate::analysis) fn stop_test(
        &self,
        attempt: &Attempt,
        marble: usize,
        past: usize,
    ) -> usize {
        let (entries, moved) = (&self.run.entries, self.cause_of(past));
        let on_hole = (attempt.start..past).filter(|&step| {
            self.cell_at(step, marble) == Some(self.run.truth.hole)
                && entries[step].call == entries[moved].call
        });
        // `while True` tests nothing.
        let is_test = |&step: &usize| {
            self.line(step).is_test() && !self.line(step).has_any(&["True", "true"])
        };
        let tests: Vec<_> = on_hole.filter(is_test).collect();
        // A test that governs the move is at fault together with it.
        let names_something = |step| self.line(step).0.iter().any(|it| it.0 == Kind::Name);
        if tests.iter().any(|&step| self.is_under(moved, step) && names_something(step)) {
            return moved;
        }
        let about_hole = tests.iter().find(|&&step| self.line(step).mentions(&["'o'", "\"o\""]));
        let last_of_first_if = || {
            let head = *tests.iter().find(|&&step| self.line(step).is_if())?;
            tests.iter().rfind(|&&step| step >= head && self.is_under(step, head))
        };
        about_hole.or_else(last_of_first_if).map_or(moved, |&step| step)
    }
}
