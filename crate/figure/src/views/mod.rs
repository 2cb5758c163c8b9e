//! The registry of views. Each is one file, with a [`View`] in it.

mod cells;
pub mod code;
mod comparison;
mod contrast;
mod dead_end;
mod graph;
mod held;
pub mod highlight;
mod mistake;
pub mod moves;
mod search;
mod slow_tilt;
mod walk;

use crate::game::Route;
use crate::image::{Badge, Subject, unbroken};
use crate::{Beat, Chip, Figure, Ink, SkinName, Style};
use i18n::{Lang, say};
use puzzle::job::Job;
use puzzle::rules::{Board, Direction, Problem, read_order};
use puzzle::search::Solution;
use puzzle::search::strategies::Strategy;
use serde::Deserialize;
use std::ops::RangeInclusive;
use tsify::Tsify;

static VIEWS: &[(&str, &dyn View)] = &[
    ("moves", &moves::Moves),
    ("dead-end", &dead_end::DeadEnd),
    ("cells", &cells::CellByCell),
    ("tilt", &slow_tilt::SlowTilt),
    ("search", &search::Search),
    ("graph", &graph::StateGraph),
    ("code", &code::Code),
    ("mistake", &mistake::MistakeView),
    ("held", &held::Held),
];

pub fn find(name: &str) -> Option<&'static dyn View> {
    VIEWS.iter().find(|named| named.0 == name).map(|named| named.1)
}

/// The values of the `mode` option.
pub fn modes() -> impl Iterator<Item = &'static str> {
    let own = VIEWS.iter().filter(|named| named.1.is_mode()).map(|named| named.0);
    ["watch", "play"].into_iter().chain(own)
}

/// A figure, or a sentence that says why this board has none.
pub type Drawn = Result<Figure, String>;

/// A way to show a board. The player needs only `draw`, and the rest is what an image says of it.
pub trait View: Sync {
    fn draw(&self, request: Request) -> Job<Drawn>;

    /// Whether its name is a value of `mode`.
    fn is_mode(&self) -> bool {
        false
    }

    /// An image has no JavaScript to prepare its options or to introduce it.
    fn draw_for_image(&self, request: Request, _: &Solution) -> Job<Drawn> {
        self.draw(request)
    }

    /// A word or two for the name of an image's file.
    fn file_name(&self, options: &ViewOptions) -> String;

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
fn listing(title: String, chips: Vec<Chip>) -> Option<String> {
    let written = |Chip { text, is_current }| {
        let (mark, text) = (if is_current { "▶" } else { "" }, unbroken(&text, "\n"));
        // A tuple has brackets of its own.
        if text.starts_with('(') { format!("{mark}{text}") } else { format!("[{mark}{text}]") }
    };
    let held: Vec<_> = chips.into_iter().map(written).collect();
    (!held.is_empty()).then(|| format!("{title}: {}", held.join(" ")))
}

pub struct Request {
    pub board: Board,
    pub problem: Problem,
    pub lang: Lang,
    pub moves: Vec<Direction>,
    pub options: ViewOptions,
}

/// Each view reads those that concern it.
#[derive(Clone, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ViewOptions {
    pub coordinates: bool,
    /// Of the directions, as letters. Empty for the usual one.
    pub order: String,
    pub route: Route,
    pub skin: SkinName,
    /// A mistake's id.
    pub mistake: String,
    pub variant: Option<usize>,
    pub strategy: Strategy,
    /// Whether a state graph's visited set holds only red's cell.
    pub remembers_only_red: bool,
    /// The text of one.
    pub recording: String,
    /// How deep a search goes, if not as deep as the problem allows.
    pub limit: Option<usize>,
    /// The step that a tree is laid out for, at the least.
    pub grown: usize,
    /// Whether a tree shows no node before its step.
    pub hides_future: bool,
    /// Where a program holds each marble: a row and a column, which may be off the board.
    pub red: Vec<f64>,
    pub blue: Vec<f64>,
}

impl Request {
    fn style(&self) -> Style {
        Style {
            lang: self.lang,
            has_coordinates: self.options.coordinates,
            skin: self.options.skin.skin(),
            order: read_order(&self.options.order).unwrap_or(Direction::ALL),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use puzzle::rules::unspell;

    fn drawn(view: &str, code: &str, moves: &str) -> Drawn {
        let request = Request {
            board: puzzle::parse(code).unwrap().board,
            problem: Problem::default(),
            lang: Lang::default(),
            moves: unspell(moves).unwrap(),
            options: ViewOptions { coordinates: true, ..ViewOptions::default() },
        };
        find(view).unwrap().draw(request).finish()
    }

    fn end(figure: &Figure, panel: usize) -> String {
        figure.panels[panel].scene.caption(figure.beats.len()).rows.join("/")
    }

    #[test]
    fn a_tilt_goes_on_cell_by_cell_after_red_has_dropped() {
        let figure = drawn("cells", "me1-3x7-O1R1B", "L").unwrap();
        let captions: Vec<_> = (0..=4).map(|step| figure.panels[0].scene.caption(step)).collect();
        let rows: Vec<_> = captions.iter().map(|caption| caption.rows[1].as_str()).collect();
        assert_eq!(rows, ["#O.R.B#", "#OR.B.#", "#O.B..#", "#OB...#", "#O....#"]);
        assert_eq!(captions[1].positions, "R (1, 2) · B (1, 4)");
        assert!(
            captions[2].sentence.ends_with("The tilt isn't over yet."),
            "{}",
            captions[2].sentence
        );
        assert!(captions[4].sentence.ends_with("That loses."));
        assert_eq!(figure.beats.len(), 4);
    }

    #[test]
    fn the_slow_tilt_looks_beyond_the_winning_moves() {
        let figure = drawn("tilt", "me1-4x6-2R1-1O1B", "").unwrap();
        assert!(figure.lead.starts_with("This is the state after U."), "{}", figure.lead);
        assert_eq!([0, 1].map(|panel| end(&figure, panel)[7..13].to_owned()), ["#RB..#", "#R..B#"]);
        assert!(drawn("tilt", "me1-3x6-RwOB", "").err().unwrap().contains("no difference"));
    }

    #[test]
    fn a_dead_end_plays_the_nearest_miss() {
        let moves = |code| {
            let beats = drawn("dead-end", code, "").unwrap().beats;
            beats.iter().filter_map(|beat| Some(beat.direction?.letter())).collect::<String>()
        };
        assert_eq!(["me1-3x6-O1RB", "me1-3x7-Rw1BO", "me1-3x6-RBwO"].map(moves), ["L", "R", ""]);
    }
}
