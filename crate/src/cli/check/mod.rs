//! `marble-escape check`: runs the judge's session on a source file, a command or a class.

mod arguments;
mod child;
mod class;
mod confinement;
mod csv_file;
mod pool;
mod process;
mod progress;
mod report;
mod stopwatch;
mod table;
mod tools;

pub(super) use arguments::move_sources_last;

use super::{Success, cores, input, print, problem_numbers};
use confinement::Confinement;
use i18n::{Lang, say};
use judge::report::Report;
use judge::{
    Language, PATIENCE, PATIENCE_AFTER_FAILURE, Plan, Platform, Request, Session, Settings, Task,
    Verdict,
};
use pool::Pool;
use process::Launch;
use progress::Progress;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tools::{Program, Workspace};

const COMMAND_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(long, value_name = "N", default_value = "13460", value_parser = task)]
    problem: Task,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE", num_args = 0..=1, require_equals = true)]
    csv: Option<Option<PathBuf>>,
    #[arg(long, value_name = "N", default_value_t = Plan::default().random as u32)]
    random: u32,
    #[arg(long, value_name = "N", default_value_t = Plan::default().seed)]
    seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[arg(long)]
    all: bool,
    #[arg(long)]
    pypy: bool,
    #[arg(long)]
    unconfined: bool,
    #[arg(long, value_name = "URL", default_value = "http://localhost:8000/")]
    site: String,
    #[arg(trailing_var_arg = true)]
    program: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f32).ok_or("0.001 … 3600")
}

fn task(name: &str) -> Result<Task, String> {
    Task::from_name(name).ok_or_else(|| format!("tilt, {}", problem_numbers()))
}

impl Options {
    /// `source` is `None` for a command.
    fn settings(&self, source: Option<(Language, String)>) -> Settings {
        let usual_limit = source.as_ref().map_or(COMMAND_TIMEOUT, |source| source.0.time_limit());
        // A command is started once for each board, so it gets fewer of them and no hurry.
        let per_group = if source.is_some() { Plan::default().per_group } else { 0 };
        Settings {
            task: self.problem,
            plan: Plan { per_group, random: self.random as usize, seed: self.seed },
            limit: self.timeout.unwrap_or(usual_limit),
            patience: if self.all || source.is_none() { Duration::MAX } else { PATIENCE },
            patience_after_failure: if self.all { Duration::MAX } else { PATIENCE_AFTER_FAILURE },
            platform: if self.pypy { Platform::PyPy } else { Platform::Native },
            wants_findings: true,
            source,
        }
    }
}

pub(super) fn run(options: Options, lang: Lang) -> Success {
    let Some(path) = options.program.first().map(Path::new) else {
        return Err(say!(lang, checkNeedsProgram).into());
    };
    let is_class = options.program.len() > 1 || path.is_dir() || options.csv.is_some();
    let language = match arguments::are_submissions(&options.program) {
        true if is_class => return class::run(&options, lang),
        true => tools::language_of(path),
        false if options.csv.is_some() || path.is_dir() => {
            let name = arguments::stray(&options.program).map_or(path, Path::new).display();
            return Err(say!(lang, classStray, name).into());
        }
        false => None,
    };
    let source =
        language.map(|language| input::read(Some(path), lang).map(|text| (language, text)));
    let mut session = Session::new(options.settings(source.transpose()?));

    child::end_on_interrupt();
    let mut progress = Progress::default();
    let judged =
        drive(&mut session, &options, None, cores(), lang, |session| progress.show(session, lang));
    progress.clear();
    child::exit_if_interrupted();
    judged?;

    let mut outcome = Report::new(&session.evidence(), &options.site, lang);
    if let Some(language) = language {
        outcome.errors = outcome.errors.replace(&language.file_name, &path.to_string_lossy());
    }
    if options.json {
        print(serde_json::to_string(&outcome)?)?;
    }
    let Some(verdict) = outcome.verdict else { return Err(report::clean(&outcome.summary).into()) };
    if !options.json {
        let lines: Vec<_> = report::describe(&outcome, lang).lines().map(report::clean).collect();
        print(lines.join("\n"))?;
    }
    Ok(verdict == Verdict::Accepted)
}

/// Does what the session asks until it is done. Every process and file is gone afterwards.
fn drive(
    session: &mut Session,
    options: &Options,
    confinement: Option<&Confinement>,
    cores: usize,
    lang: Lang,
    mut after_run: impl FnMut(&Session),
) -> Result<(), String> {
    let (mut folder, limit) = (None, session.evidence().limit);
    // The user's own command may not be safe to run beside itself.
    let mut pool =
        Pool::new(Program { alone: Launch::command(&options.program), harness: None }, limit, 1);
    while !child::is_interrupted() {
        match session.next_request() {
            None => {}
            Some(Request::Build { build }) => {
                let made = tempfile::tempdir().map_err(|error| say!(lang, checkNoFolder, error))?;
                let workspace = Workspace {
                    folder: folder.insert(made).path(),
                    wants_pypy: options.pypy,
                    confinement: confinement.cloned(),
                    lang,
                };
                let (program, compiled) = workspace.prepare(&build)?;
                pool.replace(program, cores);
                session.built(compiled.map_or_else(|| pool.start(lang), Ok)?);
            }
            Some(Request::Run { inputs, isolation }) => {
                pool.run(&inputs, isolation, lang, |index, run, now| {
                    let goes_on = session.record(index, run, now);
                    after_run(session);
                    goes_on
                })?;
            }
            Some(Request::Done) => break,
        }
    }
    Ok(())
}
