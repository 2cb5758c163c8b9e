//! A tilt that starts or ends with a marble in the wrong place.

use crate::analysis::learning::Attempt;
use crate::analysis::truth::ahead;
use crate::analysis::{Claim, Inquiry};
use crate::log::{Name, Value};
use crate::{Cell, Fault, FaultKind, State};
use puzzle::rules::Tile;

impl Inquiry<'_> {
    pub(in crate::analysis) fn wrong_tilt(&self) -> Option<Fault> {
        let at = self.attempts.iter().position(|it| self.wrong_result(it).is_some());
        let upto = at.map_or(self.attempts.len(), |at| at + 1);
        let changed = (0..upto).find_map(|at| self.changed_start(at, upto == at + 1));
        let wrong = at.map(|at| &self.attempts[at]);
        changed.or_else(|| self.stale_letter(wrong?)).or_else(|| self.wrong_result(wrong?))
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
        // A search that finds its win leaves many states waiting.
        let is_lost = !matches!(self.run.claim, Claim::Right | Claim::Unknown)
            && !self.run.is_cut
            && !self.is_expanded(lead.to, 0);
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
        if !has_moved && held != attempt.from {
            return None;
        }
        // No slip in a roll takes a marble far along both axes, so we have misread its start.
        if (0..2).all(|axis| (held[marble][axis] - attempt.from[marble][axis]).abs() > 1) {
            return None;
        }
        let other = 1 - marble;
        let is_out_of_turn = ahead(held[marble], attempt.direction, 1) == attempt.from[other]
            && held[other] != attempt.from[other]
            && held[other] == lead.to[other]
            && !self.rolls_second(attempt, marble);
        let (name, held) = (marble as u8, held[marble]);
        Some(if is_out_of_turn {
            let step = self.choice_of_first(attempt, marble)?;
            self.about(attempt, FaultKind::OutOfTurn { marble: name, held }, step)
        } else {
            let step = self.wrong_cell(attempt, marble, lead)?;
            self.about(attempt, FaultKind::WrongCell { marble: name, held }, step)
        })
    }

    pub(super) fn roll_over_hole(&self, attempt: &Attempt, marble: usize) -> Option<Fault> {
        let (hole, end) = (self.run.truth.hole, attempt.result?.0);
        let is_past = |cell: &Cell| {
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

    /// Whether a right tilt gives this state too, in time to explain its use.
    fn is_made_rightly(&self, state: State) -> bool {
        let mut earlier =
            self.attempts.iter().take_while(|it| !self.is_expanded_before(state, it.start));
        state == self.run.truth.start
            || earlier.any(|it| self.lead(it).is_some_and(|lead| lead.to == state))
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

    /// A marble stops short at an `R` or a `B` that was left in a grid, where no marble is.
    fn stale_letter(&self, attempt: &Attempt) -> Option<Fault> {
        let (lead, (end, held), entries) =
            (self.lead(attempt)?, attempt.result?, &self.run.entries);
        let marble = (0..2).find(|&marble| held[marble] != lead.to[marble])?;
        let cell = ahead(held[marble], attempt.direction, 1);
        let is_on_the_way =
            (0..10).any(|cells| ahead(cell, attempt.direction, cells) == lead.to[marble]);
        if [attempt.from, held, lead.to].iter().any(|state| state[1 - marble] == cell)
            || !is_on_the_way
        {
            return None;
        }
        let rolling = (attempt.start..end).find(|&step| self.line(step).is_loop()).unwrap_or(end);
        let rows = |step: usize, grid| match entries[step].get(grid)? {
            Value::Grid(rows, _) => Some(self.texts.get(rows)),
            _ => None,
        };
        let letters = |step, grid| Some(rows(step, grid)?.matches(['R', 'B']).count());
        let is_stale = |&grid: &Name| {
            let symbol = || {
                rows(rolling, grid)?.split('/').nth(cell[0] as usize)?.chars().nth(cell[1] as usize)
            };
            matches!(symbol(), Some('R' | 'B'))
                && (attempt.start..=end).any(|step| letters(step, grid) > Some(2))
        };
        let grid = entries[end].values.iter().map(|it| it.0).find(is_stale)?;
        // The last line to erase a letter before this tilt rolled is where the other should have gone too.
        let erases = |&step: &usize| {
            letters(step + 1, grid)
                .zip(letters(step, grid))
                .is_some_and(|(after, before)| after < before)
        };
        let fault = self.about(
            attempt,
            FaultKind::ChangedStart,
            (self.attempts[0].start..rolling).rfind(erases)?,
        );
        Some(Fault { right: Some(attempt.from), ..fault })
    }
}
