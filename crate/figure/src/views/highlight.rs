//! Finding the tilt that is most worth showing slowly.

use puzzle::rules::{Board, Direction, Outcome, Stop, Tilt, Timeline, tilt};
use std::collections::{HashSet, VecDeque};

/// A search of this many is over within a frame.
const MOST_STATES: usize = 2000;

fn is_collision(tilt: &Tilt) -> bool {
    tilt.slides.iter().any(|slide| slide.moved() && matches!(slide.stop, Stop::Marble(_)))
}

/// Moves that end in a collision on the way to the win, or else in the nearest collision or loss.
pub fn collision_or_loss(board: &Board, optimal: &[Direction]) -> Option<Vec<Direction>> {
    if let Some(at) = Timeline::new(board, optimal).tilts.iter().position(is_collision) {
        return Some(optimal[..=at].into());
    }
    let mut seen = HashSet::from([board.marbles().clone()]);
    let mut queue = VecDeque::from([(board.marbles().clone(), Vec::new())]);
    while seen.len() < MOST_STATES
        && let Some((marbles, path)) = queue.pop_front()
    {
        for direction in Direction::ALL {
            let tilt = tilt(board.layout(), &marbles, direction);
            let path = [&path[..], &[direction]].concat();
            if tilt.outcome == Outcome::Lost || is_collision(&tilt) {
                return Some(path);
            }
            if tilt.outcome == Outcome::Moved && seen.insert(tilt.marbles()) {
                queue.push_back((tilt.marbles(), path));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use puzzle::rules::{spell, unspell};

    #[test]
    fn the_way_to_the_win_comes_first_and_a_board_may_have_neither() {
        let found = |code, optimal| {
            let board = puzzle::parse(code).unwrap().board;
            collision_or_loss(&board, &unspell(optimal).unwrap()).map(|moves| spell(&moves))
        };
        assert_eq!(found("me1-6x7-5-1w3-5-ORB2", "RULD").as_deref(), Some("R"));
        assert_eq!(found("me1-3x7-Rw1BO", "").as_deref(), Some("R"));
        assert_eq!(found("me1-3x6-ROwB", "R"), None);
    }
}
