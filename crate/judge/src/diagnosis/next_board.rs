//! What to ask next of someone who runs their program by hand.

use super::{Observation, Suspect};
use mistakes::CATALOGUE;
use puzzle::job::pause;
use puzzle::rules::{Board, Problem, symmetries};
use puzzle::search::answer;

/// How many of a suspect's variants are worth weighing.
pub const MOST_VARIANTS: usize = 24;

/// The small board whose output, whatever it is, leaves the fewest suspects. With one left, it is a
/// board on which that one is wrong, so that a right answer clears it.
pub(crate) async fn next_board(
    problem: Problem,
    suspects: &[Suspect],
    tried: &[Observation],
) -> Option<Board> {
    let count = |output: String| output.lines().next().unwrap_or_default().to_owned();
    let own_boards = suspects.iter().map(|suspect| suspect.mistake).chain(CATALOGUE);
    let boards = own_boards.flat_map(|mistake| puzzle::text::decode(mistake.board.as_bytes()));
    let mut best: Option<(usize, Board)> = None;
    for board in boards.flat_map(|board| symmetries(&board)) {
        if suspects.is_empty() || tried.iter().any(|seen| seen.board == board) {
            continue;
        }
        // "None of these" is a rival too, and is taken to give the right answer.
        let mut rivals = vec![Vec::from_iter(answer(&board, problem).map(count))];
        for suspect in suspects {
            rivals.push(
                suspect.models.iter().flat_map(|model| model.output(&board)).map(count).collect(),
            );
            pause().await;
        }
        let left_after = |output| rivals.iter().filter(|outputs| outputs.contains(output)).count();
        let at_worst = rivals.iter().flatten().map(left_after).max().unwrap_or_default();
        if at_worst < best.as_ref().map_or(rivals.len(), |best| best.0) {
            best = Some((at_worst, board));
        }
    }
    best.map(|best| best.1)
}
