//! What a program printed for one board, judged and diagnosed.

use super::{Printout, Suspect, next_board, suspects};
use crate::report::wording::explain;
use i18n::{Lang, say};
use mistakes::{CATALOGUE, MOST_POSITIONS};
use puzzle::rules::{Direction, Mismatch, Problem, compare, spell};
use puzzle::{answer, encode};
use serde::Serialize;
use tsify::Tsify;

/// Past this many boards by hand, the judge is less work.
pub(super) const MOST_BOARDS: usize = 6;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Assessment {
    is_right: bool,
    sentences: Vec<String>,
    pub(super) causes: Vec<Explanation>,
    /// Why there is no next board, if there are causes.
    pub(super) conclusion: String,
    /// The code of a board whose output would narrow the causes down.
    pub(super) next_board: Option<String>,
}

/// A mistake that would print the same.
#[derive(Serialize, Tsify)]
pub struct Explanation {
    pub mistake: &'static str,
    title: String,
    /// The variant and the order of directions in which it does.
    pub variant: usize,
    pub order: String,
}

/// `expected` is the right output for `latest`, and `others` are the same program's other outputs.
pub async fn assess(
    latest: Printout,
    expected: String,
    mut others: Vec<Printout>,
    problem: Problem,
    lang: Lang,
) -> Assessment {
    let mismatch = compare(&latest.board, problem, &expected, &latest.output);
    others.retain(|other| other.board.fits_judge());
    let mismatch_of = |Printout { board, output }: &Printout| {
        compare(board, problem, &answer(board, problem).unwrap_or_default(), output)
    };
    // A right answer here still narrows down a wrong one elsewhere.
    let has_cause = mismatch.map_or_else(
        || others.iter().flat_map(mismatch_of).any(Mismatch::is_in_search),
        Mismatch::is_in_search,
    );
    let mut sentences = vec![
        mismatch.map_or(say!(lang, verdictRight), |mismatch| explain(mismatch, problem, lang)),
    ];
    let is_modelled = || {
        CATALOGUE[0].models(Direction::ALL, problem).all(|model| model.win(&latest.board).is_some())
    };

    let seen = [vec![latest.clone()], others].concat();
    let mut left = Vec::new();
    let mut causes = Vec::new();
    if has_cause && !is_modelled() {
        sentences.extend(mismatch.map(|_| say!(lang, mistakeUnmodelled, most = MOST_POSITIONS)));
    } else if has_cause {
        (left, causes) = explanations(&seen, problem, lang).await;
        sentences.push(match (left.is_empty(), seen.len()) {
            (true, 1) => say!(lang, verdictNoCause),
            (true, _) => say!(lang, judgeNoCause),
            (false, _) => say!(lang, verdictCauses),
        });
    }
    sentences.retain(|sentence| !sentence.is_empty());
    let next_board = if seen.len() < MOST_BOARDS { next_board(&left, &seen).await } else { None };
    let conclusion = match left.len() {
        _ if left.is_empty() || next_board.is_some() => String::new(),
        1 => say!(lang, verdictOneCause),
        _ if seen.len() < MOST_BOARDS => say!(lang, verdictInseparable),
        _ => say!(lang, verdictEnoughBoards, count = seen.len()),
    };
    Assessment {
        conclusion,
        is_right: mismatch.is_none(),
        sentences,
        causes,
        next_board: next_board.map(|board| encode(&board)),
    }
}

/// The mistakes that would print all of `seen`, and how to show each on its first board.
pub async fn explanations(
    seen: &[Printout],
    problem: Problem,
    lang: Lang,
) -> (Vec<Suspect>, Vec<Explanation>) {
    let left = suspects(CATALOGUE, problem, seen, usize::MAX).await;
    let shown = left.iter().map(|suspect| Explanation::new(suspect, &seen[0], lang)).collect();
    (left, shown)
}

impl Explanation {
    fn new(suspect: &Suspect, seen: &Printout, lang: Lang) -> Self {
        let mistake = suspect.mistake;
        let model = suspect.closest(&seen.board, &seen.output);
        Self {
            mistake: mistake.id,
            title: (mistake.title)(lang),
            variant: model.variant,
            order: spell(&model.order),
        }
    }
}
