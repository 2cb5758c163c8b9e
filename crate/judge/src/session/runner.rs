//! The session's side of its talk with a runner. Asking looks like an ordinary `await`: the
//! request is left in a mailbox, and the work pauses until the runner has dealt with it.

use crate::{Build, Case, Evidence, Note, Run, Trial};
use puzzle::job::pause;
use serde::Serialize;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::time::Duration;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Request {
    Build {
        build: Build,
    },
    /// The inputs may be run in any order.
    Run {
        inputs: Vec<String>,
        isolation: Isolation,
    },
    /// Explain the failures so far. If there is none, they have been taken back.
    Explain,
    Done,
}

/// How runs are kept apart. A compiled program has no harness, and always runs alone.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Isolation {
    /// One harness may run them all.
    Shared,
    /// Each has a new harness.
    Fresh,
    /// Each has a process with no harness, as on the real judge.
    Alone,
}

/// Of the first wrong answer.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Explanation {
    #[default]
    Unwanted,
    Wanted,
    Given,
}

/// What a stage had left to do.
pub(super) struct Interruption {
    pub(super) untried: Vec<Case>,
    pub(super) time_left: Duration,
    /// Whether it is for the first wrong answer.
    pub(super) is_first: bool,
}

#[derive(Default)]
pub(super) struct Mailbox {
    pub(super) evidence: Evidence,
    pub(super) request: Option<Request>,
    pub(super) built: Run,
    asked: Vec<Option<Case>>,
    /// Runs that aren't to be added to the evidence, with their indices.
    aside: Option<Vec<(usize, Run)>>,
    /// By the runner's clock, as of its last run.
    now: Duration,
    deadline: Duration,
    pub(super) patience_after_failure: Duration,
    is_halted: bool,
    pub(super) explanation: Explanation,
    /// When to stop and explain the failures that have come since the last time.
    explanation_due: Option<Duration>,
    has_wrong_answer: bool,
}

/// The first wrong answer waits this long for others, which may be simpler or show another bug.
const TIME_TO_GATHER: Duration = Duration::from_millis(400);
/// Any other failure waits longer. It seldom tells more, and each explanation holds up the boards.
const TIME_BETWEEN_EXPLANATIONS: Duration = Duration::from_secs(3);

impl Mailbox {
    /// Returns whether the rest of the inputs are still wanted.
    pub(super) fn record(&mut self, index: usize, run: Run, now: Duration) -> bool {
        self.now = now;
        if let Some(aside) = &mut self.aside {
            self.is_halted |= run.ending.halts();
            aside.extend((index < self.asked.len()).then_some((index, run)));
            return self.has_time();
        }
        let Some(case) = self.asked.get_mut(index).and_then(Option::take) else {
            return self.has_time();
        };
        let is_scored = case.group.is_some();
        self.evidence.add(case, run);
        if let Some(trial) = self.evidence.trials.last().filter(|trial| trial.is_failure) {
            self.is_halted |= trial.run.ending.halts();
            if is_scored {
                self.deadline = self.deadline.min(now.saturating_add(self.patience_after_failure));
                self.plan_explanation();
            }
        }
        // An experiment is never interrupted.
        self.has_time() && !(is_scored && self.is_time_to_explain())
    }

    /// For the last trial, which has failed.
    fn plan_explanation(&mut self) {
        if self.explanation == Explanation::Unwanted {
            return;
        }
        let is_wrong = |trial: &Trial| trial.is_wrong(self.evidence.extraction());
        self.has_wrong_answer |= self.evidence.trials.last().is_some_and(is_wrong);
        let wait =
            if self.awaits_first_look() { TIME_TO_GATHER } else { TIME_BETWEEN_EXPLANATIONS };
        let due = self.now.saturating_add(wait);
        self.explanation_due = Some(self.explanation_due.unwrap_or(due).min(due));
    }

    fn awaits_first_look(&self) -> bool {
        self.explanation == Explanation::Wanted && self.has_wrong_answer
    }

    fn is_time_to_explain(&self) -> bool {
        self.explanation_due.is_some_and(|due| self.now > due)
    }

    fn has_time(&self) -> bool {
        !self.is_halted && self.now <= self.deadline
    }
}

