//! Finding the shortest win.
//!
//! `plain` is the breadth-first search as a textbook would give it. `sliced` is the same search
//! made compact and resumable; it is the one that ships, and property tests hold the two equal.
//! `quick` is a short cut from the judge's exact input to a count.

mod answer;
pub mod choices;
pub mod generate;
mod pair_set;
mod plain;
pub mod quick;
pub mod reach;
mod sliced;
mod steppers;
mod store;
pub mod strategies;

pub use answer::answer;
pub use plain::solve_plainly;
pub use sliced::Search;

use crate::rules::{Board, Direction};
use i18n::{Lang, say};
use serde::Serialize;
use tsify::Tsify;

/// Finds the shortest win. Of equally short ones it gives the first in L, R, U, D order.
pub fn solve(board: &Board, limits: Limits) -> Solution {
    let mut search = Search::new(board, limits);
    loop {
        if let Some(solution) = search.run(usize::MAX) {
            return solution;
        }
    }
}

/// The same with no limit on tilts, as a part of a [`Job`](crate::job::Job).
pub async fn solve_in_slices(board: &Board, max_states: Option<usize>) -> Solution {
    let mut search = Search::new(board, Limits { tilts: None, max_states });
    loop {
        if let Some(solution) = search.run(200) {
            return solution;
        }
        crate::job::pause().await;
    }
}

/// When a search stops early.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The longest win to look for.
    pub tilts: Option<usize>,
    /// The most positions to remember. The default is as many as fit under 256 MB.
    pub max_states: Option<usize>,
}

impl Limits {
    /// The fewer the marbles, the less room a position takes.
    fn states_for(self, board: &Board) -> usize {
        self.max_states.unwrap_or(match board.marbles().len() {
            _ if board.is_pair() => 5_000_000,
            0..=16 => 2_500_000,
            _ => 1_200_000,
        })
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How it ended.
    pub status: Status,
    /// How many different positions it reached, the start included.
    pub states: usize,
    /// No win takes this many tilts or fewer.
    pub ruled_out: usize,
}

impl Solution {
    /// The winning moves, if any were found.
    pub fn moves(&self) -> Option<&[Direction]> {
        match &self.status {
            Status::Solved(moves) => Some(moves),
            _ => None,
        }
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// These moves win, and no fewer do.
    Solved(Vec<Direction>),
    /// Every reachable position was tried.
    Unsolvable(Obstacle),
    /// No win lies within the limit on tilts, and there were positions beyond it.
    OverLimit,
    /// There were too many positions to remember, so the answer is unknown.
    GaveUp,
}

/// Why a board can't be won. The later the variant, the closer the search came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Obstacle {
    /// No marble ever reaches a hole.
    RedNeverDrops,
    /// Blue can drop, but red never reaches a hole while the game lasts.
    OnlyBlueDrops,
    /// Some of the reds can drop, but never all of them.
    SomeRedStays,
    /// Whenever the last red drops, a blue drops in the same tilt.
    BlueAlwaysDrops,
}

impl Obstacle {
    /// The verdict on such a board.
    pub fn message(self, lang: Lang) -> String {
        match self {
            // That blue can drop doesn't show that blue is what keeps red out.
            Self::RedNeverDrops | Self::OnlyBlueDrops => say!(lang, unsolvableRedNeverDrops),
            Self::SomeRedStays => say!(lang, unsolvableSomeRedStays),
            Self::BlueAlwaysDrops => say!(lang, unsolvableBlueAlwaysDrops),
        }
    }
}

/// What fell in one tilt: all that a search needs to know about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Drops {
    red: bool,
    blue: bool,
    no_red_left: bool,
}

impl Drops {
    /// What stands in the way, if this tilt is the closest that a search comes to a win.
    fn obstacle(self) -> Obstacle {
        match self {
            Self { no_red_left: true, .. } => Obstacle::BlueAlwaysDrops,
            Self { red: true, .. } => Obstacle::SomeRedStays,
            Self { blue: true, .. } => Obstacle::OnlyBlueDrops,
            _ => Obstacle::RedNeverDrops,
        }
    }
}
