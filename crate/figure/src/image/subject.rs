//! What an image is of: the view that its options ask for, and what is said of it as a whole.

use crate::options::{Mode, Options};
use crate::views::{self, Badge, Request, Subject};
use crate::{Annotations, Ink};
use i18n::{Lang, say};
use puzzle::narration::Win;
use puzzle::rules::{Board, Problem};
use puzzle::search::{Solution, Status, solve_in_slices};

/// The most steps that an image holds.
const MOST_STEPS: usize = 1000;
/// A figure that doesn't show the answer isn't worth a longer search for it.
const SPARE_STATES: usize = 200_000;

impl Subject {
    pub(super) async fn new(
        board: Board,
        mut options: Options,
        max_states: Option<usize>,
    ) -> Result<Self, String> {
        let Options { lang, problem, .. } = options;
        let is_game = options.mode == Some(Mode::Play);
        let has_own_moves = options.moves.is_some() || is_game;
        let needs_answer = !has_own_moves && options.mistake.is_none();
        let budget = if needs_answer { max_states } else { max_states.or(Some(SPARE_STATES)) };
        let solution = solve_in_slices(&board, budget).await;
        if !has_own_moves {
            options.moves = solution.moves().map(Vec::from);
        }
        let moves = options.moves().to_vec();
        if moves.len() > MOST_STEPS {
            return Err(say!(lang, errorImageTooLong, most = MOST_STEPS, steps = moves.len()));
        }

        let is_hidden = options.hides_answer() || (is_game && moves.is_empty());
        let name = match (options.view_name(), &solution.status) {
            ("watch", Status::Unsolvable(_)) if !has_own_moves && !is_hidden => "dead-end",
            ("watch", Status::GaveUp) if !has_own_moves => {
                return Err(say!(lang, errorNoMovesFound));
            }
            ("watch" | "play", _) => "moves",
            (name, _) => name,
        };
        let view = views::find(name).ok_or(name)?;
        let figure =
            view.draw_for_image(Request::new(board.clone(), options.clone()), &solution).await?;
        let has_output = !figure.is_comparison() && !is_hidden;
        let output = if has_output { describe_output(&solution, problem, lang) } else { None };
        let annotations =
            Annotations::new(&options, board.layout()).map_err(|error| error.message)?;
        if let Some(complaint) = annotations.unseen_in(&figure).into_iter().next() {
            return Err(complaint);
        }
        let subject = Self {
            output: output.unwrap_or_default(),
            is_hidden: is_hidden && view.can_hide_answer(),
            annotations,
            board,
            problem,
            lang,
            moves,
            options,
            solution,
            view,
            figure,
        };
        for &step in subject.options.captions.keys() {
            subject.check_step("captions", step)?;
        }
        Ok(subject)
    }

    /// The author's own.
    pub(super) fn heading(&self) -> Option<&String> {
        Some(&self.options.heading).filter(|heading| !heading.is_empty())
    }

    /// `option` is the one that gave the step.
    pub(super) fn check_step(&self, option: &str, step: usize) -> Result<usize, String> {
        let last = self.figure.beats.len();
        if step > last {
            return Err(say!(self.lang, errorImageStep, name = format!("{option}: {step}"), last));
        }
        Ok(step)
    }

    pub(super) fn caption(&self, step: usize) -> Option<String> {
        self.options.captions.get(&step).cloned()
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
