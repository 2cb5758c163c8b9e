//! Building a source in a temporary folder, and how each language is then started.

use super::confinement::Confinement;
use super::meter::Allowance;
use super::process::Launch;
use super::toolchain::{self, Toolchain, fill};
use i18n::{Lang, say};
use judge::{Build, End, Language, Run};
use std::ffi::OsString;
use std::io;
use std::path::Path;
use tempfile::TempDir;

pub(super) fn language_of(path: &Path) -> Option<Language> {
    Language::from_extension(path.extension()?.to_str()?)
}

/// A program that is ready to run.
pub(super) struct Program {
    pub(super) alone: Launch,
    pub(super) harness: Option<Launch>,
}

impl Program {
    pub(super) fn run_alone(&self, input: &str, allowance: Allowance) -> io::Result<Run> {
        let mut run = self.alone.run(input, allowance)?;
        // A checked build prints its stack when it aborts.
        if let Some((errors, stack)) = run.errors.rsplit_once("\n\u{2}") {
            let addresses = stack.split_whitespace().filter(|word| word.starts_with("0x"));
            let words = ["addr2line", "-i", "-s", "-e", "solution"].into_iter().chain(addresses);
            let locator = Launch { words: words.map(Into::into).collect(), ..self.alone.clone() };
            let lines = locator.run("", Allowance::FOR_TOOLS).unwrap_or_default().output;
            run.errors = format!("{errors}\n{lines}");
        }
        Ok(run)
    }
}

/// The temporary folder in which a source is built and run.
pub(super) struct Workspace {
    folder: TempDir,
    toolchain: Toolchain,
    confinement: Option<Confinement>,
    lang: Lang,
}

impl Workspace {
    pub(super) fn new(
        language: Language,
        toolchain: Toolchain,
        confinement: Option<&Confinement>,
        lang: Lang,
    ) -> Result<Self, String> {
        let folder = tempfile::tempdir().map_err(|error| say!(lang, checkNoFolder, error))?;
        let confinement = confinement.map(|confinement| confinement.allowing(&toolchain.files));
        let workspace = Self { folder, toolchain, confinement, lang };
        // Or a tool that confinement has broken would be taken for the program's fault.
        if workspace.confinement.is_some() {
            let tool = &workspace.toolchain.tool;
            let surroundings = workspace.launch([tool]);
            toolchain::probe(tool, language, workspace.folder.path(), surroundings, lang)?;
        }
        Ok(workspace)
    }

    /// Gives the compiler's run too, unless a harness is to do the compiling.
    pub(super) fn prepare(&self, build: &Build) -> Result<(Program, Option<Run>), String> {
        if !build.language.is_compiled() {
            return Ok((self.interpret(build)?, None));
        }
        let name = format!("solution{}", std::env::consts::EXE_SUFFIX);
        let compiled = self.compile(build, &name)?;
        let path = self.folder.path().join(name);
        make_executable(&path);
        Ok((Program { alone: self.launch([path]), harness: None }, Some(compiled)))
    }

    fn interpret(&self, build: &Build) -> Result<Program, String> {
        let local = &build.language.local;
        self.write(&build.file_name, &build.source)?;
        for name in &local.harness {
            self.write(name, Language::harness_file(name).unwrap_or_default())?;
        }
        if !local.setup.is_empty() {
            let Run { ending, errors, .. } = self.call_tool(&local.setup)?;
            if ending != End::Finished {
                let tool = self.toolchain.tool.display();
                return Err(say!(self.lang, checkToolFailed, tool, errors));
            }
        }
        let launch = |command: &[String]| {
            let megabytes = build.language.megabytes.to_string();
            let words = command.iter().map(|word| word.replace("{megabytes}", &megabytes));
            let words = words.map(|word| fill(&word, &self.toolchain.home));
            self.launch(words.chain([build.file_name.clone()]))
        };
        Ok(Program {
            alone: launch(local.alone.as_ref().unwrap_or(&local.command)),
            harness: Some(launch(&local.command)),
        })
    }

    fn compile(&self, build: &Build, program_name: &str) -> Result<Run, String> {
        let adapted = format!("adapted-{}", build.file_name);
        self.write(&adapted, &build.source)?;
        // GCC quotes a line from the file that `#line` names, so the author's text must be there.
        self.write(&build.file_name, &build.original)?;
        // Apple's and Microsoft's libraries lack this header, so ours is the last resort.
        self.write(
            "include/bits/stdc++.h",
            Language::harness_file("stdc++.h").unwrap_or_default(),
        )?;

        let mut arguments: Vec<&str> = build.flags.iter().map(String::as_str).collect();
        arguments.extend([&adapted, "-idirafter", "include"]);
        let Some(checks) = build.checks else {
            arguments.extend(["-o", program_name, "-lm"]);
            return self.call_tool(&arguments);
        };
        self.write("checks.c", checks)?;
        arguments.extend(["-g1", "-c", "-o", "a.o"]);
        let compiled = self.call_tool(&arguments)?;
        if compiled.ending != End::Finished {
            return Ok(compiled);
        }
        // With fixed addresses, a stack can be looked up as it is.
        let fixed = if cfg!(target_os = "linux") { "-no-pie" } else { "-w" };
        self.call_tool(&["a.o", "checks.c", "-w", fixed, "-o", program_name, "-lm"])
    }

    fn call_tool(&self, arguments: &[impl AsRef<str>]) -> Result<Run, String> {
        let mut launch = self.launch([&self.toolchain.tool]);
        launch.words.extend(arguments.iter().map(|word| word.as_ref().into()));
        launch.run("", Allowance::FOR_TOOLS).map_err(|error| launch.explain(&error, self.lang))
    }

    fn launch(&self, words: impl IntoIterator<Item: Into<OsString>>) -> Launch {
        Launch {
            words: words.into_iter().map(Into::into).collect(),
            folder: Some(self.folder.path().into()),
            confinement: self.confinement.clone(),
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        let path = self.folder.path().join(name);
        let folder = path.parent().unwrap_or(self.folder.path());
        let written = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, text));
        written.map_err(|error| say!(self.lang, checkNoFolder, error))
    }
}

/// A confined linker may not change a file's mode.
#[cfg(unix)]
fn make_executable(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    if path.symlink_metadata().is_ok_and(|found| found.is_file()) {
        let _ = std::fs::set_permissions(path, PermissionsExt::from_mode(0o700));
    }
}

#[cfg(not(unix))]
fn make_executable(_: &Path) {}
