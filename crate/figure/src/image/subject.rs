//! What an image is of: the view that its options ask for, and what is said of it as a whole.

use crate::options::Options;
use crate::views::{Badge, Prepared, Subject, draw_together, prepare};
use crate::{Annotations, Ink};
use i18n::{Lang, say};
use puzzle::narration::Win;
use puzzle::rules::{Board, Problem};
use puzzle::search::Solution;

/// The most steps that an image holds.
const MOST_STEPS: usize = 1000;

impl Subject {
    /// `boards` isn't empty.
    pub(super) async fn new(
        boards: Vec<Board>,
        options: Options,
        max_states: Option<usize>,
    ) -> Result<Self, String> {
        let Options { lang, problem, .. } = options;
        let board = boards[0].clone();
        let has_company = boards.len() > 1;
        let Prepared { view, request, solution, is_hidden } =
            prepare(board.clone(), options.clone(), max_states).await?;
        let moves = request.options.moves().to_vec();
        if moves.len() > MOST_STEPS {
            return Err(say!(lang, errorImageTooLong, most = MOST_STEPS, steps = moves.len()));
        }
        let figure = match has_company {
            true => draw_together(boards, options.clone()).await?,
            false => view.draw_for_image(request, &solution).await?,
        };
        let has_output = !figure.is_comparison() && !is_hidden && board.has_hole();
        let output = if has_output { describe_output(&solution, problem, lang) } else { None };
        let annotations =
            Annotations::new(&options, board.layout()).map_err(|error| error.message)?;
        if let Some(complaint) = annotations.unseen_in(&figure).into_iter().next() {
            return Err(complaint);
        }
        let subject = Self {
            has_company,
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
        for step in subject.options.captions.steps() {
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
        self.options.captions.get(step).cloned()
    }

    /// Whether the author has a sentence or a mark for just this step.
    pub(super) fn is_told(&self, step: usize) -> bool {
        self.options.captions.get(step).is_some()
            || self.options.marks.iter().any(|mark| mark.step() == Some(step))
    }

    /// Our own words for a step.
    pub(super) fn sentence(&self, step: usize) -> String {
        if step == 0 && self.options.is_terse() && self.figure.diagram.is_none() {
            return String::new();
        }
        if step == 0
            && let Some(opening) = self.view.opening(self)
        {
            return opening;
        }
        let sentences = self.figure.panels.iter().map(|panel| panel.scene.caption(step).sentence);
        sentences.filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" / ")
    }

    pub(super) fn badge(&self, step: usize) -> Option<Badge> {
        if self.has_company || !self.board.has_hole() {
            return None;
        }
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
