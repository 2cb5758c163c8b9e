//! The first point at which a run parts from the rules. `blame` then chooses the line.

mod search;
mod tilt;

use super::learning::Attempt;
use super::truth::Lead;
use super::{Claim, Inquiry};
use crate::{Fault, FaultKind, State};
use puzzle::rules::{Direction, Problem};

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
}
