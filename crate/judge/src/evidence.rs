//! All that is known about a program so far. A report can be made from it at any time.

use super::findings::Finding;
use super::{Case, End, Extraction, Group, Language, Note, Run, Task, Trial};
use crate::diagnosis::Suspect;
use crate::undefined::{Kind, Undefined};
use puzzle::rules::{Board, Problem};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;
use tsify::Tsify;

/// What [`Evidence::unsupported`] gives for a `long` of 64 bits.
pub(crate) const LONG: &str = "long";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    OutputLimit,
    CompileError,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    Building,
    Trying,
    /// A failure is known, and is being made simpler and explained.
    Investigating,
    /// For undefined behaviour.
    Checking,
    Done,
}

/// Counts of boards.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Score {
    pub boards: u32,
    pub failed: u32,
    /// Those with more printed than an answer.
    pub(crate) noisy: u32,
    /// Those with a wrong answer, by each extraction.
    pub wrong: [u32; Extraction::ALL.len()],
}

#[derive(Default)]
pub struct Evidence {
    pub problem: Problem,
    pub is_one_tilt: bool,
    /// `None` for a command.
    pub language: Option<Language>,
    /// What the user calls the source, where that isn't what the harness calls it.
    pub file_name: Option<String>,
    pub(crate) is_on_pypy: bool,
    /// The CPU time allowed for one board.
    pub limit: Duration,
    pub stage: Stage,
    pub(crate) failed_build: Option<Run>,
    pub planned: u32,
    pub scores: BTreeMap<Group, Score>,
    pub(crate) trials: Vec<Trial>,
    /// Whether `trials` holds only some of those that were scored.
    pub(crate) is_sample: bool,
    /// What was noticed on the way, as opposed to what follows from the trials.
    pub(crate) remarks: Vec<Note>,
    /// The mistakes that predict every answer.
    pub(crate) suspects: Vec<Suspect>,
    /// For a program that we can't run: a board on which its output would narrow them down.
    pub(crate) next_board: Option<Board>,
    pub findings: Vec<Finding>,
    pub(crate) undefined: Option<Undefined>,
    /// Whether it uses `long` where that has only 32 bits, so that a failure may not be its own.
    pub(crate) has_narrow_long: bool,
}

impl Evidence {
    pub fn task(&self) -> Task {
        if self.is_one_tilt { Task::OneTilt } else { Task::Solve(self.problem) }
    }

    pub fn add(&mut self, case: Case, mut run: Run) {
        run.tidy().into_iter().for_each(|note| self.remark(note));
        let trial = Trial::new(case, run, self.problem);
        if let Some(group) = trial.case.group {
            let score = self.scores.entry(group).or_default();
            score.boards += 1;
            score.failed += u32::from(trial.is_failure);
            score.noisy += u32::from(trial.is_noisy());
            for extraction in Extraction::ALL {
                score.wrong[extraction as usize] += u32::from(trial.is_wrong(extraction));
            }
        }
        self.trials.push(trial);
    }

    pub fn remark(&mut self, note: Note) {
        if !self.remarks.iter().any(|known| known.code() == note.code()) {
            self.remarks.push(note);
        }
    }

    pub fn total(&self, count: impl Fn(&Score) -> u32) -> u32 {
        self.scores.values().map(count).fold(0, u32::saturating_add)
    }

    /// A number among other output may be right by luck, so an extraction must mend over a quarter of such outputs.
    pub(crate) fn extraction(&self) -> Extraction {
        let wrong = |extraction: &Extraction| self.total(|score| score.wrong[*extraction as usize]);
        let best = Extraction::ALL.into_iter().min_by_key(wrong).unwrap_or(Extraction::Whole);
        let mended = wrong(&Extraction::Whole) - wrong(&best);
        if mended > self.total(|score| score.noisy) / 4 { best } else { Extraction::Whole }
    }

    /// The most telling first.
    pub(crate) fn failures(&self) -> Vec<&Trial> {
        let extraction = self.extraction();
        let mut failures: Vec<_> = self.trials.iter().filter(|trial| trial.is_failure).collect();
        failures.sort_by_cached_key(|trial| order_of_telling(trial, extraction));
        failures
    }

    pub fn counterexample(&self) -> Option<&Trial> {
        let extraction = self.extraction();
        let failures = self.trials.iter().filter(|trial| trial.is_failure);
        let first = failures.min_by_key(|trial| order_of_telling(trial, extraction));
        let first = first.or(self.undefined.as_ref().map(|found| &found.trial));
        if self.unsupported().is_some() { None } else { first }
    }

    /// What the program needs that the runner lacks. There is then no verdict.
    pub(crate) fn unsupported(&self) -> Option<&str> {
        let mut runs = self.failed_build.iter().chain(self.trials.iter().map(|trial| &trial.run));
        let has_failed =
            || self.undefined.is_some() || self.trials.iter().any(|trial| trial.is_failure);
        let lacking = runs.find(|run| run.ending == End::Unsupported).map(|run| &*run.status);
        lacking.or_else(|| (self.has_narrow_long && has_failed()).then_some(LONG))
    }

    /// Undefined behaviour that may explain the counterexample. A row with no room for its `\0` can't, on a simpler board.
    pub(crate) fn suspect_undefined(&self) -> Option<&Undefined> {
        let fails_without = |found: &Undefined| {
            self.counterexample().is_some_and(|trial| trial.case.rank() < found.trial.case.rank())
        };
        self.undefined
            .as_ref()
            .filter(|found| found.kind != Kind::StringTooLong || !fails_without(found))
    }

    /// Whether undefined behaviour is all that is wrong.
    pub(crate) fn is_lucky(&self) -> bool {
        self.counterexample().is_some_and(|trial| !trial.is_failure)
    }

    /// `None` while there is no telling.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(match self.counterexample().map(|trial| trial.run.ending) {
            _ if self.unsupported().is_some() => return None,
            _ if self.failed_build.is_some() => Verdict::CompileError,
            None if self.stage == Stage::Done && !self.trials.is_empty() => Verdict::Accepted,
            None => return None,
            Some(_) if self.is_lucky() => Verdict::RuntimeError,
            Some(End::Finished) => Verdict::WrongAnswer,
            Some(End::TimedOut) => Verdict::TimeLimit,
            Some(End::Flooded) => Verdict::OutputLimit,
            Some(_) => Verdict::RuntimeError,
        })
    }
}

/// A wrong answer, before a run that had to be stopped, before a right answer badly given; and then
/// the simplest.
fn order_of_telling(trial: &Trial, extraction: Extraction) -> impl Ord + use<> {
    (!trial.is_wrong(extraction), trial.run.ending.halts(), trial.case.rank())
}
