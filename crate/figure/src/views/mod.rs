//! The registry of views. Each is one file, with a [`View`] in it.

mod cells;
pub mod choices;
pub mod code;
mod comparison;
mod contrast;
mod dead_end;
mod graph;
mod mistake;
pub mod moves;
mod search;
mod search_board;
mod several;
mod slow_tilt;
mod step_back;
mod view;

pub(crate) use view::{Badge, Subject};
pub use view::{Drawn, Request, SearchProgress, View};

pub use several::draw_together;
pub(crate) use several::{Prepared, prepare};

use i18n::{Lang, say};
use puzzle::rules::{Direction, arrows};

static VIEWS: &[(&str, &dyn View)] = &[
    ("moves", &moves::Moves),
    ("dead-end", &dead_end::DeadEnd),
    ("cells", &cells::CellByCell),
    ("tilt", &slow_tilt::SlowTilt),
    ("choices", &choices::Choices),
    ("search", &search::Search),
    ("graph", &graph::StateGraph),
    ("code", &code::Code),
    ("mistake", &mistake::MistakeView),
];

pub fn find(name: &str) -> Option<&'static dyn View> {
    VIEWS.iter().find(|(known, _)| *known == name).map(|&(_, view)| view)
}

/// `idea`, after a word on how the state on show was reached.
fn lead_after(way: &[Direction], idea: String, lang: Lang) -> String {
    if way.is_empty() { idea } else { say!(lang, slowLater, moves = arrows(way), idea) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Figure;
    use crate::options::Options;

    fn drawn(view: &str, code: &str, moves: &str) -> Drawn {
        let options = Options::read([("moves", moves), ("coordinates", "true")]).unwrap();
        find(view).unwrap().draw(Request::new(puzzle::parse(code).unwrap().board, options)).finish()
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
        assert!(figure.lead.starts_with("This is the state after ↑."), "{}", figure.lead);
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
