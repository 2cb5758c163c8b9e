//! Which of the modelled mistakes would print what a program printed.

mod assessment;
mod next_board;
#[cfg(test)]
mod tests;

pub use assessment::{Assessment, Explanation, assess, explanations};
pub(crate) use next_board::next_board;

use mistakes::{Extent, Mistake, Model};
use puzzle::job::pause;
use puzzle::rules::{Board, Problem, orders, unspell};

/// What the program printed for a board.
#[derive(Clone)]
pub struct Printout {
    pub board: Board,
    pub output: String,
}

#[derive(Clone)]
pub struct Suspect {
    pub mistake: &'static Mistake,
    /// Variants that predict every output. There is at least one.
    pub models: Vec<Model>,
}

impl Suspect {
    /// The variant to show. Where moves were printed, it is one that prints just those, if any does.
    pub(crate) fn closest(&self, board: &Board, output: &str) -> Model {
        let has_moves = output.split_whitespace().count() > 1;
        if !has_moves {
            return self.models[0];
        }
        // Outside the search, the order changes only which of the shortest wins is printed.
        let orders_to_try = if self.mistake.extent == Extent::Search { 0 } else { usize::MAX };
        let reordered =
            |model: Model| orders().take(orders_to_try).map(move |order| model.in_order(order));
        let models = || self.models.iter().copied();
        let prints_same = |model: &Model| {
            model
                .output(board)
                .is_some_and(|printed| printed.split_whitespace().eq(output.split_whitespace()))
        };
        let mut all = models().chain(models().flat_map(reordered));
        all.find(prints_same).unwrap_or(self.models[0])
    }
}

/// The mistakes that predict every observation, each with up to `most` of its variants. Those that
/// the program got wrong should come first, since they rule out the most.
pub(crate) async fn suspects(
    among: impl IntoIterator<Item = &'static Mistake>,
    problem: Problem,
    observations: &[Printout],
    most: usize,
) -> Vec<Suspect> {
    suspects_as(among, problem, observations, most, |model| model).await
}

/// The same for models that `change` has given a second fault.
pub(crate) async fn suspects_as(
    among: impl IntoIterator<Item = &'static Mistake>,
    problem: Problem,
    observations: &[Printout],
    most: usize,
    change: impl Fn(Model) -> Model,
) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for mistake in among.into_iter().filter(|mistake| mistake.applies_to(problem)) {
        let mut models = Vec::new();
        for model in mistake.every_model(problem).map(&change) {
            if models.len() < most && predicts_all(model, observations).await {
                models.push(model);
            }
        }
        if !models.is_empty() {
            suspects.push(Suspect { mistake, models });
        }
    }
    suspects
}

async fn predicts_all(model: Model, observations: &[Printout]) -> bool {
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
fn predicts(model: Model, seen: &Printout) -> bool {
    let Some(predicted) = model.output(&seen.board) else { return false };
    let mut ours = predicted.lines();
    let mut theirs = seen.output.split_whitespace();
    if ours.next() != theirs.next() {
        return false;
    }
    match (ours.next(), theirs.next()) {
        (Some(ours), Some(theirs)) if !model.prints_a_path() => ours == theirs,
        (Some(ours), Some(theirs)) => unspell(theirs).is_some_and(|moves| {
            moves.len() == ours.len() && model.believes_in(&seen.board, &moves)
        }),
        _ => true,
    }
}
