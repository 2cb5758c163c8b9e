//! The board as a search sees it: each step jumps to a state, and plays one tilt from there.

use crate::game::Game;
use crate::options::Route;
use crate::{Caption, Point, Pose, Relief, Scene, Shape, Style, step_at};
use puzzle::rules::{Board, Direction, Timeline};

pub(super) struct SearchBoard {
    pub(super) board: Board,
    /// For each step, the moves from the start and what is said of them. The last is the result, which plays no tilt.
    pub(super) stops: Vec<(Vec<Direction>, String)>,
    /// Gives a caption that has only what the search holds at a step.
    pub(super) holdings: Box<dyn Fn(usize) -> Caption>,
    pub(super) style: Style,
}

impl SearchBoard {
    fn stop(&self, step: usize) -> &(Vec<Direction>, String) {
        &self.stops[step.min(self.stops.len() - 1)]
    }

    fn is_result(&self, step: usize) -> bool {
        step + 1 >= self.stops.len()
    }

    fn start(&self) -> Game {
        Game::new(Timeline::new(&self.board, &[]), self.style)
    }

    /// The game that leads to a step, and its length.
    fn game(&self, step: usize) -> (Game, usize) {
        let (moves, _) = self.stop(step);
        let game = Game::new(Timeline::new(&self.board, moves), self.style);
        (Game { route: Route::None, ..game }, moves.len())
    }

    /// The same for a time, with the time in that game.
    fn game_at(&self, time: f32) -> (Game, f32) {
        let step = step_at(time);
        let (game, length) = self.game(step);
        (game, length as f32 - if self.is_result(step) { 0.0 } else { step as f32 - time })
    }
}

impl Scene for SearchBoard {
    fn size(&self) -> Point {
        self.start().size()
    }

    fn trim(&self) -> f32 {
        self.start().trim()
    }

    fn backdrop(&self) -> Vec<Shape> {
        self.start().backdrop()
    }

    fn reliefs(&self) -> Vec<Relief> {
        self.start().reliefs()
    }

    fn lean(&self, board: usize, time: f32) -> Point {
        let (game, time) = self.game_at(time);
        game.lean(board, time)
    }

    fn overlay(&self, step: usize, is_settled: bool) -> Vec<Shape> {
        let (game, length) = self.game(step);
        game.overlay(length, is_settled || self.is_result(step))
    }

    fn poses(&self, time: f32) -> Vec<Pose> {
        let (game, time) = self.game_at(time);
        game.poses(time)
    }

    fn caption(&self, step: usize) -> Caption {
        let (game, length) = self.game(step);
        let Caption { memory, visited, .. } = (self.holdings)(step);
        let (_, sentence) = self.stop(step);
        let mut caption =
            Caption { sentence: sentence.clone(), memory, visited, ..game.caption(length) };
        if self.is_result(step) {
            caption.under_way.clear();
        }
        caption
    }
}
