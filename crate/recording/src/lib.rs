//! A solution's run as steps: where its marbles are, and where it leaves the rules.
//!
//! A recorder, one for each language, gives a plain log. The [`analysis`] makes a [`Recording`] of it,
//! which is data that can be stored and shown with no runtime.

pub mod analysis;
mod fault;
mod format;
mod log;
pub mod source;
#[cfg(test)]
mod tests;

pub use fault::{Fault, FaultKind};
pub use format::{Flaw, LONGEST_TEXT, MOST_STEPS};

use puzzle::rules::{Board, Direction};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A row and a column from 0. A program may put a marble off the board.
pub type Cell = [i32; 2];
/// Red's cell, then blue's.
pub type State = [Cell; 2];

/// This is the stored format `mr1-`, field for field. A change to it, or to its parts, needs a new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    board: String,
    /// An id from `languages.json`.
    pub language: String,
    pub source: String,
    /// What the program counts rows and columns from.
    pub base: u8,
    /// What the steps refer to, each once.
    pub texts: Vec<String>,
    /// Never empty.
    pub steps: Vec<Step>,
    /// Whether the run has steps before these, and after them.
    pub is_cut: [bool; 2],
    pub fault: Option<Fault>,
    /// The author's sentences, by step.
    pub notes: BTreeMap<usize, String>,
}

/// A line that has just run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub line: usize,
    pub depth: u16,
    /// Each is a text such as `cur = (2, 3)`.
    pub variables: Vec<usize>,
    pub marbles: [Option<TrackedMarble>; 2],
    /// The tilt under way, as an index into L, R, U and D.
    tilt: Option<u8>,
    pub starts_tilt: bool,
    /// Whether that tilt is from another state than the last.
    pub starts_state: bool,
}

/// Where a program's variables put a marble.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackedMarble {
    pub cell: Cell,
    /// The text that names those variables.
    pub names: usize,
}

impl Step {
    pub fn direction(&self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.tilt?)).copied()
    }
}

/// The name in a variable's text.
pub fn name_of(variable: &str) -> &str {
    variable.split(" = ").next().unwrap_or_default()
}

impl Recording {
    pub fn board(&self) -> Board {
        puzzle::text::decode(self.board.as_bytes()).expect("it was checked when it was read")
    }

    /// A cell as the program counts it.
    pub fn spell(&self, cell: Cell) -> String {
        let [row, col] = cell.map(|at| at.saturating_add(self.base.into()));
        format!("({row}, {col})")
    }
}
