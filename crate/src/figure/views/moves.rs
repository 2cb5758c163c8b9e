//! A sequence of tilts. With `route` set to "none" it has no numbered arrows.

use super::{Drawn, Request};
use crate::figure::game::Game;
use crate::rules::Timeline;

pub(super) async fn draw(Request { board, problem, lang, moves, options }: Request) -> Drawn {
    let game = Game::new(Timeline::new(&board, &moves), lang);
    Ok(Game { limit: problem.limit(), has_route: options("route") != "none", ..game }.alone())
}
