//! Deciding whether the program got a board right.

use super::process::{Program, Run};
use crate::board::Board;
use crate::grid::unspell;
use crate::problem::{Problem, answer};
use crate::tilt::Outcome;
use crate::timeline::Timeline;

pub(super) struct Judge {
    pub(super) program: Program,
    pub(super) problem: Problem,
    /// Every board so far, with the first word that the program printed for it.
    pub(super) answers: Vec<(Board, String)>,
}

pub(super) struct Trial {
    pub(super) board: Board,
    pub(super) expected: String,
    pub(super) run: Run,
    pub(super) fault: Option<Fault>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    WrongAnswer,
    /// For 15644: the count is right, and the moves aren't.
    WrongMoves,
    /// The right answer, with something before or after it.
    ExtraOutput,
    Crash,
    TimeOut,
    Flood,
}

impl Judge {
    pub(super) fn new(program: Program, problem: Problem) -> Self {
        Self { program, problem, answers: Vec::new() }
    }

    pub(super) fn try_board(&mut self, board: Board) -> Result<Trial, String> {
        let expected = answer(&board, self.problem).ok_or("a board was too large to solve")?;
        let run = self.program.run(&format!("{board}\n"))?;
        let fault = match &run {
            Run::Printed(output) => {
                self.answers.push((
                    board.clone(),
                    output.split_whitespace().next().unwrap_or_default().into(),
                ));
                compare(&board, &expected, output)
            }
            Run::Crashed(..) => Some(Fault::Crash),
            Run::TimedOut => Some(Fault::TimeOut),
            Run::Flooded => Some(Fault::Flood),
        };
        Ok(Trial { board, expected, run, fault })
    }
}

/// Spacing is ignored, and any shortest sequence will do.
fn compare(board: &Board, expected: &str, output: &str) -> Option<Fault> {
    let ends_right =
        output.trim().lines().count() > 1 && output.trim().lines().last() == Some(expected);
    let (mut expected, mut output) = (expected.lines(), output.split_whitespace());
    if expected.next() != output.next() {
        return Some(if ends_right { Fault::ExtraOutput } else { Fault::WrongAnswer });
    }
    if let Some(ours) = expected.next() {
        let theirs = output.next().and_then(unspell).filter(|moves| moves.len() == ours.len());
        let end = theirs.and_then(|moves| Timeline::new(board, &moves).tilts.pop());
        if end.is_none_or(|last| last.outcome != Outcome::Won) {
            return Some(Fault::WrongMoves);
        }
    }
    output.next().map(|_| Fault::ExtraOutput)
}
