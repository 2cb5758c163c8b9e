//! What a program printed for one board, judged and diagnosed.

use super::{MOST_VARIANTS, Observation, Suspect, next_board, suspects};
use crate::report::wording::explain;
use i18n::{Lang, say};
use mistakes::{CATALOGUE, MOST_POSITIONS};
use puzzle::rules::{Direction, Mismatch, Order, Problem, compare, orders, spell};
use puzzle::{answer, encode};
use serde::Serialize;
use tsify::Tsify;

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

/// `expected` is the right output for `latest`, and `others` are the same program's other outputs.
pub async fn assess(
    latest: Observation,
    expected: String,
    mut others: Vec<Observation>,
    problem: Problem,
    lang: Lang,
) -> Assessment {
    let mismatch = compare(&latest.board, problem, &expected, &latest.output);
    others.retain(|other| other.board.fits_judge());
    let mismatch_of = |Observation { board, output }: &Observation| {
        compare(board, problem, &answer(board, problem).unwrap_or_default(), output)
    };
    // A right answer here still narrows down a wrong one elsewhere.
    let has_cause = mismatch.map_or_else(
        || others.iter().flat_map(mismatch_of).any(Mismatch::is_in_search),
        Mismatch::is_in_search,
    );
    let mut sentences =
        vec![mismatch.map_or(say!(lang, verdictRight), |it| explain(it, problem, lang))];
    let is_modelled =
        || CATALOGUE[0].models(Direction::ALL, problem).all(|it| it.win(&latest.board).is_some());

    let seen = [vec![latest.clone()], others].concat();
    let mut left = Vec::new();
    if has_cause && !is_modelled() {
        sentences.extend(mismatch.map(|_| say!(lang, mistakeUnmodelled, most = MOST_POSITIONS)));
    } else if has_cause {
        left = suspects(CATALOGUE, problem, &seen, MOST_VARIANTS).await;
        sentences.push(match (left.is_empty(), seen.len()) {
            (true, 1) => say!(lang, verdictNoCause),
            (true, _) => say!(lang, judgeNoCause),
            (false, _) => say!(lang, verdictCauses),
        });
    }
    sentences.retain(|sentence| !sentence.is_empty());
    Assessment {
        is_right: mismatch.is_none(),
        sentences,
        causes: left.iter().map(|suspect| Explanation::new(suspect, &latest, lang)).collect(),
        next_board: next_board(problem, &left, &seen).await.map(|board| encode(&board)),
    }
}

impl Explanation {
    fn new(Suspect { mistake, models }: &Suspect, seen: &Observation, lang: Lang) -> Self {
        // Where the moves were given, the order that prints just those shows them best.
        let prints_same = |&order: &Order| {
            let printed = models[0].in_order(order).output(&seen.board).unwrap_or_default();
            printed.split_whitespace().eq(seen.output.split_whitespace())
        };
        let order = [models[0].order].into_iter().chain(orders()).find(prints_same);
        Self {
            mistake: mistake.id,
            title: (mistake.title)(lang),
            order: spell(&order.unwrap_or(models[0].order)),
        }
    }
}
