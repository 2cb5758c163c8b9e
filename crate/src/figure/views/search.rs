//! The tree of `strategy` growing beside the board, one tilt at a time, down to the depth `limit`.
//! One more step shows the result, which is `moves` if it lies beyond the tilts that are drawn.
//! The tree is always drawn as far as the step `grown`.

use super::{Drawn, Request};
use crate::figure::game::Game;
use crate::figure::tree::Tree;
use crate::figure::{Beat, Caption, Figure, Panel, Picture, Point, Pose, Shape, step_at};
use crate::rules::{Board, Direction, Outcome, Timeline, spell, unspell};
use crate::search::job::pause;
use crate::search::strategies::{Ending, MOST_EVENTS, Status, Strategy, Tracer};
use crate::words::searches::tell;
use crate::words::{Lang, say};

pub(super) async fn draw(Request { board, problem, lang, moves, options }: Request) -> Drawn {
    let name = options("strategy");
    let strategy = Strategy::from_name(&name).ok_or(name)?;
    let limit = options("limit").parse().ok().or(problem.limit()).unwrap_or(usize::MAX);
    let mut tracer = Tracer::new(&board, strategy, limit, MOST_EVENTS as u32);
    while !tracer.run(64) {
        pause().await;
    }
    let trace = tracer.trace();
    let read = |letters: &str| unspell(letters).unwrap_or_default();
    let events: Vec<_> =
        trace.events.iter().map(|event| (read(&event.moves), event.ending)).collect();
    let is_cut = trace.status == Status::GaveUp;
    let win = if is_cut { moves } else { read(&trace.moves.unwrap_or_default()) };

    let told =
        |moves: &[Direction], ending| (moves.into(), tell(spell(moves), ending, strategy, lang));
    let mut stops = vec![(Vec::new(), say!(lang, searchIntro))];
    stops.extend(events.iter().map(|(moves, ending)| told(moves, *ending)));
    stops.push(match (win.is_empty(), is_cut) {
        (false, _) => told(&win, Ending::Won),
        (true, true) => (Vec::new(), say!(lang, searchCut, drawn = MOST_EVENTS)),
        (true, false) => (Vec::new(), say!(lang, searchExhausted)),
    });

    let result = Beat { direction: None, outcome: None, seconds: 0.3 };
    let beats = events.iter().map(beat).chain([result]).collect();
    let grown = options("grown").parse().unwrap_or(0);
    let tree = Tree { events, win, grown, strategy, lang };
    let panels = vec![Panel::plain(Walk { board, stops, lang }), Panel::plain(tree)];
    Ok(Figure { title: say!(lang, searchTitle), lead: String::new(), panels, beats })
}

fn beat((moves, ending): &(Vec<Direction>, Ending)) -> Beat {
    let (outcome, seconds) = match ending {
        Ending::Won => (Outcome::Won, 0.8),
        Ending::Lost => (Outcome::Lost, 0.8),
        Ending::Still => (Outcome::Still, 0.35),
        _ => (Outcome::Moved, 0.8),
    };
    Beat { direction: moves.last().copied(), outcome: Some(outcome), seconds }
}

/// The board as the search sees it: each step jumps to a position, and plays one tilt from there.
struct Walk {
    board: Board,
    /// For each step, the moves from the start and what is said of them.
    stops: Vec<(Vec<Direction>, String)>,
    lang: Lang,
}

impl Walk {
    /// The game that leads to a step, and its length.
    fn game(&self, step: usize) -> (Game, usize) {
        let moves = &self.stop(step).0;
        (
            Game { has_route: false, ..Game::new(Timeline::new(&self.board, moves), self.lang) },
            moves.len(),
        )
    }

    fn stop(&self, step: usize) -> &(Vec<Direction>, String) {
        &self.stops[step.min(self.stops.len() - 1)]
    }
}

impl Picture for Walk {
    fn size(&self, _: usize) -> Point {
        self.game(0).0.size(0)
    }

    fn backdrop(&self) -> Vec<Shape> {
        self.game(0).0.backdrop()
    }

    fn overlay(&self, step: usize) -> Vec<Shape> {
        let (game, length) = self.game(step);
        game.overlay(length)
    }

    fn poses(&self, time: f32) -> Vec<Pose> {
        let step = step_at(time);
        let (game, length) = self.game(step);
        let left_to_play = if step + 1 < self.stops.len() { step as f32 - time } else { 0.0 };
        game.poses(length as f32 - left_to_play)
    }

    fn caption(&self, step: usize) -> Caption {
        let (game, length) = self.game(step);
        Caption { sentence: self.stop(step).1.clone(), ..game.caption(length) }
    }
}
