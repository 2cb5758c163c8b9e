//! Which of the steps round a fault to point at. Each function gives a step of the log.

mod hole;
mod roll;

use super::Inquiry;
use super::holder::Holder;
use super::learning::Attempt;
use crate::State;
use crate::source::{Line, block};
use std::collections::BTreeSet;

/// This bounds the work for a tilt that never ends.
const MOST_OWN_STEPS: usize = 2000;

/// From one line to the next in the same call, or to 0 for the call's end.
pub(super) type Edge = (usize, usize);

impl Inquiry<'_> {
    pub(super) fn line(&self, step: usize) -> &Line<'_> {
        &self.lines[self.run.entries[step].line - 1]
    }

    /// Whether a step's line is in the block that another's governs.
    pub(super) fn is_under(&self, step: usize, head: usize) -> bool {
        block(&self.lines, self.run.entries[head].line).contains(&self.run.entries[step].line)
    }

    /// Whether a step's line has one of a holder's variables in it.
    pub(super) fn names(&self, step: usize, holder: Holder) -> bool {
        let words: Vec<_> = self.line(step).words().collect();
        let mut names = holder.names(self.texts).into_iter().map(spelt);
        names.any(|name| !name.is_empty() && words.windows(name.len()).any(|it| it == name))
    }

    /// The step whose line made the change that `step` is the first to show.
    pub(super) fn cause_of(&self, step: usize) -> usize {
        let entries = &self.run.entries;
        (0..step)
            .rfind(|&it| entries[it].call == entries[step].call)
            .unwrap_or(step.saturating_sub(1))
    }

    /// A tilt's steps in the call that started it, up to the one that goes round the loop or leaves it.
    pub(super) fn own_steps(&self, attempt: &Attempt) -> Vec<usize> {
        let (entries, first) = (&self.run.entries, &self.run.entries[attempt.start]);
        let mut steps = Vec::new();
        for (step, entry) in entries.iter().enumerate().skip(attempt.start) {
            if entry.depth < first.depth || (entry.depth == first.depth && entry.call != first.call)
            {
                break;
            }
            steps.extend((entry.call == first.call).then_some(step));
            let goes_round =
                step > attempt.start && entry.call == first.call && entry.line <= first.line;
            if goes_round || steps.len() == MOST_OWN_STEPS {
                break;
            }
        }
        steps
    }

    pub(super) fn edges(&self, attempt: &Attempt) -> Vec<(usize, Edge)> {
        let (steps, line) = (self.own_steps(attempt), |step: usize| self.run.entries[step].line);
        let mut edges: Vec<_> =
            steps.windows(2).map(|pair| (pair[0], (line(pair[0]), line(pair[1])))).collect();
        let end = steps.last().filter(|&&step| line(step) > line(attempt.start));
        edges.extend(end.map(|&step| (step, (line(step), 0))));
        edges
    }

    /// The last branch at which a tilt turns off from those that give a new state.
    pub(super) fn decision(&self, attempt: &Attempt) -> Option<usize> {
        let is_usual = |line: usize| self.usual_edges.iter().any(|edge| edge.0 == line);
        let edges = self.edges(attempt);
        let at = edges
            .iter()
            .rposition(|(_, edge)| is_usual(edge.0) && !self.usual_edges.contains(edge))?;
        let step = edges[at].0;
        let next = edges[at + 1..].iter().map(|it| it.0).find(|&it| !self.line(it).is_if());
        let is_jump =
            |&it: &usize| self.is_under(it, step) && self.line(it).has_any(&["break", "return"]);
        Some(next.filter(is_jump).unwrap_or(step))
    }

    /// Where the program is done with a state: a `break`, or else the head of the loop.
    pub(super) fn leaving(&self, last: &Attempt) -> Option<usize> {
        let head = self.own_steps(last).pop().filter(|&step| self.line(step).is_loop());
        let is_early = self.order.last().is_some_and(|&it| it != last.direction);
        self.decision(last).filter(|_| is_early).or(head)
    }

    /// Where the marbles or the grid should have been put back after a tilt.
    pub(super) fn restoration(&self, attempt: &Attempt) -> Option<usize> {
        let (steps, start) = (self.own_steps(attempt), self.known.start?);
        let is_jump = |step: &usize| {
            self.line(*step).has_any(&["continue"])
                && self.decision(attempt).is_some_and(|it| it <= *step)
        };
        let mut body = steps[..steps.len() - 1].iter().rev().copied();
        let jump = body.clone().next().filter(is_jump);
        let is_write = |&step: &usize| {
            let next = steps.iter().find(|&&it| it > step);
            next.is_some_and(|&next| {
                self.run.state(step, start.holders) != self.run.state(next, start.holders)
            })
        };
        let restores = |&step: &usize| self.restoring_lines.contains(&self.run.entries[step].line);
        jump.or(body.clone().find(restores)).or(body.clone().find(is_write)).or(body.next())
    }

    /// Where the program drops a state that a tilt gave: at once, or when its turn comes.
    pub(super) fn dismissal(&self, attempt: &Attempt, state: State) -> Option<usize> {
        let (start, entries) = (self.known.start?, &self.run.entries);
        let holds_it = |step: &usize| self.run.state(*step, start.holders) == Some(state);
        let is_before_tilts = |step: &usize| entries[*step].line < start.line;
        let turn = (attempt.start..entries.len())
            .filter(holds_it)
            .find(|step| is_before_tilts(step) && self.line(*step).is_test());
        let at_its_turn = || {
            let (first, call) = (turn?, entries[turn?].call);
            let steps = (first..entries.len()).take_while(|&it| {
                it == first || (entries[it].call == call && entries[it].line > entries[it - 1].line)
            });
            steps.filter(|step| is_before_tilts(step) && self.line(*step).is_test()).last()
        };
        let test = at_its_turn().or_else(|| self.decision(attempt))?;
        Some(self.odd_mark(test).unwrap_or(test))
    }

    /// The line that marks states as visited, if it names a coordinate twice or in another order than the `test` does.
    pub(super) fn odd_mark(&self, test: usize) -> Option<usize> {
        let coordinates: Vec<_> = self
            .known
            .result?
            .holders
            .iter()
            .flat_map(|it| it.names(self.texts))
            .map(spelt)
            .collect();
        let order_in = |step: usize| {
            let words: Vec<_> = self.line(step).words().collect();
            let at = |i: usize| coordinates.iter().position(|it| words[i..].starts_with(it));
            (0..words.len()).filter_map(at).collect::<Vec<_>>()
        };
        let (tested, line) = (order_in(test), self.run.entries[test].line);
        let table = self.line(test).0.iter().find(|it| it.0 == crate::source::Kind::Name)?.1;
        let marks = (line + 1..line + 4)
            .filter_map(|line| self.run.visits(line).iter().copied().rfind(|&step| step < test));
        let is_odd = |&step: &usize| {
            self.line(step).words().next() == Some(table) && order_in(step) != tested
        };
        // A mark inside the test's own block is found from the test.
        marks.filter(|_| BTreeSet::from_iter(&tested).len() == coordinates.len()).find(is_odd)
    }

    pub(super) fn cell_at(&self, step: usize, marble: usize) -> Option<crate::Cell> {
        Some(self.sightings[step][marble]?.0)
    }
}

/// A variable's name as the tokens that a line would have.
fn spelt(name: &str) -> Vec<&str> {
    crate::source::lines(name, "").remove(0).0.into_iter().map(|token| token.1).collect()
}
