//! The four Baekjoon problems that share these rules, and what each prints.

use crate::board::Board;
use crate::grid::{Direction, spell};
use crate::search::{Limits, Solution, Status, solve};
use crate::words::push_number;

/// A Baekjoon problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Problem {
    /// Prints `1` if ten tilts can win, or `0`.
    P13459 = 13459,
    /// Prints the fewest tilts up to ten, or `-1`.
    #[default]
    P13460 = 13460,
    /// As 13460, with the moves on a second line.
    P15644 = 15644,
    /// As 13460, with no limit.
    P15653 = 15653,
}

/// The most tilts that every problem but 15653 allows.
pub(crate) const JUDGE_LIMIT: usize = 10;

impl Problem {
    /// The problem with this number.
    pub fn from_number(number: u32) -> Option<Self> {
        let all = [Self::P13459, Self::P13460, Self::P15644, Self::P15653];
        all.into_iter().find(|&problem| problem as u32 == number)
    }

    /// The most tilts that a win may take.
    pub fn limit(self) -> Option<usize> {
        (self != Self::P15653).then_some(JUDGE_LIMIT)
    }

    /// What to print for a win in `moves`, or for no win. The limit is the caller's to apply.
    pub(crate) fn print(self, moves: Option<&[Direction]>) -> String {
        let mut text = String::new();
        match (self, moves) {
            (Self::P13459, _) => push_number(&mut text, moves.is_some().into()),
            (_, None) => text += "-1",
            (_, Some(moves)) => push_number(&mut text, moves.len()),
        }
        if let (Self::P15644, Some(moves)) = (self, moves) {
            text.push('\n');
            text += &spell(moves);
        }
        text
    }

    /// The judge's output, or `None` if the search ended too early to know.
    pub(crate) fn output(self, solution: &Solution) -> Option<String> {
        let limit = self.limit().unwrap_or(usize::MAX);
        match &solution.status {
            Status::Solved(moves) if moves.len() <= limit => Some(self.print(Some(moves))),
            Status::OverLimit | Status::GaveUp if solution.ruled_out < limit => None,
            _ => Some(self.print(None)),
        }
    }
}

/// The judge's exact output with no final newline, or `None` if the search gave up.
///
/// ```
/// use marble_escape::{Problem, answer, parse};
///
/// let board = parse("######\n#O.RB#\n######")?.board;
/// assert_eq!(answer(&board, Problem::P13460).as_deref(), Some("-1"));
/// assert_eq!(answer(&board, Problem::P13459).as_deref(), Some("0"));
/// # Ok::<(), marble_escape::BoardError>(())
/// ```
pub fn answer(board: &Board, problem: Problem) -> Option<String> {
    problem.output(&solve(board, Limits { tilts: problem.limit(), ..Limits::default() }))
}
