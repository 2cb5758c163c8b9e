//! What if? The four tilts from the state that `moves` leads to, each with its result.

use super::view::{Drawn, Request, Subject, View};
use crate::game::Game;
use crate::options::{Options, Route};
use crate::{Beat, Figure, Panel, Tone, coordinates};
use i18n::say;
use puzzle::job::Job;
use puzzle::narration::Win;
use puzzle::rules::{Board, Direction, Outcome, Timeline, spell};
use puzzle::search::choices::{Choice, Prospect, choices};
use serde::Serialize;
use tsify::Tsify;

/// Four searches of this many take a few seconds between them.
const MOST_STATES: usize = 500_000;

/// One tilt's result, as the reader may know it.
#[derive(Serialize, Tsify)]
pub struct ChoiceReport {
    #[serde(rename = "move")]
    direction: Direction,
    text: String,
    tone: Tone,
    /// The moves from here: this tilt, and then the shortest win if there is one to give away.
    moves: String,
}

/// For L, R, U and D, from the state after the options' moves. There are none once the game is over.
pub async fn verdicts(board: &Board, options: &Options) -> Vec<ChoiceReport> {
    let played = Timeline::new(board, options.moves());
    let Some(here) = played.last_board() else { return Vec::new() };
    let is_secret = options.hides_answer() || !board.has_hole();
    let budget = if is_secret { 1 } else { MOST_STATES };
    let lang = options.lang;
    let judge = |Choice { direction, outcome, prospect }| {
        let (text, tone) = match (outcome, &prospect) {
            (Outcome::Lost, _) => (say!(lang, choiceLost), Tone::Bad),
            (Outcome::Still, _) => (say!(lang, choiceStill), Tone::Plain),
            _ if is_secret => ("?".into(), Tone::Plain),
            (_, Prospect::Win(moves)) => {
                let count = moves.len();
                match Win::after(played.tilts.len() + count, options.problem) {
                    Win::Late(limit) => (say!(lang, choiceLate, count, limit), Tone::Bad),
                    _ => (say!(lang, choiceWins, count), Tone::Good),
                }
            }
            (_, Prospect::NoWin) => (say!(lang, choiceNoWin), Tone::Bad),
            (_, Prospect::Unknown) => (say!(lang, choiceUnknown), Tone::Plain),
        };
        let moves = match prospect {
            Prospect::Win(moves) if !is_secret => spell(&moves),
            _ => spell(&[direction]),
        };
        ChoiceReport { direction, text, tone, moves }
    };
    choices(&here, Some(budget)).await.into_iter().map(judge).collect()
}

pub(super) struct Choices;

impl View for Choices {
    fn draw(&self, request: Request) -> Job<Drawn> {
        Job::new(draw(request))
    }

    fn file_name(&self, _: &Options) -> String {
        "what-if".into()
    }

    fn opening(&self, _: &Subject) -> Option<String> {
        None
    }

    /// Its headings say it all.
    fn has_sentences(&self) -> bool {
        false
    }
}

async fn draw(request: Request) -> Drawn {
    let style = request.style();
    let Request { board, options, .. } = request;
    let lang = options.lang;
    let played = Timeline::new(&board, options.moves());
    let here = played.last_board().ok_or_else(|| say!(lang, errorGameOver))?;
    let mut panels = Vec::new();
    let mut seconds: f32 = 0.0;
    for ChoiceReport { direction, text, tone, .. } in verdicts(&board, &options).await {
        let game = Game {
            route: Route::None,
            win: Win::after(played.tilts.len() + 1, options.problem),
            ..Game::new(Timeline::new(&here, &[direction]), style)
        };
        seconds = seconds.max(game.beats()[0].seconds);
        // A sketch has no verdict, and so no secret.
        let text = if text == "?" && !board.has_hole() { "" } else { &text };
        let heading = format!("{} {text}", direction.arrow());
        panels.push(Panel { heading, tone, scene: Box::new(game) });
    }
    Ok(Figure {
        title: say!(lang, choicesTitle),
        lead: super::lead_after(options.moves(), say!(lang, choicesIdea), lang),
        panels,
        beats: vec![Beat { direction: None, outcome: None, seconds }],
        compass: coordinates::compass(style),
        key_step: 1,
        ..Figure::default()
    })
}
