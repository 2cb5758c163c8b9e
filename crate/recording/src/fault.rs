//! Where a run parts from the rules, and the sentence that says so.

use crate::{Cell, Recording, State};
use i18n::{Lang, say};
use puzzle::narration::way;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub step: usize,
    pub kind: FaultKind,
    /// The state that the tilt starts from, and the tilt as an index into L, R, U and D.
    pub tilt: Option<(State, u8)>,
    /// Where the rules put the marbles.
    pub right: Option<State>,
}

/// A recording stores each by its place in this list, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FaultKind {
    /// Red is marble 0, and blue is 1.
    WrongCell {
        marble: u8,
        held: Cell,
    },
    OverHole {
        marble: u8,
        held: Cell,
    },
    ChangedStart,
    Skipped,
    Untried,
    MissedWin,
    LossAsWin,
    LossAsEnd,
    GoesOnAfterLoss,
    PastLimit,
    ShortOfLimit,
    Crash,
    WrongDirections,
    Miscount {
        is_over: bool,
        moves_limit: bool,
    },
    /// It has stopped against the cell that the other marble then left.
    OutOfTurn {
        marble: u8,
        held: Cell,
    },
    /// Its sentence is the note at its step. The kinds above are in recordings that were stored with theirs.
    Noted,
}

impl Recording {
    /// The fault's line, and what goes wrong there.
    pub fn describe_fault(&self, lang: Lang) -> Option<(usize, String)> {
        let Fault { step, kind, tilt, right } = self.fault?;
        let line = self.steps[step].line;
        let spell = |[red, blue]: State| format!("R {} B {}", self.spell(red), self.spell(blue));
        let (from, direction) = tilt.unwrap_or_default();
        let direction = puzzle::rules::Direction::ALL[usize::from(direction % 4)];
        let tilt = say!(
            lang,
            faultTilt,
            way = way(direction, lang).to_ascii_lowercase(),
            from = spell(from)
        );
        let right = right.unwrap_or_default();
        let name = |marble| if marble == 0 { say!(lang, cellRed) } else { say!(lang, cellBlue) };
        let sentence = match kind {
            FaultKind::WrongCell { marble, held } | FaultKind::OutOfTurn { marble, held } => {
                let right = self.spell(right[usize::from(marble > 0)]);
                let held = self.spell(held);
                let marble = name(marble).to_ascii_lowercase();
                if matches!(kind, FaultKind::WrongCell { .. }) {
                    say!(lang, faultWrongCell, tilt, marble, right, line, held)
                } else {
                    say!(lang, faultOutOfTurn, tilt, marble, right, line, held)
                }
            }
            FaultKind::OverHole { marble, held } => {
                let marble = name(marble).to_ascii_lowercase();
                let held = self.spell(held);
                say!(lang, faultOverHole, tilt, marble, line, held)
            }
            FaultKind::ChangedStart => say!(lang, faultChangedStart, tilt, line),
            FaultKind::Skipped => say!(lang, faultSkipped, tilt, state = spell(right), line),
            FaultKind::Untried => say!(lang, faultUntried, tilt, line),
            FaultKind::MissedWin => say!(lang, faultMissedWin, tilt, line),
            FaultKind::LossAsWin => say!(lang, faultLossAsWin, tilt, line),
            FaultKind::LossAsEnd => say!(lang, faultLossAsEnd, tilt, line),
            FaultKind::GoesOnAfterLoss => say!(lang, faultGoesOnAfterLoss, tilt, line),
            FaultKind::PastLimit => say!(lang, faultPastLimit, line),
            FaultKind::ShortOfLimit => say!(lang, faultShortOfLimit, line),
            FaultKind::WrongDirections => say!(lang, faultWrongDirections, line),
            FaultKind::Miscount { is_over, moves_limit } => {
                let count = if is_over {
                    say!(lang, faultCountsOver)
                } else {
                    say!(lang, faultCountsUnder)
                };
                if moves_limit {
                    say!(lang, faultCountStart, count, line)
                } else {
                    say!(lang, faultCountEnd, count, line)
                }
            }
            FaultKind::Noted => self.notes.get(&step)?.clone(),
            FaultKind::Crash => say!(lang, faultCrash, line),
        };
        Some((line, sentence))
    }
}
