//! What can be learnt of any bug, in any language, by questioning the program as a black box.
//! Each finding is something that was observed, with the boards that show it.

mod tilts;
mod wording;

pub use tilts::Feature;
pub use wording::describe;

use super::{Case, End, Evidence, Extraction, Note, Runner, Trial};
use mistakes::Extent;
use puzzle::job::pause;
use puzzle::rules::{Board, Direction, Problem};
use recording::analysis::Symptom;

pub struct Finding {
    pub(crate) fact: Fact,
    /// The first is one that the program gets wrong.
    pub(crate) trials: Vec<Trial>,
}

pub enum Fact {
    /// It is wrong on a position, though right on the `later` ones that are one tilt from it.
    Tilt { later: usize, fault: Deviation, tilts: Vec<(Direction, Feature)> },
    /// Of that position's eight turned and mirrored forms, it fails only where the tilt goes these ways.
    Directions(Vec<Direction>),
}

/// Which way an answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deviation {
    /// It misses the shortest win.
    TooHigh,
    /// It claims a win that there isn't.
    TooLow,
    Other,
}

impl Trial {
    /// `None` if the answer is right.
    pub(super) fn deviation(&self, extraction: Extraction, problem: Problem) -> Option<Deviation> {
        let tilts = |output: &str| match output.split_whitespace().next()?.parse::<i32>().ok()? {
            0 if problem == Problem::P13459 => Some(i32::MAX),
            -1 if problem != Problem::P13459 => Some(i32::MAX),
            count => (count > 0).then_some(count),
        };
        let claimed = tilts(self.answer(extraction));
        let truth = tilts(&self.case.expected(problem));
        self.is_wrong(extraction).then(|| match claimed.zip(truth) {
            _ if self.run.ending != End::Finished => Deviation::Other,
            Some((claimed, truth)) if claimed > truth => Deviation::TooHigh,
            Some((claimed, truth)) if claimed < truth => Deviation::TooLow,
            _ => Deviation::Other,
        })
    }
}

impl Evidence {
    fn trial_on(&self, board: &Board) -> Option<&Trial> {
        self.trials.iter().find(|trial| {
            trial.case.board.marbles() == board.marbles() && trial.case.board == *board
        })
    }

    /// A program that hardly ever gets a win right, or solves another problem, has no one fault to
    /// narrow down.
    fn is_partly_right(&self) -> bool {
        let extraction = self.extraction();
        let is_win = |trial: &&Trial| trial.case.is_won_in(self.problem);
        let wins = self.trials.iter().filter(is_win).filter(|trial| !trial.is_wrong(extraction));
        let is_explained =
            |note: &Note| matches!(note, Note::SameOutput(_) | Note::OtherProblem(_));
        wins.count() >= 10
            && !self.wrong_answers().is_empty()
            && !self.notes().iter().any(is_explained)
    }

    /// The simplest first. Those that a wrong limit or a wrong way of printing explains are left out.
    fn wrong_answers(&self) -> Vec<&Trial> {
        let extraction = self.extraction();
        let wrong_limit = self.wrong_limit();
        let is_of_limit = |trial: &Trial| {
            wrong_limit.is_some_and(|(wrong_limit, _)| wrong_limit.reaches(&trial.case))
        };
        let habits = self.habits();
        let is_of_printing = |trial: &Trial| {
            matches!(habits.symptom(trial), Some(Symptom::NoWinValue | Symptom::Miscount))
        };
        self.failures()
            .into_iter()
            .filter(|trial| !is_of_printing(trial))
            .filter(|trial| trial.is_wrong(extraction) && !is_of_limit(trial))
            .collect()
    }
}

/// The program's trial on each board, unless time ran out first.
async fn ask(runner: &Runner, boards: &[Board]) -> Option<Vec<Trial>> {
    let mut untried: Vec<Case> = Vec::new();
    for board in boards {
        if runner.evidence().trial_on(board).is_none()
            && untried.iter().all(|case| case.board != *board)
        {
            untried.push(Case::new(board.clone()));
        }
        pause().await;
    }
    runner.try_all(untried).await;
    let mut trials = Vec::new();
    for board in boards {
        trials.push(runner.evidence().trial_on(board)?.clone());
        pause().await;
    }
    Some(trials)
}

pub(super) async fn find(runner: &Runner) -> Vec<Finding> {
    if !runner.evidence().is_partly_right() {
        return Vec::new();
    }
    let is_in_search =
        runner.evidence().suspects.iter().any(|suspect| suspect.mistake.extent != Extent::OneTilt);
    if is_in_search { Vec::new() } else { tilts::find(runner).await }
}