#[derive(Clone)]
pub(crate) struct Runner {
    pub(super) mailbox: Rc<RefCell<Mailbox>>,
    pub(super) isolation: Isolation,
}

impl Runner {
    /// Not to be held across an `await`.
    pub(crate) fn evidence(&self) -> RefMut<'_, Evidence> {
        RefMut::map(self.mailbox.borrow_mut(), |mailbox| &mut mailbox.evidence)
    }

    pub(crate) async fn build(&self, build: Build) -> Run {
        self.mailbox.borrow_mut().request = Some(Request::Build { build });
        pause().await;
        std::mem::take(&mut self.mailbox.borrow_mut().built)
    }

    /// Starts a stage of the work, which may take this long.
    pub(crate) fn allow(&self, time: Duration) {
        let mut mailbox = self.mailbox.borrow_mut();
        mailbox.deadline = mailbox.now.saturating_add(time);
        mailbox.is_halted = false;
    }

    /// Whether the stage may go on: there is time left, and no run has had to be stopped.
    pub(crate) fn has_time(&self) -> bool {
        self.mailbox.borrow().has_time()
    }

    /// Adds a trial of each case to the evidence, for as long as there is time.
    pub(crate) async fn try_all(&self, cases: Vec<Case>) {
        if cases.is_empty() || !self.has_time() {
            return;
        }
        let inputs = cases.iter().map(Case::input).collect();
        self.mailbox.borrow_mut().asked = cases.into_iter().map(Some).collect();
        self.mailbox.borrow_mut().request =
            Some(Request::Run { inputs, isolation: self.isolation });
        pause().await;
    }

    /// Stops the stage if failures are waiting to be explained.
    pub(super) fn interrupt(&self) -> Option<Interruption> {
        let mut mailbox = self.mailbox.borrow_mut();
        let is_first = mailbox.awaits_first_look();
        if is_first {
            mailbox.explanation = Explanation::Given;
        } else if !mailbox.is_time_to_explain() {
            return None;
        }
        Some(Interruption {
            is_first,
            untried: mailbox.asked.drain(..).flatten().collect(),
            time_left: mailbox.deadline.saturating_sub(mailbox.now),
        })
    }

    /// The stages after the planned boards take seconds, and what has failed already needn't wait for them.
    pub(super) async fn explain_pending(&self) {
        if self.mailbox.borrow().explanation_due.is_some() {
            self.explain().await;
        }
    }

    /// Does nothing where no explanation is wanted.
    pub(super) async fn explain(&self) {
        {
            let mut mailbox = self.mailbox.borrow_mut();
            if mailbox.explanation == Explanation::Unwanted {
                return;
            }
            mailbox.explanation_due = None;
            mailbox.request = Some(Request::Explain);
        }
        pause().await;
    }

    /// Forgets every run, since a harness has swayed them. An explanation of them is taken back.
    pub(super) async fn start_again(&self) {
        {
            let mut mailbox = self.mailbox.borrow_mut();
            let evidence = &mut mailbox.evidence;
            (evidence.trials, evidence.scores, evidence.suspects, evidence.findings) =
                Default::default();
            evidence.remark(Note::Unsteady);
            mailbox.has_wrong_answer = false;
        }
        self.explain().await;
    }

    /// The runs that there was time for, each with its index. They don't count as evidence.
    pub(crate) async fn run_aside(&self, cases: Vec<Case>) -> Vec<(usize, Run)> {
        self.mailbox.borrow_mut().aside = Some(Vec::new());
        self.try_all(cases).await;
        self.mailbox.borrow_mut().aside.take().unwrap_or_default()
    }

    /// Brings the end of the stage forward to this long after the first run, if that is sooner.
    pub(super) fn end_by(&self, time: Duration) {
        let mut mailbox = self.mailbox.borrow_mut();
        mailbox.deadline = mailbox.deadline.min(time);
    }

    pub(super) fn wants_explanation(&self) -> bool {
        self.mailbox.borrow().explanation == Explanation::Wanted
    }

    /// Whether a run of this stage has had to be stopped.
    pub(super) fn is_halted(&self) -> bool {
        self.mailbox.borrow().is_halted
    }

    pub(super) fn now(&self) -> Duration {
        self.mailbox.borrow().now
    }
}
