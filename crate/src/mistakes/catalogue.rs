//! Each mistake's id, and a small board that exposes it whatever the order of directions.

use super::Mistake;

pub(crate) struct Listing {
    pub(crate) mistake: Mistake,
    pub(crate) id: &'static str,
    pub(crate) board: &'static str,
}

pub(crate) static CATALOGUE: [Listing; 19] = [
    Listing { mistake: Mistake::EarlyWin, id: "early-win", board: "me1-4x5-OB1-1Rw" },
    Listing { mistake: Mistake::RedFirst, id: "red-first", board: "me1-4x6-2R1-1O1B" },
    Listing { mistake: Mistake::SameCell, id: "same-cell", board: "me1-4x5-2O-BR1" },
    Listing { mistake: Mistake::WrongStepBack, id: "wrong-step-back", board: "me1-4x5-B1R-O2" },
    Listing { mistake: Mistake::RestOnHole, id: "rest-on-hole", board: "me1-4x5-B2-RO1" },
    Listing { mistake: Mistake::GhostWalls, id: "ghost-walls", board: "me1-4x5-B1R-O2" },
    Listing { mistake: Mistake::EleventhTilt, id: "eleventh-tilt", board: "me1-5x7-w1wR1-B4-4O" },
    Listing { mistake: Mistake::NineTilts, id: "nine-tilts", board: "me1-6x5-1O1-1w1-3-BRw" },
    Listing { mistake: Mistake::StopOnBlue, id: "stop-on-blue", board: "me1-4x5-1O1-RB1" },
    Listing {
        mistake: Mistake::ContinueAfterBlue,
        id: "continue-after-blue",
        board: "me1-4x5-B1R-O2",
    },
    Listing { mistake: Mistake::RedOnlyVisited, id: "red-only-visited", board: "me1-4x5-BRO-1w1" },
    Listing {
        mistake: Mistake::SeparateVisited,
        id: "separate-visited",
        board: "me1-4x6-OR1B-w1w1",
    },
    Listing { mistake: Mistake::SkipStillRed, id: "skip-still-red", board: "me1-4x5-RBO-w2" },
    Listing { mistake: Mistake::SilentNoWin, id: "silent-no-win", board: "me1-3x5-OBR" },
    Listing { mistake: Mistake::CountLessOne, id: "count-less-one", board: "me1-3x5-BOR" },
    Listing { mistake: Mistake::NeverUnmarked, id: "never-unmarked", board: "me1-5x7-5-1wRwB-3wO" },
    Listing { mistake: Mistake::FirstWin, id: "first-win", board: "me1-5x5-2B-wR1-2O" },
    Listing { mistake: Mistake::NotRestored, id: "not-restored", board: "me1-5x6-2wR-4-BwOw" },
    Listing { mistake: Mistake::ErasedHole, id: "erased-hole", board: "me1-3x6-OR1B" },
];
