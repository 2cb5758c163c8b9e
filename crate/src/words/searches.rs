//! What became of each tilt that a search tried.

use super::{Lang, say};
use crate::search::strategies::{Ending, Strategy};

pub(crate) fn ending(ending: Ending, strategy: Strategy, lang: Lang) -> String {
    match ending {
        Ending::Open => say!(lang, endingOpen),
        Ending::Seen => say!(lang, endingSeen),
        Ending::Lost => say!(lang, endingLost),
        Ending::Still => say!(lang, endingStill),
        // Brute force stops where its sequence does, however short that is.
        Ending::TooDeep if strategy == Strategy::BruteForce => say!(lang, endingSequenceOver),
        Ending::TooDeep => say!(lang, endingTooDeep),
        Ending::NoBetter => say!(lang, endingNoBetter),
        Ending::Won => say!(lang, endingWon),
    }
}

/// For example "RL: seen before".
pub(crate) fn tell(moves: String, end: Ending, strategy: Strategy, lang: Lang) -> String {
    say!(lang, searchNode, moves, ending = ending(end, strategy, lang))
}
