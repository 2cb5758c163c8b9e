//! What went wrong in a run, the lines that were seen to bring it about, and the sentences for both.

use super::origin::Origin;
use super::truth::RED;
use crate::{Cell, State};
use i18n::{Lang, say};
use puzzle::narration::way;
use puzzle::rules::Direction;

#[derive(Clone)]
pub(super) struct Diagnosis {
    pub(super) event: Event,
    /// The state that the tilt in question starts from, and its direction.
    pub(super) tilt: Option<(State, Direction)>,
    /// Where the rules put the marbles.
    pub(super) right: Option<State>,
    /// The first is the fault's line.
    pub(super) clues: Vec<Clue>,
}

#[derive(Clone)]
pub(super) enum Event {
    WrongCell {
        marble: usize,
        right: Cell,
        held: Cell,
    },
    NotDropped {
        marble: usize,
        held: Cell,
    },
    RolledOverHole {
        marble: usize,
        held: Cell,
    },
    /// The next direction starts from the tilt's state, and the last started from this one.
    ChangedStart(State),
    HoleErased,
    LossAsWin,
    NothingAsWin,
    AlwaysWins,
    GoesOnAfterLoss,
    WinMissed,
    Dropped(State),
    EndsEarly(State),
    Untried,
    WrongCount {
        tilts: usize,
    },
    WrongAnswer,
    NoWinValue,
    PastLimit {
        tilts: usize,
    },
    ShortOfLimit,
    Crash,
    Undefined,
    Endless,
    Flood,
    Repeats {
        state: State,
        times: usize,
    },
    ExtraOutput,
}

/// Something that a line was seen to do.
#[derive(Clone)]
pub(super) struct Clue {
    pub(super) at: Origin,
    pub(super) deed: Deed,
}

/// Each text is the program's own, such as `x = 1, y = 2`.
#[derive(Clone)]
pub(super) enum Deed {
    Moved {
        marble: usize,
    },
    EndedRoll(String),
    Tested(String),
    /// It compared the marbles, and then the one behind rolled first.
    Ordered(String),
    Set(String),
    Returned(String),
    ReturnedNothing {
        function: String,
    },
    Printed(String),
    Ran(String),
    Left,
    TookUp,
    Started,
    Looped {
        unchanged: String,
    },
    Ended,
}

/// How a program counts rows and columns, and what it printed.
pub(super) struct Wording<'a> {
    pub(super) lang: Lang,
    pub(super) base: i32,
    pub(super) answer: &'a str,
}

