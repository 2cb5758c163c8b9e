//! Which of the modelled mistakes would print what a program printed.

use crate::mistakes::{Listing, Mistake, Model};
use crate::rules::{Board, Problem, unspell};
use crate::search::job::pause;

/// What the program printed for a board.
#[derive(Clone)]
pub(crate) struct Observation {
    pub(crate) board: Board,
    pub(crate) output: String,
}

#[derive(Clone)]
pub(crate) struct Suspect {
    pub(crate) listing: &'static Listing,
    /// Variants that predict every output. There is at least one.
    pub(crate) models: Vec<Model>,
}

/// The mistakes that predict every observation, each with up to `most` of its variants. Those that
/// the program got wrong should come first, since they rule out the most.
pub(crate) async fn suspects(
    among: impl IntoIterator<Item = &'static Listing>,
    problem: Problem,
    observations: &[Observation],
    most: usize,
) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for listing in among.into_iter().filter(|listing| listing.mistake.applies_to(problem)) {
        let mut models = Vec::new();
        for model in listing.mistake.every_model(problem) {
            if models.len() < most && predicts_all(model, observations).await {
                models.push(model);
            }
        }
        suspects.extend((!models.is_empty()).then_some(Suspect { listing, models }));
    }
    suspects
}

async fn predicts_all(model: Model, observations: &[Observation]) -> bool {
    for seen in observations {
        pause().await;
        if !predicts(model, seen) {
            return false;
        }
    }
    true
}

/// The count must be the same. Which of the equally short paths is printed is a matter of style, so
/// the moves need only win by the model's rules. Someone may also give the count alone.
fn predicts(model: Model, seen: &Observation) -> bool {
    let Some(predicted) = model.output(&seen.board) else { return false };
    let (mut ours, mut theirs) = (predicted.lines(), seen.output.split_whitespace());
    ours.next() == theirs.next()
        && match (ours.next(), theirs.next()) {
            (Some(ours), Some(theirs)) if model.mistake == Mistake::NotRestored => ours == theirs,
            (Some(ours), Some(theirs)) => unspell(theirs).is_some_and(|moves| {
                moves.len() == ours.len() && model.believes_in(&seen.board, &moves)
            }),
            _ => true,
        }
}
