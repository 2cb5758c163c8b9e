//! What a view is given, and what it gives.

use crate::options::Options;
use crate::text::unbroken;
use crate::{Annotations, Beat, Chip, Figure, Ink, Style};
use i18n::{Lang, say};
use puzzle::job::Job;
use puzzle::rules::{Board, Direction, Problem, Timeline};
use puzzle::search::{Solution, solve_in_slices};
use std::ops::RangeInclusive;

pub struct Request {
    pub board: Board,
    pub options: Options,
    pub progress: SearchProgress,
}

/// What the player of a search knows besides its options.
#[derive(Clone, Copy, Default)]
pub struct SearchProgress {
    /// How deep it goes, if not as deep as the problem allows.
    pub limit: Option<usize>,
    /// The step that its tree is laid out for, at the least.
    pub grown: usize,
}

impl Request {
    pub fn new(board: Board, options: Options) -> Self {
        Self { board, options, progress: SearchProgress::default() }
    }

    pub(super) fn style(&self) -> Style {
        Style::of(&self.options)
    }

    /// The way to the one tilt that was asked for, and that tilt: `direction`, or else the last of the moves.
    pub(super) fn chosen_tilt(&self) -> Option<(Vec<Direction>, Direction)> {
        let played = Timeline::new(&self.board, self.options.moves());
        let mut way: Vec<_> = played.tilts.iter().map(|tilt| tilt.direction).collect();
        let direction = self.options.direction.or_else(|| way.pop())?;
        Some((way, direction))
    }

    /// The moves that were given, or else the optimal ones if they are soon found.
    pub(super) async fn line(&self) -> Vec<Direction> {
        /// A second's work at most.
        const MOST_STATES: usize = 200_000;
        if let Some(moves) = &self.options.moves {
            return moves.clone();
        }
        solve_in_slices(&self.board, Some(MOST_STATES)).await.moves().unwrap_or_default().into()
    }
}

pub struct Badge {
    pub(crate) text: String,
    pub(crate) ink: Ink,
}

/// A view that has been drawn for an image, with all that the image may say of it.
pub struct Subject {
    pub(crate) board: Board,
    pub(crate) problem: Problem,
    pub(crate) lang: Lang,
    pub(crate) moves: Vec<Direction>,
    pub(crate) options: Options,
    pub(crate) solution: Solution,
    pub(crate) view: &'static dyn View,
    pub(crate) figure: Figure,
    /// Whether other boards are shown beside it, so that nothing said of it holds for the whole.
    pub(crate) has_company: bool,
    /// What the judge expects for the board, where that is known and to the point.
    pub(crate) output: String,
    /// Whether the image asks which tilt is next, and so must not tell.
    pub(crate) is_hidden: bool,
    pub(crate) annotations: Annotations,
}

/// A figure, or a sentence that says why this board has none.
pub type Drawn = Result<Figure, String>;

/// A way to show a board. The player needs only `draw`, and the rest is what an image says of it.
pub trait View: Sync {
    fn draw(&self, request: Request) -> Job<Drawn>;

    /// An image has no JavaScript to prepare its options or to introduce it.
    fn draw_for_image(&self, request: Request, _: &Solution) -> Job<Drawn> {
        self.draw(request)
    }

    /// A word or two for the name of an image's file.
    fn file_name(&self, options: &Options) -> String;

    fn can_hide_answer(&self) -> bool {
        false
    }

    /// The sentence for step 0, if the figure's own would ask the reader to press Play.
    fn opening(&self, subject: &Subject) -> Option<String> {
        Some(say!(subject.lang, imageStart))
    }

    /// The steps of an image, if all of them would be too many.
    fn usual_steps(&self, _: &Subject) -> Option<RangeInclusive<usize>> {
        None
    }

    /// Whether something happens at a step, so that a sheet shows it unless others are chosen.
    fn is_eventful(&self, _: &Subject, _step: usize) -> bool {
        true
    }

    fn has_sentences(&self) -> bool {
        true
    }

    /// How things stand at a step.
    fn badge(&self, _: &Subject, _step: usize) -> Option<Badge> {
        None
    }

    /// What stands over a step in a sheet.
    fn step_heading(&self, step: usize, _: Beat, lang: Lang) -> (String, Ink) {
        (say!(lang, imageStep, step), Ink::Text)
    }

    /// A line under a step's sentence.
    fn footnote(&self, _: &Subject, _step: usize) -> Option<String> {
        None
    }

    /// How many of its last steps the alternative text tells.
    fn most_told(&self) -> usize {
        12
    }

    /// If not, it is the author's, and stays in a bare image.
    fn is_footnote_ours(&self) -> bool {
        true
    }

    /// The marks that are drawn up to a step, each with its meaning.
    fn legend(&self, _: &Subject, _step: usize) -> Vec<(String, Ink)> {
        Vec::new()
    }
}

/// What a search holds, as a footnote.
pub(super) fn listing(title: String, chips: Vec<Chip>) -> Option<String> {
    let written = |Chip { text, is_current }| {
        let mark = if is_current { "▶" } else { "" };
        let text = unbroken(&text, "\n");
        // A tuple has brackets of its own.
        if text.starts_with('(') { format!("{mark}{text}") } else { format!("[{mark}{text}]") }
    };
    let held: Vec<_> = chips.into_iter().map(written).collect();
    (!held.is_empty()).then(|| format!("{title}: {}", held.join(" ")))
}
