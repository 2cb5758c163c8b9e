//! Getting a source ready to run. C and C++ are made to compile as the real judge's GCC 11 would have them.

mod c;
mod code;
mod headers;

pub(crate) use c::CProgram;

use crate::{End, Language, Note, Platform, Run, Runner};
use serde::Serialize;
use tsify::Tsify;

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
    /// A C source to link in. `flags` then turn on sanitizers, and it takes the place of their library.
    pub checks: Option<&'static str>,
}

pub(crate) enum Built {
    Failed,
    InHarness,
    Compiled(CProgram),
}

pub(crate) fn normalised(source: &str) -> String {
    source.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

pub(crate) async fn build(
    runner: &Runner,
    language: Language,
    source: &str,
    platform: Platform,
) -> Built {
    let source = normalised(source);
    let (result, built) = if language.is_compiled() {
        let mut program = CProgram::new(source, language, platform);
        let result = compile(runner, &mut program).await;
        program.notes(&result).into_iter().for_each(|note| runner.evidence().remark(note));
        runner.evidence().has_narrow_long = platform == Platform::Browser && program.uses_long();
        (result, Built::Compiled(program))
    } else {
        let file_name = language.file_name.clone();
        let original = source.clone();
        let build = Build { language, file_name, source, original, flags: vec![], checks: None };
        (runner.build(build).await, Built::InHarness)
    };
    if result.ending == End::Finished {
        return built;
    }
    runner.evidence().failed_build = Some(Run { errors: headers::tidy(&result.errors), ..result });
    Built::Failed
}

async fn compile(runner: &Runner, program: &mut CProgram) -> Run {
    if let Some(errors) = program.lack_of_main() {
        return Run { ending: End::Crashed, errors, ..Default::default() };
    }
    let mut result = runner.build(program.plain()).await;
    while result.ending != End::Finished && program.mend(&result.errors) {
        result = runner.build(program.plain()).await;
    }
    if let Some(names) = program.renamed() {
        // A name such as `size` can't be renamed, but it came into `std` only with C++17.
        if result.ending != End::Finished
            && let Some(older) = program.in_older_standard()
        {
            let retry = runner.build(older.plain()).await;
            if retry.ending == End::Finished {
                *program = older;
                result = retry;
            }
        }
        runner.evidence().remark(Note::NameClash(names));
    }
    result
}
