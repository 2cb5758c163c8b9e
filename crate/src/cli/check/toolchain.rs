//! Finding the user's own compiler or interpreter for a language, and the files that it needs.

use super::meter::Allowance;
use super::process::Launch;
use i18n::{Lang, say};
use judge::{End, Language};
use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// What a compiler's probe compiles. An interpreter's doesn't read it.
const EMPTY_PROGRAM: &str = "int main(void) { return 0; }\n";

#[derive(Clone)]
pub(super) struct Toolchain {
    /// The compiler or the interpreter itself, and not a launcher that picks one.
    pub(super) tool: PathBuf,
    /// The first path that its probe printed, which its language's commands may name.
    pub(super) home: PathBuf,
    /// All that it reads.
    pub(super) files: Vec<PathBuf>,
}

/// Each language's toolchain, which is looked for once however many programs need it.
pub(super) struct Toolchains {
    wants_pypy: bool,
    lang: Lang,
    found: Mutex<HashMap<String, Result<Toolchain, String>>>,
}

impl Toolchains {
    pub(super) fn new(wants_pypy: bool, lang: Lang) -> Self {
        Self { wants_pypy, lang, found: Mutex::default() }
    }

    pub(super) fn get(&self, language: Language) -> Result<Toolchain, String> {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        found.entry(language.id.clone()).or_insert_with(|| self.find(language)).clone()
    }

    /// The first of its tools that works. Being on the path isn't enough: Windows has a `python3`
    /// that only opens its store.
    fn find(&self, language: Language) -> Result<Toolchain, String> {
        let local = &language.local;
        let is_on_pypy = self.wants_pypy && !local.pypy.is_empty();
        let names = if is_on_pypy { &local.pypy } else { &local.tools };
        let scratch = tempfile::tempdir().map_err(|error| say!(self.lang, checkNoFolder, error))?;
        let mut first_failure = None;
        for tool in names.iter().flat_map(which::which) {
            // A launcher may choose by the user's folder and variables, so the probe has those.
            match probe(&tool, language, scratch.path(), Launch::default(), self.lang) {
                Ok(printed) => return Ok(Toolchain::new(tool, language, &printed)),
                Err(failure) => first_failure = first_failure.or(Some(failure)),
            }
        }
        Err(first_failure.unwrap_or_else(|| say!(self.lang, checkNoTool, tools = names.join(", "))))
    }
}

impl Toolchain {
    fn new(tool: PathBuf, language: Language, printed: &str) -> Self {
        let lists = language.paths_in_probe(printed);
        let paths = lists.into_iter().flat_map(std::env::split_paths);
        let mut files: Vec<_> = paths.filter(|path| path.is_absolute() && path.exists()).collect();
        let home = files.first().cloned();
        let own_tool = home.as_deref().zip(language.local.tool_itself.as_deref());
        let tool = own_tool.map_or(tool, |(home, template)| fill(template, home).into());
        files.push(tool.clone());
        Self { tool, home: home.unwrap_or_default(), files }
    }
}

/// A word of one of the commands in `languages.json`.
pub(super) fn fill(template: &str, home: &Path) -> String {
    template.replace("{home}", &home.to_string_lossy())
}

/// Has `tool` show that it works, in `surroundings`. Gives all that it printed, or its complaint.
pub(super) fn probe(
    tool: &Path,
    language: Language,
    scratch: &Path,
    surroundings: Launch,
    lang: Lang,
) -> Result<String, String> {
    let arguments = language.local.probe.iter();
    let arguments = arguments.map(|word| word.replace("{scratch}", &scratch.to_string_lossy()));
    let words = [tool.into()].into_iter().chain(arguments.map(Into::into)).collect();
    let run = Launch { words, ..surroundings }.run(EMPTY_PROGRAM, Allowance::FOR_TOOLS);
    let errors = match run {
        Ok(run) if run.ending == End::Finished => return Ok(run.output + "\n" + &run.errors),
        Ok(run) => last_lines(&format!("{}\n{}", run.errors.trim_end(), run.status)),
        // The file is there, so what is missing is the interpreter that its first line names.
        Err(error) if error.kind() == ErrorKind::NotFound => format!("#! {error}"),
        Err(error) => error.to_string(),
    };
    Err(say!(lang, checkProbeFailed, tool = tool.display(), errors))
}

/// A compiler's probe lists its whole configuration before the error.
fn last_lines(text: &str) -> String {
    const KEPT: usize = 6;
    let lines: Vec<_> = text.trim().lines().collect();
    lines[lines.len().saturating_sub(KEPT)..].join("\n")
}
