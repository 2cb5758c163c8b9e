//! A finding, with the boards that show it.

use crate::rules::Direction;
use crate::session::findings::{Fact, Finding};
use crate::session::{End, Evidence, Trial, Verdict};
use crate::text::encode;
use crate::words::sessions::verdict;
use crate::words::{Lang, findings};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Observed {
    pub(crate) code: &'static str,
    pub(crate) message: String,
    /// Of the first of `boards`, which the program gets wrong.
    rows: Vec<String>,
    /// The tilt on that board, where there is just one to point at.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    direction: Option<Direction>,
    pub(crate) boards: Vec<Witness>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Witness {
    pub(crate) rows: Vec<String>,
    code: String,
    pub(crate) expected: String,
    /// The answer alone, or that the program crashed.
    pub(crate) printed: String,
    pub(crate) is_right: bool,
}

impl Observed {
    pub(super) fn new(Finding { fact, trials }: &Finding, evidence: &Evidence, lang: Lang) -> Self {
        let (reading, (code, message)) = (evidence.reading(), findings::describe(fact, lang));
        let witness = |trial @ Trial { case, run, .. }: &Trial| Witness {
            rows: case.board.rows(),
            code: encode(&case.board),
            expected: case.expected(evidence.problem),
            printed: match run.ending {
                End::Crashed if trial.is_wrong(reading) => verdict(Verdict::RuntimeError, lang),
                _ => reading.answer(&run.output, evidence.problem).chars().take(24).collect(),
            },
            is_right: !trial.is_wrong(reading),
        };
        let direction = match fact {
            Fact::Tilt { tilts, .. } if tilts.len() == 1 => Some(tilts[0].0),
            _ => None,
        };
        Self {
            code,
            message,
            rows: trials[0].case.board.rows(),
            direction,
            boards: trials.iter().map(witness).collect(),
        }
    }
}
