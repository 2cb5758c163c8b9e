//! The `marble-escape` command.

mod check;
mod generate;
mod help;
mod input;
mod package;
mod solve;
mod svg;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use i18n::{Lang, say};
use puzzle::rules::Problem;
use std::error::Error;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

// The help for every command and argument is in `help.rs`.
#[derive(Parser)]
#[command(version, propagate_version = true)]
#[command(args_conflicts_with_subcommands = true, args_override_self = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Options,
    #[arg(long, global = true, value_parser = language)]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Options),
    Package(package::Options),
    Generate(generate::Options),
    Hardest(generate::HardestOptions),
}

/// `Ok(false)` is a failure that has been reported already.
type Success = Result<bool, Box<dyn Error>>;

/// Exits with 0 on success, 1 for a bad board or a failed check, and 2 if it couldn't run.
pub fn main() -> ExitCode {
    let arguments = arguments();
    let lang = likely_language(&arguments);
    let parser = help::finished(help::worded(Arguments::command(), lang), lang);
    let parsed = parser
        .try_get_matches_from(arguments)
        .and_then(|matches| Arguments::from_arg_matches(&matches));
    let (command, solve, lang) = match parsed {
        Ok(parsed) => (parsed.command, parsed.solve, parsed.lang.unwrap_or(lang)),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            warn(say!(lang, cliError, message = help::complaint(&error, lang)));
            return ExitCode::from(2);
        }
    };
    let result = match command {
        None => solve::run(&solve, lang),
        Some(Command::Check(options)) => check::run(options, lang),
        Some(Command::Package(options)) => package::run(options, lang),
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
    if arguments.get(1).is_some_and(|command| command == "check") {
        check::move_sources_last(&mut arguments);
    }
    arguments
}

/// The language to parse the arguments in: that of the first `--lang`, or else the user's locale.
fn likely_language(arguments: &[OsString]) -> Lang {
    let words = arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--");
    let words: Vec<_> =
        words.flat_map(|word| word.split('=').map(String::from).collect::<Vec<_>>()).collect();
    let asked = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].clone());
    let set = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .flat_map(std::env::var)
        .find(|value| !value.is_empty());
    let tag = asked.or(set).or_else(sys_locale::get_locale).unwrap_or_default();
    tag.split(['_', '-', '.']).next().and_then(Lang::from_tag).unwrap_or_default()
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
    Lang::from_tag(tag).ok_or_else(|| i18n::TAGS.join(", "))
}

fn problem(number: &str) -> Result<Problem, String> {
    let problem = number.parse().ok().and_then(Problem::from_number);
    problem.ok_or_else(problem_numbers)
}

fn problem_numbers() -> String {
    Problem::ALL.map(|problem| (problem as u32).to_string()).join(", ")
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
