//! Telling source files and folders from a command, among the words after `check`.

use super::tools::language_of;
use std::ffi::OsString;
use std::path::Path;

fn is_submission(word: &OsString) -> bool {
    language_of(Path::new(word)).is_some() || Path::new(word).is_dir()
}

/// Whether the words name things to judge. After `--`, even `./sol.py` is a command.
pub(super) fn are_submissions(words: &[OsString]) -> bool {
    words.iter().all(is_submission) && std::env::args_os().all(|word| word != "--")
}

/// Flags may follow source files, though after a command they are the command's own.
pub(in crate::cli) fn move_sources_last(arguments: &mut Vec<OsString>) {
    let is_flag = |word: &OsString| word.to_string_lossy().starts_with("--") && word != "--";
    let (mut at, mut sources) = (2, Vec::new());
    while let Some(word) = arguments.get(at) {
        let names_table = |next: &OsString| {
            Path::new(next).extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"))
        };
        if word == "--csv" && arguments.get(at + 1).is_some_and(names_table) {
            let path = arguments.remove(at + 1);
            arguments[at].extend([OsString::from("="), path]);
        } else if is_flag(word) {
            let stands_alone = ["--json", "--all", "--csv"].iter().any(|flag| word == flag)
                || word.to_string_lossy().contains('=');
            at += if stands_alone { 1 } else { 2 };
        } else if is_submission(word) {
            sources.push(arguments.remove(at));
        } else {
            break;
        }
    }
    let end = at.min(arguments.len());
    arguments.splice(end..end, sources);
}
