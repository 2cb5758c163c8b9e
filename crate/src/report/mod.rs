//! Results as plain data, the same for JavaScript and for `--json`. TypeScript's types are
//! generated from these, with their names and comments.

use crate::rules::spell;
use crate::search::{self, Obstacle, Status};
use crate::text::{BoardError, ErrorCode};
use crate::words::Lang;
use serde::Serialize;

#[cfg(any(feature = "document", feature = "cli"))]
pub(crate) mod board;
#[cfg(all(feature = "api", feature = "session"))]
pub(crate) mod check_java;
#[cfg(feature = "session")]
pub(crate) mod class;
#[cfg(feature = "session")]
pub(crate) mod finding;
#[cfg(feature = "session")]
pub(crate) mod judgement;
#[cfg(feature = "session")]
pub(crate) mod package;
#[cfg(feature = "session")]
pub(crate) mod statement;

/// Why a text isn't a board.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Misreading {
    code: ErrorCode,
    message: String,
    /// From 1, in the text as given. Absent when no one place is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    /// From 1, in Unicode code points.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u32>,
}

impl Misreading {
    pub(crate) fn new(error: &BoardError, lang: Lang) -> Self {
        let (line, column) = error.place().map(|place| (place.line, place.column)).unzip();
        Self { code: error.kind(), message: error.message(lang), line, column }
    }
}

/// `states` counts the different positions reached, the start included.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum Solution {
    Solved { moves: String, states: u32 },
    Unsolvable { moves: (), states: u32, reason: Obstacle },
    OverLimit { moves: (), states: u32 },
    GaveUp { moves: (), states: u32 },
}

impl From<&search::Solution> for Solution {
    fn from(solution: &search::Solution) -> Self {
        let states = solution.states as u32;
        match solution.status {
            Status::Solved(ref moves) => Self::Solved { moves: spell(moves), states },
            Status::Unsolvable(reason) => Self::Unsolvable { moves: (), states, reason },
            Status::OverLimit => Self::OverLimit { moves: (), states },
            Status::GaveUp => Self::GaveUp { moves: (), states },
        }
    }
}
