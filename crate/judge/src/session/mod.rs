//! The course of one program's judging: build it, try the boards, and look into a failure.

mod runner;

pub use runner::Request;
pub(crate) use runner::Runner;

use crate::{
    Case, End, Evidence, Language, Note, Plan, Run, Stage, Task, Trial, boards, build, causes,
    findings, shrink,
};
use puzzle::job::Job;
use runner::Mailbox;
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use std::time::Duration;

/// How long the planned boards may take, unless the user allows longer.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// Once there is a failure to show, the rest of the scores aren't worth a long wait.
pub const PATIENCE_AFTER_FAILURE: Duration = Duration::from_secs(15);
/// For each of shrinking, telling causes apart, and the findings.
const TIME_FOR_EXPERIMENT: Duration = Duration::from_secs(10);

pub struct Settings {
    pub task: Task,
    /// `None` for a command, which needs no building.
    pub source: Option<(Language, String)>,
    pub plan: Plan,
    /// For one board.
    pub limit: Duration,
    /// For all the planned boards.
    pub patience: Duration,
    pub patience_after_failure: Duration,
    /// Whether the runner lets a run go well past the limit, so that a time-out needs no second try.
    pub has_grace: bool,
    /// A class's table has no room for them, so it needn't wait for them.
    pub wants_findings: bool,
}

pub struct Session {
    mailbox: Rc<RefCell<Mailbox>>,
    work: Job<()>,
}

impl Session {
    pub fn new(settings: Settings) -> Self {
        let language = settings.source.as_ref().map(|source| source.0);
        let mailbox = Rc::<RefCell<Mailbox>>::default();
        mailbox.borrow_mut().evidence = Evidence {
            problem: settings.task.problem(),
            is_one_tilt: settings.task == Task::OneTilt,
            language,
            limit: settings.limit,
            ..Default::default()
        };
        mailbox.borrow_mut().patience_after_failure = settings.patience_after_failure;
        // C has no harness: it starts quickly enough without one.
        let runner = Runner {
            mailbox: mailbox.clone(),
            is_fresh: language.is_none_or(Language::is_compiled),
        };
        Self { mailbox, work: Job::new(judge(runner, settings)) }
    }

    /// Works for a moment, and gives a request if there is one yet. Deal with it before asking again.
    pub fn next_request(&mut self) -> Option<Request> {
        if self.evidence().stage == Stage::Done || self.work.run().is_some() {
            self.mailbox.borrow_mut().evidence.stage = Stage::Done;
            return Some(Request::Done);
        }
        self.mailbox.borrow_mut().request.take()
    }

    /// Answers [`Request::Build`], with the compiler's complaints as the run's errors.
    pub fn built(&mut self, result: Run) {
        self.mailbox.borrow_mut().built = result;
    }

    /// Answers one input of [`Request::Run`]. `now` is the time since the first run began. Returns
    /// whether the other inputs are still wanted.
    pub fn record(&mut self, index: usize, run: Run, now: Duration) -> bool {
        self.mailbox.borrow_mut().record(index, run, now)
    }

    pub fn evidence(&self) -> Ref<'_, Evidence> {
        Ref::map(self.mailbox.borrow(), |mailbox| &mailbox.evidence)
    }
}

async fn judge(mut runner: Runner, settings: Settings) {
    if let Some((language, source)) = &settings.source
        && !build::build(&runner, *language, source).await
    {
        return;
    }
    let (Plan { random, seed, .. }, is_search) = (settings.plan, settings.task != Task::OneTilt);
    let random = if is_search { random } else { random.min(boards::BATCH) };
    let cases =
        settings.task.cases(Plan { random: random.min(boards::BATCH), ..settings.plan }).await;
    runner.evidence().planned =
        (cases.len() + random.saturating_sub(boards::BATCH)).try_into().unwrap_or(u32::MAX);
    loop {
        runner.evidence().stage = Stage::Trying;
        runner.allow(settings.patience);
        runner.try_all(cases[..1].into()).await;
        let is_dead =
            |Trial { run, .. }: &Trial| run.ending == End::Crashed && run.output.is_empty();
        if settings.source.is_none() && runner.evidence().trials.iter().any(is_dead) {
            return runner.evidence().remark(Note::CrashedAtOnce);
        }
        runner.try_all(cases[1..].into()).await;
        for batch in boards::further_random(random, seed).take_while(|_| runner.has_time()) {
            runner.try_all(batch).await;
        }
        let Some(ending) = runner.evidence().counterexample().map(|trial| trial.run.ending) else {
            return;
        };
        runner.evidence().stage = Stage::Investigating;
        // The experiments are on searches. One tilt is as small as a failure gets.
        if !ending.halts() && is_search {
            runner.allow(TIME_FOR_EXPERIMENT);
            shrink::shrink(&runner).await;
            runner.allow(TIME_FOR_EXPERIMENT);
            causes::find(&runner, settings.source.as_ref().map(|source| &*source.1)).await;
            if settings.wants_findings {
                runner.allow(TIME_FOR_EXPERIMENT);
                let findings = findings::find(&runner).await;
                runner.evidence().findings = findings;
            }
        }
        if runner.is_fresh || is_confirmed(&runner, settings.has_grace).await {
            return causes::recheck(&runner).await;
        }
        // Something outlived a run in the harness, so none of its results can be trusted.
        runner.is_fresh = true;
        let mut evidence = runner.evidence();
        (evidence.trials, evidence.scores, evidence.suspects, evidence.findings) =
            Default::default();
        evidence.remark(Note::Unsteady);
    }
}

/// Whether the counterexample fails in the same way in a process that has run nothing else.
async fn is_confirmed(runner: &Runner, has_grace: bool) -> bool {
    let Some(first) = runner.evidence().counterexample().cloned() else { return true };
    if has_grace && first.run.ending == End::TimedOut {
        return true;
    }
    let alone = Runner { is_fresh: true, ..runner.clone() };
    alone.allow(Duration::MAX);
    alone.try_all(vec![Case { group: None, ..first.case.clone() }]).await;
    let mut evidence = runner.evidence();
    let (extraction, again) = (evidence.extraction(), evidence.trials.pop());
    again.is_some_and(|again| {
        again.is_failure && again.is_wrong(extraction) == first.is_wrong(extraction)
    })
}

#[cfg(test)]
mod tests;
