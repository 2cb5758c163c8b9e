//! The stack that programs get, which they inherit from this process.

/// Enough for any recursion that the real judge's memory limit allows on these boards.
pub(super) const WANTED_MEGABYTES: u64 = 96;

/// Asks for a deep stack. Returns whether the system has granted it.
#[cfg(unix)]
pub(super) fn enlarge() -> bool {
    use rlimit::Resource;
    let wanted = WANTED_MEGABYTES << 20;
    let Ok((_, most)) = Resource::STACK.get() else { return false };
    Resource::STACK.set(wanted.min(most), most).is_ok() && most >= wanted
}

/// Windows fixes a program's stack when it is linked.
#[cfg(not(unix))]
pub(super) fn enlarge() -> bool {
    false
}
