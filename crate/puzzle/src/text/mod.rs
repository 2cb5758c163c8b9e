//! Reading and writing: pasted boards, the answers stated for them, lists of moves and board codes.

mod code;
pub mod document;
mod error;
mod messages;
pub mod moves;
mod named;
mod paste;
mod sketch;

pub use code::*;
pub use error::*;
pub use named::named_problems;
pub use paste::*;
pub use sketch::read_sketches;
