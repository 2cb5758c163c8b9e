//! Judging someone's program: the boards to try, the verdict, its cause, and the report.
//!
//! Nothing here runs a program or touches a file. A runner asks a [`Session`] what to do next, and
//! hands back what happened. So the page and the command line give the same verdict.

mod boards;
mod build;
mod case;
mod causes;
pub mod check_java;
pub mod clutter;
pub mod diagnosis;
pub mod encoding;
mod evidence;
mod extraction;
mod findings;
mod language;
mod limit;
pub mod link;
mod notes;
pub mod package;
mod positions;
pub mod recordings;
pub mod report;
mod run;
mod session;
mod shrink;
pub mod statement;
mod symptoms;
mod task;
mod undefined;

pub use boards::{Group, Plan};
pub use build::Build;
pub use evidence::{Evidence, Stage, Verdict};
pub use language::Language;
pub use run::{End, Run};
pub use session::{
    Isolation, PATIENCE, PATIENCE_AFTER_FAILURE, Platform, Request, Session, Settings,
};
pub use task::Task;

use case::{Case, Trial};
use evidence::Score;
use extraction::Extraction;
use notes::Note;
use session::Runner;
