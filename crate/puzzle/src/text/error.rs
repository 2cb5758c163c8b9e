//! What can be wrong with a text, or worth saying about it, and where.

use crate::rules::Flaw;
use serde::Serialize;
use tsify::Tsify;

/// An enum of stable names, which serde, the generated types and `name` all take from one list.
macro_rules! codes {
    ($name:ident { $($variant:ident = $code:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
        pub enum $name {
            $(#[serde(rename = $code)] $variant,)*
        }

        impl $name {
            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $code,)*
                }
            }
        }
    };
}

codes!(ErrorCode {
    NoBoard = "no-board",
    RaggedRow = "ragged-row",
    UnknownCell = "unknown-cell",
    SizeMismatch = "size-mismatch",
    OpenBorder = "open-border",
    NoRed = "no-red",
    NoHole = "no-hole",
    TooLarge = "too-large",
    TooManyMarbles = "too-many-marbles",
    BadCode = "bad-code",
});

codes!(NoteCode {
    ZeroAsHole = "zero-as-hole",
    SizeSwapped = "size-swapped",
    CommentMark = "comment-mark",
    SideBySide = "side-by-side",
    Split = "split-boards",
    OutsideJudge = "outside-judge-constraints",
});

/// A place in the text as it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Place {
    /// The line, from 1.
    pub line: u32,
    /// The column, from 1, in Unicode code points.
    pub column: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoBoard,
    RaggedRow {
        found: usize,
        expected: usize,
    },
    UnknownCell(char),
    SizeMismatch {
        stated: (usize, usize),
        found: (usize, usize),
    },
    /// The size line's numbers are too long to hold. These are the board's own.
    SizeBeyondReading {
        rows: usize,
        cols: usize,
    },
    Flaw(Flaw),
    TextTooLarge,
    DamagedCode,
    NewerCode,
}

/// Why a text isn't a board. It prints as a sentence that gives the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError {
    pub cause: Cause,
    pub place: Option<Place>,
    /// For an open border: the rows with the missing walls added.
    pub walled: Option<Vec<String>>,
}

impl BoardError {
    pub fn new(cause: Cause, place: Option<Place>) -> Self {
        Self { cause, place, walled: None }
    }

    /// A stable name for the cause, such as `ragged-row`.
    pub fn code(&self) -> &'static str {
        self.kind().name()
    }

    pub fn kind(&self) -> ErrorCode {
        match self.cause {
            Cause::NoBoard => ErrorCode::NoBoard,
            Cause::RaggedRow { .. } => ErrorCode::RaggedRow,
            Cause::UnknownCell(_) => ErrorCode::UnknownCell,
            Cause::SizeMismatch { .. } | Cause::SizeBeyondReading { .. } => ErrorCode::SizeMismatch,
            Cause::Flaw(Flaw::OpenBorder) => ErrorCode::OpenBorder,
            Cause::Flaw(Flaw::NoRed) => ErrorCode::NoRed,
            Cause::Flaw(Flaw::NoHole) => ErrorCode::NoHole,
            Cause::Flaw(Flaw::TooManyMarbles) => ErrorCode::TooManyMarbles,
            Cause::Flaw(Flaw::TooLarge { .. }) | Cause::TextTooLarge => ErrorCode::TooLarge,
            Cause::DamagedCode | Cause::NewerCode => ErrorCode::BadCode,
        }
    }

    /// Where the fault is, if one place is to blame.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    ZeroAsHole,
    SizeSwapped,
    CommentMark,
    SideBySide,
    /// Rows that touch were read as two boards.
    Split,
    /// With the board's rows and columns, and its counts of reds, blues and holes.
    OutsideJudge([usize; 5]),
}

/// Something that was guessed, or that the judge wouldn't take. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub remark: Remark,
    pub place: Place,
}

impl Note {
    /// A stable name for the kind of note, such as `zero-as-hole`.
    pub fn code(&self) -> &'static str {
        self.kind().name()
    }

    pub fn kind(&self) -> NoteCode {
        match self.remark {
            Remark::ZeroAsHole => NoteCode::ZeroAsHole,
            Remark::SizeSwapped => NoteCode::SizeSwapped,
            Remark::CommentMark => NoteCode::CommentMark,
            Remark::SideBySide => NoteCode::SideBySide,
            Remark::Split => NoteCode::Split,
            Remark::OutsideJudge(_) => NoteCode::OutsideJudge,
        }
    }

    /// The place that the note is about.
    pub fn place(&self) -> Place {
        self.place
    }
}
