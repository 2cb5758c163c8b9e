//! Looking for a simpler failure, round those that are known.

use super::boards::variations::simpler;
use super::{Case, Runner};
use puzzle::job::pause;
use puzzle::rules::symmetries;
use puzzle::text::encode;
use std::collections::HashSet;

/// The simplest failure may be a dead end, so this many are looked round.
const BREADTH: usize = 4;

pub(super) async fn shrink(runner: &Runner) {
    let code = |case: &Case| encode(&case.board);
    let mut tried: HashSet<_> = runner.evidence().trials.iter().map(|t| code(&t.case)).collect();
    while runner.has_time() {
        let simplest: Vec<Case> =
            runner.evidence().failures().iter().take(BREADTH).map(|t| t.case.clone()).collect();
        let mut candidates = Vec::new();
        for failure in &simplest {
            let nearby = simpler(&failure.board).into_iter().map(Case::new);
            candidates.extend(nearby.filter(|near| {
                near.complexity() < failure.complexity() && tried.insert(code(near))
            }));
            // Later experiments turn the board, and must not find a rival to the one that is shown.
            let turned = symmetries(&failure.board).into_iter().map(Case::new);
            candidates.extend(turned.filter(|image| tried.insert(code(image))));
            pause().await;
        }
        if candidates.is_empty() {
            return;
        }
        candidates.sort_by_key(Case::complexity);
        runner.try_all(candidates).await;
    }
}
