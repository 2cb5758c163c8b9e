//! Each mistake's title, and the advice that goes with it.

use super::{Lang, say};
use crate::mistakes::Mistake;
use crate::rules::Problem;

pub(crate) fn title(mistake: Mistake, lang: Lang) -> String {
    match mistake {
        Mistake::EarlyWin => say!(lang, mistakeEarlyWin),
        Mistake::RedFirst => say!(lang, mistakeRedFirst),
        Mistake::SameCell => say!(lang, mistakeSameCell),
        Mistake::WrongStepBack => say!(lang, mistakeWrongStepBack),
        Mistake::RestOnHole => say!(lang, mistakeRestOnHole),
        Mistake::GhostWalls => say!(lang, mistakeGhostWalls),
        Mistake::EleventhTilt => say!(lang, mistakeEleventhTilt),
        Mistake::NineTilts => say!(lang, mistakeNineTilts),
        Mistake::StopOnBlue => say!(lang, mistakeStopOnBlue),
        Mistake::ContinueAfterBlue => say!(lang, mistakeContinueAfterBlue),
        Mistake::RedOnlyVisited => say!(lang, mistakeRedOnlyVisited),
        Mistake::SeparateVisited => say!(lang, mistakeSeparateVisited),
        Mistake::SkipStillRed => say!(lang, mistakeSkipStillRed),
        Mistake::SilentNoWin => say!(lang, mistakeSilentNoWin),
        Mistake::CountLessOne => say!(lang, mistakeCountLessOne),
        Mistake::NeverUnmarked => say!(lang, mistakeNeverUnmarked),
        Mistake::FirstWin => say!(lang, mistakeFirstWin),
        Mistake::NotRestored => say!(lang, mistakeNotRestored),
        Mistake::ErasedHole => say!(lang, mistakeErasedHole),
    }
}

pub(crate) fn advice(mistake: Mistake, problem: Problem, lang: Lang) -> String {
    match mistake {
        _ if !mistake.applies_to(problem) => match problem.limit() {
            None => say!(lang, mistakeNoLimit, problem = problem as u32),
            Some(_) => say!(lang, mistakeNoCount, problem = problem as u32),
        },
        Mistake::EarlyWin => say!(lang, mistakeEarlyWinAdvice),
        Mistake::RedFirst => say!(lang, mistakeRedFirstAdvice),
        Mistake::SameCell => say!(lang, mistakeSameCellAdvice),
        Mistake::WrongStepBack => say!(lang, mistakeWrongStepBackAdvice),
        Mistake::RestOnHole => say!(lang, mistakeRestOnHoleAdvice),
        Mistake::GhostWalls => say!(lang, mistakeGhostWallsAdvice),
        Mistake::EleventhTilt => say!(lang, mistakeEleventhTiltAdvice),
        Mistake::NineTilts => say!(lang, mistakeNineTiltsAdvice),
        Mistake::StopOnBlue => say!(lang, mistakeStopOnBlueAdvice),
        Mistake::ContinueAfterBlue => say!(lang, mistakeContinueAfterBlueAdvice),
        Mistake::RedOnlyVisited => say!(lang, mistakeRedOnlyVisitedAdvice),
        Mistake::SeparateVisited => say!(lang, mistakeSeparateVisitedAdvice),
        Mistake::SkipStillRed => say!(lang, mistakeSkipStillRedAdvice),
        Mistake::SilentNoWin => say!(lang, mistakeSilentNoWinAdvice),
        Mistake::CountLessOne => say!(lang, mistakeCountLessOneAdvice),
        Mistake::NeverUnmarked => say!(lang, mistakeNeverUnmarkedAdvice),
        Mistake::FirstWin => say!(lang, mistakeFirstWinAdvice),
        Mistake::NotRestored => say!(lang, mistakeNotRestoredAdvice),
        Mistake::ErasedHole => say!(lang, mistakeErasedHoleAdvice),
    }
}
