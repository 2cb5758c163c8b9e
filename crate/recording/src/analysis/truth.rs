//! What the rules say of a board: its states, and where each tilt leads.

use crate::{Cell, State};
use puzzle::rules::{Board, Color, Direction, Outcome, Pos, Slide, Tile, tilt};
use std::collections::{BTreeMap, VecDeque};

pub(super) const RED: usize = 0;
pub(super) const BLUE: usize = 1;
pub(super) const MARBLES: [usize; 2] = [RED, BLUE];

pub(super) struct Truth {
    board: Board,
    pub(super) start: State,
    pub(super) hole: Cell,
    pub(super) nodes: BTreeMap<State, Node>,
}

pub(super) struct Node {
    /// The fewest tilts that lead here.
    pub(super) distance: usize,
    /// In the order L, R, U, D.
    pub(super) edges: [Edge; 4],
    /// The fewest tilts that win from here.
    pub(super) to_win: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// A marble that drops is on the hole.
    pub(super) to: State,
    pub(super) outcome: Outcome,
}

fn cell(pos: Pos) -> Cell {
    [pos.row.into(), pos.col.into()]
}

/// So many cells on from one.
pub(super) fn ahead([row, col]: Cell, direction: Direction, cells: i32) -> Cell {
    let (down, right) = direction.delta();
    [row + i32::from(down) * cells, col + i32::from(right) * cells]
}

/// How many cells on from `from` the other is, if it is in line. Behind is negative.
pub(super) fn cells_along(from: Cell, direction: Direction, to: Cell) -> Option<i32> {
    let (down, right) = direction.delta();
    let cells = (to[0] - from[0]) * i32::from(down) + (to[1] - from[1]) * i32::from(right);
    (ahead(from, direction, cells) == to).then_some(cells)
}

fn state_of(slides: &[Slide], place: fn(&Slide) -> Pos) -> State {
    let of = |color| slides.iter().find(|slide| slide.color == color).map(place);
    [Color::Red, Color::Blue].map(|color| of(color).map(cell).unwrap_or_default())
}

impl Truth {
    /// `board` must fit the judge.
    pub(super) fn new(board: Board) -> Self {
        let mut nodes = BTreeMap::new();
        let mut start = None;
        let mut queue = VecDeque::from([(board.marbles().clone(), 0)]);
        while let Some((marbles, distance)) = queue.pop_front() {
            let tilts = Direction::ALL.map(|direction| tilt(board.layout(), &marbles, direction));
            let state = state_of(&tilts[0].slides, |slide| slide.from);
            start.get_or_insert(state);
            nodes.entry(state).or_insert_with(|| {
                let moved = tilts.iter().filter(|tilt| tilt.outcome == Outcome::Moved);
                queue.extend(moved.map(|tilt| (tilt.marbles(), distance + 1)));
                let edges = tilts.map(|tilt| Edge {
                    to: state_of(&tilt.slides, |slide| slide.to),
                    outcome: tilt.outcome,
                });
                Node { distance, edges, to_win: None }
            });
        }
        let hole = board.layout().holes().next().map(cell).unwrap_or_default();
        let mut truth = Self { board, start: start.unwrap_or_default(), hole, nodes };
        truth.measure_wins();
        truth
    }

    fn measure_wins(&mut self) {
        for tilts in 1.. {
            let is_next = |node: &Node| {
                node.to_win.is_none()
                    && node.edges.iter().any(|edge| self.to_win_after(edge) == Some(tilts - 1))
            };
            let next: Vec<_> = self
                .nodes
                .iter()
                .filter(|(_, node)| is_next(node))
                .map(|(&state, _)| state)
                .collect();
            if next.is_empty() {
                return;
            }
            for state in next {
                self.nodes.entry(state).and_modify(|node| node.to_win = Some(tilts));
            }
        }
    }

    /// The fewest tilts that win after this one.
    pub(super) fn to_win_after(&self, edge: &Edge) -> Option<usize> {
        match edge.outcome {
            Outcome::Won => Some(0),
            Outcome::Lost => None,
            _ => self.nodes[&edge.to].to_win,
        }
    }

    pub(super) fn shortest(&self) -> Option<usize> {
        self.nodes[&self.start].to_win
    }

    /// `None` from a state that the rules can't reach.
    pub(super) fn edge(&self, from: State, direction: Direction) -> Option<Edge> {
        Some(self.nodes.get(&from)?.edges[direction as usize])
    }

    pub(super) fn cols(&self) -> i32 {
        self.board.layout().cols() as i32
    }

    /// `None` off the board.
    pub(super) fn tile(&self, [row, col]: Cell) -> Option<Tile> {
        let layout = self.board.layout();
        let row = usize::try_from(row).ok().filter(|&row| row < layout.rows())?;
        let col = usize::try_from(col).ok().filter(|&col| col < layout.cols())?;
        Some(layout.tile(Pos::new(row, col)))
    }
}
