//! One program's trial: boards until one fails, then simpler boards that fail too, then a few more
//! to tell the possible causes apart.

use super::{Mismatch, Observation, Suspect, boards, compare, diagnose, shrink};
use crate::rules::{Board, Problem};
use crate::search::answer;
use crate::search::job::Job;
use std::collections::VecDeque;
use std::mem::discriminant;
use std::time::Duration;

/// How much of the program's time shrinking may take.
const SHRINK_BUDGET: Duration = Duration::from_secs(30);

/// What happened when the program was given one board.
pub(crate) struct Run {
    pub(crate) output: String,
    pub(crate) errors: String,
    pub(crate) ending: Ending,
    pub(crate) time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    /// With the runner's own name for how, such as an exit status.
    Crashed(String),
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
}

pub(crate) struct Failure {
    pub(crate) board: Board,
    pub(crate) expected: String,
    pub(crate) run: Run,
    /// `None` if the program didn't finish.
    pub(crate) mismatch: Option<Mismatch>,
}

pub(crate) struct Report {
    /// How many boards were planned.
    pub(crate) boards: usize,
    pub(crate) counterexample: Option<Counterexample>,
}

pub(crate) struct Counterexample {
    /// The first planned board that failed, and its place among them, from 1.
    pub(crate) original: Board,
    pub(crate) number: usize,
    /// On the simplest board that was found to fail in the same way.
    pub(crate) failure: Failure,
    /// `None` if the failure isn't of a kind that a mistake in the search explains.
    pub(crate) suspects: Option<Vec<Suspect>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Trying,
    Shrinking,
    Questioning,
}

pub(crate) struct Session {
    problem: Problem,
    stage: Stage,
    /// The boards that this stage has yet to ask about.
    pending: VecDeque<Board>,
    planned: usize,
    shrinking_time: Duration,
    observations: Vec<Observation>,
    counterexample: Option<Counterexample>,
}

impl Session {
    /// Plans the fixed boards, and then `random` more.
    pub(crate) fn new(problem: Problem, random: usize, seed: u64) -> Self {
        let pending: VecDeque<_> =
            boards::fixed().into_iter().chain(boards::random(seed).take(random)).collect();
        Self {
            problem,
            stage: Stage::Trying,
            planned: pending.len(),
            pending,
            shrinking_time: Duration::ZERO,
            observations: Vec::new(),
            counterexample: None,
        }
    }

    /// The board to run next, or `None` when it is time for the report.
    pub(crate) fn next_board(&self) -> Option<&Board> {
        self.pending.front()
    }

    /// The boards passed and the boards planned, until one has failed.
    pub(crate) fn progress(&self) -> Option<(usize, usize)> {
        (self.stage == Stage::Trying).then(|| (self.planned - self.pending.len(), self.planned))
    }

    /// Takes the run of the board that [`next_board`](Self::next_board) gave.
    pub(crate) fn record(&mut self, run: Run) {
        let Some(board) = self.pending.pop_front() else { return };
        if run.ending == Ending::Finished {
            self.observations
                .push(Observation { board: board.clone(), output: run.output.clone() });
        }
        if self.stage == Stage::Shrinking {
            self.shrinking_time += run.time;
        }
        match (self.stage, self.failure(board, run), &mut self.counterexample) {
            (Stage::Trying, Some(failure), _) => self.start_shrinking(failure),
            (Stage::Shrinking, Some(failure), Some(found)) if failure.is_like(&found.failure) => {
                self.pending = shrink::simpler(&failure.board).into();
                found.failure = failure;
            }
            (Stage::Questioning, Some(failure), _) if failure.run.ending == Ending::TimedOut => {
                self.pending.clear()
            }
            _ => {}
        }
        if self.stage == Stage::Shrinking
            && (self.pending.is_empty() || self.shrinking_time > SHRINK_BUDGET)
        {
            self.start_questioning();
        }
    }

    pub(crate) fn report(self) -> Report {
        let mut counterexample = self.counterexample;
        if let Some(found) = counterexample.as_mut().filter(|found| found.failure.is_in_search()) {
            let Failure { board, run, .. } = &found.failure;
            let failure = Observation { board: board.clone(), output: run.output.clone() };
            found.suspects = Job::new(diagnose(self.problem, failure, self.observations)).finish();
        }
        Report { boards: self.planned, counterexample }
    }

    fn failure(&self, board: Board, run: Run) -> Option<Failure> {
        let expected =
            answer(&board, self.problem).expect("the judge's boards are too small to give up on");
        let mismatch = match run.ending {
            Ending::Finished => Some(compare(&board, self.problem, &expected, &run.output)?),
            _ => None,
        };
        Some(Failure { board, expected, run, mismatch })
    }

    fn start_shrinking(&mut self, failure: Failure) {
        let number = self.planned - self.pending.len();
        let is_pointless = match failure.run.ending {
            // Each try would take the whole limit.
            Ending::TimedOut => true,
            // The command is more likely at fault than the board.
            Ending::Crashed(_) => number == 1,
            _ => false,
        };
        self.stage = Stage::Shrinking;
        self.pending =
            if is_pointless { VecDeque::new() } else { shrink::simpler(&failure.board).into() };
        let original = failure.board.clone();
        self.counterexample = Some(Counterexample { original, number, failure, suspects: None });
    }

    fn start_questioning(&mut self) {
        self.stage = Stage::Questioning;
        self.pending.clear();
        if self.counterexample.as_ref().is_some_and(|found| found.failure.is_in_search()) {
            self.pending.extend(boards::fixed().into_iter().step_by(4));
        }
    }
}

impl Failure {
    fn is_in_search(&self) -> bool {
        self.mismatch.is_some_and(Mismatch::is_in_search)
    }

    fn is_like(&self, other: &Self) -> bool {
        let kind = |failure: &Self| {
            (discriminant(&failure.run.ending), failure.mismatch.as_ref().map(discriminant))
        };
        kind(self) == kind(other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The report on a program that is a closure, and how many boards it was asked about.
    fn judge(program: impl Fn(&Board) -> (String, Ending), time: Duration) -> (Report, usize) {
        let (mut session, mut asked) = (Session::new(Problem::P13460, 20, 1), 0);
        while let Some(board) = session.next_board() {
            let (output, ending) = program(board);
            session.record(Run { output, errors: String::new(), ending, time });
            asked += 1;
        }
        (session.report(), asked)
    }

    fn right(board: &Board) -> (String, Ending) {
        (answer(board, Problem::P13460).unwrap(), Ending::Finished)
    }

    fn wrong_when_wide(board: &Board) -> (String, Ending) {
        if board.layout().cols() > 7 { ("9".into(), Ending::Finished) } else { right(board) }
    }

    #[test]
    fn a_right_program_is_asked_about_each_planned_board_once() {
        let (report, asked) = judge(right, Duration::ZERO);
        assert!(report.counterexample.is_none());
        assert_eq!((asked, report.boards), (boards::fixed().len() + 20, asked));
    }

    #[test]
    fn shrinking_goes_as_far_as_the_failure_and_the_budget_allow() {
        let cols = |time| {
            judge(wrong_when_wide, time).0.counterexample.unwrap().failure.board.layout().cols()
        };
        assert_eq!([cols(Duration::ZERO), cols(SHRINK_BUDGET * 2)], [8, 9]);
    }

    #[test]
    fn a_time_out_ends_the_session() {
        let (report, asked) = judge(|_| (String::new(), Ending::TimedOut), Duration::ZERO);
        let found = report.counterexample.unwrap();
        assert_eq!((asked, found.number, found.suspects.is_none()), (1, 1, true));
    }
}
