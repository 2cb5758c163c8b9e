//! Every view as a function from a time to shapes, which any painter can draw.
//!
//! Lengths are in cells, and time is in steps: 2.5 is halfway through the third beat.

mod backdrop;
mod coordinates;
mod game;
#[cfg(feature = "svg")]
pub(crate) mod image;
mod marble;
mod motion;
mod palette;
mod route;
mod shape;
#[cfg(feature = "svg")]
pub(crate) mod svg;
#[cfg(feature = "teach")]
pub(crate) mod tree;
pub(crate) mod views;

pub(crate) use marble::sprite;
pub(crate) use motion::Pose;
pub(crate) use palette::{Ink, Palette};
pub(crate) use shape::{Form, Point, Segment, Shape};

use crate::rules::{Direction, Order, Outcome};
use crate::words::Lang;
use serde::Serialize;

/// Pictures that move to the same beats. The player gives each a canvas of its own, so that they
/// can flow with the page, and an image sets them side by side.
///
/// The small script has figures of one plain panel, so it is sent only what goes with that.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Figure {
    #[cfg_attr(not(feature = "teach"), serde(skip), allow(dead_code))]
    pub(crate) title: String,
    /// What to look for.
    #[cfg_attr(not(feature = "teach"), serde(skip), allow(dead_code))]
    pub(crate) lead: String,
    #[cfg_attr(not(feature = "teach"), serde(skip), allow(dead_code))]
    pub(crate) panels: Vec<Panel>,
    /// Step 0 is the start, and step `n` is the end of `beats[n - 1]`.
    pub(crate) beats: Vec<Beat>,
    /// With coordinates: a line for each of L, R, U and D.
    pub(crate) compass: Vec<String>,
    /// Of a search: the steps after which it goes to another depth.
    #[cfg_attr(not(feature = "teach"), serde(skip), allow(dead_code))]
    pub(crate) levels: Vec<usize>,
}

/// How the reader wants any view to be told.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(crate) lang: Lang,
    pub(crate) has_coordinates: bool,
    pub(crate) order: Order,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Panel {
    pub(crate) heading: String,
    /// Whether it shows what a wrong program does.
    #[serde(rename = "isWrong")]
    pub(crate) is_wrong: bool,
    #[serde(skip)]
    pub(crate) picture: Box<dyn Picture>,
}

impl Panel {
    fn plain(picture: impl Picture + 'static) -> Self {
        Self { heading: String::new(), is_wrong: false, picture: Box::new(picture) }
    }
}

/// What happens in one step.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Beat {
    #[serde(rename = "move")]
    pub(crate) direction: Option<Direction>,
    pub(crate) outcome: Option<Outcome>,
    /// At normal speed.
    pub(crate) seconds: f32,
}

/// The three layers change at different rates, so that painters can reuse them: the backdrop
/// never, the overlay with each step, and the marbles' poses all the time.
pub(crate) trait Picture {
    fn size(&self) -> Point;
    /// How much of each edge is blank. Below 0, the picture reaches that far beyond its size.
    fn trim(&self) -> f32 {
        0.0
    }
    /// Tells a picture that has no shape of its own how much room there is.
    #[cfg(feature = "teach")]
    fn fit(&mut self, _room: Point) {}
    /// The last step that isn't too crowded to read.
    #[cfg(feature = "svg")]
    fn last_clear_step(&self) -> usize {
        usize::MAX
    }
    fn backdrop(&self) -> Vec<Shape>;
    /// `is_settled` once the step's marbles have come to rest.
    fn overlay(&self, step: usize, is_settled: bool) -> Vec<Shape>;
    fn poses(&self, time: f32) -> Vec<Pose>;
    fn caption(&self, step: usize) -> Caption;
}

/// What a picture shows at one step, for those who read or point.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Caption {
    pub(crate) sentence: String,
    /// The board, as the judge writes it.
    pub(crate) rows: Vec<String>,
    /// With coordinates: where the marbles are.
    pub(crate) positions: String,
    /// What a search holds: its queue, its stack or its sequence.
    #[cfg_attr(not(feature = "teach"), serde(skip), allow(dead_code))]
    pub(crate) memory: Vec<Chip>,
    #[cfg_attr(not(feature = "teach"), serde(skip), allow(dead_code))]
    pub(crate) spots: Vec<Spot>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Chip {
    pub(crate) text: String,
    /// Whether it is the one being worked on.
    #[serde(rename = "isCurrent")]
    pub(crate) is_current: bool,
}

/// A place in a picture that stands for a step.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Spot {
    pub(crate) center: Point,
    pub(crate) step: usize,
    pub(crate) moves: String,
    #[cfg(feature = "svg")]
    #[serde(skip)]
    pub(crate) ending: crate::search::strategies::Ending,
    pub(crate) name: String,
    #[serde(rename = "isCurrent")]
    pub(crate) is_current: bool,
}

/// The step that is under way or has just ended at `time`.
pub(crate) fn step_at(time: f32) -> usize {
    time.ceil() as usize
}
