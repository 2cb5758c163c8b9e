//! Testing a program's limit apart from all else, on staircases where nothing else can go wrong.

use crate::boards::fixed::at_the_limit;
use crate::{Case, End, Evidence, Runner, Trial};
use mistakes::Mistake;

/// A limit that is out by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongLimit {
    Eleven,
    Nine,
}

impl WrongLimit {
    pub(crate) fn mistake(self) -> &'static Mistake {
        let id = if self == Self::Eleven { "eleventh-tilt" } else { "nine-tilts" };
        Mistake::find(id).expect("it is in the catalogue")
    }

    pub(crate) fn extra_tilts(self) -> isize {
        if self == Self::Eleven { 1 } else { -1 }
    }

    /// Whether it could be why a program fails on a board.
    pub(crate) fn reaches(self, case: &Case) -> bool {
        case.shortest() == Some(if self == Self::Eleven { 11 } else { 10 })
    }
}

/// The staircases of 10 tilts, one tilt on.
pub(crate) fn nine_tilt_stairs() -> Vec<Case> {
    let tens = at_the_limit().map(Case::new).filter(|case| case.shortest() == Some(10));
    let later = tens.flat_map(|case| crate::positions::successors(&case.board).collect::<Vec<_>>());
    later.map(Case::new).filter(|case| case.shortest() == Some(9)).collect()
}

pub(crate) async fn test(runner: &Runner) {
    if runner.evidence().problem.limit().is_some() {
        runner.try_all(nine_tilt_stairs()).await;
    }
}

impl Evidence {
    /// With the staircase that shows it. The program must be right on one that is a tilt shorter.
    pub(crate) fn wrong_limit(&self) -> Option<(WrongLimit, &Trial)> {
        if self.is_one_tilt || self.problem.limit().is_none() {
            return None;
        }
        let extraction = self.extraction();
        let no_win = self.problem.print(None);
        let stairs: Vec<_> =
            at_the_limit().chain(nine_tilt_stairs().into_iter().map(|case| case.board)).collect();
        let trials = self.trials.iter().filter(|trial| {
            trial.run.ending == End::Finished && stairs.contains(&trial.case.board)
        });
        let with = |tilts| trials.clone().filter(move |trial| trial.case.shortest() == Some(tilts));
        let prints = |trial: &Trial, wanted: &str| {
            trial.answer(extraction).lines().next() == wanted.lines().next()
        };
        // One that says "won" of every board has no limit to speak of.
        let can_say_no = self.trials.iter().any(|trial| prints(trial, &no_win));
        // One that prints 11 where there is no win at all has only left its best count as it was.
        let hopeless = self.trials.iter().filter(|trial| trial.case.win.is_none());
        let elevens = hopeless.clone().filter(|trial| prints(trial, "11")).count();
        let is_left_at_eleven = 2 * elevens > hopeless.count();
        let counts_twelve = self
            .trials
            .iter()
            .any(|trial| trial.case.shortest() == Some(12) && prints(trial, "12"));
        let has_limit = can_say_no && !is_left_at_eleven && !counts_twelve && !self.has_no_limit();
        let eleven = with(11).find(|trial| {
            has_limit && prints(trial, &self.problem.print(trial.case.win.as_deref()))
        });
        let is_right_at =
            |tilts| with(tilts).count() > 0 && with(tilts).all(|trial| !trial.is_wrong(extraction));
        // Some slips show only where the win comes late in its level, but one staircase alone may be chance.
        let misses = with(10).filter(|trial| prints(trial, &no_win));
        let mostly_misses = misses.clone().count() * 2 >= with(10).count();
        let nine = if is_right_at(9) && mostly_misses { misses.clone().next() } else { None };
        eleven
            .map(|trial| (WrongLimit::Eleven, trial))
            .or(nine.map(|trial| (WrongLimit::Nine, trial)))
    }
}
