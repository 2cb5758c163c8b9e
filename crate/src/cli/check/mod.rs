//! `marble-escape check`: runs the judge's session on a source file, a command or a class.

mod arguments;
mod child;
mod class;
mod confinement;
mod csv_file;
mod meter;
mod pool;
mod process;
mod progress;
mod report;
mod stack;
mod table;
mod toolchain;
mod workspace;

pub(super) use arguments::move_sources_last;

use super::{Success, cores, input, print, problem_numbers, warn};
use confinement::Confinement;
use i18n::{Lang, say};
use judge::report::Report;
use judge::{
    Language, PATIENCE, PATIENCE_AFTER_FAILURE, Plan, Platform, Request, Session, Settings, Task,
    Verdict,
};
use meter::Allowance;
use pool::Pool;
use process::Launch;
use progress::Progress;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use toolchain::Toolchains;
use workspace::{Program, Workspace};

/// A command may be in any language, so it gets about what the slower ones do.
const FOR_COMMAND: Allowance = Allowance { cpu: Duration::from_secs(5), megabytes: 1024 };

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
        let usual_limit =
            source.as_ref().map_or(FOR_COMMAND.cpu, |(language, _)| language.time_limit());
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
    if !stack::enlarge() {
        warn(say!(lang, checkSmallStack, megabytes = stack::WANTED_MEGABYTES));
    }
    let is_class = options.program.len() > 1 || path.is_dir() || options.csv.is_some();
    let language = match arguments::are_submissions(&options.program) {
        true if is_class => return class::run(&options, lang),
        true => workspace::language_of(path),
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
    let runner = Runner::new(&options, None, cores(), lang);
    let judged = runner.drive(&mut session, |session| progress.show(session, lang));
    progress.clear();
    child::exit_if_interrupted();
    judged?;

    session.name_source(path.to_string_lossy().into());
    let outcome = Report::new(&session.evidence(), &options.site, lang);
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

/// What the judging of every program in one call shares.
struct Runner<'a> {
    options: &'a Options,
    toolchains: Toolchains,
    confinement: Option<Confinement>,
    cores_per_program: usize,
    lang: Lang,
}

impl<'a> Runner<'a> {
    fn new(
        options: &'a Options,
        confinement: Option<Confinement>,
        cores_per_program: usize,
        lang: Lang,
    ) -> Self {
        let toolchains = Toolchains::new(options.pypy, lang);
        Self { options, toolchains, confinement, cores_per_program, lang }
    }

    /// Does what the session asks until it is done. Every process and file is gone afterwards.
    fn drive(
        &self,
        session: &mut Session,
        mut after_run: impl FnMut(&Session),
    ) -> Result<(), String> {
        let language = session.evidence().language;
        let workspace = language.map(|language| self.workspace(language)).transpose()?;
        let allowance = Allowance {
            cpu: session.evidence().limit,
            megabytes: language.map_or(FOR_COMMAND.megabytes, |language| language.megabytes),
        };
        // The user's own command may not be safe to run beside itself, so it gets one core.
        let command = Program { alone: Launch::command(&self.options.program), harness: None };
        let mut pool = Pool::new(command, allowance, 1);
        while !child::is_interrupted() {
            match (session.next_request(), &workspace) {
                (Some(Request::Build { build }), Some(workspace)) => {
                    let (program, compiled) = workspace.prepare(&build)?;
                    pool.replace(program, self.cores_per_program);
                    session.built(compiled.map_or_else(|| pool.start(self.lang), Ok)?);
                }
                (Some(Request::Run { inputs, isolation }), _) => {
                    pool.run(&inputs, isolation, self.lang, |index, run, now| {
                        let goes_on = session.record(index, run, now);
                        after_run(session);
                        goes_on
                    })?;
                }
                (Some(_), _) => break,
                (None, _) => {}
            }
        }
        Ok(())
    }

    fn workspace(&self, language: Language) -> Result<Workspace, String> {
        let toolchain = self.toolchains.get(language)?;
        Workspace::new(language, toolchain, self.confinement.as_ref(), self.lang)
    }
}
