//! A figure: scenes that move to the same beats, each a function from a time to shapes.

use crate::shape::{Point, Shape};
use crate::sprite::Pose;
use puzzle::rules::{Direction, Outcome};
use serde::Serialize;
use tsify::Tsify;

/// Scenes that move to the same beats. The player gives each a canvas of its own, so that they
/// can flow with the page, and an image sets them side by side.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Figure {
    pub title: String,
    /// What to look for.
    pub lead: String,
    pub panels: Vec<Panel>,
    /// Step 0 is the start, and step `n` is the end of `beats[n - 1]`.
    pub(crate) beats: Vec<Beat>,
    /// The step that makes its point, which it shows while it is at rest.
    pub(crate) key_step: usize,
    /// With coordinates: a line for each of L, R, U and D.
    pub(crate) compass: Vec<String>,
    /// Of a search: the steps after which it goes to another depth.
    pub(crate) levels: Vec<usize>,
    /// Set if the second panel is a diagram, as opposed to another run of the board.
    #[serde(skip)]
    pub(crate) diagram: Option<Diagram>,
}

/// An image puts it below the board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Diagram {
    Tree,
    Graph,
    Listing,
}

impl Figure {
    pub(crate) fn is_comparison(&self) -> bool {
        self.panels.len() > 1 && self.diagram.is_none()
    }

    pub(crate) fn is_board(&self, panel: usize) -> bool {
        panel == 0 || self.diagram.is_none()
    }
}

#[derive(Serialize, Tsify)]
pub struct Panel {
    pub heading: String,
    pub tone: Tone,
    #[serde(skip)]
    pub scene: Box<dyn Scene>,
}

impl Panel {
    pub(crate) fn plain(scene: impl Scene + 'static) -> Self {
        Self { heading: String::new(), tone: Tone::Plain, scene: Box::new(scene) }
    }
}

/// Whether something is right, wrong or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// What happens in one step.
#[derive(Clone, Copy, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Beat {
    #[serde(rename = "move")]
    pub direction: Option<Direction>,
    pub outcome: Option<Outcome>,
    /// At normal speed.
    pub seconds: f32,
}

/// A part of a board above or below its floor. It shifts by its height times the board's lean.
#[derive(Clone)]
pub struct Relief {
    pub shapes: Vec<Shape>,
    pub height: f32,
    /// Which of a scene's boards it is a part of.
    pub board: usize,
}

/// The layers change at different rates, so that painters can reuse them. From the bottom: the
/// backdrop never changes, the reliefs only shift, the overlay changes with each step, and the poses all the time.
pub trait Scene {
    fn size(&self) -> Point;
    /// How much of each edge is blank. Below 0, the scene reaches that far beyond its size.
    fn trim(&self) -> f32 {
        0.0
    }
    /// Tells a scene that has no shape of its own how much room there is.
    fn fit(&mut self, _room: Point) {}
    /// Tells a scene that grows with its steps to be laid out for this one from the start.
    fn grow_to(&mut self, _step: usize) {}
    /// The last step that isn't too crowded to read.
    fn last_clear_step(&self) -> usize {
        usize::MAX
    }
    /// Whether a marble stops or drops at a step, in a scene that has steps between those.
    fn has_event(&self, _step: usize) -> bool {
        true
    }
    fn backdrop(&self) -> Vec<Shape>;
    fn reliefs(&self) -> Vec<Relief> {
        Vec::new()
    }
    /// Towards a board's low side, with a length of up to 1.
    fn lean(&self, _board: usize, _time: f32) -> Point {
        Point::ZERO
    }
    /// `is_settled` once the step's marbles have come to rest.
    fn overlay(&self, step: usize, is_settled: bool) -> Vec<Shape>;
    fn poses(&self, time: f32) -> Vec<Pose>;
    fn caption(&self, step: usize) -> Caption;
}

/// What a scene shows at one step, for those who read or point.
#[derive(Default, Serialize, Tsify)]
pub struct Caption {
    pub sentence: String,
    /// Whether the sentence is an author's own.
    #[serde(rename = "isAuthors")]
    pub is_authors: bool,
    /// What to say until the marbles have come to rest, if the sentence would give the ending away.
    #[serde(rename = "underWay")]
    pub under_way: String,
    /// The board, as the judge writes it.
    pub rows: Vec<String>,
    /// The tilts that lead here from the scene's start.
    pub moves: String,
    /// With coordinates: where the marbles are.
    pub positions: String,
    /// What a search holds: its queue, its stack or its sequence.
    pub memory: Vec<Chip>,
    pub visited: Vec<Chip>,
    pub(crate) spots: Vec<Spot>,
}

#[derive(Serialize, Tsify)]
pub struct Chip {
    pub text: String,
    /// Whether it is the one being worked on.
    #[serde(rename = "isCurrent")]
    pub(crate) is_current: bool,
}

/// A place in a scene that stands for a step.
#[derive(Serialize, Tsify)]
pub struct Spot {
    pub center: Point,
    pub step: usize,
    pub moves: String,
    #[serde(skip)]
    pub ending: puzzle::search::strategies::Ending,
    pub name: String,
    #[serde(rename = "isCurrent")]
    pub(crate) is_current: bool,
}

/// The step that is under way or has just ended at `time`.
pub fn step_at(time: f32) -> usize {
    time.ceil() as usize
}
