//! The system's own sandbox, through `sandbox-exec`.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A later rule overrides an earlier one.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny network* appleevent-send lsopen job-creation file-write* file-read-data)
(deny signal (target others))
(deny syscall-unix (syscall-number SYS_setsid SYS_setpgid))
(allow file-read-data (literal "/") (subpath "/dev/fd"))
(allow file-read-data file-write* (subpath (param "OWN")) (literal "/dev/null") (subpath "/dev/fd"))
"#;

pub(super) fn command(
    words: &[OsString],
    folder: &Path,
    readable: &[PathBuf],
) -> io::Result<Command> {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    let mut profile = PROFILE.to_owned();
    // Paths go as parameters, so that none needs quoting.
    let mut define = |name: String, path: &Path| {
        command.arg("-D").arg(OsString::from_iter([name.as_ref(), "=".as_ref(), path.as_os_str()]));
    };
    define("OWN".into(), &folder.canonicalize()?);
    for (i, path) in readable.iter().enumerate() {
        define(format!("READ{i}"), path);
        profile += &format!("(allow file-read-data (subpath (param \"READ{i}\")))\n");
    }
    command.arg("-p").arg(profile).args(words);
    Ok(command)
}
