//! Every view as a function from a time to shapes, which any painter can draw.
//!
//! Lengths are in cells, and time is in steps: 2.5 is halfway through the third beat.
//!
//! The modules depend one way: shapes, then a board's parts, then `game` and `tree`, then `views`,
//! then `image`, and last `svg`.

mod annotations;
mod backdrop;
pub mod block;
mod coordinates;
mod game;
pub mod image;
mod marks;
mod motion;
pub mod options;
mod palette;
mod route;
mod scene;
mod shape;
mod skin;
mod sprite;
mod style;
pub mod svg;
mod text;
pub mod tree;
pub mod views;

pub use annotations::Annotations;
pub use marks::Mark;
pub use palette::{Ink, Palette};
pub use scene::{Beat, Caption, Chip, Figure, Panel, Relief, Scene, Spot, Tone, step_at};
pub use shape::{Font, Form, Point, Segment, Shape};
pub use sprite::{Pose, Sprite};

use scene::Diagram;
use style::Style;
