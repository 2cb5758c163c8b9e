//! The course of one program's judging: build it, try the boards, and look into a failure.

mod runner;

pub(crate) use runner::Runner;
pub use runner::{Isolation, Request};

use crate::build::{Built, build};
use crate::{
    Case, End, Evidence, Language, Note, Plan, Run, Stage, Task, Trial, boards, causes, findings,
    limit, recordings, shrink, undefined,
};
use puzzle::job::Job;
use runner::{Explanation, Interruption, Mailbox};
use std::cell::{Ref, RefCell};
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

/// How long the planned boards may take, unless the user allows longer. The core takes what it needs.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// Once there is a failure to show, the rest of the scores aren't worth a long wait.
pub const PATIENCE_AFTER_FAILURE: Duration = Duration::from_secs(15);
/// For each of shrinking, telling causes apart, and the findings.
const TIME_FOR_EXPERIMENT: Duration = Duration::from_secs(10);

/// For each of the experiments that the first explanation waits for.
const TIME_FOR_FIRST_LOOK: Duration = Duration::from_millis(500);

/// A search with no `visited` takes seconds on a board with no win, and a moment on one with a win
/// as short as this. Most bugs show on those too, so they go first, for this long.
const SHORT_WIN: usize = 5;
const TIME_FOR_SHORT_WINS: Duration = Duration::from_millis(600);
/// An ordinary search in Python takes a third of this for a board.
const SLOW_BOARD: Duration = Duration::from_millis(5);

/// What the runner runs programs on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    /// It can't run a program without a harness, and its `long` has 32 bits. It repeats a time-out by itself.
    Browser,
    Native,
    /// Native, with PyPy for Python.
    PyPy,
}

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
    pub platform: Platform,
    /// A class's table has no room for them, so it needn't wait for them.
    pub wants_findings: bool,
}

pub struct Session {
    mailbox: Rc<RefCell<Mailbox>>,
    work: Job<()>,
}

impl Session {
    pub fn new(settings: Settings) -> Self {
        let language = settings.source.as_ref().map(|&(language, _)| language);
        let mailbox = Rc::<RefCell<Mailbox>>::default();
        mailbox.borrow_mut().evidence = Evidence {
            problem: settings.task.problem(),
            is_one_tilt: settings.task == Task::OneTilt,
            language,
            is_on_pypy: settings.platform == Platform::PyPy,
            limit: settings.limit,
            ..Default::default()
        };
        mailbox.borrow_mut().patience_after_failure = settings.patience_after_failure;
        // Only the page has recorders, and only a search is explained.
        let can_explain = settings.platform == Platform::Browser
            && settings.wants_findings
            && settings.task != Task::OneTilt;
        mailbox.borrow_mut().explanation =
            if can_explain { Explanation::Wanted } else { Explanation::Unwanted };
        // C has no harness: it starts quickly enough without one.
        let is_alone = language.is_none_or(Language::is_compiled);
        let runner = Runner {
            mailbox: mailbox.clone(),
            isolation: if is_alone { Isolation::Alone } else { Isolation::Shared },
        };
        Self { mailbox, work: Job::new(judge(runner, settings)) }
    }

