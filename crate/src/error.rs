//! What can be wrong with a text, or worth saying about it, and where.

use crate::words::Lang;
use serde::Serialize;
use std::fmt;

/// A place in the text as it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Place {
    /// The line, from 1.
    pub line: u32,
    /// The column, from 1, in Unicode code points.
    pub column: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoBoard,
    RaggedRow { found: usize, expected: usize },
    UnknownCell(char),
    SizeMismatch { stated: (usize, usize), found: (usize, usize) },
    OpenBorder,
    NoRed,
    NoHole,
    TextTooLarge,
    BoardTooLarge { rows: usize, cols: usize },
    TooManyMarbles,
    DamagedCode,
    NewerCode,
}

/// Why a text isn't a board. It prints as a sentence that gives the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError {
    pub(crate) fault: Fault,
    pub(crate) place: Option<Place>,
    /// For an open border: the rows with the missing walls added.
    pub(crate) walled: Option<Vec<String>>,
}

impl BoardError {
    pub(crate) fn new(fault: Fault, place: Option<Place>) -> Self {
        Self { fault, place, walled: None }
    }

    /// A stable name for the cause, such as `ragged-row`.
    pub fn code(&self) -> &'static str {
        match self.fault {
            Fault::NoBoard => "no-board",
            Fault::RaggedRow { .. } => "ragged-row",
            Fault::UnknownCell(_) => "unknown-cell",
            Fault::SizeMismatch { .. } => "size-mismatch",
            Fault::OpenBorder => "open-border",
            Fault::NoRed => "no-red",
            Fault::NoHole => "no-hole",
            Fault::TextTooLarge | Fault::BoardTooLarge { .. } => "too-large",
            Fault::TooManyMarbles => "too-many-marbles",
            Fault::DamagedCode | Fault::NewerCode => "bad-code",
        }
    }

    /// Where the fault is, if one place is to blame.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message(Lang::English))
    }
}

impl std::error::Error for BoardError {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    ZeroAsHole,
    SizeSwapped,
    /// With the board's rows and columns, and its counts of reds, blues and holes.
    OutsideJudge([usize; 5]),
}

/// Something that was guessed, or that the judge wouldn't take. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub(crate) remark: Remark,
    pub(crate) place: Place,
}

impl Note {
    /// A stable name for the kind of note, such as `zero-as-hole`.
    pub fn code(&self) -> &'static str {
        match self.remark {
            Remark::ZeroAsHole => "zero-as-hole",
            Remark::SizeSwapped => "size-swapped",
            Remark::OutsideJudge(_) => "outside-judge-constraints",
        }
    }

    /// The place that the note is about.
    pub fn place(&self) -> Place {
        self.place
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message(Lang::English))
    }
}
