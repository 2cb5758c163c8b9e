//! A system on which we know no way to confine a program.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(super) fn command(_: &[OsString], _: &Path, _: &[PathBuf]) -> io::Result<Command> {
    Err(io::Error::other(std::env::consts::OS))
}
