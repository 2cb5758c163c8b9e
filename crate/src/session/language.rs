//! The languages that a solution may be in.

use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    Cpp,
    C,
    Java,
    Javascript,
}

impl Language {
    /// The judge's 2 seconds, and its allowance for slower languages.
    pub(crate) fn time_limit(self) -> Duration {
        let base = 2;
        Duration::from_secs(match self {
            Self::C | Self::Cpp => base,
            Self::Java => base * 2 + 1,
            Self::Python | Self::Javascript => base * 3 + 2,
        })
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::C => "C",
            Self::Java => "Java",
            Self::Javascript => "JavaScript",
        }
    }

    pub(crate) fn is_c(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// What every harness calls the source, whatever its own name.
    pub(crate) fn file_name(self) -> &'static str {
        match self {
            Self::Python => "solution.py",
            Self::Cpp => "solution.cpp",
            Self::C => "solution.c",
            Self::Java => "Solution.java",
            Self::Javascript => "solution.js",
        }
    }

    /// The line of the source that a compiler's or a runtime's complaint is about.
    pub(crate) fn line_of(self, errors: &str) -> Option<u32> {
        let cited = |line: &str| {
            let (_, rest) = line.split_once(self.file_name())?;
            let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
            rest.split(|ch: char| !ch.is_ascii_digit()).next()?.parse().ok()
        };
        match self {
            // A traceback ends at the fault, and a stack trace starts at it.
            Self::Python => errors.lines().rev().find_map(cited),
            Self::Java | Self::Javascript => errors.lines().find_map(cited),
            // An error inside a template cites the header, and then the line that used it.
            Self::C | Self::Cpp => {
                let mut own = errors.lines().filter(|line| !line.contains("warning: "));
                let first_error =
                    own.clone().filter(|line| line.contains("error: ")).find_map(cited);
                first_error.or_else(|| own.find_map(cited))
            }
        }
    }
}
