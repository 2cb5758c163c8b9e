//! A search that gives the wrong answer although its tilts are right.

use crate::analysis::learning::Attempt;
use crate::analysis::{Claim, Inquiry};
use crate::{Fault, FaultKind};
use puzzle::rules::{Direction, Outcome};

impl Inquiry<'_> {
    /// It printed a win that there isn't, in so many tilts if it says.
    pub(super) fn false_win(&self, tilts: Option<usize>) -> Option<Fault> {
        let truth = &self.run.truth;
        let losses = self.attempts.iter().filter_map(|it| {
            Some((it, self.lead(it).filter(|lead| lead.outcome == Outcome::Lost)?))
        });
        let is_counted =
            |it: &Attempt| tilts.is_none_or(|tilts| truth.nodes[&it.from].distance + 1 == tilts);
        let both_drop =
            losses.clone().filter(|(it, lead)| lead.to[0] == truth.hole && is_counted(it));
        let goes_on = |it: &&Attempt| {
            it.result.is_some_and(|(_, held)| {
                !truth.nodes.contains_key(&held) && self.is_expanded(held, it.start)
            })
        };
        let ends_run = |it: &&Attempt| it.end == self.run.entries.len() && !self.run.is_cut;
        let mut both_drop = both_drop.map(|it| it.0).filter(|_| self.counts_rightly);
        // Going on after a loss can lead to any win, so then only a tilt that ends the run is surely the one printed.
        let (attempt, kind) =
            match (both_drop.clone().find(ends_run), losses.map(|it| it.0).find(goes_on)) {
                (Some(attempt), _) => (attempt, FaultKind::LossAsWin),
                (None, Some(attempt)) => (attempt, FaultKind::GoesOnAfterLoss),
                (None, None) => (both_drop.next()?, FaultKind::LossAsWin),
            };
        let short = self.short_roll(attempt).filter(|_| kind == FaultKind::LossAsWin);
        let step = short
            .or_else(|| self.answer_guard(attempt).filter(|_| ends_run(&attempt)))
            .or_else(|| self.hole_test(attempt))?;
        Some(self.about(attempt, kind, step))
    }

    /// It missed the shortest win. This goes as far along one as the program did.
    pub(super) fn lost_win(&self) -> Option<Fault> {
        let truth = &self.run.truth;
        let shortest = truth.shortest()?;
        let is_on_the_way = |it: &&Attempt| {
            let Some(node) = truth.nodes.get(&it.from) else { return false };
            node.to_win == shortest.checked_sub(node.distance)
                && node.to_win.is_some()
                && self.depth(it).is_none_or(|depth| depth == node.distance)
        };
        let farthest = self
            .attempts
            .iter()
            .filter(is_on_the_way)
            .min_by_key(|it| truth.nodes[&it.from].to_win)?;
        let (from, node) = (farthest.from, &truth.nodes[&farthest.from]);
        let is_needed = |it: &Direction| {
            truth.rest(&node.leads[*it as usize]).map(|rest| rest + 1) == node.to_win
        };
        let tried: Vec<_> =
            self.attempts.iter().filter(is_on_the_way).filter(|it| it.from == from).collect();
        // A recording that was cut shows that something never happens only once a search by levels has gone past it.
        let mut distances =
            self.attempts.iter().filter_map(|it| Some(truth.nodes.get(&it.from)?.distance));
        if self.run.is_cut && (self.is_recursive || distances.all(|it| it <= node.distance + 1)) {
            let attempt =
                tried.iter().find(|it| is_needed(&it.direction)).filter(|_| !self.is_recursive)?;
            return self.turned_away(attempt);
        }
        let Some(attempt) = tried.iter().find(|it| is_needed(&it.direction)) else {
            let (last, needed) = (tried.last()?, Direction::ALL.into_iter().find(is_needed)?);
            // A direction that is never tried anywhere has no name in the program, and the others might be misread.
            return Some(match self.lead(last)?.outcome {
                Outcome::Lost
                    if self.order.contains(&needed)
                        && self.order.last() != Some(&last.direction) =>
                {
                    self.about(last, FaultKind::LossAsEnd, self.decision(last)?)
                }
                _ => self.in_tilt(from, needed, FaultKind::Untried, self.leaving(last)?),
            });
        };
        let lead = self.lead(attempt)?;
        if let Some(fault) = self.ending_at_loss() {
            return Some(fault);
        }
        if lead.outcome == Outcome::Won {
            return self.missed_win(attempt);
        }
        let last = self.attempts.last()?;
        let is_cut_short = self.lead(last).is_some_and(|it| it.outcome == Outcome::Lost)
            && !self.run.is_cut
            && self.order.last().is_some_and(|&it| it != last.direction);
        Some(match self.dismissal(attempt, lead.to) {
            Some(step) => self.about(attempt, FaultKind::Skipped, step),
            None if is_cut_short => self.about(last, FaultKind::LossAsEnd, self.decision(last)?),
            None => return None,
        })
    }

    /// A program that queues every result, and ends its search when a loss has its turn.
    fn ending_at_loss(&self) -> Option<Fault> {
        let (start, last) = (self.known.start?, self.attempts.last()?);
        let held = |step| self.run.state(step, start.holders);
        let end = (last.start..self.run.entries.len())
            .rfind(|&step| self.run.entries[step].call == self.run.entries[last.start].call)
            .filter(|_| !self.run.is_cut && !self.is_recursive)?;
        let turn: Vec<_> =
            (last.start..=end).rev().take_while(|&step| held(step) == held(end)).collect();
        let test =
            *turn.iter().find(|&&it| self.line(it).is_if() && self.names(it, start.holders[1]))?;
        let jump = (test..=end).find(|&it| {
            self.is_under(it, test) && self.line(it).has_any(&["break", "return", "exit"])
        })?;
        // On the line of its test, it may not have run.
        if jump == test && (test + 1..=end).any(|it| self.line(it).is_test()) {
            return None;
        }
        let is_that_loss = |it: &&Attempt| {
            self.lead(it).is_some_and(|it| it.outcome == Outcome::Lost && Some(it.to) == held(end))
        };
        Some(self.about(self.attempts.iter().find(is_that_loss)?, FaultKind::LossAsEnd, jump))
    }

    /// The first tilt to give a state, if it then leaves the loop's body as no tilt does that queues one.
    fn turned_away(&self, attempt: &Attempt) -> Option<Fault> {
        let lead = self.lead(attempt).filter(|it| it.outcome == Outcome::Moved)?;
        let first = self.attempts.iter().find(|it| it.result.is_some_and(|it| it.1 == lead.to))?;
        let step = self
            .decision(first)
            .filter(|step| self.own_steps(first).iter().rev().take(3).any(|it| it == step))?;
        let is_test = self.lines[self.run.entries[step].line - 1].has_any(&["if"])
            && self.lead(first)?.to == lead.to;
        is_test.then(|| self.about(first, FaultKind::Skipped, self.odd_mark(step).unwrap_or(step)))
    }

    fn missed_win(&self, attempt: &Attempt) -> Option<Fault> {
        let hole = self.run.truth.hole;
        if let Some(fault) = self.roll_over_hole(attempt, 0).filter(|_| attempt.result.is_some()) {
            return Some(fault);
        }
        let never_arrives =
            (attempt.start..attempt.end).all(|step| self.cell_at(step, 0) != Some(hole));
        if let Some((_, [held, _])) =
            attempt.result.filter(|_| never_arrives && self.drops_onto_hole)
        {
            let step = self.wrong_cell(attempt, 0, self.lead(attempt)?)?;
            return Some(self.about(attempt, FaultKind::WrongCell { marble: 0, held }, step));
        }
        // It may have counted the win, and counted wrongly.
        let step = self
            .hole_test(attempt)
            .filter(|_| self.run.claim == Claim::NoWin || self.counts_rightly)?;
        Some(self.about(attempt, FaultKind::MissedWin, step))
    }

    /// How many tilts deep a recursion is. `None` for a search with a queue.
    fn depth(&self, attempt: &Attempt) -> Option<usize> {
        let depth = |it: &Attempt| usize::from(self.run.entries[it.start].depth);
        self.is_recursive.then(|| depth(attempt).saturating_sub(depth(&self.attempts[0])))
    }
}
