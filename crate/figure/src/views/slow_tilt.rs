//! One tilt, a marble at a time, by either method. This file chooses the tilt, and draws the method
//! in which the leader moves first beside the same tilt in the other order.

use super::comparison::{Side, compare};
use super::contrast::Contrast;
use super::step_back::{self, overlaps};
use super::view::{Drawn, Request, Subject, View};
use crate::Tone;
use crate::game::Game;
use crate::options::{Method, Options, Route};
use i18n::say;
use puzzle::job::{Job, pause};
use puzzle::rules::{Board, Direction, Timeline};
use puzzle::search::reach::{MOST_POSITIONS, explore};
use std::ops::ControlFlow;

/// Each turn takes this many times as long as a tilt does, so that the two sides can be compared.
const SLOWNESS: f32 = 2.6;

pub(super) struct SlowTilt;

impl View for SlowTilt {
    fn draw(&self, request: Request) -> Job<Drawn> {
        Job::new(draw(request))
    }

    fn file_name(&self, options: &Options) -> String {
        if options.method == Method::StepBack { "step-back" } else { "who-moves-first" }.into()
    }

    fn opening(&self, _: &Subject) -> Option<String> {
        None
    }
}

async fn draw(request: Request) -> Drawn {
    let Request { board, options, .. } = &request;
    let lang = options.lang;
    let is_step_back = options.method == Method::StepBack;
    if is_step_back && !board.is_pair() {
        return Err(say!(lang, stepBackNeedsPair));
    }
    let is_telling = |state: &Board, direction| match is_step_back {
        true => overlaps(state, direction),
        false => Contrast::of(state.layout(), state.marbles(), direction).differs(),
    };
    // For the leader, moves alone only say where to start looking.
    let chosen =
        if is_step_back || options.direction.is_some() { request.chosen_tilt() } else { None };
    let (way, direction) = match chosen {
        Some(chosen) => chosen,
        None => match find(board, &request.line().await, is_telling).await {
            Ok(found) => found,
            Err(_) if is_step_back => (Vec::new(), super::cells::most_eventful(board)),
            Err(true) => return Err(say!(lang, slowNoOrder)),
            Err(false) => return Err(say!(lang, slowNotFound, most = MOST_POSITIONS)),
        },
    };
    let here = Timeline::new(board, &way).last_board().ok_or_else(|| say!(lang, errorGameOver))?;
    if is_step_back {
        return step_back::draw(&request, &way, &here, direction);
    }

    let contrast = Contrast::of(here.layout(), here.marbles(), direction);
    let (idea, tones) = match contrast.differs() {
        true => (say!(lang, slowIdea), [Tone::Good, Tone::Bad]),
        false => (say!(lang, slowNoDifference), [Tone::Plain; 2]),
    };
    let side = |heading, tone, timeline| Side {
        heading,
        tone,
        game: Game {
            route: Route::None,
            is_slow_motion: true,
            tells_only_first: true,
            ..Game::new(timeline, request.style())
        },
    };
    let sides = [
        side(say!(lang, slowLeaderFirst), tones[0], contrast.right),
        side(say!(lang, slowFollowerFirst), tones[1], contrast.wrong),
    ];
    Ok(compare(say!(lang, slowTitle), super::lead_after(&way, idea, lang), sides, SLOWNESS))
}

/// The way to a telling tilt, and that tilt: along `line` if it can, and else the nearest. With
/// none, it says whether it has tried every state.
async fn find(
    board: &Board,
    line: &[Direction],
    is_telling: impl Fn(&Board, Direction) -> bool,
) -> Result<(Vec<Direction>, Direction), bool> {
    let mut state = board.clone();
    for (step, &played) in line.iter().enumerate() {
        // The move that was played says the most, so it is tried first.
        let mut directions = [played].into_iter().chain(Direction::ALL);
        if let Some(direction) = directions.find(|&direction| is_telling(&state, direction)) {
            return Ok((line[..step].into(), direction));
        }
        let Some(next) = Timeline::new(&state, &[played]).last_board() else { break };
        state = next;
        pause().await;
    }
    let mut found = None;
    let is_complete = explore(board, |visit| {
        let direction = visit.tilt.direction;
        let state = Timeline {
            layout: board.layout().clone(),
            start: visit.from.clone(),
            tilts: Vec::new(),
        };
        if !state.last_board().is_some_and(|state| is_telling(&state, direction)) {
            return ControlFlow::Continue(());
        }
        found = Some((visit.way_here(), direction));
        ControlFlow::Break(())
    })
    .await;
    found.ok_or(is_complete)
}
