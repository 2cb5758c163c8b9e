//! `marble-escape check FOLDER`: every program in it, one on each core.

use super::confinement::Confinement;
use super::csv_file::CsvFile;
use super::report::clean;
use super::workspace::language_of;
use super::{Options, Runner, child, cores, table};
use crate::cli::{Success, input, print, warn};
use i18n::{Lang, say};
use judge::clutter::is_clutter;
use judge::report::class::{Grade, csv};
use judge::{Language, Session, Settings, Verdict};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io, thread};
use unicode_normalization::UnicodeNormalization;

struct Submission {
    path: PathBuf,
    /// Within the folder that was named.
    name: String,
    language: Option<Language>,
}

pub(super) fn run(options: &Options, lang: Lang) -> Success {
    let mut submissions = Vec::new();
    for path in options.program.iter().map(Path::new) {
        let root = if path.is_dir() && options.program.len() == 1 { path } else { Path::new("") };
        // The shell's `class/*` names the clutter too.
        if path == root || language_of(path).is_some() || !is_cluttering(path) {
            collect(path, root, &mut submissions);
        }
    }
    submissions
        .retain(|file| file.language.is_some() || !file.name.to_lowercase().ends_with(".csv"));
    if submissions.iter().all(|submission| submission.language.is_none()) {
        return Err(say!(lang, classEmpty).into());
    }
    let table_path = options.csv.as_ref().and_then(Option::as_ref);
    let file = table_path.map(|path| CsvFile::new(path, lang)).transpose()?;
    // A file may be a link to somewhere outside its folder.
    let files = submissions.iter().map(|submission| submission.path.clone());
    let secrets: Vec<_> = options.program.iter().map(PathBuf::from).chain(files).collect();
    let confinement = (!options.unconfined).then(|| Confinement::new(&secrets));
    let confinement =
        confinement.transpose().map_err(|error| say!(lang, classNotConfined, error))?;

    child::end_on_interrupt();
    let grades = grade_all(&submissions, &Runner::new(options, confinement, 1, lang));
    let text = match table_path {
        None if options.csv.is_some() => csv(&grades, lang).trim_end_matches('\n').into(),
        _ if options.json => grades
            .iter()
            .map(|grade| serde_json::json!(grade).to_string())
            .collect::<Vec<_>>()
            .join("\n"),
        _ => table::describe(&grades, lang),
    };
    // The table comes first, so that a full disk doesn't lose it.
    let printed = print(text);
    match file {
        // Part of a class mustn't replace an earlier table of the whole.
        Some(file) if child::is_interrupted() => file.write_beside(&csv(&grades, lang))?,
        Some(file) => file.write(&csv(&grades, lang))?,
        None => {}
    }
    child::exit_if_interrupted();
    match printed {
        // A reader that has gone doesn't change the grades.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(grades.iter().all(|grade| grade.verdict == Some(Verdict::Accepted))),
    }
}

fn is_cluttering(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    is_clutter(&name, |marker| path.join(marker).exists())
}

/// What isn't a program is listed too, so that no student goes missing unseen.
fn collect(path: &Path, root: &Path, found: &mut Vec<Submission>) {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let mut inside: Vec<_> = entries.map(|entry| entry.path()).collect();
    let is_empty = inside.is_empty();
    inside.retain(|path| !is_cluttering(path));
    inside.sort();

    // Deeper down, a folder of nothing but clutter is a build's, such as Eclipse's `bin`.
    let may_be_student = path.parent() == Some(root) || root == Path::new("");
    // A link inside may lead in a circle.
    let is_link = path.is_symlink() && path != root;
    if is_empty || is_link || (inside.is_empty() && may_be_student) {
        // macOS spells a Hangul syllable as its separate letters, which Excel shows as such.
        let name = path.strip_prefix(root).unwrap_or(path).to_string_lossy().nfc().collect();
        // Reading a pipe may never end.
        let is_readable = path.is_file() || !path.exists();
        let language = if is_readable { language_of(path) } else { None };
        return found.push(Submission { path: path.into(), name, language });
    }
    for path in inside {
        collect(&path, root, found);
    }
}

fn grade_all(submissions: &[Submission], runner: &Runner) -> Vec<Grade> {
    let lang = runner.lang;
    let waiting = Mutex::new(submissions.iter().enumerate());
    let done = Mutex::new(HashMap::new());
    let work = || {
        while !child::is_interrupted() {
            let (index, submission) = waiting.lock().ok()?.next()?;
            let Submission { name, language, .. } = submission;
            let grade = grade(submission, runner)
                .unwrap_or_else(|reason| Grade::unjudged(name.clone(), *language, reason, lang));
            if child::is_interrupted() {
                return None;
            }
            let mut done = done.lock().ok()?;
            warn(clean(&format!(
                "[{}/{}] {name}: {}",
                done.len() + 1,
                submissions.len(),
                grade.title
            )));
            done.insert(index, grade);
        }
        Some(())
    };
    thread::scope(|scope| {
        for _ in 0..cores() {
            scope.spawn(work);
        }
    });
    let mut done = done.into_inner().unwrap_or_default();
    let grade_of = |(index, Submission { name, language, .. }): (usize, &Submission)| {
        let stopped = || Grade::unjudged(name.clone(), *language, say!(lang, classStopped), lang);
        done.remove(&index).unwrap_or_else(stopped)
    };
    submissions.iter().enumerate().map(grade_of).collect()
}

fn grade(
    Submission { path, name, language }: &Submission,
    runner: &Runner,
) -> Result<Grade, String> {
    let Runner { options, lang, .. } = *runner;
    let language = language.ok_or_else(|| {
        if path.is_dir() { say!(lang, classNotEntered) } else { say!(lang, classNotProgram) }
    })?;
    let settings = options.settings(Some((language, input::read(Some(path), lang)?)));
    let mut session = Session::new(Settings { wants_findings: false, ..settings });
    runner.drive(&mut session, |_| {})?;
    Ok(Grade::new(name.clone(), &session.evidence(), &options.site, lang))
}
