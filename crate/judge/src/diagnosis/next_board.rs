//! What to ask next of someone who runs their program by hand.

use super::{Printout, Suspect};
use crate::boards::random::RandomBoards;
use mistakes::CATALOGUE;
use puzzle::job::pause;
use puzzle::rules::{Board, symmetries};
use std::collections::HashMap;

/// Boards are ranked on this many variants of each suspect.
const SAMPLED_VARIANTS: usize = 8;
const RANDOM_BOARDS: usize = 250;
/// The best few are then tried on every variant.
const FINALISTS: usize = 6;

/// The small board whose output leaves the fewest suspects, if one can rule out any.
pub(crate) async fn next_board(suspects: &[Suspect], tried: &[Printout]) -> Option<Board> {
    if suspects.len() < 2 {
        return None;
    }
    let repeats: Vec<_> = tried.iter().flat_map(|seen| symmetries(&seen.board)).collect();
    let mut ranked = Vec::new();
    for board in candidates().filter(|board| !repeats.contains(board)) {
        let Some(left) = suspects_left(suspects, &board, SAMPLED_VARIANTS).await else { continue };
        ranked.push((left, board));
        if ranked.iter().filter(|(left, _)| left.at_worst == 1).count() == FINALISTS {
            break;
        }
    }
    ranked.sort_by_key(|(left, _)| *left);
    let mut finalists = Vec::new();
    for (_, board) in ranked.into_iter().take(FINALISTS) {
        let left = suspects_left(suspects, &board, usize::MAX).await;
        finalists.extend(left.map(|left| (left, board)));
    }
    finalists.into_iter().min_by_key(|(left, _)| *left).map(|(_, board)| board)
}

fn candidates() -> impl Iterator<Item = Board> {
    let own = CATALOGUE.iter().flat_map(|mistake| puzzle::text::decode(mistake.board.as_bytes()));
    let mut random = RandomBoards::new(0);
    own.chain((0..RANDOM_BOARDS).map(move |_| random.long_case(4..=7, 5..=7).board))
}

/// How many suspects fit a board's output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Left {
    at_worst: usize,
    /// Summed over the suspects, of the average over each one's variants, in thousandths.
    on_average: usize,
}

/// `None` if every output leaves them all.
async fn suspects_left(suspects: &[Suspect], board: &Board, variants: usize) -> Option<Left> {
    let mut counts: Vec<Vec<String>> = Vec::new();
    let mut fitting: HashMap<String, usize> = HashMap::new();
    for Suspect { models, .. } in suspects {
        let mut own = Vec::new();
        for model in models.iter().step_by(models.len().div_ceil(variants)) {
            let count = model.output(board)?.lines().next().unwrap_or_default().to_owned();
            if !own.contains(&count) {
                *fitting.entry(count.clone()).or_default() += 1;
            }
            own.push(count);
            pause().await;
        }
        counts.push(own);
    }
    let average = |own: &Vec<String>| {
        own.iter().map(|output| 1000 * fitting[output]).sum::<usize>() / own.len()
    };
    let left =
        Left { at_worst: *fitting.values().max()?, on_average: counts.iter().map(average).sum() };
    fitting.values().any(|&count| count < suspects.len()).then_some(left)
}
