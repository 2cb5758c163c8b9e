//! Reading and writing: pasted boards, the answers stated for them, lists of moves and board codes.

mod code;
#[cfg(any(test, feature = "document"))]
#[cfg_attr(not(feature = "document"), expect(dead_code, reason = "the browser tests try the rest"))]
pub(crate) mod document;
mod error;
#[cfg(any(test, feature = "web"))]
pub(crate) mod moves;
mod paste;

pub use code::*;
pub use error::*;
pub use paste::*;
