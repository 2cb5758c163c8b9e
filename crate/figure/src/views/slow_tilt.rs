//! Why the leading marble must move first: one tilt, a marble at a time, in both orders.

use super::comparison::{Side, compare};
use super::contrast::Contrast;
use super::view::{Drawn, Request, View};
use crate::game::Game;
use crate::options::Options;
use crate::options::Route;
use i18n::say;
use puzzle::job::Job;
use puzzle::job::pause;
use puzzle::rules::{Board, Direction, Timeline, spell};
use puzzle::search::reach::{MOST_POSITIONS, explore};
use std::ops::ControlFlow;

pub(super) struct SlowTilt;

impl View for SlowTilt {
    fn draw(&self, request: Request) -> Job<Drawn> {
        Job::new(draw(request))
    }

    fn file_name(&self, _: &Options) -> String {
        "who-moves-first".into()
    }
}

async fn draw(request: Request) -> Drawn {
    let style = request.style();
    let Request { board, options, .. } = request;
    let lang = options.lang;
    let moves = options.moves();
    let mut found = along(&board, moves).await;
    let is_complete = found.is_some()
        || explore(&board, |visit| {
            let contrast = Contrast::of(board.layout(), visit.from, visit.tilt.direction);
            found = contrast.map(|contrast| (visit.way_here(), contrast));
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
        .await;
    let (way, Contrast { right, wrong }) = match found {
        Some(found) => found,
        None if is_complete => return Err(say!(lang, slowNoOrder)),
        None => return Err(say!(lang, slowNotFound, most = MOST_POSITIONS)),
    };

    let idea = say!(lang, slowIdea);
    let lead = if way.is_empty() { idea } else { say!(lang, slowLater, moves = spell(&way), idea) };
    let side = |heading, is_wrong, timeline| Side {
        heading,
        is_wrong,
        game: Game { route: Route::None, is_slow_motion: true, ..Game::new(timeline, style) },
    };
    let sides = [
        side(say!(lang, slowLeaderFirst), false, right),
        side(say!(lang, slowFollowerFirst), true, wrong),
    ];
    Ok(compare(say!(lang, slowTitle), lead, sides, 2.6))
}

/// The first tilt from a position along `moves` for which the order matters, and the way there.
async fn along(board: &Board, moves: &[Direction]) -> Option<(Vec<Direction>, Contrast)> {
    let game = Timeline::new(board, moves);
    for (step, played) in game.tilts.iter().enumerate() {
        // The move that was played is the most telling, so it is tried first.
        for direction in [played.direction].into_iter().chain(Direction::ALL) {
            if let Some(contrast) = Contrast::of(&game.layout, &game.marbles_at(step), direction) {
                return Some((moves[..step].into(), contrast));
            }
        }
        pause().await;
    }
    None
}
