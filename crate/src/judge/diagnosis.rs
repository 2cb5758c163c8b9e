//! Which of the modelled mistakes would print what a program printed.

use crate::mistakes::{CATALOGUE, Listing, Model, Order, orders};
use crate::rules::{Board, Problem};
use crate::search::job::pause;

/// What the program printed for a board.
#[derive(Clone)]
pub(crate) struct Observation {
    pub(crate) board: Board,
    pub(crate) output: String,
}

pub(crate) struct Suspect {
    pub(crate) listing: &'static Listing,
    /// The orders of directions in which it prints what was printed on the failing board.
    pub(crate) orders: Vec<Order>,
    /// Whether, in one of them, it also prints everything else that was printed.
    pub(crate) explains_all: bool,
}

/// The suspects for `failure`, with those that explain the `others` too first. `None` if the
/// failing board is one that the mistakes aren't modelled on.
pub(crate) async fn diagnose(
    problem: Problem,
    failure: Observation,
    others: Vec<Observation>,
) -> Option<Vec<Suspect>> {
    let mut suspects = Vec::new();
    for listing in &CATALOGUE {
        let mut suspect = Suspect { listing, orders: Vec::new(), explains_all: false };
        for order in orders() {
            let model = Model { mistake: listing.mistake, order, problem };
            if predicts(model, &failure)? {
                suspect.orders.push(order);
                suspect.explains_all = suspect.explains_all || predicts_all(model, &others).await;
            }
            pause().await;
        }
        suspects.extend((!suspect.orders.is_empty()).then_some(suspect));
    }
    suspects.sort_by_key(|suspect| !suspect.explains_all);
    Some(suspects)
}

async fn predicts_all(model: Model, observations: &[Observation]) -> bool {
    for seen in observations {
        if predicts(model, seen) != Some(true) {
            return false;
        }
        pause().await;
    }
    true
}

/// Someone who gives only the count of a 15644 output says nothing about its moves.
fn predicts(model: Model, seen: &Observation) -> Option<bool> {
    let predicted = model.output(&seen.board)?;
    let mut pairs = predicted.lines().zip(seen.output.split_whitespace()).peekable();
    Some(pairs.peek().is_some() && pairs.all(|(ours, theirs)| ours == theirs))
}
