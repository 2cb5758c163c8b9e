//! What a program printed for one board, judged and diagnosed a slice at a time.

use super::{Sent, SentWhenDone, Thrown, decode, language, problem, to_js};
use crate::judge::{Mark, Mismatch, Observation, compare, diagnose};
use crate::mistakes::{MOST_POSITIONS, orders};
use crate::rules::spell;
use crate::search::job::Job;
use crate::words::mistakes::title;
use crate::words::say;
use crate::words::verdicts::explain;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Assessment {
    is_right: bool,
    sentences: Vec<String>,
    causes: Vec<Explanation>,
}

/// A mistake that would print the same.
#[derive(Serialize, Tsify)]
pub struct Explanation {
    mistake: &'static str,
    title: String,
    /// An order of directions in which it does.
    order: String,
}

#[wasm_bindgen]
pub struct Assessor(Job<Assessment>);

#[wasm_bindgen]
impl Assessor {
    #[wasm_bindgen(constructor)]
    pub fn new(
        code: &str,
        number: u32,
        expected: &str,
        output: String,
        lang: &str,
    ) -> Result<Self, Thrown> {
        let (board, problem, lang) = (decode(code)?, problem(number)?, language(lang));
        let mismatch = compare(&board, problem, expected, &output);
        Ok(Self(Job::new(async move {
            let mut sentences = vec![match mismatch {
                Some(mismatch) => explain(mismatch, problem, lang),
                None => say!(lang, verdictRight),
            }];
            let mut causes = Vec::new();
            if mismatch.is_some_and(Mismatch::is_in_search) {
                let suspects = diagnose(problem, Observation { board, output }, Vec::new()).await;
                sentences.push(match &suspects {
                    None => say!(lang, mistakeUnmodelled, most = MOST_POSITIONS),
                    Some(suspects) if suspects.is_empty() => say!(lang, verdictNoCause),
                    Some(_) => say!(lang, verdictCauses),
                });
                for suspect in suspects.unwrap_or_default() {
                    let (mut title, count) =
                        (title(suspect.listing.mistake, lang), suspect.orders.len());
                    if count < orders().count() {
                        title = say!(lang, verdictSomeOrders, title, count);
                    }
                    causes.push(Explanation {
                        mistake: suspect.listing.id,
                        title,
                        order: spell(&suspect.orders[0]),
                    });
                }
            }
            sentences.retain(|sentence| !sentence.is_empty());
            Assessment { is_right: mismatch.is_none(), sentences, causes }
        })))
    }

    /// Works for a moment. Gives the assessment once, when it is done.
    pub fn run(&mut self) -> SentWhenDone<Assessment> {
        Ok(self.0.run().as_ref().map(to_js))
    }
}

#[wasm_bindgen]
pub fn mark(code: &str, number: u32, expected: &str, stated: &str) -> Sent<Mark> {
    Ok(to_js(&Mark::of(&decode(code)?, problem(number)?, expected, stated)))
}
