//! The session's side of its talk with a runner. Asking looks like an ordinary `await`: the
//! request is left in a mailbox, and the work pauses until the runner has dealt with it.

use crate::{Build, Case, Evidence, Run};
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
    /// The inputs may be run in any order. `is_fresh` asks for a new process for each.
    Run {
        inputs: Vec<String>,
        is_fresh: bool,
    },
    Done,
}

#[derive(Default)]
pub(super) struct Mailbox {
    pub(super) evidence: Evidence,
    pub(super) request: Option<Request>,
    pub(super) built: Run,
    asked: Vec<Option<Case>>,
    /// By the runner's clock, as of its last run.
    now: Duration,
    deadline: Duration,
    pub(super) patience_after_failure: Duration,
    is_halted: bool,
}

impl Mailbox {
    /// Returns whether the rest of the inputs are still wanted.
    pub(super) fn record(&mut self, index: usize, run: Run, now: Duration) -> bool {
        if let Some(case) = self.asked.get_mut(index).and_then(Option::take) {
            let is_scored = case.group.is_some();
            self.evidence.add(case, run);
            if let Some(trial) = self.evidence.trials.last().filter(|trial| trial.is_failure) {
                self.is_halted |= trial.run.ending.halts();
                if is_scored {
                    self.deadline =
                        self.deadline.min(now.saturating_add(self.patience_after_failure));
                }
            }
        }
        self.now = now;
        self.has_time()
    }

    fn has_time(&self) -> bool {
        !self.is_halted && self.now <= self.deadline
    }
}

#[derive(Clone)]
pub(crate) struct Runner {
    pub(super) mailbox: Rc<RefCell<Mailbox>>,
    /// Whether each board gets a process of its own.
    pub(super) is_fresh: bool,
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
    pub(super) fn allow(&self, time: Duration) {
        let mut mailbox = self.mailbox.borrow_mut();
        (mailbox.deadline, mailbox.is_halted) = (mailbox.now.saturating_add(time), false);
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
        self.mailbox.borrow_mut().request = Some(Request::Run { inputs, is_fresh: self.is_fresh });
        pause().await;
    }
}
