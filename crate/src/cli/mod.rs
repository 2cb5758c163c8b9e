//! The `marble-escape` command.

mod check;
mod generate;
mod input;
mod solve;

use crate::rules::Problem;
use crate::words::{Lang, messages, say};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use std::error::Error;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// Solves the marble-tilt puzzle of Baekjoon 13460.
///
/// With no command, it prints the judge's output for each board in FILE.
#[derive(Parser)]
#[command(
    version,
    propagate_version = true,
    args_conflicts_with_subcommands = true,
    args_override_self = true,
    after_help = "Exit status: 0 on success, 1 for a bad board, a failed check or giving up, 2 if it couldn't run."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Options,
    /// The language of results and messages: en or ko
    #[arg(long, global = true, default_value = "en", value_parser = language)]
    lang: Lang,
}

#[derive(Subcommand)]
enum Command {
    /// Run your own solution as the judge would, and show a small board that it gets wrong
    Check(check::Options),
    /// Print a board whose shortest win takes exactly the tilts asked for
    Generate(generate::Options),
    /// Search on all cores for the square board with the longest win; up to 7×7, try them all
    Hardest(generate::HardestOptions),
}

/// `Ok(false)` is a failure that has been reported already.
type Success = Result<bool, Box<dyn Error>>;

/// Exits with 0 on success, 1 for a bad board or a failed check, and 2 if it couldn't run.
pub fn main() -> ExitCode {
    let parser =
        Arguments::command().mut_subcommands(|command| command.display_name("marble-escape"));
    let Arguments { command, solve, lang } =
        Arguments::from_arg_matches(&parser.get_matches_from(arguments()))
            .unwrap_or_else(|error| error.exit());
    let result = match command {
        None => solve::run(&solve, lang),
        Some(Command::Check(options)) => check::run(options, lang),
        Some(Command::Generate(options)) => generate::run(options, lang),
        Some(Command::Hardest(options)) => generate::run_hardest(options, lang),
    };
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(message) => {
            warn(say!(lang, cliError, message));
            ExitCode::from(2)
        }
    }
}

/// After any other flag, a command's name is a file's. So a leading `--lang` goes behind the command.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let word = |at: usize| arguments.get(at).and_then(|word| word.to_str()).unwrap_or_default();
    let command = if word(1) == "--lang" {
        3
    } else if word(1).starts_with("--lang=") {
        2
    } else {
        1
    };
    if Command::has_subcommand(word(command)) {
        arguments[1..=command].rotate_right(1);
    }
    arguments
}

fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Unlike `println!`, this doesn't panic when the reader has gone.
fn print(text: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

fn warn(text: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

fn language(tag: &str) -> Result<Lang, String> {
    Lang::from_tag(tag).ok_or_else(|| format!("use one of {:?}", messages::TAGS))
}

fn problem(number: &str) -> Result<Problem, String> {
    let problem = number.parse().ok().and_then(Problem::from_number);
    problem.ok_or_else(|| format!("use one of {:?}", Problem::ALL.map(|problem| problem as u32)))
}
