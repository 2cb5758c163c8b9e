//! Breadth-first search, written to be read.

use crate::rules::{Board, Direction, Outcome, tilt};
use std::collections::{HashSet, VecDeque};

/// The shortest win, or `None` if there is none.
///
/// A position is where all the marbles lie, and a tilt leads from one position to another. The
/// queue hands positions out in the order that they were found, so everything one tilt away is
/// tried before anything two tilts away. The first win is therefore a shortest one.
///
/// This gives the same moves as [`solve`](crate::solve), more slowly and with no bound on memory.
///
/// ```
/// # use puzzle as marble_escape;
/// use marble_escape::{parse, solve_plainly, spell};
///
/// let board = parse("######\n#R..B#\n#.O###\n######")?.board;
/// assert_eq!(spell(&solve_plainly(&board).unwrap()), "DR");
/// # Ok::<(), marble_escape::BoardError>(())
/// ```
pub fn solve_plainly(board: &Board) -> Option<Vec<Direction>> {
    let start = board.marbles().clone();
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start, Vec::new())]);

    while let Some((marbles, moves)) = queue.pop_front() {
        for direction in Direction::ALL {
            let result = tilt(board.layout(), &marbles, direction);
            let moves = [moves.as_slice(), &[direction]].concat();
            match result.outcome {
                Outcome::Won => return Some(moves),
                // Only this branch ends. Another direction may still win.
                Outcome::Lost | Outcome::Still => {}
                Outcome::Moved => {
                    // A position seen before was reached at least as quickly then.
                    if seen.insert(result.marbles()) {
                        queue.push_back((result.marbles(), moves));
                    }
                }
            }
        }
    }
    None
}
