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

pub use puzzle::{
    Board, BoardError, Color, Direction, Entry, Layout, Limits, Marble, Marbles, Note, Obstacle,
    Outcome, Parsed, Place, Pos, Problem, Slide, Solution, Status, Stop, Tile, Tilt, answer,
    encode, parse, parse_all, solve, solve_plainly, spell, tilt,
};
