//! `marble-escape check -- COMMAND`: runs the judge's session with a process for each board.

mod process;
mod report;

use super::{Success, print, problem};
use crate::judge::session::Session;
use crate::rules::Problem;
use crate::words::{Lang, say};
use process::Runner;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

#[derive(clap::Args)]
pub(super) struct Options {
    /// 13459, 13460, 15644 or 15653
    #[arg(long, value_name = "N", default_value = "13460", value_parser = problem)]
    problem: Problem,
    /// Random boards to try after the fixed ones
    #[arg(long, value_name = "N", default_value_t = 300)]
    random: u32,
    /// For the random boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The time allowed for one board
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// The playground to link to; the default is where `npm start` serves it
    #[arg(long, value_name = "URL", default_value = "http://localhost:8000/")]
    site: String,
    /// Your program and its arguments, such as `./a.out`, `python3 sol.py` or `java Main`
    #[arg(trailing_var_arg = true)]
    program: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f32).ok_or("use 0.001 to 3600 seconds")
}

pub(super) fn run(options: Options, lang: Lang) -> Success {
    if options.program.is_empty() {
        return Err(say!(lang, checkNeedsProgram).into());
    }
    let runner = Runner { command: &options.program, timeout: options.timeout };
    let mut session = Session::new(options.problem, options.random as usize, options.seed);
    while let Some(board) = session.next_board() {
        if let Some((done, total)) = session.progress() {
            show_progress(done, total, lang);
        }
        let run =
            runner.run(&format!("{board}\n")).map_err(|error| runner.explain(&error, lang))?;
        session.record(run);
    }
    if io::stderr().is_terminal() {
        super::warn("");
    }
    let report = session.report();
    print(report::describe(&report, &options, lang))?;
    Ok(report.counterexample.is_none())
}

/// One line that rewrites itself on a terminal, and a line now and then in a log.
fn show_progress(done: usize, total: usize, lang: Lang) {
    let (mut out, line) = (io::stderr(), say!(lang, checkProgress, number = done + 1, total));
    if out.is_terminal() {
        let _ = write!(out, "\r{line}");
    } else if done.is_multiple_of(100) {
        let _ = writeln!(out, "{line}");
    }
}
