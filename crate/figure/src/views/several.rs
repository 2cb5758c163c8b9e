//! Choosing the view that some options ask for, and showing several boards together in it.

use super::view::{Drawn, Request, View};
use crate::Figure;
use crate::options::{Mode, Options};
use i18n::say;
use puzzle::rules::Board;
use puzzle::search::{Solution, Status, solve_in_slices};

/// A figure that doesn't show the answer isn't worth a longer search for it.
const SPARE_STATES: usize = 200_000;

/// One board, ready to be drawn with no JavaScript to prepare it.
pub(crate) struct Prepared {
    pub(crate) view: &'static dyn View,
    pub(crate) request: Request,
    pub(crate) solution: Solution,
    /// Whether it asks which tilt is next, and so must not tell.
    pub(crate) is_hidden: bool,
}

/// `max_states` bounds the search for the board's answer.
pub(crate) async fn prepare(
    board: Board,
    mut options: Options,
    max_states: Option<usize>,
) -> Result<Prepared, String> {
    let lang = options.lang;
    let name = options.view_name();
    let is_game = options.mode == Some(Mode::Play);
    let has_own_moves = options.moves.is_some() || is_game;
    let needs_answer = !has_own_moves && options.mistake.is_none();
    let budget = if needs_answer { max_states } else { max_states.or(Some(SPARE_STATES)) };
    let solution = solve_in_slices(&board, budget).await;
    if !has_own_moves && ["watch", "cells"].contains(&name) && options.direction.is_none() {
        options.moves = solution.moves().map(Vec::from);
    }
    let is_hidden = options.hides_answer() || (is_game && options.moves().is_empty());
    let has_dead_end = !has_own_moves && !is_hidden && board.has_hole();
    let name = match (name, &solution.status) {
        ("watch", Status::Unsolvable(_)) if has_dead_end => "dead-end",
        ("watch", Status::GaveUp) if !has_own_moves => return Err(say!(lang, errorNoMovesFound)),
        ("watch" | "play", _) => "moves",
        ("search" | "graph" | "mistake", _) if !board.has_hole() => {
            return Err(say!(lang, errorNoHole));
        }
        _ => name,
    };
    let view = super::find(name).ok_or(name)?;
    Ok(Prepared { view, request: Request::new(board, options), solution, is_hidden })
}

/// Each board's own figure, side by side on the same beats.
pub async fn draw_together(boards: Vec<Board>, options: Options) -> Drawn {
    let mut together = Figure::default();
    for (index, board) in boards.into_iter().enumerate() {
        let Prepared { view, request, solution, .. } =
            prepare(board, options.clone(), None).await?;
        let mut figure = view.draw_for_image(request, &solution).await?;
        if figure.diagram.is_some() {
            return Err(say!(options.lang, errorOneBoard));
        }
        if index == 0 {
            together = figure;
            continue;
        }
        for (beat, own) in together.beats.iter_mut().zip(&figure.beats) {
            beat.seconds = beat.seconds.max(own.seconds);
        }
        together.beats.extend(figure.beats.iter().skip(together.beats.len()));
        together.panels.append(&mut figure.panels);
        together.key_step = together.key_step.max(figure.key_step);
        if together.lead != figure.lead {
            together.lead.clear();
        }
    }
    Ok(together)
}
