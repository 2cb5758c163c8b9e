//! A search tree, which gains a node with each step and always fits its room.

mod layout;
mod nodes;
mod paint;
pub mod wording;

pub use paint::look;

use super::backdrop::{grid_size, level_board, wall_inset};
use super::{Caption, Point, Pose, Scene, Shape, Spot, Style};
use i18n::say;
use layout::Plan;
use nodes::Node;
use puzzle::rules::{Board, Direction, arrows, spell};
use puzzle::search::strategies::{Ending, Strategy};
use std::rc::Rc;
use wording::tell;

/// One tilt that a search tried.
#[derive(Clone)]
pub(super) struct Attempt {
    pub(super) moves: Vec<Direction>,
    pub(super) ending: Ending,
    /// For brute force: the whole sequence being tried.
    pub(super) sequence: String,
}

pub(super) struct Tree {
    pub(super) board: Board,
    pub(super) attempts: Vec<Attempt>,
    /// Drawn at the step after the last attempt, even if it lies in a part that was left out.
    pub(super) win: Vec<Direction>,
    /// The steps that end a level. Room is made a level at a time, so that nodes seldom move.
    pub(super) levels: Vec<usize>,
    /// Earlier steps have the layout of this one, so that going back takes nothing away.
    pub(super) grown: usize,
    /// Whether nodes show faintly before their step.
    pub(super) looks_ahead: bool,
    pub(super) room: Point,
    pub(super) backdrop: Rc<[Shape]>,
    pub(super) strategy: Strategy,
    pub(super) style: Style,
}

impl Tree {
    pub(super) fn new(
        board: Board,
        attempts: Vec<Attempt>,
        win: Vec<Direction>,
        strategy: Strategy,
        style: Style,
    ) -> Self {
        let backdrop = level_board(board.layout()).into();
        let room = Point::new(12.0, 8.0);
        Self {
            board,
            attempts,
            win,
            levels: Vec::new(),
            grown: 0,
            looks_ahead: true,
            room,
            backdrop,
            strategy,
            style,
        }
    }

    fn laid_out(&self, step: usize) -> (Vec<Node<'_>>, Plan) {
        let level_end =
            if self.looks_ahead { self.levels.iter().find(|&&end| end >= step) } else { None };
        let mut nodes = self.nodes(step, level_end.map_or(step, |&end| end).max(self.grown));
        let inset = 2.0 * wall_inset(self.board.layout());
        let plan = layout::arrange(
            &mut nodes,
            self.room,
            grid_size(self.board.layout()) - Point::new(inset, inset),
        );
        (nodes, plan)
    }

    fn current(&self, step: usize) -> &[Direction] {
        step.checked_sub(1)
            .map_or(&[], |i| self.attempts.get(i).map_or(&self.win, |attempt| &attempt.moves))
    }

    fn is_shown(&self, node: &Node, step: usize) -> bool {
        self.looks_ahead || node.step <= step
    }

    /// Whether the reader has yet to learn how a node ends.
    fn is_unknown(&self, node: &Node, step: usize) -> bool {
        node.step > step.max(self.grown)
    }
}

impl Scene for Tree {
    fn size(&self) -> Point {
        self.room
    }

    fn fit(&mut self, room: Point) {
        self.room = room;
    }

    fn grow_to(&mut self, step: usize) {
        self.grown = step;
    }

    fn last_clear_step(&self) -> usize {
        let is_clear = |&step: &usize| self.laid_out(step).1.has_letters();
        let ends_branch = |&step: &usize| {
            self.attempts.get(step - 1).is_none_or(|attempt| attempt.ending != Ending::Open)
        };
        (1..=self.attempts.len() + 1).take_while(is_clear).filter(ends_branch).last().unwrap_or(0)
    }

    fn backdrop(&self) -> Vec<Shape> {
        Vec::new()
    }

    fn overlay(&self, step: usize, _: bool) -> Vec<Shape> {
        let (nodes, plan) = self.laid_out(step);
        self.paint(&nodes, &plan, step)
    }

    fn poses(&self, _: f32) -> Vec<Pose> {
        Vec::new()
    }

    fn caption(&self, step: usize) -> Caption {
        let lang = self.style.lang;
        let spot = |node: &Node| Spot {
            center: node.center,
            step: node.step,
            moves: spell(node.moves),
            ending: node.ending,
            name: match node.moves {
                [] => say!(lang, playerStart),
                moves if self.is_unknown(node, step) => {
                    say!(lang, searchNotYet, moves = arrows(moves))
                }
                moves => tell(moves, node.ending, self.strategy, lang),
            },
            is_current: node.moves == self.current(step),
        };
        let (nodes, _) = self.laid_out(step);
        Caption {
            spots: nodes.iter().filter(|node| self.is_shown(node, step)).map(spot).collect(),
            ..Caption::default()
        }
    }
}
