//! Naming a cause only when experiment has left no other.

use super::boards::random::Dice;
use super::{Case, End, Evidence, Runner, Stage, Trial};
use crate::judge::{Mismatch, Observation, Suspect, suspects};
use crate::mistakes::{CATALOGUE, Listing, Mistake};
use crate::search::job::pause;

const ROUNDS: u64 = 3;
const DRAWS: usize = 1500;
const PROBES: usize = 100;
/// A model that has predicted fewer outputs than this is only a possible cause.
const PROOF: usize = 200;

impl Evidence {
    /// Every answer, the wrong ones first. `None` if no mistake in the algorithm could explain them.
    pub(super) fn observations(&self) -> Option<Vec<Observation>> {
        let (reading, mut trials) = (self.reading(), self.trials.iter().collect::<Vec<_>>());
        trials.sort_by_cached_key(|trial| (!trial.is_wrong(reading), trial.case.complexity()));
        let observe = |Trial { case, run, .. }: &Trial| Observation {
            board: case.board.clone(),
            output: reading.answer(&run.output, self.problem),
        };
        let first = trials.first().filter(|_| !self.is_one_tilt)?;
        let mismatch = first.case.mismatch(self.problem, &observe(first).output);
        let has_broken =
            |trial: &&Trial| trial.is_wrong(reading) && trial.run.ending != End::Finished;
        (mismatch.is_some_and(Mismatch::is_in_search) && !trials.iter().any(has_broken))
            .then(|| trials.into_iter().map(observe).collect())
    }

    /// The cause, if just one model is left and it has been put to the test.
    pub(crate) fn cause(&self) -> Option<&Suspect> {
        let [only] = &self.suspects[..] else { return None };
        (self.stage == Stage::Done && !self.is_sample && self.trials.len() >= PROOF).then_some(only)
    }
}

pub(super) async fn find(runner: &Runner, source: Option<&str>) {
    let mut among: Vec<_> = CATALOGUE.iter().collect();
    // Two other mistakes together give just the same outputs, so this one must be possible in the code.
    among.retain(|listing| {
        listing.mistake != Mistake::ErasedHole || source.is_none_or(writes_a_cell)
    });
    for round in 0.. {
        let left = predicting(runner, among).await;
        let is_settled = left.is_empty() || (left.len() == 1 && round > 0);
        if is_settled || round == ROUNDS || !runner.has_time() {
            runner.evidence().suspects = left;
            return;
        }
        runner.try_all(probes(&left, round).await).await;
        among = left.iter().map(|suspect| suspect.listing).collect();
    }
}

/// Those that predict every answer so far.
async fn predicting(runner: &Runner, among: Vec<&'static Listing>) -> Vec<Suspect> {
    let problem = runner.evidence().problem;
    let Some(observations) = runner.evidence().observations() else { return Vec::new() };
    suspects(among, problem, &observations, 1).await
}

/// Whether it ever puts a character or a variable into an array, as opposed to a flag or a count.
fn writes_a_cell(source: &str) -> bool {
    source.split(']').skip(1).filter_map(|rest| rest.trim_start().strip_prefix('=')).any(|value| {
        let value = value.trim_start().to_lowercase();
        let is_flag = value.starts_with("true") || value.starts_with("false");
        value.starts_with(|ch: char| ch.is_alphabetic() || "'\"".contains(ch)) && !is_flag
    })
}

/// New boards on which the suspects disagree with each other, and then some on which they are wrong.
async fn probes(suspects: &[Suspect], round: u64) -> Vec<Case> {
    let mut dice = Dice::new(u64::MAX - round);
    let (mut disputed, mut wrong) = (Vec::new(), Vec::new());
    let count = |output: Option<String>| output?.lines().next().map(str::to_owned);
    for _ in 0..DRAWS {
        let case = dice.long_case(4..=10, 4..=10);
        let said: Vec<_> =
            suspects.iter().map(|it| count(it.models[0].output(&case.board))).collect();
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
    let among = runner.evidence().suspects.iter().map(|suspect| suspect.listing).collect();
    let left = predicting(runner, among).await;
    runner.evidence().suspects = left;
}
