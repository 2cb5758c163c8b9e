//! The user's own compilers and interpreters, and how each language is started with them.

use super::process::{Launch, TIME_TO_BUILD};
use crate::session::{Build, End, Language, MEGABYTES, Run};
use crate::words::{Lang, say};
use std::ffi::OsString;
use std::path::Path;

macro_rules! harness {
    ($name:literal) => {
        ($name, include_str!(concat!("../../../harnesses/", $name)))
    };
}

pub(super) fn language_of(path: &Path) -> Option<Language> {
    Some(match &*path.extension()?.to_str()?.to_lowercase() {
        "py" => Language::Python,
        "cpp" | "cc" | "cxx" => Language::Cpp,
        "c" => Language::C,
        "java" => Language::Java,
        "js" | "cjs" | "mjs" => Language::Javascript,
        _ => return None,
    })
}

/// Writes the source into `folder`. Gives the way to start it, and the compiler's run if a harness
/// isn't to do the compiling.
pub(super) fn prepare(
    build: &Build,
    folder: &Path,
    lang: Lang,
) -> Result<(Launch, Option<Run>), String> {
    let bench = Bench { folder, lang };
    let source = build.file_name;
    bench.write(&[(source, &build.source)])?;
    let harness = |words: &[&str]| Launch { is_harness: true, ..bench.launch(words) };
    Ok(match build.language {
        Language::Python => {
            bench.write(&[harness!("harness.py")])?;
            let python = bench.find(&["python3", "python", "py"], &["-c", "print(f'')"])?;
            let launch = harness(&[python, "-X", "utf8", "harness.py", source]);
            (Launch { megabytes: Some(2 * MEGABYTES), ..launch }, None)
        }
        Language::Javascript => {
            bench.write(&[
                harness!("harness.mjs"),
                harness!("node-api.mjs"),
                harness!("node-streams.mjs"),
                harness!("node.mjs"),
            ])?;
            let heap = format!("--max-old-space-size={}", 2 * MEGABYTES);
            (harness(&[bench.find(&["node", "nodejs"], &["-v"])?, &heap, "node.mjs", source]), None)
        }
        Language::Java => {
            bench.write(&[harness!("Harness.java")])?;
            let quick = "-J-XX:TieredStopAtLevel=1";
            let compiled = bench.launch(&["javac", quick, "Harness.java"]).run("", TIME_TO_BUILD);
            match compiled.map_err(|_| say!(lang, checkNoTool, tools = "javac (JDK)"))? {
                Run { ending: End::Finished, .. } => {}
                Run { errors, .. } => {
                    return Err(say!(lang, checkToolFailed, tool = "javac", errors));
                }
            }
            let heap = format!("-Xmx{}m", 2 * MEGABYTES);
            (harness(&["java", &heap, "-XX:+UseSerialGC", "-cp", ".", "Harness", source]), None)
        }
        Language::C | Language::Cpp => {
            // Apple's and Microsoft's libraries lack this header, so ours is the last resort.
            bench.write(&[("include/bits/stdc++.h", harness!("stdc++.h").1)])?;
            let names = match build.language {
                Language::C => ["gcc", "clang", "cc"],
                _ => ["g++", "clang++", "c++"],
            };
            let name = format!("solution{}", std::env::consts::EXE_SUFFIX);
            // GCC quotes a line from the file that `#line` names, so the author's text must be there.
            let adapted = format!("adapted-{source}");
            bench.write(&[(&adapted, &build.source), (source, &build.original)])?;
            let own = [&adapted, "-o", &name, "-idirafter", "include", "-lm"];
            let compiler = bench
                .launch(&[&[bench.find(&names, &["--version"])?], &build.flags[..], &own].concat());
            let compiled =
                compiler.run("", TIME_TO_BUILD).map_err(|error| compiler.explain(&error, lang))?;
            let words = vec![folder.join(name).into()];
            (Launch { words, megabytes: Some(MEGABYTES), ..compiler }, Some(compiled))
        }
    })
}

struct Bench<'a> {
    folder: &'a Path,
    lang: Lang,
}

impl Bench<'_> {
    fn launch(&self, words: &[&str]) -> Launch {
        let words = words.iter().map(OsString::from).collect();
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

    /// The first of `names` that works. Being on the path isn't enough: Windows has a `python3`
    /// that only opens its store.
    fn find(&self, names: &[&'static str], probe: &[&str]) -> Result<&'static str, String> {
        let works = |name: &&&str| {
            let run = self.launch(&[&[**name], probe].concat()).run("", TIME_TO_BUILD);
            run.is_ok_and(|run| run.ending == End::Finished)
        };
        let missing = || say!(self.lang, checkNoTool, tools = names.join(", "));
        names.iter().find(works).copied().ok_or_else(missing)
    }
}
