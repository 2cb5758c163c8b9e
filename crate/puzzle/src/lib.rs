//! The puzzle itself: its rules, reading it from text, and searching it.
//!
//! To learn the algorithm, read [`tilt`] and then [`solve_plainly`].

pub mod job;
pub mod narration;
pub mod report;
pub mod rules;
pub mod search;
pub mod text;

#[cfg(test)]
#[path = "../../tests/support/arbitrary.rs"]
mod arbitrary;
#[cfg(test)]
extern crate self as puzzle;

pub use rules::{
    Board, Color, Direction, Layout, Marble, Marbles, Outcome, Pos, Problem, Slide, Stop, Tile,
    Tilt, spell, tilt,
};
pub use search::{Limits, Obstacle, Solution, Status, answer, solve, solve_plainly};
pub use text::{BoardError, Entry, Note, Parsed, Place, encode, parse, parse_all};
