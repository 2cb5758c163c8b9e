//! The game: boards, what a tilt does, and what each problem prints.

mod board;
mod grid;
mod output;
mod problem;
mod symmetry;
mod tilt;
mod timeline;

pub use board::*;
pub use grid::*;
pub use output::*;
pub use problem::*;
pub use symmetry::*;
pub use tilt::*;
pub use timeline::*;
