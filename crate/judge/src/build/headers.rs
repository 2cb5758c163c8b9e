//! Which of the library's names a C++ source would have under GCC 11.
//!
//! A header brings in others, and which ones differs from library to library. So a name that GCC 11
//! wouldn't give is hidden by a macro, and one that only it would give gets its header.

use super::code::{Code, pattern};
use serde::Deserialize;
use std::sync::LazyLock;

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../gcc-headers.json")).expect("the table is valid")
});
const HIDDEN: &str = "_not_included";

/// Each string is a list of words.
#[derive(Deserialize)]
struct Table {
    headers: String,
    groups: Vec<Group>,
}

#[derive(Deserialize)]
struct Group {
    /// The header that the standard puts these names in.
    home: String,
    names: String,
    /// Every header that gives them.
    givers: String,
}

fn lists(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

/// Each name of the table that the source uses, with its home and whether GCC 11 may give it.
fn used(code: &Code) -> Vec<(&'static str, &'static str, bool)> {
    let included = code.headers();
    let words: std::collections::HashSet<_> =
        code.bare.split(|ch: char| !ch.is_alphanumeric() && ch != '_').collect();
    let may_give = |group: &Group| {
        included.iter().any(|header| lists(&group.givers, header) || !lists(&TABLE.headers, header))
    };
    let of_group = |group: &'static Group| {
        let names = group.names.split(' ').filter(|name| words.contains(name));
        names.map(move |name| (name, &*group.home, may_give(group)))
    };
    TABLE.groups.iter().flat_map(of_group).collect()
}

/// Lines for after the includes. The program's own use of such a name is renamed throughout, which is harmless.
pub(super) fn hiding(code: &Code) -> String {
    let includes = &code.bare[..code.end_of_includes()];
    let can_be_renamed = |name: &str| {
        let is_member = code.has(&format!(r"(\.|->|(>|[^d\s:(=,;{{])\s*::)\s*{name}\b"));
        let is_declared_early = pattern(&format!(r"\b{name}\b")).is_match(includes);
        !is_member && !is_declared_early && !code.uses("extern")
    };
    let lacking =
        used(code).into_iter().filter(|&(name, _, is_given)| !is_given && can_be_renamed(name));
    lacking.map(|(name, ..)| format!("#undef {name}\n#define {name} {name}{HIDDEN}\n")).collect()
}

/// A hidden name that the compiler couldn't find, and its header.
pub(super) fn missing(code: &Code, errors: &str) -> Option<(&'static str, &'static str)> {
    let is_unknown =
        pattern("error: .*(undeclared|not declared|named|not name|not a member|unknown)");
    let first = errors.lines().find(|line| line.contains("error: "))?;
    if !is_unknown.is_match(first) {
        return None;
    }
    let quoted = first.split('\'').nth(1)?;
    let name = quoted.strip_suffix(HIDDEN).unwrap_or(quoted);
    let found = used(code).into_iter().find(|&(used, _, is_given)| used == name && !is_given)?;
    Some((found.0, found.1))
}

/// The headers of names that GCC 11 would have given, and that this compiler complains of.
pub(super) fn wanted(code: &Code, errors: &str) -> Vec<&'static str> {
    let included = code.headers();
    let is_wanted = |&(name, home, is_given): &(&str, &str, bool)| {
        let complaint = pattern(&format!(r"error: .*'(std::)?{name}\b"));
        is_given && !included.contains(&home) && complaint.is_match(errors)
    };
    used(code).into_iter().filter(is_wanted).map(|(_, home, _)| home).collect()
}

/// A compiler's complaints, without what is about our own additions.
pub(super) fn tidy(errors: &str) -> String {
    let about_hiding =
        pattern(&format!(r".*note: expanded from macro.*\n.*{HIDDEN}.*\n.*\n|.*-Wno-.*\n"));
    about_hiding.replace_all(errors, "").replace(HIDDEN, "")
}
