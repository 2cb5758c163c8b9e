//! The game: boards, what a tilt does, and what each problem prints.

mod board;
mod grid;
mod problem;
mod tilt;
#[cfg(feature = "figure")]
mod timeline;

pub use board::*;
pub use grid::*;
pub use problem::*;
pub use tilt::*;
#[cfg(feature = "figure")]
pub(crate) use timeline::*;
