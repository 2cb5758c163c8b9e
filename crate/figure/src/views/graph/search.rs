//! A breadth-first search that writes down all that it does.

use puzzle::rules::{
    Board, Color, Direction, Marbles, Order, Outcome, Pos, Problem, Timeline, tilt,
};
use std::collections::{HashMap, HashSet};

/// A search is followed until it has found this many states.
pub(super) const MOST_STATES: usize = 400;

/// Red's cell, and blue's.
pub(super) type State = [Pos; 2];

pub(super) struct Node {
    /// `None` for the win.
    pub(super) state: Option<State>,
    /// The way from the start. Its length is the node's distance.
    pub(super) moves: Vec<Direction>,
    /// The step that finds it.
    pub(super) step: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    New(usize),
    Seen(usize),
    /// A new state, taken for this node because red is on the same cell.
    Confused(usize, State),
    Lost,
}

/// One tilt that is tried. Step `n` tries `edges[n - 1]`.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) direction: Direction,
    pub(super) end: End,
}

impl Edge {
    pub(super) fn to(self) -> Option<usize> {
        match self.end {
            End::New(to) | End::Seen(to) | End::Confused(to, _) => Some(to),
            End::Lost => None,
        }
    }
}

pub(super) struct Exploration {
    /// In the order in which they are found, which is the queue's.
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    /// How many of the edges are the search's own. Any others follow a win that it missed.
    pub(super) tried: usize,
    pub(super) win: Option<Vec<Direction>>,
    pub(super) is_cut: bool,
    pub(super) only_red: bool,
}

fn state_of(marbles: &Marbles) -> Option<State> {
    let cell = |color| Some(marbles.iter().find(|marble| marble.color == color)?.pos);
    Some([cell(Color::Red)?, cell(Color::Blue)?])
}

impl Exploration {
    /// `board` has one red and one blue.
    pub(super) fn new(board: &Board, problem: Problem, order: Order, only_red: bool) -> Self {
        let start = Node { state: state_of(board.marbles()), moves: Vec::new(), step: 0 };
        let key = |state: State| (state[0], (!only_red).then_some(state[1]));
        let mut visited: HashMap<_, _> =
            start.state.map(|state| (key(state), 0)).into_iter().collect();
        let mut run = Self {
            nodes: vec![start],
            edges: Vec::new(),
            tried: 0,
            win: None,
            is_cut: false,
            only_red,
        };

        for from in 0.. {
            let Some(Node { moves, .. }) = run.nodes.get(from) else { break };
            if run.win.is_some() || !problem.allows(moves.len() + 1) {
                break;
            }
            if run.nodes.len() >= MOST_STATES {
                run.is_cut = true;
                break;
            }
            let marbles = Timeline::new(board, moves).marbles_at(moves.len());
            for direction in order {
                let tilt = tilt(board.layout(), &marbles, direction);
                let end = match state_of(&tilt.marbles()) {
                    None if tilt.outcome == Outcome::Lost => End::Lost,
                    None => {
                        run.add(from, direction, None);
                        run.win = run.nodes.last().map(|node| node.moves.clone());
                        break;
                    }
                    Some(state) => match visited.get(&key(state)) {
                        Some(&known) if run.nodes[known].state == Some(state) => End::Seen(known),
                        Some(&known) => End::Confused(known, state),
                        None => {
                            visited.insert(key(state), run.add(from, direction, Some(state)));
                            continue;
                        }
                    },
                };
                run.edges.push(Edge { from, direction, end });
            }
        }
        run.tried = run.edges.len();
        run
    }

    /// Adds an edge to a new node, and returns that node.
    fn add(&mut self, from: usize, direction: Direction, state: Option<State>) -> usize {
        let moves = [&self.nodes[from].moves[..], &[direction]].concat();
        self.edges.push(Edge { from, direction, end: End::New(self.nodes.len()) });
        self.nodes.push(Node { state, moves, step: self.edges.len() });
        self.nodes.len() - 1
    }

    /// Goes on along `win` from the last of its states that the search reached in time.
    pub(super) fn follow_missed(&mut self, board: &Board, win: &[Direction]) {
        let game = Timeline::new(board, win);
        let state = |step| state_of(&game.marbles_at(step));
        let reached = |step: usize| {
            let is_it = |node: &Node| node.state == state(step) && node.moves.len() == step;
            Some((step, self.nodes.iter().position(is_it)?))
        };
        let (first, mut from) = (0..win.len()).rev().find_map(reached).unwrap_or_default();
        for (step, &direction) in win.iter().enumerate().skip(first) {
            from = self.add(from, direction, state(step + 1));
        }
    }

    pub(super) fn is_missed(&self, node: usize) -> bool {
        self.nodes[node].step > self.tried
    }

    /// How many other states the search has taken for a node, by a step.
    pub(super) fn confused_with(&self, node: usize, step: usize) -> usize {
        let mistaken = self.edges.iter().take(step).filter_map(|edge| match edge.end {
            End::Confused(known, state) if known == node => Some(state),
            _ => None,
        });
        mistaken.collect::<HashSet<_>>().len()
    }

    /// The edge of a step, unless that is the start or the result.
    pub(super) fn edge(&self, step: usize) -> Option<Edge> {
        self.edges.get(step.checked_sub(1)?).copied()
    }

    /// The way to the shortest win that is drawn. It is empty if none is.
    pub(super) fn shortest(&self) -> &[Direction] {
        let last = self.nodes.last().filter(|node| node.state.is_none());
        last.map_or(&[], |node| &node.moves)
    }
}
