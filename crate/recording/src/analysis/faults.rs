//! The first point at which a run parts from the rules. `blame.rs` then chooses the line.

use super::learning::Attempt;
use super::truth::{Lead, ahead};
use super::{Claim, Inquiry};
use crate::log::Value;
use crate::{Fault, FaultKind, State};
use puzzle::rules::{Direction, Outcome, Problem, Tile};

impl Inquiry<'_> {
    /// Its step is one of the log's. `None` if the answer is right, or if we can't tell.
    pub(super) fn fault(&self, problem: Problem) -> Option<Fault> {
        let shortest = self.run.truth.shortest();
        let right = shortest.filter(|&tilts| problem.allows(tilts));
        let plain = |kind, step| Some(Fault { step, kind, tilt: None, right: None });
        match (self.run.claim, right) {
            (Claim::Right, _) => None,
            (Claim::PastLimit, _) => plain(FaultKind::PastLimit, self.limit_test()?),
            (Claim::ShortOfLimit, _) => plain(FaultKind::ShortOfLimit, self.limit_test()?),
            (Claim::Miscount { is_over, moves_limit }, _) => {
                let step = if moves_limit { self.count_start() } else { self.count_end() };
                plain(FaultKind::Miscount { is_over, moves_limit }, step?)
            }
            (claim, _) if self.known.result.is_none() && claim != Claim::Crash => None,
            (claim, _) => self.wrong_tilt().or_else(|| match (claim, right) {
                (Claim::Crash, _) if !self.run.is_cut => {
                    plain(FaultKind::Crash, self.run.entries.len().checked_sub(1)?)
                }
                (Claim::Win(tilts), _)
                    if shortest.is_none_or(|it| tilts.is_some_and(|tilts| tilts < it)) =>
                {
                    self.false_win(tilts)
                }
                (Claim::Win(Some(tilts)), Some(right)) if tilts > right => self.lost_win(),
                (Claim::NoWin, Some(_)) => self.lost_win(),
                _ => None,
            }),
        }
    }

    fn lead(&self, attempt: &Attempt) -> Option<Lead> {
        self.run.truth.lead(attempt.from, attempt.direction)
    }

    fn in_tilt(&self, from: State, direction: Direction, kind: FaultKind, step: usize) -> Fault {
        let right = self.run.truth.lead(from, direction).map(|lead| lead.to);
        Fault { step, kind, tilt: Some((from, direction as u8)), right }
    }

    fn about(&self, attempt: &Attempt, kind: FaultKind, step: usize) -> Fault {
        self.in_tilt(attempt.from, attempt.direction, kind, step)
    }

    fn is_expanded(&self, state: State, after: usize) -> bool {
        self.expansions.get(&state).is_some_and(|steps| steps[1] > after)
    }

    fn wrong_tilt(&self) -> Option<Fault> {
        let at = self.attempts.iter().position(|it| self.wrong_result(it).is_some());
        let upto = at.map_or(self.attempts.len(), |at| at + 1);
        let changed = (0..upto).find_map(|at| self.changed_start(at, upto == at + 1));
        changed.or_else(|| self.wrong_result(&self.attempts[at?]))
    }

    /// A wrong result counts only if something comes of it, since a program may throw it away.
    fn wrong_result(&self, attempt: &Attempt) -> Option<Fault> {
        let (lead, (_, held), hole) = (self.lead(attempt)?, attempt.result?, self.run.truth.hole);
        let is_used = held != attempt.from && self.is_expanded(held, attempt.start);
        if lead.outcome.is_final() {
            let over = |marble: usize| {
                self.roll_over_hole(attempt, marble).filter(|_| lead.to[marble] == hole)
            };
            return over(1).or_else(|| over(0)).filter(|_| is_used && !self.is_made_rightly(held));
        }
        let is_lost = !self.run.is_cut && !self.is_expanded(lead.to, 0);
        // Where the two have changed places, the first to move may have rolled just as it should.
        let is_swapped = held == [lead.to[1], lead.to[0]];
        let is_blue_last = is_swapped && self.last_move(attempt, 1) > self.last_move(attempt, 0);
        let marble = [usize::from(is_blue_last), 1]
            .into_iter()
            .find(|&marble| held[marble] != lead.to[marble])
            .filter(|_| is_used || is_lost)?;
        // A tilt that a program leaves out keeps its old result, or none.
        let has_moved = (attempt.start..attempt.result?.0)
            .any(|step| self.sightings[step] != self.sightings[attempt.start]);
        let step =
            self.wrong_cell(attempt, marble, lead).filter(|_| has_moved || held == attempt.from)?;
        Some(self.about(
            attempt,
            FaultKind::WrongCell { marble: marble as u8, held: held[marble] },
            step,
        ))
    }

    fn roll_over_hole(&self, attempt: &Attempt, marble: usize) -> Option<Fault> {
        let (hole, end) = (self.run.truth.hole, attempt.result?.0);
        let is_past = |cell: &crate::Cell| {
            self.run.truth.tile(*cell) == Some(Tile::Floor)
                && (1..10).any(|cells| ahead(hole, attempt.direction, cells) == *cell)
        };
        // Once a marble that has dropped is put back, the tilt is over.
        let arrival = (attempt.start..end).find(|&step| self.cell_at(step, marble) == Some(hole));
        let is_back = |step| {
            arrival.is_some_and(|it| it < step)
                && self.cell_at(step, marble) == Some(attempt.from[marble])
        };
        let (step, held) = (attempt.start + 1..=end)
            .take_while(|&step| !is_back(step))
            .find_map(|step| Some((step, self.cell_at(step, marble).filter(is_past)?)))?;
        Some(self.about(
            attempt,
            FaultKind::OverHole { marble: marble as u8, held },
            self.stop_test(attempt, marble, step),
        ))
    }

    /// Whether a right tilt gives this state too, which would explain its use.
    fn is_made_rightly(&self, state: State) -> bool {
        self.attempts.iter().any(|it| self.lead(it).is_some_and(|lead| lead.to == state))
    }

    /// The next direction from one state starts from other marbles, or, before a tilt that `goes_wrong`, from another grid.
    fn changed_start(&self, at: usize, goes_wrong: bool) -> Option<Fault> {
        let (attempt, entries) = (&self.attempts[at], &self.run.entries);
        let is_sibling = |it: &&Attempt| entries[it.start].call == entries[attempt.start].call;
        let mut earlier = self.attempts[..at].iter().rev().take(2000).filter(is_sibling);
        let previous = earlier.clone().next()?;
        let next = self.order.iter().skip_while(|&&it| it != previous.direction).nth(1);
        if previous.from != attempt.from {
            self.lead(previous).filter(|_| next == Some(&attempt.direction))?;
            // If the tilt comes out right all the same, it didn't start from those variables.
            let due = self.run.truth.lead(previous.from, attempt.direction)?.to;
            attempt.result.filter(|it| {
                it.1 != due && self.lead(attempt).is_some_and(|lead| lead.to == it.1)
            })?;
            let step = self.restoration(previous)?;
            let fault =
                self.in_tilt(previous.from, attempt.direction, FaultKind::ChangedStart, step);
            return Some(Fault { right: Some(previous.from), ..fault });
        }
        let first = earlier.by_ref().take(3).take_while(|it| it.from == attempt.from).last()?;
        let is_spoilt = |&&(name, value): &&(usize, Value)| {
            let Value::Grid(_, letters) = value else { return false };
            let is_faithful = letters == [None; 2]
                || letters.map(|it| it.map(|it| it.map(i32::from))) == attempt.from.map(Some);
            is_faithful
                && (attempt.start..attempt.end).all(|step| entries[step].get(name) != Some(value))
        };
        let &(name, value) = entries[first.start]
            .values
            .iter()
            .find(is_spoilt)
            .filter(|_| goes_wrong && self.wrong_result(attempt).is_some())?;
        let mut siblings = self.attempts[..at].iter().rev().filter(is_sibling);
        let culprit = siblings.find(|it| entries[it.start].get(name) == Some(value))?;
        let fault = self.about(attempt, FaultKind::ChangedStart, self.restoration(culprit)?);
        Some(Fault { right: Some(attempt.from), ..fault })
    }

    /// It printed a win that there isn't, in so many tilts if it says.
    fn false_win(&self, tilts: Option<usize>) -> Option<Fault> {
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
        // Blue has been rolled first, and has stopped against red.
        let is_blocked = |&held: &crate::Cell| ahead(held, attempt.direction, 1) == attempt.from[0];
        // If the run ends there, blue may simply not have had its turn.
        let blocked = short
            .filter(|_| !ends_run(&attempt))
            .and_then(|step| self.cell_at(step, 1))
            .filter(is_blocked);
        let kind = blocked.map_or(kind, |held| FaultKind::WrongCell { marble: 1, held });
        Some(self.about(attempt, kind, short.or(self.hole_test(attempt))?))
    }

    /// It missed the shortest win. This goes as far along one as the program did.
    fn lost_win(&self) -> Option<Fault> {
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
