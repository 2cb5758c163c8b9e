//! A program as it runs on boards with one red and one blue.

use crate::graph::{Finish, Graph, Move};
use crate::program::{Program, Restores};
use crate::rules::WrongRules;
use crate::{breadth_first, depth_first};
use puzzle::rules::{Board, Direction, Order, Outcome, Problem, Tile, Timeline};

#[derive(Clone, Copy)]
pub struct Model {
    pub(crate) program: Program,
    /// Its place among its mistake's models in one order and problem.
    pub variant: usize,
    pub order: Order,
    pub problem: Problem,
}

impl Model {
    pub fn in_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// The same program with a limit that is out by so many tilts.
    pub fn with_extra_tilts(self, extra_tilts: isize) -> Self {
        Self { program: Program { extra_tilts, ..self.program }, ..self }
    }

    /// The win that it reports, if any. The outer `None` is for a board that isn't modelled: one
    /// with other marbles than a red and a blue, or with too many positions.
    pub fn win(self, board: &Board) -> Option<Option<Vec<Direction>>> {
        match self.search(board)?.1 {
            Finish::Won(moves) => {
                Some(Some(moves.iter().map(|&(_, direction)| direction).collect()))
            }
            _ => Some(None),
        }
    }

    pub fn print(self, win: Option<&[Direction]>) -> String {
        (self.program.print)(self.problem, win)
    }

    pub fn output(self, board: &Board) -> Option<String> {
        Some(self.print(self.win(board)?.as_deref()))
    }

    /// Whether each move that it prints starts where the last one ended.
    pub fn prints_a_path(self) -> bool {
        self.program.restores == Restores::Always
    }

    /// Whether these moves win, as the program sees it.
    pub fn believes_in(self, board: &Board, moves: &[Direction]) -> bool {
        let rules = WrongRules::new(board, self.program);
        let mut marbles = board.marbles().clone();
        let outcomes = moves.iter().map(|&direction| {
            let tilt = rules.tilt(&marbles, direction);
            marbles = tilt.marbles();
            tilt.outcome
        });
        outcomes.enumerate().find(|(_, outcome)| outcome.is_final())
            == Some((moves.len().wrapping_sub(1), Outcome::Won))
    }

    /// What it believes happens: its win, or else as much as it gets through of the `right` one.
    pub fn timeline(self, board: &Board, right: &[Direction]) -> Option<Timeline> {
        let (graph, finish) = self.search(board)?;
        let mut timeline = Timeline::new(board, &[]);
        // Its own walls are shown, and the real holes.
        timeline.layout = graph.rules.layout.clone();
        board.layout().holes().for_each(|hole| timeline.layout.set(hole, Tile::Hole));
        if let Finish::Won(moves) | Finish::Quit(moves) = finish {
            let tilt =
                |&(from, direction): &Move| graph.rules.tilt(&graph.positions[from], direction);
            timeline.tilts = moves.iter().map(tilt).collect();
            return Some(timeline);
        }
        for (step, &direction) in right.iter().enumerate() {
            let marbles = timeline.marbles_at(step);
            if !graph.has_tilted(&marbles) {
                break;
            }
            timeline.tilts.push(graph.rules.tilt(&marbles, direction));
        }
        Some(timeline)
    }

    pub(super) fn limit(self) -> usize {
        let own = |limit: usize| limit.saturating_add_signed(self.program.extra_tilts);
        self.problem.limit().map_or(usize::MAX, own)
    }

    fn search(self, board: &Board) -> Option<(Graph<'_>, Finish)> {
        board.is_pair().then_some(())?;
        let mut graph = Graph::new(WrongRules::new(board, self.program), board.marbles());
        let search =
            if self.program.is_recursive { depth_first::search } else { breadth_first::search };
        let finish = search(self, &mut graph)?;
        Some((graph, finish))
    }
}
