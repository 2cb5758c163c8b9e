//! What the rules say of a board: its states, and where each tilt leads.

use crate::{Cell, State};
use puzzle::rules::{Board, Color, Direction, Outcome, Pos, Slide, Stop, Tile, tilt};
use std::collections::{BTreeMap, VecDeque};

pub(super) struct Truth {
    pub(super) board: Board,
    pub(super) start: State,
    pub(super) hole: Cell,
    pub(super) nodes: BTreeMap<State, Node>,
}

pub(super) struct Node {
    pub(super) distance: usize,
    /// In the order L, R, U, D.
    pub(super) leads: [Lead; 4],
    /// The fewest tilts that win from here.
    pub(super) to_win: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Lead {
    /// A marble that drops is on the hole.
    pub(super) to: State,
    pub(super) outcome: Outcome,
    pub(super) is_collision: bool,
}

fn cell(pos: Pos) -> Cell {
    [pos.row.into(), pos.col.into()]
}

/// So many cells on from one.
pub(super) fn ahead([row, col]: Cell, direction: Direction, cells: i32) -> Cell {
    let (down, right) = direction.delta();
    [row + i32::from(down) * cells, col + i32::from(right) * cells]
}

impl Truth {
    /// `board` must fit the judge.
    pub(super) fn new(board: Board) -> Self {
        let pair = |slides: &[Slide], place: fn(&Slide) -> Pos| {
            let of = |color| slides.iter().find(|slide| slide.color == color).map(place);
            [Color::Red, Color::Blue].map(|color| of(color).map(cell).unwrap_or_default())
        };
        let (mut nodes, mut start) = (BTreeMap::new(), None);
        let mut queue = VecDeque::from([(board.marbles().clone(), 0)]);
        while let Some((marbles, distance)) = queue.pop_front() {
            let tilts = Direction::ALL.map(|direction| tilt(board.layout(), &marbles, direction));
            let state = pair(&tilts[0].slides, |slide| slide.from);
            start.get_or_insert(state);
            nodes.entry(state).or_insert_with(|| {
                let moved = tilts.iter().filter(|tilt| tilt.outcome == Outcome::Moved);
                queue.extend(moved.map(|tilt| (tilt.marbles(), distance + 1)));
                let leads = tilts.map(|tilt| Lead {
                    to: pair(&tilt.slides, |slide| slide.to),
                    outcome: tilt.outcome,
                    is_collision: tilt.slides.iter().any(|it| matches!(it.stop, Stop::Marble(_))),
                });
                Node { distance, leads, to_win: None }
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
                    && node.leads.iter().any(|it| self.rest(it) == Some(tilts - 1))
            };
            let next: Vec<_> =
                self.nodes.iter().filter(|it| is_next(it.1)).map(|it| *it.0).collect();
            if next.is_empty() {
                return;
            }
            for state in next {
                self.nodes.entry(state).and_modify(|node| node.to_win = Some(tilts));
            }
        }
    }

    /// The fewest tilts that win after this one.
    pub(super) fn rest(&self, lead: &Lead) -> Option<usize> {
        match lead.outcome {
            Outcome::Won => Some(0),
            Outcome::Lost => None,
            _ => self.nodes[&lead.to].to_win,
        }
    }

    pub(super) fn shortest(&self) -> Option<usize> {
        self.nodes[&self.start].to_win
    }

    /// `None` from a state that the rules can't reach.
    pub(super) fn lead(&self, from: State, direction: Direction) -> Option<Lead> {
        Some(self.nodes.get(&from)?.leads[direction as usize])
    }

    /// `None` off the board.
    pub(super) fn tile(&self, [row, col]: Cell) -> Option<Tile> {
        let layout = self.board.layout();
        let within = |at: i32, count| usize::try_from(at).ok().filter(|&at| at < count);
        Some(layout.tile(Pos::new(within(row, layout.rows())?, within(col, layout.cols())?)))
    }
}
