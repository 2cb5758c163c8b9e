//! Following a failure forward to the tilt at which it starts, and turning that tilt every way.

use super::{Deviation, Fact, Finding, ask};
use crate::positions::{reachable, successors, tilts};
use crate::{Runner, Trial};
use puzzle::rules::{Color, Direction, Outcome, Slide, Stop, Tilt, symmetries, turned};

/// Each is a run of the program, so more would keep the learner waiting.
const MOST_POSITIONS: usize = 300;
/// A failure may go round in a circle, so this many are followed.
const STARTS: usize = 5;

/// What is special about a tilt. The earlier, the more special.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    BlueFollowsRed,
    RedFollowsBlue,
    Collision,
    /// One rests against the other, and neither moves.
    Jammed,
    BlueDrops,
    RedDrops,
    OnlyBlueMoves,
    OnlyRedMoves,
    BothMove,
    NothingMoves,
}

impl Feature {
    fn of(tilt: &Tilt) -> Self {
        let did = |color, act: fn(&Slide) -> bool| {
            tilt.slides.iter().any(|slide| slide.color == color && act(slide))
        };
        let is_blocked = tilt.slides.iter().any(|slide| matches!(slide.stop, Stop::Marble(_)));
        match (did(Color::Red, Slide::dropped), did(Color::Blue, Slide::dropped)) {
            (true, true) if tilt.slides[0].color == Color::Red => Self::BlueFollowsRed,
            (true, true) => Self::RedFollowsBlue,
            (false, true) => Self::BlueDrops,
            (true, false) => Self::RedDrops,
            _ if is_blocked && tilt.outcome == Outcome::Still => Self::Jammed,
            _ if is_blocked => Self::Collision,
            _ => match (did(Color::Red, Slide::moved), did(Color::Blue, Slide::moved)) {
                (true, true) => Self::BothMove,
                (true, false) => Self::OnlyRedMoves,
                (false, true) => Self::OnlyBlueMoves,
                (false, false) => Self::NothingMoves,
            },
        }
    }
}

pub(super) async fn find(runner: &Runner) -> Vec<Finding> {
    let Some((wrong, later)) = last_wrong_position(runner).await else { return Vec::new() };
    let fault = {
        let evidence = runner.evidence();
        wrong.deviation(evidence.extraction(), evidence.problem).unwrap_or(Deviation::Other)
    };
    // A missed win starts with a known tilt. Otherwise all that can be said is which tilts are unusual.
    let candidates = if fault == Deviation::TooHigh {
        wrong.case.best_tilts()
    } else {
        tilts(&wrong.case.board).into()
    };
    let mut tilts: Vec<_> =
        candidates.iter().map(|tilt| (tilt.direction, Feature::of(tilt))).collect();
    tilts.retain(|&(_, feature)| {
        fault == Deviation::TooHigh || (fault == Deviation::TooLow && feature <= Feature::BlueDrops)
    });
    tilts.sort_by_key(|&(_, feature)| feature);

    let has_cause = !runner.evidence().suspects.is_empty();
    // A crash or a garbled output that needs no tilt may lie in reading or printing, and a named cause says
    // more than a choice of tilts would.
    if (fault == Deviation::Other && later.is_empty()) || (has_cause && tilts.len() != 1) {
        return Vec::new();
    }
    let directions = match tilts[..] {
        [(direction, _)] => turn(runner, &wrong, direction).await,
        _ => None,
    };
    let fact = Fact::Tilt { later: later.len(), fault, tilts };
    [Finding { fact, trials: [vec![wrong], later].concat() }]
        .into_iter()
        .chain(directions)
        .collect()
}

/// The simplest position that the program gets wrong while it is right on all those one tilt later.
async fn last_wrong_position(runner: &Runner) -> Option<(Trial, Vec<Trial>)> {
    let extraction = runner.evidence().extraction();
    let starts: Vec<_> = runner
        .evidence()
        .wrong_answers()
        .iter()
        .take(STARTS)
        .map(|trial| trial.case.board.clone())
        .collect();
    for start in starts {
        let positions = reachable(&start);
        let mut trials = ask(runner, &positions[..positions.len().min(MOST_POSITIONS)]).await?;
        trials.sort_by_key(|trial| trial.case.complexity());
        for wrong in trials.iter().filter(|trial| trial.is_wrong(extraction)) {
            let right_on = |board| {
                trials
                    .iter()
                    .find(|trial| trial.case.board == board && !trial.is_wrong(extraction))
                    .cloned()
            };
            if let Some(later) = successors(&wrong.case.board).map(right_on).collect() {
                return Some((wrong.clone(), later));
            }
        }
    }
    None
}

async fn turn(runner: &Runner, wrong: &Trial, direction: Direction) -> Option<Finding> {
    let extraction = runner.evidence().extraction();
    let trials = ask(runner, &symmetries(&wrong.case.board)).await?;
    let ways: Vec<_> = (0..8).map(|symmetry| turned(direction, symmetry)).collect();
    let fails = |way| {
        ways.iter()
            .zip(&trials)
            .filter(|(tried, trial)| **tried == way && trial.is_wrong(extraction))
            .count()
    };
    // Each direction comes up in two of the symmetries, and they must agree.
    let failing: Vec<_> = Direction::ALL.into_iter().filter(|&way| fails(way) == 2).collect();
    let is_clear = Direction::ALL.into_iter().all(|way| fails(way) != 1);
    if !is_clear {
        return None;
    }
    let right = trials.iter().find(|trial| !trial.is_wrong(extraction))?;
    Some(Finding { fact: Fact::Directions(failing), trials: vec![wrong.clone(), right.clone()] })
}
