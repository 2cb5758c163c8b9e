//! The wording of errors and notes.

use crate::rules::{Flaw, MAX_MARBLES, MAX_SIDE};
use crate::text::{BoardError, Cause, Note, Place, Remark};
use i18n::{Lang, say};
use std::fmt;

fn at(Place { line, column }: Place, message: String, lang: Lang) -> String {
    say!(lang, errorAt, line, column, message)
}

/// A control character would be invisible, or would act on a terminal.
fn visible(ch: char) -> String {
    if ch.is_control() { '�' } else { ch }.into()
}

impl BoardError {
    pub fn message(&self, lang: Lang) -> String {
        let message = match self.cause {
            Cause::NoBoard => say!(lang, errorNoBoard),
            Cause::RaggedRow { found, expected } => say!(lang, errorRaggedRow, found, expected),
            Cause::UnknownCell(ch) => say!(lang, errorUnknownCell, character = visible(ch)),
            Cause::SizeMismatch { stated: (rows, cols), found: (height, width) } => {
                say!(lang, errorSizeMismatch, rows, cols, height, width)
            }
            Cause::Flaw(Flaw::OpenBorder) => say!(lang, errorOpenBorder),
            Cause::Flaw(Flaw::NoRed) => say!(lang, errorNoRed),
            Cause::Flaw(Flaw::NoHole) => say!(lang, errorNoHole),
            Cause::Flaw(Flaw::TooLarge { rows, cols }) => {
                say!(lang, errorBoardTooLarge, rows, cols, most = MAX_SIDE)
            }
            Cause::Flaw(Flaw::TooManyMarbles) => {
                say!(lang, errorTooManyMarbles, most = MAX_MARBLES)
            }
            Cause::SizeBeyondReading { rows, cols } => {
                say!(lang, errorSizeBeyondReading, rows, cols)
            }
            Cause::TextTooLarge => say!(lang, errorTextTooLarge),
            Cause::DamagedCode => say!(lang, errorDamagedCode),
            Cause::NewerCode => say!(lang, errorNewerCode),
        };
        match self.place {
            Some(place) => at(place, message, lang),
            None => message,
        }
    }
}

impl Note {
    pub fn message(&self, lang: Lang) -> String {
        let message = match self.remark {
            Remark::ZeroAsHole => say!(lang, noteZeroAsHole),
            Remark::SizeSwapped => say!(lang, noteSizeSwapped),
            Remark::CommentMark => say!(lang, noteCommentMark),
            Remark::SideBySide => say!(lang, noteSideBySide),
            Remark::Split => say!(lang, noteSplit),
            Remark::OutsideJudge([rows, cols, reds, blues, holes]) => {
                return say!(lang, noteOutsideJudge, rows, cols, reds, blues, holes);
            }
        };
        at(self.place, message, lang)
    }
}

impl crate::text::moves::MovesError {
    pub fn message(&self, lang: Lang) -> String {
        match *self {
            Self::NotAMove(ch, at) => say!(lang, errorNotAMove, at, character = visible(ch)),
            Self::Digit(digit, at) => say!(lang, errorDigit, at, digit = visible(digit)),
            Self::TooMany => say!(lang, errorTooManyMoves, most = crate::text::moves::MOST_MOVES),
        }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message(Lang::default()))
    }
}

impl std::error::Error for BoardError {}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message(Lang::default()))
    }
}
