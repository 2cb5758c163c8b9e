//! The board as a search sees it: each step jumps to a position, and plays one tilt from there.

use super::memory::chips;
use crate::game::{Game, Route};
use crate::tree::Attempt;
use crate::{Caption, Point, Pose, Scene, Shape, Style, coordinates, step_at};
use i18n::say;
use puzzle::rules::{Board, Direction, Timeline, spell};
use puzzle::search::strategies::{Ending, Strategy};

pub(super) struct Walk {
    pub(super) board: Board,
    /// For each step, the moves from the start and what is said of them.
    pub(super) stops: Vec<(Vec<Direction>, String)>,
    pub(super) attempts: Vec<Attempt>,
    pub(super) strategy: Strategy,
    pub(super) style: Style,
}

impl Walk {
    /// The game that leads to a step, and its length.
    fn game(&self, step: usize) -> (Game, usize) {
        let moves = &self.stop(step).0;
        (
            Game { route: Route::None, ..Game::new(Timeline::new(&self.board, moves), self.style) },
            moves.len(),
        )
    }

    fn stop(&self, step: usize) -> &(Vec<Direction>, String) {
        &self.stops[step.min(self.stops.len() - 1)]
    }

    /// For example "RU", or with coordinates "RU: R (1, 4) · B (1, 5)".
    fn name(&self, moves: &[Direction]) -> String {
        let name = if moves.is_empty() { say!(self.style.lang, playerStart) } else { spell(moves) };
        if !self.style.has_coordinates {
            return name;
        }
        let marbles = Timeline::new(&self.board, moves).marbles_at(moves.len());
        name + ": " + &coordinates::positions(&marbles, self.style)
    }
}

impl Scene for Walk {
    fn size(&self) -> Point {
        self.game(0).0.size()
    }

    fn trim(&self) -> f32 {
        self.game(0).0.trim()
    }

    fn backdrop(&self) -> Vec<Shape> {
        self.game(0).0.backdrop()
    }

    fn overlay(&self, step: usize, is_settled: bool) -> Vec<Shape> {
        let (game, length) = self.game(step);
        game.overlay(length, is_settled || step > self.attempts.len())
    }

    fn poses(&self, time: f32) -> Vec<Pose> {
        let step = step_at(time);
        let (game, length) = self.game(step);
        let left_to_play = if step + 1 < self.stops.len() { step as f32 - time } else { 0.0 };
        game.poses(length as f32 - left_to_play)
    }

    fn caption(&self, step: usize) -> Caption {
        let (game, length) = self.game(step);
        // BFS returns at its first win, and leaves the rest waiting.
        let has_returned = self.strategy == Strategy::Bfs
            && self.attempts.last().is_some_and(|last| last.ending == Ending::Won);
        let most = if self.style.has_coordinates { 4 } else { 9 };
        let memory = self
            .attempts
            .get(..if has_returned { step.min(self.attempts.len()) } else { step })
            .map(|attempts| chips(self.strategy, attempts, most, &|moves| self.name(moves)));
        Caption {
            sentence: self.stop(step).1.clone(),
            memory: memory.unwrap_or_default(),
            ..game.caption(length)
        }
    }
}
