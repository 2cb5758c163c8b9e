//! Judging someone's own solution. Nothing here runs a program or prints: a runner asks a
//! session for the next board, and hands back what happened.

#[cfg(feature = "cli")]
mod boards;
mod diagnosis;
#[cfg(feature = "cli")]
mod random;
#[cfg(feature = "cli")]
pub(crate) mod session;
#[cfg(feature = "cli")]
mod shrink;
mod verdict;

pub(crate) use diagnosis::*;
pub(crate) use verdict::*;
