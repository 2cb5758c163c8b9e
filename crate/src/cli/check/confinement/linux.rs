//! Landlock guards files' contents. A seccomp filter refuses what Landlock doesn't cover.

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Linux 6.2. Before it, a program could still truncate any file.
const NEEDED: ABI = ABI::V3;

/// These are too new for `libc`, and have one number on every processor.
const FCHMODAT2_SETXATTRAT_REMOVEXATTRAT: [c_long; 3] = [452, 463, 466];

#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    // The network.
    SYS_socket, SYS_io_uring_setup,
    // Leaving the process group, which is killed after each run, and signals to others.
    SYS_setsid, SYS_setpgid, SYS_kill, SYS_tkill, SYS_pidfd_send_signal,
    SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo,
    // A file's mode, owner, dates and attributes.
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
];
#[cfg(target_arch = "x86_64")]
const OLDER_FORMS: &[c_long] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[c_long] = &[];

/// Stands in the filter for the program's process id, which isn't known until the fork.
const OWN_ID: u32 = 0x7A11_0C8E;

pub(super) fn command(
    words: &[OsString],
    folder: &Path,
    readable: &[PathBuf],
) -> io::Result<Command> {
    let mut rules = Some(rules(folder, readable).map_err(io::Error::other)?);
    let mut filter = filter().map_err(io::Error::other)?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    // SAFETY: this only makes system calls, which is allowed between fork and exec.
    unsafe {
        command.pre_exec(move || {
            for instruction in filter.iter_mut().filter(|instruction| instruction.k == OWN_ID) {
                instruction.k = std::process::id();
            }
            let is_restricted = rules.take().is_some_and(|rules| rules.restrict_self().is_ok());
            let is_confined = is_restricted && seccompiler::apply_filter(&filter).is_ok();
            if is_confined { Ok(()) } else { Err(io::Error::last_os_error()) }
        });
    }
    Ok(command)
}

fn rules(folder: &Path, readable: &[PathBuf]) -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(NEEDED))?
        .set_compatibility(CompatLevel::BestEffort)
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEEDED)))?
        .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], AccessFs::from_all(NEEDED)))
}

fn filter() -> Result<BpfProgram, BackendError> {
    let calls = [REFUSED, OLDER_FORMS, &FCHMODAT2_SETXATTRAT_REMOVEXATTRAT].concat();
    let mut refused: BTreeMap<_, _> = calls.into_iter().map(|call| (call as _, vec![])).collect();
    // `abort` and the JVM signal their own threads, so only another process's are out of bounds.
    let is_another =
        SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, OWN_ID.into())?;
    refused.insert(SYS_tgkill as _, vec![SeccompRule::new(vec![is_another])?]);
    let refuse = SeccompAction::Errno(EPERM as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(refused, SeccompAction::Allow, refuse, processor)?.try_into()
}
