//! Every position that can be reached on a board, and where each tilt leads.

use super::Case;
use puzzle::rules::{Board, Direction, Outcome, Tilt, tilt};

/// The start comes first. Each is a board in its own right.
pub(super) fn reachable(start: &Board) -> Vec<Board> {
    let mut boards = vec![start.clone()];
    let mut done = 0;
    while let Some(board) = boards.get(done).cloned() {
        for next in successors(&board) {
            if boards.iter().all(|known| known.marbles() != next.marbles()) {
                boards.push(next);
            }
        }
        done += 1;
    }
    boards
}

pub(super) fn tilts(board: &Board) -> [Tilt; 4] {
    Direction::ALL.map(|direction| tilt(board.layout(), board.marbles(), direction))
}

/// The board after each tilt that moves something and doesn't end the game.
pub(super) fn successors(board: &Board) -> impl Iterator<Item = Board> {
    tilts(board).into_iter().filter_map(|tilt| after(board, &tilt))
}

fn after(board: &Board, tilt: &Tilt) -> Option<Board> {
    let layout = board.layout();
    let moved = || Board::new(layout.cols(), &layout.symbols(&tilt.marbles())).ok();
    (tilt.outcome == Outcome::Moved).then(moved)?
}

impl Case {
    /// The tilts that a shortest win can start with.
    pub(crate) fn best_tilts(&self) -> Vec<Tilt> {
        let rest = |tilt: &Tilt| match tilt.outcome {
            Outcome::Won => Some(0),
            _ => Case::new(after(&self.board, tilt)?).shortest(),
        };
        let is_best =
            |tilt: &Tilt| rest(tilt).is_some_and(|rest| Some(rest + 1) == self.shortest());
        tilts(&self.board).into_iter().filter(is_best).collect()
    }

    pub(crate) fn shortest_wins(&self) -> Vec<Vec<Direction>> {
        let wins_from = |tilt: &Tilt| {
            let later = after(&self.board, tilt).map(Case::new);
            let rests = later.map_or(vec![Vec::new()], |case| case.shortest_wins());
            let first = tilt.direction;
            rests.into_iter().map(move |rest| [vec![first], rest].concat())
        };
        self.best_tilts().iter().flat_map(wins_from).collect()
    }
}
