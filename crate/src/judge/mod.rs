//! Judging one output: whether it is right, and which mistakes would print it.

mod diagnosis;
mod verdict;

pub(crate) use diagnosis::*;
pub(crate) use verdict::*;
