//! From a search to what the judge expects.

use super::{Limits, Solution, Status, solve};
use crate::rules::{Board, Problem};

/// The judge's exact output with no final newline, or `None` if the search gave up.
///
/// ```
/// # use puzzle as marble_escape;
/// use marble_escape::{Problem, answer, parse};
///
/// let board = parse("######\n#O.RB#\n######")?.board;
/// assert_eq!(answer(&board, Problem::P13460).as_deref(), Some("-1"));
/// assert_eq!(answer(&board, Problem::P13459).as_deref(), Some("0"));
/// # Ok::<(), marble_escape::BoardError>(())
/// ```
pub fn answer(board: &Board, problem: Problem) -> Option<String> {
    solve(board, Limits::of(problem)).output(problem)
}

impl Limits {
    /// No deeper than the problem needs.
    pub fn of(problem: Problem) -> Self {
        Self { tilts: problem.limit(), max_states: None }
    }
}

impl Solution {
    /// The judge's output, or `None` if the search ended too early to know.
    pub fn output(&self, problem: Problem) -> Option<String> {
        match &self.status {
            Status::Solved(moves) if problem.allows(moves.len()) => {
                Some(problem.print(Some(moves)))
            }
            Status::OverLimit | Status::GaveUp if problem.allows(self.ruled_out + 1) => None,
            _ => Some(problem.print(None)),
        }
    }
}
