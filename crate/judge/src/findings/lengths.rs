//! A program that is right on short wins, and too high on long ones.

use super::{Deviation, Fact, Finding};
use crate::{Evidence, Trial};

/// Whatever can happen in a tilt has a win of two tilts that depends on it.
const TESTS_THE_TILT: usize = 2;
const ENOUGH_SHORT_WINS: usize = 100;

pub(super) fn find(evidence: &Evidence) -> Option<Finding> {
    let extraction = evidence.extraction();
    let wrong = evidence.wrong_answers();
    let is_too_high =
        |trial: &&Trial| trial.deviation(extraction, evidence.problem) == Some(Deviation::TooHigh);
    if !wrong.iter().all(is_too_high) {
        return None;
    }
    let first = wrong.first()?;
    let least = first.case.shortest().filter(|&tilts| tilts > TESTS_THE_TILT)?;

    let right = evidence.trials.iter().filter(|trial| !trial.is_wrong(extraction));
    let (shorter, longer): (Vec<_>, Vec<_>) = right
        .filter(|trial| trial.case.is_won_in(evidence.problem))
        .partition(|trial| trial.case.shortest() < Some(least));
    let longest_right = shorter.iter().max_by_key(|trial| trial.case.shortest())?;
    // Wrong on every long win, and yet finding some, is more like a miscount than a lost position.
    let no_win = evidence.problem.print(None);
    let finds_none =
        wrong.iter().all(|trial| extraction.answer(&trial.run.output, evidence.problem) == no_win);
    (shorter.len() >= ENOUGH_SHORT_WINS && (finds_none || !longer.is_empty())).then(|| Finding {
        fact: if longer.is_empty() { Fact::StopsShort(least) } else { Fact::DropsPositions(least) },
        trials: vec![(*first).clone(), (*longest_right).clone()],
    })
}
