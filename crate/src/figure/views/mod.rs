//! The registry of views. Each is one file, with a function from a request to a figure.

#[cfg(feature = "teach")]
mod cells;
#[cfg(feature = "teach")]
mod comparison;
#[cfg(feature = "teach")]
mod dead_end;
#[cfg(all(feature = "api", feature = "session"))]
mod held;
#[cfg(feature = "teach")]
mod mistake;
mod moves;
#[cfg(feature = "teach")]
mod search;
#[cfg(feature = "teach")]
mod slow_tilt;

use super::{Figure, Style};
use crate::rules::{Board, Direction, Problem, read_order};
use crate::search::job::Job;
use crate::words::Lang;

/// A figure, or a sentence that says why this board has none.
pub(crate) type Drawn = Result<Figure, String>;

/// Starts on the figure, if there is a view of this name.
pub(crate) fn draw(view: &str, request: Request) -> Option<Job<Drawn>> {
    Some(match view {
        "moves" => Job::new(moves::draw(request)),
        #[cfg(feature = "teach")]
        "dead-end" => Job::new(dead_end::draw(request)),
        #[cfg(feature = "teach")]
        "cells" => Job::new(cells::draw(request)),
        #[cfg(feature = "teach")]
        "tilt" => Job::new(slow_tilt::draw(request)),
        #[cfg(feature = "teach")]
        "search" => Job::new(search::draw(request)),
        #[cfg(feature = "teach")]
        "mistake" => Job::new(mistake::draw(request)),
        #[cfg(all(feature = "api", feature = "session"))]
        "held" => Job::new(held::draw(request)),
        _ => return None,
    })
}

pub(crate) struct Request {
    pub(crate) board: Board,
    pub(crate) problem: Problem,
    pub(crate) lang: Lang,
    pub(crate) moves: Vec<Direction>,
    pub(crate) options: Options,
}

impl Request {
    fn style(&self) -> Style {
        Style {
            lang: self.lang,
            has_coordinates: !(self.options)("coordinates").is_empty(),
            order: read_order(&(self.options)("order")).unwrap_or(Direction::ALL),
        }
    }
}

/// Looks up the options that only some views have. One that wasn't given is empty.
pub(crate) type Options = Box<dyn Fn(&str) -> String>;

#[cfg(all(test, feature = "svg", feature = "teach"))]
mod tests {
    use super::*;
    use crate::rules::unspell;

    fn drawn(view: &str, code: &str, moves: &str, options: &'static [(&str, &str)]) -> Drawn {
        let option = |name: &str| {
            options.iter().find(|pair| pair.0 == name).map_or("", |pair| pair.1).into()
        };
        let request = Request {
            board: crate::parse(code).unwrap().board,
            problem: Problem::default(),
            lang: Lang::default(),
            moves: unspell(moves).unwrap(),
            options: Box::new(option),
        };
        draw(view, request).unwrap().finish()
    }

    fn end(figure: &Figure, panel: usize) -> String {
        figure.panels[panel].picture.caption(figure.beats.len()).rows.join("/")
    }

    #[test]
    fn a_tilt_goes_on_cell_by_cell_after_red_has_dropped() {
        let figure = drawn("cells", "me1-3x7-O1R1B", "L", &[("coordinates", "true")]).unwrap();
        let captions: Vec<_> = (0..=4).map(|step| figure.panels[0].picture.caption(step)).collect();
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
        let figure = drawn("tilt", "me1-4x6-2R1-1O1B", "", &[]).unwrap();
        assert!(figure.lead.starts_with("This is the position after U."), "{}", figure.lead);
        assert_eq!([0, 1].map(|panel| end(&figure, panel)[7..13].to_owned()), ["#RB..#", "#R..B#"]);
        assert!(drawn("tilt", "me1-3x6-RwOB", "", &[]).err().unwrap().contains("no difference"));
    }

    #[test]
    fn a_dead_end_plays_the_nearest_miss() {
        let moves = |code| {
            let beats = drawn("dead-end", code, "", &[]).unwrap().beats;
            beats.iter().filter_map(|beat| Some(beat.direction?.letter())).collect::<String>()
        };
        assert_eq!(["me1-3x6-O1RB", "me1-3x7-Rw1BO", "me1-3x6-RBwO"].map(moves), ["L", "R", ""]);
    }
}
