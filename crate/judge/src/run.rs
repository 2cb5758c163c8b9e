//! What happened when a program was given one input. Harnesses send this as JSON.

use super::Note;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How much of each end of an output is kept.
const KEPT_BYTES: usize = 2000;

/// What each runtime says when memory runs out.
const OUT_OF_MEMORY: [&str; 5] =
    ["MemoryError", "bad_alloc", "out of memory", "llocation failed", "Cannot allocate memory"];

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Run {
    pub output: String,
    /// A line that starts with U+0001 is a remark of the harness: a note's code, and its detail.
    pub errors: String,
    pub ending: End,
    /// For a crash, the exit status or signal. For `unsupported`, what is missing. For a time-out,
    /// "idle" if the program had been sleeping or waiting, and "timers" if its timers never end.
    pub status: String,
    pub ms: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    #[default]
    Finished,
    Crashed,
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
    OutOfMemory,
    /// It needs something that the real judge has and this runner lacks.
    Unsupported,
}

impl End {
    /// Whether this is too costly to go through again on board after board.
    pub fn halts(self) -> bool {
        !matches!(self, Self::Finished | Self::Crashed)
    }
}

impl Run {
    /// Makes it small enough to keep, and takes the harness's remarks out of it.
    pub(crate) fn tidy(&mut self) -> Vec<Note> {
        let (remarks, errors): (Vec<_>, Vec<_>) =
            self.errors.lines().partition(|line| line.starts_with('\u{1}'));
        let mut notes: Vec<_> =
            remarks.iter().flat_map(|remark| Note::from_remark(&remark[1..])).collect();
        let mut errors = errors.join("\n");
        // What goes to a file comes among the errors. It is the answer only if nothing else is.
        let file = remarks.iter().find_map(|line| line.strip_prefix("\u{1}wrote-file "));
        if self.output.is_empty()
            && self.ending == End::Finished
            && let Some(name) = file
        {
            notes.extend(Note::from_remark(&format!("output-file {name}")));
            self.output = std::mem::take(&mut errors).trim_start_matches('\n').into();
        }
        if self.ending == End::Crashed
            && OUT_OF_MEMORY.iter().any(|sign| self.errors.contains(sign))
        {
            self.ending = End::OutOfMemory;
        }
        self.errors = both_ends(&errors);
        self.output = both_ends(&self.output);
        notes
    }
}

/// An answer or an exception is at one end or the other.
fn both_ends(text: &str) -> String {
    if text.len() <= 2 * KEPT_BYTES {
        return text.into();
    }
    let boundary = |from| (from..).find(|&at| text.is_char_boundary(at)).unwrap_or_default();
    let head = &text[..boundary(KEPT_BYTES)];
    let tail = &text[boundary(text.len() - KEPT_BYTES)..];
    // Blank space doesn't count against an answer, however much of it there is.
    let is_blank = text[head.len()..text.len() - tail.len()].trim().is_empty();
    format!("{head}{}{tail}", if is_blank { "\n" } else { "\n…\n" })
}