impl Wording<'_> {
    fn cell(&self, [row, col]: Cell) -> String {
        format!("({}, {})", row + self.base, col + self.base)
    }

    fn state(&self, [red, blue]: State) -> String {
        format!("R {} B {}", self.cell(red), self.cell(blue))
    }

    fn marble(&self, marble: usize) -> String {
        let name = if marble == RED { say!(self.lang, cellRed) } else { say!(self.lang, cellBlue) };
        name.to_ascii_lowercase()
    }

    pub(super) fn event(&self, diagnosis: &Diagnosis) -> String {
        let lang = self.lang;
        let (from, direction) = diagnosis.tilt.unwrap_or((State::default(), Direction::Left));
        let from = self.state(from);
        let tilt = say!(lang, faultTilt, way = way(direction, lang).to_ascii_lowercase(), from);
        match diagnosis.event {
            Event::WrongCell { marble, right, held } => {
                say!(
                    lang,
                    eventWrongCell,
                    tilt,
                    marble = self.marble(marble),
                    right = self.cell(right),
                    held = self.cell(held)
                )
            }
            Event::NotDropped { marble, held } => {
                say!(
                    lang,
                    eventNotDropped,
                    tilt,
                    marble = self.marble(marble),
                    held = self.cell(held)
                )
            }
            Event::RolledOverHole { marble, held } => {
                say!(
                    lang,
                    eventRolledOverHole,
                    tilt,
                    marble = self.marble(marble),
                    held = self.cell(held)
                )
            }
            Event::ChangedStart(last) => {
                say!(lang, eventChangedStart, from, last = self.state(last))
            }
            Event::HoleErased => say!(lang, eventHoleErased),
            Event::LossAsWin => say!(lang, eventLossAsWin, tilt),
            Event::NothingAsWin => say!(lang, eventNothingAsWin, tilt),
            Event::AlwaysWins => say!(lang, eventAlwaysWins),
            Event::GoesOnAfterLoss => say!(lang, eventGoesOnAfterLoss, tilt),
            Event::WinMissed => say!(lang, eventWinMissed, tilt),
            Event::Dropped(state) => say!(lang, eventDropped, tilt, state = self.state(state)),
            Event::EndsEarly(state) => say!(lang, eventEndsEarly, state = self.state(state)),
            Event::Untried => say!(lang, eventUntried, tilt),
            Event::WrongCount { tilts } => say!(lang, eventWrongCount, tilts, answer = self.answer),
            Event::WrongAnswer => say!(lang, eventWrongAnswer),
            Event::NoWinValue if self.answer.is_empty() => say!(lang, eventSilent),
            Event::NoWinValue => say!(lang, eventNoWinValue, answer = self.answer),
            Event::PastLimit { tilts } => say!(lang, eventPastLimit, tilts),
            Event::ShortOfLimit => say!(lang, eventShortOfLimit),
            Event::Crash => say!(lang, eventCrash),
            Event::Undefined => say!(lang, eventUndefined),
            Event::Endless => say!(lang, eventEndless),
            Event::Flood => say!(lang, eventFlood),
            Event::Repeats { state, times } => {
                say!(lang, eventRepeats, state = self.state(state), times)
            }
            Event::ExtraOutput => say!(lang, eventExtraOutput),
        }
    }

    pub(super) fn clue(&self, deed: &Deed, line: usize) -> String {
        let lang = self.lang;
        let with = |sentence: String, values: &str| match values {
            "" => sentence,
            _ => format!("{sentence} {}", say!(lang, deedValues, values)),
        };
        match deed {
            Deed::Moved { marble } => say!(lang, deedMoved, line, marble = self.marble(*marble)),
            Deed::EndedRoll(values) => with(say!(lang, deedEndedRoll, line), values),
            Deed::Tested(values) => with(say!(lang, deedTested, line), values),
            Deed::Ordered(values) => with(say!(lang, deedOrdered, line), values),
            Deed::Set(variable) => say!(lang, deedSet, line, variable),
            Deed::Returned(value) => say!(lang, deedReturned, line, value),
            Deed::ReturnedNothing { function } => say!(lang, deedReturnedNothing, line, function),
            Deed::Printed(text) => say!(lang, deedPrinted, line, text),
            Deed::Ran(values) => with(say!(lang, deedRan, line), values),
            Deed::Left => say!(lang, deedLeft, line),
            Deed::TookUp => say!(lang, deedTookUp, line),
            Deed::Started => say!(lang, deedStarted, line),
            Deed::Looped { unchanged } if unchanged.is_empty() => say!(lang, deedLooped, line),
            Deed::Looped { unchanged } => say!(lang, deedLoopedUnchanged, line, unchanged),
            Deed::Ended => say!(lang, deedEnded, line),
        }
    }
}

impl Event {
    /// A few words, for a list.
    pub(super) fn title(&self, lang: Lang) -> String {
        match self {
            Self::WrongCell { .. } | Self::NotDropped { .. } | Self::RolledOverHole { .. } => {
                say!(lang, bugWrongTilt)
            }
            Self::ChangedStart(_) | Self::HoleErased => say!(lang, bugChangedBoard),
            Self::LossAsWin | Self::NothingAsWin | Self::AlwaysWins | Self::GoesOnAfterLoss => {
                say!(lang, bugFalseWin)
            }
            Self::WinMissed | Self::Dropped(_) | Self::EndsEarly(_) | Self::Untried => {
                say!(lang, bugMissedWin)
            }
            Self::WrongCount { .. } => say!(lang, bugCount),
            Self::WrongAnswer => say!(lang, walkOther),
            Self::NoWinValue => say!(lang, bugNoWinValue),
            Self::PastLimit { .. } | Self::ShortOfLimit => say!(lang, bugLimit),
            Self::Crash => say!(lang, bugCrash),
            Self::Undefined => say!(lang, bugUndefined),
            Self::Endless | Self::Repeats { .. } => say!(lang, bugEndless),
            Self::ExtraOutput | Self::Flood => say!(lang, bugExtraOutput),
        }
    }
}
