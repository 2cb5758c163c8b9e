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

// Each build leaves parts of the core unused; the build with every feature reports real dead code.
#![cfg_attr(not(all(feature = "api", feature = "cli")), allow(dead_code, unused_imports))]
#![warn(missing_docs)]

mod board;
mod code;
mod error;
mod grid;
mod parse;
mod problem;
mod report;
mod scene;
mod search;
mod tilt;
mod timeline;
mod words;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "generate")]
mod generate;
#[cfg(feature = "teach")]
mod mistakes;
#[cfg(any(test, feature = "cli"))]
mod random;
#[cfg(feature = "svg")]
mod svg;
#[cfg(feature = "teach")]
mod trace;
#[cfg(feature = "web")]
mod web;

pub use board::{Board, Color, Layout, Marble, Marbles, Tile};
pub use code::encode;
pub use error::{BoardError, Note, Place};
pub use grid::{Direction, Pos, spell};
pub use parse::{Entry, Parsed, parse, parse_all};
pub use problem::{Problem, answer};
pub use search::{Limits, Obstacle, Solution, Status, solve, solve_plainly};
pub use tilt::{Outcome, Slide, Stop, Tilt, tilt};
