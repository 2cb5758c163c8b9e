//! What is wrong with an output.

use super::{Lang, say};
use crate::judge::Mismatch;
use crate::rules::Problem;

/// Empty for a plain wrong answer, where the two outputs say it all.
pub(crate) fn explain(mismatch: Mismatch, problem: Problem, lang: Lang) -> String {
    match mismatch {
        Mismatch::WrongAnswer => String::new(),
        Mismatch::NeverPrinted => {
            let number = problem as u32;
            match problem.limit() {
                _ if problem == Problem::P13459 => say!(lang, verdictOnlyYesOrNo, number),
                Some(limit) => say!(lang, verdictOnlyUpToLimit, number, limit),
                None => say!(lang, verdictOnlyCounts, number),
            }
        }
        Mismatch::NoMoves => say!(lang, verdictNoMoves),
        Mismatch::MalformedMoves => say!(lang, verdictMalformedMoves),
        Mismatch::BlueDrops { at } => say!(lang, verdictBlueDrops, at),
        Mismatch::RedStays => say!(lang, verdictRedStays),
        Mismatch::ExtraOutput => say!(lang, verdictExtraOutput),
    }
}
