//! The four Baekjoon problems that share these rules, and what each prints.

use super::{Direction, spell};

/// A Baekjoon problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Problem {
    /// Prints `1` if ten tilts can win, or `0`.
    P13459 = 13459,
    /// Prints the fewest tilts up to ten, or `-1`.
    #[default]
    P13460 = 13460,
    /// As 13460, with the moves on a second line.
    P15644 = 15644,
    /// As 13460, with no limit.
    P15653 = 15653,
}

/// The most tilts that every problem but 15653 allows.
const JUDGE_LIMIT: usize = 10;

impl Problem {
    /// In the order of their numbers.
    pub const ALL: [Self; 4] = [Self::P13459, Self::P13460, Self::P15644, Self::P15653];

    /// The problem with this number.
    pub fn from_number(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|&problem| problem as u32 == number)
    }

    /// The most tilts that a win may take.
    pub fn limit(self) -> Option<usize> {
        (self != Self::P15653).then_some(JUDGE_LIMIT)
    }

    /// Whether a win in this many tilts counts.
    pub fn allows(self, tilts: usize) -> bool {
        self.limit().is_none_or(|limit| tilts <= limit)
    }

    /// Whether the moves follow the count.
    pub fn prints_moves(self) -> bool {
        self == Self::P15644
    }

    /// The first line for a win in this many tilts, or for no win. The limit is the caller's to apply.
    pub fn number(self, tilts: Option<usize>) -> i32 {
        match self {
            Self::P13459 => tilts.is_some().into(),
            _ => tilts.map_or(-1, |tilts| tilts as i32),
        }
    }

    /// The whole output, likewise.
    pub fn print(self, moves: Option<&[Direction]>) -> String {
        let number = self.number(moves.map(<[_]>::len));
        match moves {
            Some(moves) if self.prints_moves() => format!("{number}\n{}", spell(moves)),
            _ => number.to_string(),
        }
    }
}
