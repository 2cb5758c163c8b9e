//! The hundred or so boards of a problem package: some of each group, and enough more that every
//! model of a mistake gets one of them wrong.

use super::{Group, Plan, planned};
use crate::Case;
use mistakes::{CATALOGUE, Model};
use puzzle::job::pause;
use puzzle::rules::Problem;

/// How many boards of each group a package has. A judge runs them all within its usual time.
const PER_GROUP: usize = 13;
/// How many boards of each group a seed makes to choose from.
const CANDIDATES: usize = 40;

pub async fn select(problem: Problem, seed: u64) -> Vec<Case> {
    let mut fixed = planned(Plan { per_group: CANDIDATES, random: CANDIDATES, seed }).await;
    let seeded = fixed.split_off(fixed.len() - CANDIDATES * Group::ALL.len());
    let (chosen, rest) = seeded.split_at(PER_GROUP * Group::ALL.len());
    // The seed's own boards come first, so that two classes share as few as they can.
    let mut spare = [rest, &fixed].concat();
    let mut chosen = chosen.to_vec();
    // A search with no marks is quick only on a small board.
    chosen.sort_by_key(|case| case.board.layout().tiles().len());
    spare[..rest.len()].sort_by_key(|case| case.board.layout().tiles().len());

    let at_the_limit: Vec<_> = super::fixed::at_the_limit().collect();
    chosen.extend(spare.extract_if(.., |case| at_the_limit.contains(&case.board)));

    let longest = fixed.iter().filter_map(Case::shortest).max();
    let lengths = [Some(1), Some(9), Some(10), Some(11), longest];
    for length in lengths {
        if chosen.iter().all(|case| case.shortest() != length) {
            chosen.extend(
                spare.iter().position(|case| case.shortest() == length).map(|at| spare.remove(at)),
            );
        }
    }
    for model in models(problem) {
        // The next model is most like this one, so the board that caught it goes to the front.
        if let Some(at) = first_catch(model, &chosen).await {
            chosen[..=at].rotate_right(1);
        } else if let Some(at) = first_catch(model, &spare).await {
            chosen.insert(0, spare.remove(at));
        }
    }
    chosen.sort_by_cached_key(|case| (case.group, case.rank()));
    chosen
}

fn models(problem: Problem) -> impl Iterator<Item = Model> {
    let mistakes = CATALOGUE.iter().filter(move |mistake| mistake.applies_to(problem));
    mistakes.flat_map(move |mistake| mistake.every_model(problem))
}

async fn first_catch(model: Model, cases: &[Case]) -> Option<usize> {
    for (at, case) in cases.iter().enumerate() {
        pause().await;
        if case.catches(model) {
            return Some(at);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use puzzle::job::Job;

    #[test]
    fn about_a_hundred_boards_catch_every_model() {
        for (problem, seed) in Problem::ALL.into_iter().zip(1..) {
            let mut cases = Job::new(select(problem, seed)).finish();
            assert!((107..=140).contains(&cases.len()), "{problem:?}: {}", cases.len());
            cases.sort_by_key(|case| case.board.layout().tiles().len());
            for model in models(problem) {
                let at = cases.iter().position(|case| case.catches(model));
                cases[..=at.unwrap_or_else(|| panic!("{problem:?}: a model passes"))]
                    .rotate_right(1);
            }
        }
    }
}
