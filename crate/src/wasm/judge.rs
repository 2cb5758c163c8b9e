//! What a program printed for one board, judged and diagnosed a slice at a time.

use super::{Sent, SentWhenDone, Thrown, decode, language, problem, read, to_js};
use crate::judge::{
    MOST_VARIANTS, Mark, Mismatch, Observation, Suspect, compare, next_board, suspects,
};
use crate::mistakes::{CATALOGUE, MOST_POSITIONS, Model};
use crate::rules::{Direction, Order, orders, spell};
use crate::search::answer;
use crate::search::job::Job;
use crate::text::encode;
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
    /// The code of a board whose output would narrow the causes down.
    next_board: Option<String>,
}

/// A mistake that would print the same.
#[derive(Serialize, Tsify)]
pub struct Explanation {
    mistake: &'static str,
    title: String,
    /// An order of directions in which it does.
    order: String,
}

/// From boards and their outputs, in turn.
pub(super) fn observations(pairs: &[String]) -> Result<Vec<Observation>, Thrown> {
    let observe = |pair: &[String]| {
        Ok(Observation { board: read(&pair[0], Default::default())?, output: pair[1].clone() })
    };
    pairs.chunks_exact(2).map(observe).collect()
}

#[wasm_bindgen]
pub struct Assessor(Job<Assessment>);

#[wasm_bindgen]
impl Assessor {
    /// `others` is the same program's other boards and their outputs, in turn.
    #[wasm_bindgen(constructor)]
    pub fn new(
        code: &str,
        number: u32,
        expected: &str,
        output: String,
        others: Vec<String>,
        lang: &str,
    ) -> Result<Self, Thrown> {
        let (board, problem, lang) = (decode(code)?, problem(number)?, language(lang));
        let mismatch = compare(&board, problem, expected, &output);
        let mut seen = observations(&others)?;
        seen.retain(|other| other.board.fits_judge());
        Ok(Self(Job::new(async move {
            let is_wrong = |it: &Observation| {
                compare(
                    &it.board,
                    problem,
                    &answer(&it.board, problem).unwrap_or_default(),
                    &it.output,
                )
            };
            // A right answer here still narrows down a wrong one elsewhere.
            let is_asked = mismatch.map_or_else(
                || seen.iter().flat_map(is_wrong).any(Mismatch::is_in_search),
                Mismatch::is_in_search,
            );
            let mut sentences =
                vec![mismatch.map_or(say!(lang, verdictRight), |it| explain(it, problem, lang))];
            let is_modelled = || {
                CATALOGUE[0]
                    .mistake
                    .models(Direction::ALL, problem)
                    .all(|it| it.win(&board).is_some())
            };
            let mut left = Vec::new();
            if is_asked && !is_modelled() {
                sentences
                    .extend(mismatch.map(|_| say!(lang, mistakeUnmodelled, most = MOST_POSITIONS)));
            } else if is_asked {
                seen.insert(0, Observation { board, output });
                left = suspects(&CATALOGUE, problem, &seen, MOST_VARIANTS).await;
                sentences.push(match (left.is_empty(), seen.len()) {
                    (true, 1) => say!(lang, verdictNoCause),
                    (true, _) => say!(lang, judgeNoCause),
                    (false, _) => say!(lang, verdictCauses),
                });
            }
            let next_board = next_board(problem, &left, &seen).await.map(|board| encode(&board));
            let explain = |Suspect { listing, models }: &Suspect| {
                // Where the moves were given, the order that prints just those shows them best.
                let prints_same = |order: &Order| {
                    let printed = Model { order: *order, ..models[0] }
                        .output(&seen[0].board)
                        .unwrap_or_default();
                    printed.split_whitespace().eq(seen[0].output.split_whitespace())
                };
                let order = [models[0].order].into_iter().chain(orders()).find(prints_same);
                Explanation {
                    mistake: listing.id,
                    title: title(listing.mistake, lang),
                    order: spell(&order.unwrap_or(models[0].order)),
                }
            };
            sentences.retain(|sentence| !sentence.is_empty());
            Assessment {
                is_right: mismatch.is_none(),
                sentences,
                causes: left.iter().map(explain).collect(),
                next_board,
            }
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
