//! The user's own compilers and interpreters, and how each language is started with them.

use super::process::{Launch, TIME_TO_BUILD};
use i18n::{Lang, say};
use judge::{Build, End, Language, Run};
use std::ffi::OsString;
use std::path::Path;

pub(super) fn language_of(path: &Path) -> Option<Language> {
    Language::from_extension(path.extension()?.to_str()?)
}

/// Writes the source into `folder`. Gives the way to start it, and the compiler's run if a harness
/// isn't to do the compiling.
pub(super) fn prepare(
    build: &Build,
    folder: &Path,
    lang: Lang,
) -> Result<(Launch, Option<Run>), String> {
    let workspace = Workspace { folder, lang };
    if build.language.is_compiled() {
        workspace.compile(build).map(|(launch, compiled)| (launch, Some(compiled)))
    } else {
        Ok((workspace.harness(build)?, None))
    }
}

struct Workspace<'a> {
    folder: &'a Path,
    lang: Lang,
}

impl Workspace<'_> {
    fn harness(&self, Build { language, file_name, source, .. }: &Build) -> Result<Launch, String> {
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
        let limits_itself = local.arguments.iter().any(|word| word.contains("{megabytes}"));
        let arguments =
            local.arguments.iter().map(|word| word.replace("{megabytes}", &megabytes.to_string()));
        let words = [self.find(*language)?].into_iter().chain(arguments).chain([file_name.clone()]);
        Ok(Launch {
            is_harness: true,
            megabytes: (!limits_itself).then_some(megabytes),
            ..self.launch(words)
        })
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
        let own = [&adapted, "-o", &name, "-idirafter", "include", "-lm"].map(String::from);
        let compiler =
            self.launch([&[self.find(build.language)?], &build.flags[..], &own].concat());
        let compiled =
            compiler.run("", TIME_TO_BUILD).map_err(|error| compiler.explain(&error, self.lang))?;
        let (words, megabytes) =
            (vec![self.folder.join(name).into()], Some(build.language.megabytes));
        Ok((Launch { words, megabytes, ..compiler }, compiled))
    }

    fn launch(&self, words: impl IntoIterator<Item: Into<OsString>>) -> Launch {
        let words = words.into_iter().map(Into::into).collect();
        Launch { words, folder: Some(self.folder.into()), ..Default::default() }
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
        let local = &language.local;
        let works = |&name: &&String| {
            let run = self.launch([name].into_iter().chain(&local.probe)).run("", TIME_TO_BUILD);
            run.is_ok_and(|run| run.ending == End::Finished)
        };
        let missing = || say!(self.lang, checkNoTool, tools = local.tools.join(", "));
        local.tools.iter().find(works).cloned().ok_or_else(missing)
    }
}
