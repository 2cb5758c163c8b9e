//! A sequence of tilts. With `route` set to "none" it has no numbered arrows, and with "so-far"
//! only those of the tilts that have been made.

use super::{Drawn, Request};
use crate::figure::game::{Game, Route};
use crate::rules::Timeline;
use crate::words::steps::Win;

pub(super) async fn draw(request: Request) -> Drawn {
    let (style, Request { board, problem, moves, options, .. }) = (request.style(), request);
    let timeline = Timeline::new(&board, &moves);
    let win = Win::after(timeline.tilts.len(), problem);
    let route = match options("route").as_str() {
        "none" => Route::None,
        "so-far" => Route::SoFar,
        _ => Route::Whole,
    };
    Ok(Game { win, route, ..Game::new(timeline, style) }.alone())
}
