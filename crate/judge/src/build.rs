//! Getting a source to compile as its author's compiler would have it.

use super::{End, Language, Note, Runner};
use regex_lite::Regex;
use serde::Serialize;
use tsify::Tsify;

const HABITS: &str = include_str!("../harnesses/habits.h");

/// What a runner is asked to compile, or to load into its harness.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Build {
    #[tsify(type = "string")]
    pub language: Language,
    pub file_name: String,
    pub source: String,
    /// Before anything was added to it.
    #[serde(skip)]
    pub original: String,
    /// For GCC and clang alike.
    pub flags: Vec<String>,
}

/// Returns whether the program can be run.
pub(super) async fn build(runner: &Runner, language: Language, source: &str) -> bool {
    let source = source.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    let original = &source;
    let attempt = async |source: &str, standard: &Option<String>| {
        let (source, flags) = match standard {
            Some(standard) => {
                let flags = [&format!("-std={standard}"), "-O2", "-DONLINE_JUDGE", "-DBOJ"];
                (with_habits(source, language), flags.map(String::from).into())
            }
            None => (source.into(), Vec::new()),
        };
        let (file_name, original) = (language.file_name.clone(), original.clone());
        runner.build(Build { language, file_name, original, source, flags }).await
    };
    let standard = &language.standard;
    let mut result = attempt(&source, standard).await;

    let names = if language.is_compiled() { clashes(&result.errors, language) } else { Vec::new() };
    if !names.is_empty() {
        let mut retry = attempt(&renamed(&source, &names), standard).await;
        // A name such as `size` can't be renamed, but it came into `std` only with C++17.
        if retry.ending != End::Finished && language.older_standard.is_some() {
            let older = attempt(&source, &language.older_standard).await;
            retry = if older.ending == End::Finished { older } else { retry };
        }
        runner.evidence().remark(Note::NameClash(names.join(", ")));
        result = retry;
    }
    if language.is_compiled()
        && let Some(name) = visual_studio_call(&source)
    {
        runner.evidence().remark(Note::VisualStudio(name));
    }
    let is_built = result.ending == End::Finished;
    runner.evidence().failed_build = (!is_built).then_some(result);
    is_built
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our own patterns are valid")
}

/// Strings go too, since one may hold what looks like a comment.
fn without_comments(source: &str) -> String {
    pattern(r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#)
        .replace_all(source, " ")
        .into()
}

fn visual_studio_call(source: &str) -> Option<String> {
    let code = without_comments(source);
    let call = pattern(r"\b(scanf_s|printf_s|freopen_s|fopen_s)\s*\(").captures(&code)?;
    (!source.contains(&format!("define {}", &call[1]))).then(|| call[1].into())
}

/// The stand-ins include headers of their own, so only a source that needs them gets them.
fn with_habits(source: &str, language: Language) -> String {
    let code = without_comments(source);
    let uses = |names: &str| pattern(&format!(r"\b({names})\b")).is_match(&code);
    let streams = if uses("[io]fstream") { "#define JUDGE_FILE_STREAMS\n" } else { "" };
    let is_needed = uses("f(re)?open(_s)?|scanf_s|printf_s|system|[io]fstream");
    let habits = if is_needed { HABITS } else { "" };
    format!("{streams}{habits}#line 1 \"{}\"\n{source}\n", language.file_name)
}

/// The program's own names that the library has too, as `visit` or `y1`. Which names those are
/// depends on the compiler, so the author's may well have allowed them.
fn clashes(errors: &str, language: Language) -> Vec<String> {
    let clash = pattern(concat!(
        r"reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind",
        r"|(\w+)[\[\]\d ]*' redeclared as different kind",
    ));
    // The other declaration must be the library's, or the clash is the program's own fault.
    let in_library = |line: &str| line.contains("note: ") && !line.contains(&language.file_name);
    let (lines, mut names) = (errors.lines().collect::<Vec<_>>(), Vec::new());
    for (at, line) in lines.iter().enumerate() {
        let Some(found) = clash.captures(line) else { continue };
        let mut notes = lines[at + 1..].iter().take_while(|line| !line.contains("error: "));
        if notes.any(|line| in_library(line)) {
            names.extend(found.iter().skip(1).flatten().map(|name| name.as_str().to_owned()));
        }
    }
    names.sort();
    names.dedup();
    names
}

/// Renames by macro after the last `#include`, so that errors still quote the author's own lines.
fn renamed(source: &str, names: &[String]) -> String {
    let end = pattern(r"(?m)^\s*#\s*include.*\n").find_iter(source).last().map_or(0, |m| m.end());
    let (includes, rest) = source.split_at(end);
    let macros: String = names.iter().map(|name| format!("#define {name} {name}_\n")).collect();
    format!("{includes}{macros}#line {}\n{rest}", includes.lines().count() + 1)
}
