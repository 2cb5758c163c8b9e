//! `marble-escape check`: runs the judge's session on a source file or a command.

mod child;
mod pool;
mod process;
mod progress;
mod report;
mod tools;

use super::{Success, input, print, problem};
use crate::report::judgement::Judgement;
use crate::rules::Problem;
use crate::session::{
    Language, PATIENCE, PATIENCE_AFTER_FAILURE, Plan, Request, Session, Settings, Verdict,
};
use crate::words::{Lang, say};
use pool::Pool;
use process::Launch;
use progress::Progress;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

const COMMAND_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(long, value_name = "N", default_value = "13460", value_parser = problem)]
    problem: Problem,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N", default_value_t = Plan::default().random as u32)]
    random: u32,
    #[arg(long, value_name = "N", default_value_t = Plan::default().seed)]
    seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[arg(long)]
    all: bool,
    #[arg(long, value_name = "URL", default_value = "http://localhost:8000/")]
    site: String,
    #[arg(trailing_var_arg = true)]
    program: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f32).ok_or("0.001 … 3600")
}

/// The source file that `program` names. After `--`, even `./sol.py` is a command.
fn source_file(program: &[OsString]) -> Option<(PathBuf, Language)> {
    let [name] = program else { return None };
    let is_command = std::env::args_os().any(|word| word == "--");
    Some((name.into(), tools::language_of(Path::new(name)).filter(|_| !is_command)?))
}

/// Flags may follow a source file, though after a command they are the command's own.
pub(super) fn move_source_last(arguments: &mut Vec<OsString>) {
    let is_source = |word: &OsString| tools::language_of(Path::new(word)).is_some();
    let is_flag = |word: &OsString| word.to_string_lossy().starts_with("--") && word != "--";
    let mut at = 2;
    while let Some(flag) = arguments.get(at).filter(|word| is_flag(word)) {
        let stands_alone =
            flag == "--json" || flag == "--all" || flag.to_string_lossy().contains('=');
        at += if stands_alone { 1 } else { 2 };
    }
    if arguments.get(at).is_some_and(is_source) && arguments.get(at + 1).is_some_and(is_flag) {
        let source = arguments.remove(at);
        arguments.push(source);
    }
}

pub(super) fn run(options: Options, lang: Lang) -> Success {
    if options.program.is_empty() {
        return Err(say!(lang, checkNeedsProgram).into());
    }
    let file = source_file(&options.program);
    let source = match &file {
        Some((path, language)) => Some((*language, input::read(Some(path), lang)?)),
        None => None,
    };
    let usual_limit = file.as_ref().map_or(COMMAND_TIMEOUT, |file| file.1.time_limit());
    let limit = options.timeout.unwrap_or(usual_limit);
    // A command is started once for each board, so it gets fewer of them and no hurry.
    let per_group = if file.is_some() { Plan::default().per_group } else { 0 };
    let mut session = Session::new(Settings {
        problem: options.problem,
        source,
        plan: Plan { per_group, random: options.random as usize, seed: options.seed },
        limit,
        patience: if options.all || file.is_none() { Duration::MAX } else { PATIENCE },
        patience_after_failure: if options.all { Duration::MAX } else { PATIENCE_AFTER_FAILURE },
        has_grace: false,
    });

    child::end_on_interrupt();
    let judged = drive(&mut session, &options.program, limit, lang);
    child::exit_if_interrupted();
    judged?;

    let mut judgement = Judgement::new(&session.evidence(), &options.site, lang);
    if let Some((path, language)) = &file {
        judgement.errors = judgement.errors.replace(language.file_name(), &path.to_string_lossy());
    }
    if options.json {
        print(serde_json::to_string(&judgement)?)?;
    }
    let Some(verdict) = judgement.verdict else { return Err(judgement.summary.into()) };
    if !options.json {
        print(report::describe(&judgement, lang))?;
    }
    Ok(verdict == Verdict::Accepted)
}

/// Does what the session asks until it is done. Every process and file is gone afterwards.
fn drive(
    session: &mut Session,
    command: &[OsString],
    limit: Duration,
    lang: Lang,
) -> Result<(), String> {
    let mut folder = None;
    let mut pool = Pool::new(Launch::command(command), limit);
    let mut progress = Progress::default();
    while !child::is_interrupted() {
        match session.next() {
            None => {}
            Some(Request::Build { build }) => {
                let made = tempfile::tempdir().map_err(|error| say!(lang, checkNoFolder, error))?;
                let (launch, compiled) = tools::prepare(&build, folder.insert(made).path(), lang)?;
                pool = Pool::new(launch, limit);
                session.built(compiled.map_or_else(|| pool.start(lang), Ok)?);
            }
            Some(Request::Run { inputs, is_fresh }) => {
                pool.run(&inputs, is_fresh, lang, |index, run, now| {
                    let goes_on = session.record(index, run, now);
                    progress.show(session, lang);
                    goes_on
                })?;
            }
            Some(Request::Done) => break,
        }
    }
    progress.clear();
    Ok(())
}
