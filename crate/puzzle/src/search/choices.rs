//! What each of the four tilts from a state comes to.

use super::{Status, solve_in_slices};
use crate::rules::{Board, Direction, Outcome, Timeline};

pub struct Choice {
    pub direction: Direction,
    pub outcome: Outcome,
    pub prospect: Prospect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The shortest win that starts with this tilt.
    Win(Vec<Direction>),
    NoWin,
    /// There were too many positions to tell.
    Unknown,
}

/// For L, R, U and D, with no limit on tilts.
pub async fn choices(board: &Board, max_states: Option<usize>) -> Vec<Choice> {
    let mut choices = Vec::new();
    for direction in Direction::ALL {
        let played = Timeline::new(board, &[direction]);
        let outcome = played.outcome();
        let prospect = match played.last_board() {
            None if outcome == Outcome::Won => Prospect::Win(vec![direction]),
            None => Prospect::NoWin,
            Some(next) => match solve_in_slices(&next, max_states).await.status {
                Status::Solved(rest) => Prospect::Win([vec![direction], rest].concat()),
                Status::GaveUp => Prospect::Unknown,
                Status::Unsolvable(_) | Status::OverLimit => Prospect::NoWin,
            },
        };
        choices.push(Choice { direction, outcome, prospect });
    }
    choices
}
