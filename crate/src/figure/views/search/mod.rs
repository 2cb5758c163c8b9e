//! The tree of `strategy` growing beside the board, one tilt at a time, down to the depth `limit`.
//! One more step shows the result, which is `moves` if it lies beyond the tilts that are drawn.
//! The tree is always laid out as far as the step `grown`. With `ahead` set to "none", it shows no
//! node before its step.

mod memory;
mod walk;

use super::{Drawn, Request};
use crate::figure::tree::{Tree, Trial};
use crate::figure::{Beat, Figure, Panel, coordinates};
use crate::rules::{Direction, Outcome, spell, unspell};
use crate::search::strategies::{Ending, MOST_EVENTS, Status, Strategy, TraceEvent, Tracer};
use crate::words::say;
use crate::words::searches::tell;
use walk::Walk;

pub(super) async fn draw(request: Request) -> Drawn {
    let (style, Request { board, problem, lang, moves, options }) = (request.style(), request);
    let name = options("strategy");
    let strategy = Strategy::from_name(&name).ok_or(name)?;
    let limit = options("limit").parse().ok().or(problem.limit()).unwrap_or(usize::MAX);
    let trace =
        Tracer::new(&board, strategy, style.order, limit, MOST_EVENTS as u32).finish().await;
    let read = |letters: &str| unspell(letters).unwrap_or_default();
    let trial = |event: &TraceEvent| Trial {
        moves: read(&event.moves),
        ending: event.ending,
        sequence: event.sequence.clone().unwrap_or_default(),
    };
    let trials: Vec<_> = trace.events.iter().map(trial).collect();
    let is_cut = trace.status == Status::GaveUp;
    let win = if is_cut { moves } else { read(&trace.moves.unwrap_or_default()) };

    let told =
        |moves: &[Direction], ending| (moves.into(), tell(spell(moves), ending, strategy, lang));
    let mut stops = vec![(Vec::new(), say!(lang, searchIntro))];
    stops.extend(trials.iter().map(|trial| told(&trial.moves, trial.ending)));
    stops.push(match (win.is_empty(), is_cut) {
        (false, _) => told(&win, Ending::Won),
        (true, true) => (Vec::new(), say!(lang, searchCut, drawn = MOST_EVENTS)),
        (true, false) => (Vec::new(), say!(lang, searchExhausted)),
    });

    let result = Beat { direction: None, outcome: None, seconds: 0.3 };
    let beats = trials.iter().map(beat).chain([result]).collect();
    let levels = levels(&trials);
    let walk = Walk { board: board.clone(), stops, trials: trials.clone(), strategy, style };
    let tree = Tree {
        levels: levels.clone(),
        grown: options("grown").parse().unwrap_or(0),
        looks_ahead: options("ahead") != "none",
        ..Tree::new(board, trials, win, strategy, style)
    };
    Ok(Figure {
        title: say!(lang, searchTitle),
        panels: vec![Panel::plain(walk), Panel::plain(tree)],
        compass: coordinates::compass(style),
        beats,
        levels,
        ..Figure::default()
    })
}

/// Brute force is as deep as its sequence is long. The step of the result ends the last level.
fn levels(trials: &[Trial]) -> Vec<usize> {
    let depth = |trial: &Trial| trial.moves.len().max(trial.sequence.len());
    let is_last = |&step: &usize| trials.get(step).map(depth) != Some(depth(&trials[step - 1]));
    (1..trials.len()).filter(is_last).chain([trials.len() + 1]).collect()
}

fn beat(Trial { moves, ending, .. }: &Trial) -> Beat {
    let (outcome, seconds) = match ending {
        Ending::Won => (Outcome::Won, 0.8),
        Ending::Lost => (Outcome::Lost, 0.8),
        Ending::Still => (Outcome::Still, 0.35),
        _ => (Outcome::Moved, 0.8),
    };
    Beat { direction: moves.last().copied(), outcome: Some(outcome), seconds }
}
