//! The user's own compilers and interpreters, and how each language is started with them.

use super::confinement::Confinement;
use super::process::{Launch, TIME_TO_BUILD};
use i18n::{Lang, say};
use judge::{Build, End, Language, Run};
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

pub(super) fn language_of(path: &Path) -> Option<Language> {
    Language::from_extension(path.extension()?.to_str()?)
}

/// A program that is ready to run.
pub(super) struct Program {
    pub(super) alone: Launch,
    pub(super) harness: Option<Launch>,
}

impl Program {
    pub(super) fn run_alone(&self, input: &str, limit: Duration) -> io::Result<Run> {
        let mut run = self.alone.run(input, limit)?;
        // A checked build prints its stack when it aborts.
        if let Some((errors, stack)) = run.errors.rsplit_once("\n\u{2}") {
            let addresses = stack.split_whitespace().filter(|word| word.starts_with("0x"));
            let words = ["addr2line", "-i", "-s", "-e", "solution"].into_iter().chain(addresses);
            let locator = Launch { words: words.map(Into::into).collect(), ..self.alone.clone() };
            let lines = locator.run("", TIME_TO_BUILD).unwrap_or_default().output;
            run.errors = format!("{errors}\n{lines}");
        }
        Ok(run)
    }
}

/// The temporary folder in which a source is built and run.
pub(super) struct Workspace<'a> {
    pub(super) folder: &'a Path,
    pub(super) wants_pypy: bool,
    pub(super) confinement: Option<Confinement>,
    pub(super) lang: Lang,
}

impl Workspace<'_> {
    /// Gives the compiler's run too, unless a harness is to do the compiling.
    pub(super) fn prepare(mut self, build: &Build) -> Result<(Program, Option<Run>), String> {
        let tools = self.tools(build.language);
        self.confinement = self.confinement.map(|it| it.with_tools(tools.iter()));
        if build.language.is_compiled() {
            let (alone, compiled) = self.compile(build)?;
            return Ok((Program { alone, harness: None }, Some(compiled)));
        }
        Ok((self.interpret(build)?, None))
    }

    fn interpret(
        &self,
        Build { language, file_name, source, .. }: &Build,
    ) -> Result<Program, String> {
        let local = &language.local;
        self.write(&[(file_name, source)])?;
        for name in &local.harness {
            self.write(&[(name, Language::harness_file(name).unwrap_or_default())])?;
        }
        if let Some(tool) = local.setup.first() {
            let set_up = self.launch(&local.setup).run("", TIME_TO_BUILD);
            let Run { ending, errors, .. } =
                set_up.map_err(|_| say!(self.lang, checkNoTool, tools = tool))?;
            if ending != End::Finished {
                return Err(say!(self.lang, checkToolFailed, tool, errors));
            }
        }
        let megabytes = language.megabytes;
        // Such a runtime needs room beyond its heap.
        let limits_itself = local.arguments.iter().any(|word| word.contains("{megabytes}"));
        let tool = self.find(*language)?;
        let launch = |arguments: &[String]| {
            let filled =
                arguments.iter().map(|it| it.replace("{megabytes}", &megabytes.to_string()));
            let words = [tool.clone()].into_iter().chain(filled).chain([file_name.clone()]);
            Launch {
                megabytes: Some(megabytes * if limits_itself { 4 } else { 1 }),
                ..self.launch(words)
            }
        };
        let alone = launch(local.alone.as_ref().unwrap_or(&local.arguments));
        Ok(Program { alone, harness: Some(launch(&local.arguments)) })
    }

    fn compile(&self, build: &Build) -> Result<(Launch, Run), String> {
        let (adapted, name) = (
            format!("adapted-{}", build.file_name),
            format!("solution{}", std::env::consts::EXE_SUFFIX),
        );
        self.write(&[
            (&adapted, &build.source),
            // GCC quotes a line from the file that `#line` names, so the author's text must be there.
            (&build.file_name, &build.original),
            // Apple's and Microsoft's libraries lack this header, so ours is the last resort.
            ("include/bits/stdc++.h", Language::harness_file("stdc++.h").unwrap_or_default()),
        ])?;
        let compiler = self.find(build.language)?;
        let call = |flags: &[String], words: &[&str]| {
            let words = flags.iter().map(String::as_str).chain(words.iter().copied());
            let launch = self.launch([&*compiler].into_iter().chain(words));
            launch.run("", TIME_TO_BUILD).map_err(|error| launch.explain(&error, self.lang))
        };
        let source = [&*adapted, "-idirafter", "include"];
        let compiled = match build.checks {
            None => call(&build.flags, &[&source[..], &["-o", &name, "-lm"]].concat())?,
            Some(checks) => {
                self.write(&[("checks.c", checks)])?;
                let compiled =
                    call(&build.flags, &[&source[..], &["-g1", "-c", "-o", "a.o"]].concat())?;
                // With fixed addresses, a stack can be looked up as it is.
                let fixed = if cfg!(target_os = "linux") { "-no-pie" } else { "-w" };
                let link = || call(&[], &["a.o", "checks.c", "-w", fixed, "-o", &name, "-lm"]);
                if compiled.ending == End::Finished { link()? } else { compiled }
            }
        };
        let path = self.folder.join(name);
        // A confined linker may not change a file's mode.
        #[cfg(unix)]
        if path.symlink_metadata().is_ok_and(|found| found.is_file()) {
            let _ = std::fs::set_permissions(
                &path,
                std::os::unix::fs::PermissionsExt::from_mode(0o700),
            );
        }
        Ok((Launch { megabytes: Some(build.language.megabytes), ..self.launch([path]) }, compiled))
    }

    fn tools(&self, language: Language) -> Vec<String> {
        let is_on_pypy = self.wants_pypy && !language.local.pypy.is_empty();
        if is_on_pypy { &language.local.pypy } else { &language.local.tools }.clone()
    }

    fn launch(&self, words: impl IntoIterator<Item: Into<OsString>>) -> Launch {
        let words = words.into_iter().map(Into::into).collect();
        let (folder, confinement) = (Some(self.folder.into()), self.confinement.clone());
        Launch { words, folder, confinement, megabytes: None }
    }

    fn write(&self, files: &[(&str, &str)]) -> Result<(), String> {
        let write = |(name, text): &(&str, &str)| {
            let path = self.folder.join(name);
            path.parent().map(std::fs::create_dir_all).transpose()?;
            std::fs::write(path, text)
        };
        files.iter().try_for_each(write).map_err(|error| say!(self.lang, checkNoFolder, error))
    }

    /// The first of its tools that works. Being on the path isn't enough: Windows has a `python3`
    /// that only opens its store.
    fn find(&self, language: Language) -> Result<String, String> {
        let (local, tools) = (&language.local, self.tools(language));
        let works = |&name: &&String| {
            let run = self.launch([name].into_iter().chain(&local.probe)).run("", TIME_TO_BUILD);
            run.is_ok_and(|run| run.ending == End::Finished)
        };
        let missing = || say!(self.lang, checkNoTool, tools = tools.join(", "));
        tools.iter().find(works).cloned().ok_or_else(missing)
    }
}
