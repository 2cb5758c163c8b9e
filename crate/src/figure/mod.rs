//! Every view as a function from a time to shapes, which any painter can draw.
//!
//! Lengths are in cells, and time is in steps: 2.5 is halfway through the third beat.

mod backdrop;
#[cfg(feature = "svg")]
mod composition;
mod game;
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

#[cfg(feature = "svg")]
pub(crate) use composition::RESTS;
pub(crate) use marble::sprite;
pub(crate) use motion::Pose;
pub(crate) use palette::{Ink, Palette};
pub(crate) use shape::{Form, Point, Segment, Shape};

use crate::rules::{Direction, Outcome};
use serde::Serialize;

/// Pictures that move to the same beats. The player gives each a canvas of its own, so that they
/// can flow with the page, and an image sets them side by side.
///
/// The small script has figures of one plain panel, so it is sent only their beats.
#[derive(Serialize)]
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
    /// It may grow with the steps, but never shrinks.
    fn size(&self, step: usize) -> Point;
    fn backdrop(&self) -> Vec<Shape>;
    fn overlay(&self, step: usize) -> Vec<Shape>;
    fn poses(&self, time: f32) -> Vec<Pose>;
    #[cfg_attr(not(feature = "web"), allow(dead_code, reason = "images have no captions"))]
    fn caption(&self, step: usize) -> Caption;
}

/// What a picture shows at one step, for those who read or point.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Caption {
    pub(crate) sentence: String,
    /// The board, as the judge writes it.
    pub(crate) rows: Vec<String>,
    #[cfg_attr(not(feature = "teach"), serde(skip), allow(dead_code))]
    pub(crate) spots: Vec<Spot>,
}

/// A place in a picture that stands for a step.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Spot {
    pub(crate) center: Point,
    pub(crate) step: usize,
    pub(crate) name: String,
    #[serde(rename = "isCurrent")]
    pub(crate) is_current: bool,
}

/// The step that is under way or has just ended at `time`.
pub(crate) fn step_at(time: f32) -> usize {
    time.ceil() as usize
}
