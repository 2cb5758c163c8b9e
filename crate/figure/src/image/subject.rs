//! What an image is of: the view that its options ask for, and what is said of it as a whole.

use super::ImageOptions;
use crate::game::Route;
use crate::views::{self, Request, View, ViewOptions};
use crate::{Annotations, Figure, Ink};
use i18n::{Lang, say};
use puzzle::narration::Win;
use puzzle::rules::{Board, Direction, Problem, unspell};
use puzzle::search::{Solution, Status, solve_in_slices};
use std::collections::BTreeMap;

/// The most steps that an image holds.
const MOST_STEPS: usize = 1000;

pub struct Badge {
    pub(crate) text: String,
    pub(crate) ink: Ink,
}

pub struct Subject {
    pub(crate) board: Board,
    pub(crate) problem: Problem,
    pub(crate) lang: Lang,
    pub(crate) moves: Vec<Direction>,
    pub(crate) options: ViewOptions,
    pub(crate) solution: Solution,
    pub(crate) view: &'static dyn View,
    pub(crate) figure: Figure,
    /// What the judge expects for the board, where that is known and to the point.
    pub(super) output: String,
    /// Whether the image asks which tilt is next, and so must not tell.
    pub(super) is_hidden: bool,
    /// The author's own words, by step.
    pub(super) captions: BTreeMap<usize, String>,
    pub(super) annotations: Annotations,
    pub(super) heading: Option<String>,
    /// Whether it has no words but the author's.
    pub(super) is_bare: bool,
}

impl Subject {
    pub(super) async fn new(
        board: Board,
        problem: Problem,
        lang: Lang,
        given: &ImageOptions,
    ) -> Result<Self, String> {
        let mode = given.mode.as_deref();
        let own_moves =
            given.moves.as_deref().or((mode == Some("play")).then_some("")).and_then(unspell);
        let has_own_moves = own_moves.is_some();
        // Moves that were given need no search, so a large board's answer isn't worth waiting for.
        let budget =
            given.max_states.or((has_own_moves || given.mistake.is_some()).then_some(200_000));
        let solution = solve_in_slices(&board, budget).await;
        let moves = own_moves.unwrap_or_else(|| solution.moves().unwrap_or_default().to_vec());
        if moves.len() > MOST_STEPS {
            return Err(say!(lang, errorImageTooLong, most = MOST_STEPS, steps = moves.len()));
        }

        let is_hidden = given.hides_answer || (mode == Some("play") && moves.is_empty());
        let name = match (mode, &solution.status) {
            _ if given.mistake.is_some() => "mistake",
            (None, _) if given.recording.is_some() => "code",
            (None, _) if given.strategy.is_some() => "search",
            (Some(mode), _) if mode != "watch" && mode != "play" => mode,
            (_, Status::Unsolvable(_)) if !has_own_moves && !is_hidden => "dead-end",
            (_, Status::GaveUp) if !has_own_moves => return Err(say!(lang, errorNoMovesFound)),
            _ => "moves",
        };
        let view = views::find(name).ok_or(name)?;
        let options = ViewOptions {
            coordinates: given.coordinates,
            order: given.order.clone().unwrap_or_default(),
            route: match given.route {
                Route::All if given.hides_answer => Route::Trail,
                route => route,
            },
            skin: given.skin,
            remembers_only_red: given.remembers_only_red,
            mistake: given.mistake.clone().unwrap_or_default(),
            variant: given.variant,
            recording: given.recording.clone().unwrap_or_default(),
            strategy: given.strategy.unwrap_or_default(),
            ..ViewOptions::default()
        };
        let request = Request {
            board: board.clone(),
            problem,
            lang,
            moves: moves.clone(),
            options: options.clone(),
        };
        let figure = view.draw_for_image(request, &solution).await?;
        let output = describe_output(&solution, problem, lang)
            .filter(|_| !figure.is_comparison() && !is_hidden);
        let mut subject = Self {
            output: output.unwrap_or_default(),
            is_hidden: is_hidden && view.can_hide_answer(),
            captions: BTreeMap::new(),
            annotations: Annotations::default(),
            heading: None,
            is_bare: given.bare,
            board,
            problem,
            lang,
            moves,
            options,
            solution,
            view,
            figure,
        };
        subject.add_authors_own(given)?;
        Ok(subject)
    }

    /// `option` is the one that gave the step.
    pub(super) fn check_step(&self, option: &str, step: usize) -> Result<usize, String> {
        if step <= self.figure.beats.len() {
            Ok(step)
        } else {
            Err(self.no_such_step(option, &step.to_string()))
        }
    }

    pub(super) fn no_such_step(&self, option: &str, step: &str) -> String {
        say!(
            self.lang,
            errorImageStep,
            name = format!("{option}: {step}"),
            last = self.figure.beats.len()
        )
    }

    pub(super) fn caption(&self, step: usize) -> Option<String> {
        self.captions.get(&step).cloned()
    }

    /// Our own words for a step.
    pub(super) fn sentence(&self, step: usize) -> String {
        self.view.opening(self).filter(|_| step == 0).unwrap_or_else(|| {
            let sentences =
                self.figure.panels.iter().map(|panel| panel.scene.caption(step).sentence);
            sentences.filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" / ")
        })
    }

    pub(super) fn badge(&self, step: usize) -> Option<Badge> {
        if self.is_hidden && step < self.figure.beats.len().max(1) {
            return Some(Badge { text: say!(self.lang, playerWhichNext), ink: Ink::Route });
        }
        self.view.badge(self, step)
    }
}

fn describe_output(solution: &Solution, problem: Problem, lang: Lang) -> Option<String> {
    let answer = solution.output(problem)?.replace('\n', " ");
    let output = say!(lang, imageOutput, problem = problem as u32, output = answer);
    Some(match Win::after(solution.moves().map_or(0, <[_]>::len), problem) {
        // Beside a route that wins, a bare -1 would puzzle.
        Win::Late(limit) => say!(lang, imageOutputLate, output, limit),
        _ => output,
    })
}
