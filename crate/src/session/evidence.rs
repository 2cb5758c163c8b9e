//! All that is known about a program so far. A report can be made from it at any time.

use super::findings::Finding;
use super::reading::is_noisy;
use super::{Case, End, Group, Language, Note, Reading, Run, Task, Trial};
use crate::judge::Suspect;
use crate::rules::{Board, Problem};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    OutputLimit,
    CompileError,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    Building,
    Trying,
    /// A failure is known, and is being made simpler and explained.
    Investigating,
    Done,
}

/// Counts of boards.
#[derive(Clone, Copy, Default, Deserialize)]
pub(crate) struct Score {
    pub(crate) boards: u32,
    pub(crate) failed: u32,
    /// Those with more printed than an answer.
    pub(crate) noisy: u32,
    /// Those with a wrong answer, by each reading.
    pub(crate) wrong: [u32; Reading::ALL.len()],
}

#[derive(Default)]
pub(crate) struct Evidence {
    pub(crate) problem: Problem,
    pub(crate) is_one_tilt: bool,
    /// `None` for a command.
    pub(crate) language: Option<Language>,
    /// The time allowed for one board.
    pub(crate) limit: Duration,
    pub(crate) stage: Stage,
    pub(crate) failed_build: Option<Run>,
    pub(crate) planned: u32,
    pub(crate) scores: BTreeMap<Group, Score>,
    pub(crate) trials: Vec<Trial>,
    /// Whether `trials` holds only some of those that were scored.
    pub(crate) is_sample: bool,
    /// What was noticed on the way, as opposed to what follows from the trials.
    pub(crate) remarks: Vec<Note>,
    /// The mistakes that predict every answer.
    pub(crate) suspects: Vec<Suspect>,
    /// For a program that we can't run: a board on which its output would narrow them down.
    pub(crate) next_board: Option<Board>,
    pub(crate) findings: Vec<Finding>,
}

impl Evidence {
    pub(crate) fn task(&self) -> Task {
        if self.is_one_tilt { Task::OneTilt } else { Task::Solve(self.problem) }
    }

    pub(crate) fn add(&mut self, case: Case, mut run: Run) {
        run.tidy().into_iter().for_each(|note| self.remark(note));
        let trial = Trial::new(case, run, self.problem);
        if let Some(group) = trial.case.group {
            let score = self.scores.entry(group).or_default();
            score.boards += 1;
            score.failed += u32::from(trial.is_failure);
            score.noisy += u32::from(is_noisy(&trial.run.output, self.problem));
            for reading in Reading::ALL {
                score.wrong[reading as usize] += u32::from(trial.is_wrong(reading));
            }
        }
        self.trials.push(trial);
    }

    pub(crate) fn remark(&mut self, note: Note) {
        if !self.remarks.iter().any(|known| known.code() == note.code()) {
            self.remarks.push(note);
        }
    }

    pub(crate) fn total(&self, count: impl Fn(&Score) -> u32) -> u32 {
        self.scores.values().map(count).fold(0, u32::saturating_add)
    }

    /// A number among other output may be right by luck, so a reading must mend over a quarter of such outputs.
    pub(crate) fn reading(&self) -> Reading {
        let wrong = |reading: &Reading| self.total(|score| score.wrong[*reading as usize]);
        let best = Reading::ALL.into_iter().min_by_key(wrong).unwrap_or(Reading::Whole);
        let mended = wrong(&Reading::Whole) - wrong(&best);
        if mended > self.total(|score| score.noisy) / 4 { best } else { Reading::Whole }
    }

    /// The most telling first.
    pub(crate) fn failures(&self) -> Vec<&Trial> {
        let reading = self.reading();
        let mut failures: Vec<_> = self.trials.iter().filter(|trial| trial.is_failure).collect();
        failures.sort_by_cached_key(|trial| order_of_telling(trial, reading));
        failures
    }

    pub(crate) fn counterexample(&self) -> Option<&Trial> {
        let (reading, failures) = (self.reading(), self.trials.iter().filter(|it| it.is_failure));
        let first = failures.min_by_key(|trial| order_of_telling(trial, reading));
        first.filter(|_| self.unsupported().is_none())
    }

    /// What the program needs that the runner lacks. There is then no verdict.
    pub(crate) fn unsupported(&self) -> Option<&str> {
        let mut runs = self.failed_build.iter().chain(self.trials.iter().map(|trial| &trial.run));
        runs.find(|run| run.ending == End::Unsupported).map(|run| &*run.status)
    }

    /// `None` while there is no telling.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        Some(match self.counterexample().map(|trial| trial.run.ending) {
            _ if self.unsupported().is_some() => return None,
            _ if self.failed_build.is_some() => Verdict::CompileError,
            None if self.stage == Stage::Done && !self.trials.is_empty() => Verdict::Accepted,
            None => return None,
            Some(End::Finished) => Verdict::WrongAnswer,
            Some(End::TimedOut) => Verdict::TimeLimit,
            Some(End::Flooded) => Verdict::OutputLimit,
            Some(_) => Verdict::RuntimeError,
        })
    }
}

/// A wrong answer, before a run that had to be stopped, before a right answer badly given; and then
/// the simplest.
fn order_of_telling(trial: &Trial, reading: Reading) -> impl Ord + use<> {
    (!trial.is_wrong(reading), trial.run.ending.halts(), trial.case.rank())
}
