//! Judging one output: whether it is right, and which mistakes would print it.

mod diagnosis;
pub(crate) mod image;
#[cfg(feature = "api")]
mod next_board;
mod verdict;

pub(crate) use diagnosis::*;
pub(crate) use image::images;
#[cfg(feature = "api")]
pub(crate) use next_board::*;
pub(crate) use verdict::*;