    /// The report then calls the source by this name.
    pub fn name_source(&mut self, file_name: String) {
        self.mailbox.borrow_mut().evidence.file_name = Some(file_name);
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
    let built = match &settings.source {
        Some((language, source)) => {
            Some(build(&runner, *language, source, settings.platform).await)
        }
        None => None,
    };
    if matches!(built, Some(Built::Failed)) {
        return;
    }
    let random = settings.plan.random.min(boards::BATCH);
    let cases = settings.task.cases(Plan { random, ..settings.plan }).await;
    loop {
        try_planned(&runner, &settings, &cases).await;
        if runner.evidence().remarks.contains(&Note::CrashedAtOnce) {
            return;
        }
        runner.explain_pending().await;
        investigate(&runner, &settings).await;
        let Some(stricter) = distrust(&runner, &settings).await else { break };
        runner.isolation = stricter;
        runner.start_again().await;
    }
    causes::recheck(&runner).await;
    if let Some(Built::Compiled(program)) = built
        && runner.evidence().unsupported().is_none()
    {
        undefined::find(&runner, &program, settings.task.core_size()).await;
        let mut evidence = runner.evidence();
        // A finding reasons from the outputs, which then mean little.
        if evidence.suspect_undefined().is_some() {
            evidence.findings.clear();
        }
    }
}

async fn try_planned(runner: &Runner, settings: &Settings, cases: &[Case]) {
    let Plan { random, seed, .. } = settings.plan;
    let random = if settings.task == Task::OneTilt { 0 } else { random };
    let planned = cases.len() + random.saturating_sub(boards::BATCH);
    runner.evidence().planned = planned.try_into().unwrap_or(u32::MAX);
    runner.evidence().stage = Stage::Trying;

    let began = runner.now();
    let (core, rest) = cases.split_at(settings.task.core_size());
    if runner.wants_explanation() {
        let is_short = |case: &&Case| case.shortest().is_some_and(|tilts| tilts <= SHORT_WIN);
        let short_wins = cases.iter().filter(is_short).cloned().collect();
        runner.allow(TIME_FOR_SHORT_WINS);
        try_scored(runner, short_wins).await;
        if runner.is_halted() {
            return;
        }
    }
    let has_failed = runner.evidence().counterexample().is_some();
    runner.allow(if has_failed { settings.patience_after_failure } else { Duration::MAX });
    try_scored(runner, unscored(runner, core)).await;
    let is_dead = |Trial { run, .. }: &Trial| run.ending == End::Crashed && run.output.is_empty();
    if settings.source.is_none() && runner.evidence().trials.iter().all(is_dead) {
        return runner.evidence().remark(Note::CrashedAtOnce);
    }
    runner.end_by(began.saturating_add(settings.patience));
    try_scored(runner, unscored(runner, rest)).await;
    for batch in boards::further_random(random, seed).take_while(|_| runner.has_time()) {
        try_scored(runner, batch).await;
    }
}

/// Tries the cases, and stops now and then for their failures to be explained.
async fn try_scored(runner: &Runner, cases: Vec<Case>) {
    runner.try_all(cases).await;
    while let Some(Interruption { untried, time_left, is_first }) = runner.interrupt() {
        // Another run would have to be stopped too.
        if runner.is_halted() {
            return runner.explain().await;
        }
        if is_first {
            look_into(runner).await;
        }
        runner.explain().await;
        runner.allow(time_left);
        runner.try_all(untried).await;
    }
}

fn unscored(runner: &Runner, cases: &[Case]) -> Vec<Case> {
    let evidence = runner.evidence();
    let scored = evidence.trials.iter().filter(|trial| trial.case.group.is_some());
    let inputs: HashSet<_> = scored.map(|trial| trial.case.input()).collect();
    cases.iter().filter(|case| !inputs.contains(&case.input())).cloned().collect()
}

/// The least that an explanation needs: the boards that it is told on, and a simple failure.
async fn look_into(runner: &Runner) {
    let boards = u32::try_from(runner.evidence().trials.len()).unwrap_or(u32::MAX);
    let is_slow = runner.now() > SLOW_BOARD * boards;
    runner.allow(TIME_FOR_FIRST_LOOK);
    runner.try_all(recordings::examples().collect()).await;
    // A run can't be cut short, and these boards may have no win.
    if is_slow {
        return;
    }
    runner.allow(TIME_FOR_FIRST_LOOK);
    shrink::shrink(runner).await;
    runner.allow(TIME_FOR_FIRST_LOOK);
    limit::test(runner).await;
}

async fn investigate(runner: &Runner, settings: &Settings) {
    let Some(ending) = runner.evidence().counterexample().map(|trial| trial.run.ending) else {
        return;
    };
    runner.evidence().stage = Stage::Investigating;
    // The experiments are on searches. One tilt is as small as a failure gets.
    if ending.halts() || settings.task == Task::OneTilt {
        return;
    }
    runner.allow(TIME_FOR_EXPERIMENT);
    limit::test(runner).await;
    shrink::shrink(runner).await;
    runner.allow(TIME_FOR_EXPERIMENT);
    causes::find(runner, settings.source.as_ref().map(|(_, text)| text.as_str())).await;
    if settings.wants_findings {
        runner.allow(TIME_FOR_EXPERIMENT);
        let findings = findings::find(runner).await;
        runner.evidence().findings = findings;
    }
}

/// A harness is only a shortcut. If its results don't hold without it, this gives the way to run every board again.
async fn distrust(runner: &Runner, settings: &Settings) -> Option<Isolation> {
    let (isolation, sample) = {
        let evidence = runner.evidence();
        let can_run_alone = settings.platform != Platform::Browser
            && evidence.language?.local.alone.is_some()
            && !evidence.remarks.iter().any(Note::needs_harness);
        let isolation = if can_run_alone { Isolation::Alone } else { Isolation::Fresh };
        if runner.isolation != Isolation::Shared || evidence.unsupported().is_some() {
            return (runner.isolation == Isolation::Shared && can_run_alone).then_some(isolation);
        }
        let sample: Vec<Trial> = match evidence.counterexample() {
            // A browser has repeated it already.
            Some(failure)
                if settings.platform == Platform::Browser
                    && failure.run.ending == End::TimedOut =>
            {
                return None;
            }
            // The harness saw that the timers never end. Waiting for them would take over a minute.
            Some(failure) if failure.run.status == "timers" => return None,
            Some(failure) => vec![failure.clone()],
            // The first is a win, and the second is past the limit. The first was fresh as it was.
            None => {
                evidence.trials.iter().take(if can_run_alone { 2 } else { 0 }).cloned().collect()
            }
        };
        (isolation, sample)
    };
    let apart = Runner { isolation, ..runner.clone() };
    apart.allow(Duration::MAX);
    let runs = apart.run_aside(sample.iter().map(|trial| trial.case.clone()).collect()).await;
    let extraction = runner.evidence().extraction();
    let problem = settings.task.problem();
    let differs = |(index, mut run): (usize, Run)| {
        run.tidy();
        let first = &sample[index];
        let again = Trial::new(sample[index].case.clone(), run, problem);
        again.is_failure != first.is_failure
            || again.is_wrong(extraction) != first.is_wrong(extraction)
    };
    runs.into_iter().any(differs).then_some(isolation)
}

#[cfg(test)]
mod tests;
