//! A sequence of tilts. With `route` set to "none" it has no numbered arrows.

use super::{Drawn, Request};
use crate::figure::game::Game;
use crate::rules::Timeline;
use crate::words::steps::Win;

pub(super) async fn draw(Request { board, problem, lang, moves, options }: Request) -> Drawn {
    let timeline = Timeline::new(&board, &moves);
    let win =
        problem.limit().filter(|&limit| timeline.tilts.len() > limit).map_or(Win::Real, Win::Late);
    Ok(Game { win, has_route: options("route") != "none", ..Game::new(timeline, lang) }.alone())
}
