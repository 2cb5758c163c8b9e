//! The strategies, and what became of each tilt that one tried.

use i18n::{Lang, say};
use puzzle::rules::{Direction, arrows};
use puzzle::search::strategies::{Ending, Strategy};

pub fn ending(ending: Ending, strategy: Strategy, lang: Lang) -> String {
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

/// For example "→←: seen before".
pub fn tell(moves: &[Direction], end: Ending, strategy: Strategy, lang: Lang) -> String {
    let moves = arrows(moves);
    say!(lang, searchNode, moves, ending = ending(end, strategy, lang))
}

/// A title for a strategy's tree, and the strategy in a sentence or two.
pub(crate) fn introduce(strategy: Strategy, lang: Lang) -> (String, String) {
    let (name, idea) = match strategy {
        Strategy::Bfs => (say!(lang, bfsName), say!(lang, bfsIdea)),
        Strategy::Dfs => (say!(lang, dfsName), say!(lang, dfsIdea)),
        Strategy::BruteForce => (say!(lang, bruteName), say!(lang, bruteIdea)),
    };
    (format!("{} · {name}", say!(lang, searchTitle)), idea)
}

pub fn memory(strategy: Strategy, lang: Lang) -> String {
    match strategy {
        Strategy::Bfs => say!(lang, bfsMemory),
        Strategy::Dfs => say!(lang, dfsMemory),
        Strategy::BruteForce => say!(lang, bruteMemory),
    }
}
