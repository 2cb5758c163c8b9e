//! Keeping other people's programs, and the compilers that read them, from the teacher's files and the network.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "elsewhere.rs")]
mod system;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Where compilers, interpreters and their libraries usually are. Not every system has each.
const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /etc /opt /nix /snap /proc /sys \
    /dev/urandom /dev/random /dev/zero /System /Library /Applications/Xcode.app /private/var/db /private/var/select";

#[derive(Clone)]
pub(super) struct Confinement {
    /// Never readable whole, even inside a system folder. A toolchain may have files in one.
    secrets: Vec<PathBuf>,
    readable: Vec<PathBuf>,
}

impl Confinement {
    /// Fails if this system can't confine a program.
    pub(super) fn new(submissions: &[PathBuf]) -> io::Result<Self> {
        // A classmate's temporary folder holds a copy of their source.
        let secrets = submissions.iter().cloned().chain([std::env::temp_dir()]);
        let secrets = secrets.chain(std::env::home_dir());
        let secrets = secrets.flat_map(std::fs::canonicalize).collect();
        let mut confinement = Self { secrets, readable: Vec::new() };
        SYSTEM.split_whitespace().for_each(|path| confinement.allow(Path::new(path)));

        let folder = tempfile::tempdir()?;
        let status = confinement.command(&["true".into()], folder.path())?.status()?;
        if status.success() { Ok(confinement) } else { Err(io::Error::other(status.to_string())) }
    }

    /// The same, with a toolchain's files readable too. They may be in the teacher's home.
    pub(super) fn allowing(&self, files: &[PathBuf]) -> Self {
        let mut wider = self.clone();
        for path in files {
            wider.allow(path);
        }
        // A compiler's folder of helpers holds links to its assembler and linker.
        let inside = files.iter().flat_map(|path| path.read_dir().into_iter().flatten().flatten());
        for link in
            inside.map(|entry| entry.path()).filter(|path| path.is_symlink() && path.is_file())
        {
            wider.allow(&link);
        }
        wider
    }

    fn allow(&mut self, path: &Path) {
        let Ok(path) = path.canonicalize() else { return };
        let is_readable = self.readable.iter().any(|readable| path.starts_with(readable));
        if is_readable || self.secrets.contains(&path) {
            return;
        }
        if !self.secrets.iter().any(|secret| secret.starts_with(&path)) {
            return self.readable.push(path);
        }
        let inside = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        inside.filter(|path| !path.is_symlink()).for_each(|path| self.allow(&path));
    }

    /// A command that may write only in `folder`, and can't leave its process group.
    pub(super) fn command(&self, words: &[OsString], folder: &Path) -> io::Result<Command> {
        system::command(words, folder, &self.readable)
    }
}
