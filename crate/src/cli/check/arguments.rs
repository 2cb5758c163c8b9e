//! Telling source files and folders from a command, among the words after `check`.

use super::workspace::language_of;
use std::ffi::OsString;
use std::path::Path;

fn is_submission(word: &OsString) -> bool {
    language_of(Path::new(word)).is_some() || Path::new(word).is_dir()
}

/// Whether the words name things to judge, though `class/*` may bring other files too. After `--`,
/// even `./sol.py` is a command.
pub(super) fn are_submissions(words: &[OsString]) -> bool {
    let is_led = words.first().is_some_and(is_submission)
        || words.iter().filter(|word| is_submission(word)).count() > 1;
    is_led && stray(words).is_none() && std::env::args_os().all(|word| word != "--")
}

/// The first word that names no file.
pub(super) fn stray(words: &[OsString]) -> Option<&OsString> {
    words.iter().find(|word| !is_submission(word) && !Path::new(word).exists())
}

/// Flags may follow source files, though after a command they are the command's own.
pub(in crate::cli) fn move_sources_last(arguments: &mut Vec<OsString>) {
    let mut flags = Vec::new();
    let mut names = Vec::new();
    let mut words = arguments[2..].iter().cloned().peekable();
    let is_table = |next: &OsString| {
        Path::new(next).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
    };
    while let Some(mut word) = words.next() {
        if !word.to_string_lossy().starts_with("--") {
            names.push(word);
            continue;
        }
        if let Some(path) = words.next_if(|next| word == "--csv" && is_table(next)) {
            word.extend([OsString::from("="), path]);
        }
        let stands_alone =
            ["--json", "--all", "--csv", "--pypy", "--unconfined", "--help", "--version"]
                .iter()
                .any(|flag| word == *flag)
                || word.to_string_lossy().contains('=');
        flags.push(word);
        flags.extend(words.next_if(|_| !stands_alone));
    }
    // A stray word after `--csv` is more likely meant for the table than for a command.
    let wants_table =
        flags.iter().any(|flag| flag == "--csv") && flags.iter().all(|flag| flag != "--");
    if are_submissions(&names) || (wants_table && names.first().is_some_and(is_submission)) {
        arguments.splice(2.., flags.into_iter().chain(names));
    }
}
