//! The marble-tilt puzzle of Baekjoon 13460: tilt a board so that red drops and blue doesn't.
//!
//! ```
//! use marble_escape::{Limits, Problem, answer, parse, solve, spell};
//!
//! let board = parse("4 6\n######\n#R..B#\n#.O###\n######")?.board;
//! let solution = solve(&board, Limits::default());
//! assert_eq!(solution.moves().map(spell).as_deref(), Some("DR"));
//! assert_eq!(answer(&board, Problem::P15644).as_deref(), Some("2\nDR"));
//! # Ok::<(), marble_escape::BoardError>(())
//! ```
//!
//! To learn the algorithm, read [`tilt`] and then [`solve_plainly`].

#![warn(missing_docs)]

// Each module uses only those above it.
mod rules;

mod text;

mod search;

#[cfg(feature = "teach")]
mod mistakes;

#[cfg(feature = "judge")]
mod judge;

#[cfg(feature = "session")]
mod session;

mod words;

#[cfg(feature = "figure")]
mod figure;

#[cfg(feature = "figure")]
mod report;

#[cfg(feature = "web")]
mod wasm;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(test)]
#[path = "../tests/support/arbitrary.rs"]
mod arbitrary;
#[cfg(test)]
extern crate self as marble_escape;

pub use rules::{
    Board, Color, Direction, Layout, Marble, Marbles, Outcome, Pos, Problem, Slide, Stop, Tile,
    Tilt, spell, tilt,
};
pub use search::{Limits, Obstacle, Solution, Status, answer, solve, solve_plainly};
pub use text::{BoardError, Entry, Note, Parsed, Place, encode, parse, parse_all};
