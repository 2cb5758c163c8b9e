//! Naming a cause only when experiment has left no other.

use super::boards::random::RandomBoards;
use super::{Case, End, Evidence, Runner, Stage, Trial};
use crate::diagnosis::{Printout, Suspect, suspects, suspects_as};
use mistakes::{CATALOGUE, Mistake, MistakeGroup, Model};
use puzzle::job::pause;
use puzzle::rules::Mismatch;

/// Of boards that tell suspects apart. Each costs the learner a wait.
const ROUNDS: u64 = 3;
const DRAWS: usize = 1500;
const PROBES: usize = 100;
/// A model that has predicted fewer outputs than this is only a possible cause.
const PROOF: usize = 200;

impl Evidence {
    /// Every answer, the wrong ones first. `None` if no mistake in the algorithm could explain them.
    pub(super) fn observations(&self) -> Option<Vec<Printout>> {
        let extraction = self.extraction();
        let mut trials = self.trials.iter().collect::<Vec<_>>();
        trials.sort_by_cached_key(|trial| (!trial.is_wrong(extraction), trial.case.complexity()));
        let observe = |trial: &Trial| Printout {
            board: trial.case.board.clone(),
            output: trial.answer(extraction).into(),
        };
        if self.is_one_tilt {
            return None;
        }
        let first = trials.first()?;
        let mismatch = first.case.mismatch(self.problem, &observe(first).output);
        let has_broken =
            |trial: &&Trial| trial.is_wrong(extraction) && trial.run.ending != End::Finished;
        (mismatch.is_some_and(Mismatch::is_in_search) && !trials.iter().any(has_broken))
            .then(|| trials.into_iter().map(observe).collect())
    }

    /// The cause, if just one model is left and it has been put to the test.
    pub fn cause(&self) -> Option<&Suspect> {
        let [only] = &self.suspects[..] else { return None };
        (self.stage == Stage::Done && !self.is_sample && self.trials.len() >= PROOF).then_some(only)
    }
}

pub(super) async fn find(runner: &Runner, source: Option<&str>) {
    let mut among: Vec<_> = CATALOGUE.iter().collect();
    among.retain(|mistake| source.is_none_or(mistake.is_possible_in));
    for round in 0.. {
        let left = predicting(runner, among).await;
        let is_settled = left.is_empty() || (left.len() == 1 && round > 0);
        if is_settled || round == ROUNDS || !runner.has_time() {
            runner.evidence().suspects = left;
            return;
        }
        runner.try_all(probes(&left, round).await).await;
        among = left.iter().map(|suspect| suspect.mistake).collect();
    }
}

/// Those that predict every answer so far.
async fn predicting(runner: &Runner, among: Vec<&'static Mistake>) -> Vec<Suspect> {
    let problem = runner.evidence().problem;
    let Some(observations) = runner.evidence().observations() else { return Vec::new() };
    let alone = suspects(among.clone(), problem, &observations, 1).await;
    let wrong_limit = runner.evidence().wrong_limit().map(|(wrong_limit, _)| wrong_limit);
    if !alone.is_empty() {
        return alone;
    }
    let Some(wrong_limit) = wrong_limit else { return alone };
    let others = among.into_iter().filter(|mistake| !matches!(mistake.group, MistakeGroup::Limit));
    let change = |model: Model| model.with_extra_tilts(wrong_limit.extra_tilts());
    suspects_as(others, problem, &observations, 1, change).await
}

/// New boards on which the suspects disagree with each other, and then some on which they are wrong.
async fn probes(suspects: &[Suspect], round: u64) -> Vec<Case> {
    let mut random_boards = RandomBoards::new(u64::MAX - round);
    let mut disputed = Vec::new();
    let mut wrong = Vec::new();
    let count = |output: Option<String>| output?.lines().next().map(str::to_owned);
    for _ in 0..DRAWS {
        let case = random_boards.long_case(4..=10, 4..=10);
        let said: Vec<_> =
            suspects.iter().map(|suspect| count(suspect.models[0].output(&case.board))).collect();
        if said.iter().any(|other| *other != said[0]) {
            disputed.push(case);
        } else if said[0] != count(Some(case.expected(suspects[0].models[0].problem))) {
            wrong.push(case);
        }
        if (if suspects.len() == 1 { &wrong } else { &disputed }).len() == PROBES {
            break;
        }
        pause().await;
    }
    disputed.extend(wrong.into_iter().take(PROBES));
    disputed
}

/// Later experiments gave more outputs, and a cause must predict those too.
pub(super) async fn recheck(runner: &Runner) {
    let among = runner.evidence().suspects.iter().map(|suspect| suspect.mistake).collect();
    let left = predicting(runner, among).await;
    runner.evidence().suspects = left;
}
