//! A finding, with the boards that show it.

use super::wording::verdict;
use crate::findings::{self, Fact, Finding};
use crate::{End, Evidence, Trial, Verdict};
use i18n::Lang;
use puzzle::rules::Direction;
use puzzle::text::encode;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct FindingReport {
    pub code: &'static str,
    pub message: String,
    /// Of the first of `boards`, which the program gets wrong.
    rows: Vec<String>,
    /// The tilt on that board, where there is just one to point at.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    direction: Option<Direction>,
    pub boards: Vec<Witness>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Witness {
    pub rows: Vec<String>,
    code: String,
    pub expected: String,
    /// The answer alone, or that the program crashed.
    pub printed: String,
    pub is_right: bool,
}

impl FindingReport {
    pub(super) fn new(Finding { fact, trials }: &Finding, evidence: &Evidence, lang: Lang) -> Self {
        let extraction = evidence.extraction();
        let (code, message) = findings::describe(fact, lang);
        let witness = |trial @ Trial { case, run, .. }: &Trial| Witness {
            rows: case.board.rows(),
            code: encode(&case.board),
            expected: case.expected(evidence.problem),
            printed: match run.ending {
                End::Crashed if trial.is_wrong(extraction) => verdict(Verdict::RuntimeError, lang),
                _ => trial.answer(extraction).chars().take(24).collect(),
            },
            is_right: !trial.is_wrong(extraction),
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
