//! A solution for one red and one blue, with one mistake in it.

use super::graph::{Finish, Graph, Move};
use super::style::Style;
use super::wrong_tilt::WrongRules;
use super::{Mistake, breadth_first, depth_first};
use crate::rules::{Board, Direction, Order, Problem, Timeline, decimal, spell};

#[derive(Clone, Copy)]
pub(crate) struct Model {
    pub(crate) mistake: Mistake,
    pub(crate) style: Style,
    pub(crate) order: Order,
    pub(crate) problem: Problem,
}

impl Mistake {
    /// In each of its styles, the plainest first.
    pub(crate) fn models(self, order: Order, problem: Problem) -> impl Iterator<Item = Model> {
        let styles = self.styles(problem.limit().is_some()).into_iter();
        styles.map(move |style| Model { mistake: self, style, order, problem })
    }

    /// In each of its styles, and in each order that could change the count that it prints.
    #[cfg(feature = "judge")]
    pub(crate) fn every_model(self, problem: Problem) -> impl Iterator<Item = Model> {
        let orders =
            crate::rules::orders().take(if self.depends_on_order() { usize::MAX } else { 1 });
        orders.flat_map(move |order| self.models(order, problem))
    }
}

impl Model {
    /// The win that it reports, if any. The outer `None` is for a board that isn't modelled: one
    /// with other marbles than a red and a blue, or with too many positions.
    pub(crate) fn win(self, board: &Board) -> Option<Option<Vec<Direction>>> {
        match self.search(board)?.1 {
            Finish::Won(moves) => Some(Some(moves.iter().map(|step| step.1).collect())),
            _ => Some(None),
        }
    }

    pub(crate) fn print(self, win: Option<&[Direction]>) -> String {
        match (self.mistake, win) {
            (Mistake::SilentNoWin, None) => String::new(),
            (Mistake::CountLessOne, Some(moves)) if self.mistake.applies_to(self.problem) => {
                let moves_line =
                    self.problem.prints_moves().then(|| String::from("\n") + &spell(moves));
                decimal(moves.len() - 1) + &moves_line.unwrap_or_default()
            }
            _ => self.problem.print(win),
        }
    }

    #[cfg(any(test, feature = "judge"))]
    pub(crate) fn output(self, board: &Board) -> Option<String> {
        Some(self.print(self.win(board)?.as_deref()))
    }

    /// Whether these moves win, as the program sees it.
    #[cfg(feature = "judge")]
    pub(crate) fn believes_in(self, board: &Board, moves: &[Direction]) -> bool {
        use crate::rules::Outcome;
        let (rules, mut marbles) = (WrongRules::new(board, self), board.marbles().clone());
        let outcomes = moves.iter().map(|&direction| {
            let tilt = rules.tilt(&marbles, direction);
            marbles = tilt.marbles();
            tilt.outcome
        });
        outcomes.enumerate().find(|step| step.1.is_final())
            == Some((moves.len().wrapping_sub(1), Outcome::Won))
    }

    /// What it believes happens: its win, or else as much as it gets through of the `right` one.
    pub(crate) fn timeline(self, board: &Board, right: &[Direction]) -> Option<Timeline> {
        let (graph, finish) = self.search(board)?;
        let mut timeline = Timeline::new(board, &[]);
        if self.mistake == Mistake::GhostWalls {
            timeline.layout = graph.rules.layout.clone();
        }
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
        match (self.mistake, self.problem.limit()) {
            (_, None) => usize::MAX,
            (Mistake::EleventhTilt, Some(limit)) => limit + 1,
            (Mistake::NineTilts, Some(limit)) => limit - 1,
            // The other form holds the short count to the limit.
            (Mistake::CountLessOne, Some(limit)) => limit + usize::from(self.style.is_other_form),
            (_, Some(limit)) => limit,
        }
    }

    fn search(self, board: &Board) -> Option<(Graph<'_>, Finish)> {
        board.is_pair().then_some(())?;
        let mut graph = Graph::new(WrongRules::new(board, self), board.marbles());
        let search =
            if self.style.is_recursive { depth_first::search } else { breadth_first::search };
        let finish = search(self, &mut graph)?;
        Some((graph, finish))
    }
}
