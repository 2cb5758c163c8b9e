//! The registry of views. Each is one file, with a function from a request to a figure.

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

use super::Figure;
use crate::rules::{Board, Direction, Problem};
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

/// Looks up the options that only some views have. One that wasn't given is empty.
pub(crate) type Options = Box<dyn Fn(&str) -> String>;

#[cfg(all(test, feature = "svg", feature = "teach"))]
mod tests {
    use super::*;
    use crate::figure::{Picture, svg};
    use crate::rules::unspell;

    const TRAP: &str = "me1-6x7-5-1w3-5-ORB2";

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
    fn every_view_moves_and_can_be_painted_as_svg() {
        for (view, code, moves, options, marbles) in [
            ("moves", TRAP, "RULD", &[][..], 2),
            ("dead-end", "me1-3x6-O1RB", "", &[], 2),
            ("tilt", TRAP, "RULD", &[], 4),
            ("search", TRAP, "RULD", &[("strategy", "bfs")], 2),
            ("mistake", TRAP, "", &[("mistake", "early-win")], 4),
        ] {
            let figure = drawn(view, code, moves, options).unwrap();
            let size = figure.size(0);
            let times = (0..=figure.beats.len() * 8).map(|eighth| eighth as f32 / 8.0);
            for pose in times.flat_map(|time| figure.poses(time)) {
                assert!(
                    (1.0..size.x).contains(&pose.center.x)
                        && (1.0..size.y).contains(&pose.center.y),
                    "{view}"
                );
            }
            let svg = svg::render(&figure, svg::Options::default()).unwrap();
            assert_eq!(svg.matches(r#"<g transform="translate("#).count(), marbles, "{view}");
            assert_eq!(svg.matches("<animate ").count(), figure.beats.len() + 1, "{view}");
            assert!(svg.contains("<animateTransform"), "{view}");
        }
    }

    #[test]
    fn text_in_an_svg_stays_text() {
        let mut figure = drawn("moves", TRAP, "R", &[]).unwrap();
        figure.panels[0].heading = "<b>&\u{0}".into();
        figure.title = "</title>".into();
        let svg = svg::render(&figure, svg::Options::default()).unwrap();
        assert!(
            svg.contains(">&lt;b&gt;&amp;</text>") && svg.contains("<title>&lt;/title&gt;</title>"),
            "{svg}"
        );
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
