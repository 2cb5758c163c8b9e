//! Looking for undefined behaviour in C and C++, by running the boards again in a checked build.

use crate::build::CProgram;
use crate::notes::is_too_deep;
use crate::{Case, End, Evidence, Note, Run, Runner, Stage, Trial};
use std::time::Duration;

/// For the boards beyond the core.
const TIME_TO_CHECK: Duration = Duration::from_secs(15);
const AT_ONCE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Index(i64),
    /// Through a pointer, so the index isn't known.
    Outside,
    Container,
    StringTooLong,
    NoReturn,
    Overflow,
    /// Its answer changed when uninitialised variables held a pattern.
    Unsteady,
}

pub(crate) struct Undefined {
    pub(crate) kind: Kind,
    /// Its number and its text.
    pub(crate) line: Option<(u32, String)>,
    /// The ordinary build's run on the board that shows it.
    pub(crate) trial: Trial,
}

/// `first` are the boards that must be checked however long they take.
pub(crate) async fn find(runner: &Runner, program: &CProgram, first: usize) {
    runner.evidence().stage = Stage::Checking;
    if !build(runner, program).await {
        return runner.evidence().remark(Note::Unchecked);
    }
    let mut trials = runner.evidence().trials.clone();
    let mut rest = trials.split_off(first.min(trials.len()));
    trials.splice(0..0, runner.evidence().counterexample().cloned());
    rest.sort_by_cached_key(|trial| trial.case.rank());

    runner.allow(Duration::MAX);
    check(runner, program, &trials).await;
    if !runner.has_time() && runner.evidence().counterexample().is_none() {
        return runner.evidence().remark(Note::Unchecked);
    }
    runner.allow(TIME_TO_CHECK);
    for chunk in rest.chunks(AT_ONCE) {
        let is_settled = |found: &Undefined| found.trial.case.rank() < chunk[0].case.rank();
        if !runner.has_time() || runner.evidence().undefined.as_ref().is_some_and(is_settled) {
            break;
        }
        check(runner, program, chunk).await;
    }
}

async fn build(runner: &Runner, program: &CProgram) -> bool {
    for build in program.checked() {
        if runner.build(build).await.ending == End::Finished {
            return true;
        }
    }
    false
}

/// Keeps the most telling fault: one that a check has named, and then the one on the simplest board.
async fn check(runner: &Runner, program: &CProgram, trials: &[Trial]) {
    let cases: Vec<Case> = trials.iter().map(|trial| trial.case.clone()).collect();
    for (index, run) in runner.run_aside(cases).await {
        let trial = trials[index].clone();
        let mut evidence = runner.evidence();
        // The ordinary build only crashes, and the checked one says why.
        if trial.run.ending == End::Crashed && is_too_deep(&run) && !is_too_deep(&trial.run) {
            evidence.remark(Note::TooDeep);
        }
        let Some((kind, line)) = named(&run).or_else(|| unsteady(&evidence, &trial, &run)) else {
            continue;
        };
        let from_stack = || evidence.language?.line_of(run.errors.rsplit('\u{1}').next()?);
        let line = line.or_else(from_stack).map(|number| (number, program.line(number).into()));
        let found = [evidence.undefined.take(), Some(Undefined { kind, line, trial })];
        let order = |found: &Undefined| (found.kind == Kind::Unsteady, found.trial.case.rank());
        evidence.undefined = found.into_iter().flatten().min_by_key(order);
    }
}

/// From the line that `checks.c` prints, or that of GCC's library.
fn named(run: &Run) -> Option<(Kind, Option<u32>)> {
    let Some((_, said)) = run.errors.rsplit_once("\u{1}undefined ") else {
        let is_misuse = run.ending == End::Crashed && run.errors.contains(": Assertion '");
        return is_misuse.then_some((Kind::Container, None));
    };
    let mut words = said.split_whitespace();
    let kind = words.next()?;
    let line = words.next()?.parse().ok();
    let number = words.next()?;
    let kind = match kind {
        "index" => Kind::Index(number.parse().ok()?),
        "outside" => Kind::Outside,
        "container" => Kind::Container,
        "string" => Kind::StringTooLong,
        "no-return" => Kind::NoReturn,
        _ => Kind::Overflow,
    };
    Some((kind, line.filter(|&line| line > 0)))
}

fn unsteady(evidence: &Evidence, plain: &Trial, checked: &Run) -> Option<(Kind, Option<u32>)> {
    // The checks take time and stack of their own.
    if plain.run.ending != End::Finished || checked.ending.halts() || is_too_deep(checked) {
        return None;
    }
    let extraction = evidence.extraction();
    let problem = evidence.problem;
    let again = Trial::new(plain.case.clone(), checked.clone(), problem);
    let first_line = |trial: &Trial| trial.answer(extraction).lines().next().map(String::from);
    let differs = again.is_wrong(extraction) != plain.is_wrong(extraction)
        || (again.is_wrong(extraction) && first_line(&again) != first_line(plain));
    (differs || checked.ending == End::Crashed).then_some((Kind::Unsteady, None))
}
