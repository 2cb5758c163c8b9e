//! Which of the steps round a fault to point at. Each function gives a step of the log.

use super::Inquiry;
use super::learning::Attempt;
use super::truth::{Lead, ahead};
use crate::State;
use crate::source::{Line, block};
use std::collections::BTreeSet;

/// Parts of the names that learners give to the hole, or to a marble's having dropped.
const HOLE_WORDS: [&str; 14] = [
    "'o'", "\"o\"", "hole", "goal", "fall", "drop", "out", "gone", "end", "flag", "_in", "suc",
    "fail", "exit",
];

/// From one line to the next in the same call, or to 0 for the call's end.
pub(super) type Edge = (usize, usize);

impl Inquiry<'_> {
    pub(super) fn line(&self, step: usize) -> &Line<'_> {
        &self.lines[self.run.entries[step].line - 1]
    }

    /// Whether a step's line is in the block that another's governs.
    fn is_under(&self, step: usize, head: usize) -> bool {
        block(&self.lines, self.run.entries[head].line).contains(&self.run.entries[step].line)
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
            if step > attempt.start && entry.call == first.call && entry.line <= first.line {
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
        jump.or(body.clone().find(is_write)).or(body.next())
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

    /// The step at which blue stopped, if that was well short of the hole that it should have dropped into.
    pub(super) fn short_roll(&self, attempt: &Attempt) -> Option<usize> {
        let lead = self.run.truth.lead(attempt.from, attempt.direction)?;
        let end =
            attempt.result.map_or(*self.own_steps(attempt).last()?, |it| it.0).min(attempt.end - 1);
        let is_near = |step| {
            (-i32::from(!self.drops_onto_hole)..=0).any(|cells| {
                self.cell_at(step, 1) == Some(ahead(lead.to[1], attempt.direction, cells))
            })
        };
        let held = [self.cell_at(end, 0)?, self.cell_at(end, 1)?];
        let is_short = !(attempt.start..=end).any(is_near);
        self.wrong_cell(&Attempt { result: Some((end, held)), ..*attempt }, 1, lead)
            .filter(|_| is_short)
    }

    /// The test of whether a marble has dropped, and by choice blue.
    pub(super) fn hole_test(&self, attempt: &Attempt) -> Option<usize> {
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

    /// The test that should have stopped a marble on the hole, which it has left by the step `past`.
    pub(super) fn stop_test(&self, attempt: &Attempt, marble: usize, past: usize) -> usize {
        let (entries, moved) = (&self.run.entries, self.cause_of(past));
        let on_hole = (attempt.start..past).filter(|&step| {
            self.cell_at(step, marble) == Some(self.run.truth.hole)
                && entries[step].call == entries[moved].call
        });
        let mut tests = on_hole.filter(|&step| {
            self.line(step).is_test() && !self.line(step).has_any(&["True", "true"])
        });
        // A test that governs the move is at fault together with it.
        let first = tests.clone().find(|&step| self.line(step).is_if());
        let is_apart = |&step: &usize| !self.is_under(moved, step);
        let has_condition =
            |step: usize| self.line(step).0.iter().any(|it| it.0 == crate::source::Kind::Name);
        if tests.clone().any(|step| !is_apart(&step) && has_condition(step)) {
            return moved;
        }
        let about_hole = tests.clone().find(|&step| self.line(step).mentions(&["'o'", "\"o\""]));
        about_hole
            .or_else(|| {
                tests.rfind(|&step| {
                    Some(step) >= first && first.is_some_and(|head| self.is_under(step, head))
                })
            })
            .unwrap_or(moved)
    }

    /// The last line run of the choice between stepping red back and stepping blue back, once they were on one cell.
    fn step_back(&self, attempt: &Attempt) -> Option<usize> {
        let (end, result) = (attempt.result?.0, self.known.result?);
        let changes = |line: &Line, marble: usize, step: usize| {
            let words: Vec<_> = line.words().collect();
            // A statement may follow its test on one line.
            let follows =
                |at: &usize| *at == 0 || ["else", "{", ":", ";", ")"].contains(&words[at - 1]);
            let holders =
                [Some(result.holders[marble]), self.sightings[step][marble].map(|it| it.1)];
            holders.into_iter().flatten().flat_map(|it| it.names(self.texts)).any(|name| {
                let name = spelt(name);
                (0..words.len()).filter(follows).any(|at| {
                    words[at..].starts_with(&name) || words[at..].starts_with(&[name[0], "="])
                })
            })
        };
        let chooses = |&step: &usize| {
            let lines = block(&self.lines, self.run.entries[step].line);
            let lines = &self.lines[lines.start() - 1..*lines.end()];
            self.line(step).is_if()
                && self.cell_at(step, 0) == self.cell_at(step, 1)
                && !lines.iter().any(Line::is_loop)
                && [0, 1]
                    .into_iter()
                    .all(|marble| lines.iter().any(|line| changes(line, marble, step)))
        };
        let head = (attempt.start..end).rfind(chooses)?;
        let is_own = |&step: &usize| self.run.entries[step].call == self.run.entries[head].call;
        (head..end).filter(is_own).take_while(|&step| self.is_under(step, head)).last()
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

    pub(super) fn cell_at(&self, step: usize, marble: usize) -> Option<crate::Cell> {
        Some(self.sightings[step][marble]?.0)
    }

    /// The step that put a marble where the tilt leaves it.
    pub(super) fn last_move(&self, attempt: &Attempt, marble: usize) -> Option<usize> {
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

    /// The step to blame for a marble's being on the wrong cell. It is there by the end of that step.
    pub(super) fn wrong_cell(&self, attempt: &Attempt, marble: usize, lead: Lead) -> Option<usize> {
        let ((end, held), result) = (attempt.result?, self.known.result?);
        let moved = self.last_move(attempt, marble);
        let since = moved.unwrap_or(attempt.start)..end;
        let names: Vec<_> =
            result.holders[marble].names(self.texts).into_iter().map(spelt).collect();
        let mentions = |step: &usize| {
            let words: Vec<_> = self.line(*step).words().collect();
            names.iter().any(|name| words.windows(name.len()).any(|it| it == name))
        };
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
        let own = self.own_steps(attempt);
        // It has stopped against the other marble, which should have gone first.
        if ahead(held[marble], attempt.direction, 1) == attempt.from[1 - marble]
            && lead.to[1 - marble] != attempt.from[1 - marble]
        {
            let call = moved.and_then(|moved| own.iter().copied().rfind(|&step| step <= moved));
            let is_call =
                |&step: &usize| self.run.entries[step + 1].depth > self.run.entries[step].depth;
            let first_call = own.iter().copied().filter(|&step| step < end).find(is_call);
            if let Some(step) = call.or(first_call) {
                return Some(step);
            }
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
}

/// A variable's name as the tokens that a line would have.
fn spelt(name: &str) -> Vec<&str> {
    crate::source::lines(name, "").remove(0).0.into_iter().map(|token| token.1).collect()
}
