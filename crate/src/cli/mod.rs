//! The `marble-escape` command.

mod check;
mod generate;
mod input;
mod solve;

use crate::problem::Problem;
use lexopt::Parser;
use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::str::FromStr;

const HELP: &str = include_str!("help.txt");

/// `Ok(false)` is a failure that has been reported already.
type Verdict = Result<bool, Box<dyn Error>>;

/// Exits with 0 on success, 1 for a bad board or a failed check, and 2 if it couldn't run.
pub fn main() -> ExitCode {
    match run(Parser::from_env()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            warn(format_args!("error: {error}"));
            ExitCode::from(2)
        }
    }
}

fn run(mut args: Parser) -> Verdict {
    let command = args
        .raw_args()?
        .next_if(|word| ["check", "generate", "hardest"].iter().any(|name| word == *name));
    match command.as_ref().and_then(|word| word.to_str()) {
        Some("check") => check::run(args),
        Some("generate") => generate::run(args),
        Some("hardest") => generate::run_hardest(args),
        _ => solve::run(args),
    }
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

/// Handles the arguments that no command has a use of its own for.
fn other(arg: lexopt::Arg) -> Verdict {
    use lexopt::Arg::{Long, Short};
    match arg {
        Short('h') | Long("help") => print(HELP.trim_end())?,
        Short('V') | Long("version") => {
            print(concat!("marble-escape ", env!("CARGO_PKG_VERSION")))?
        }
        _ => return Err(format!("{} (see --help)", arg.unexpected()).into()),
    }
    Ok(true)
}

fn number<T: FromStr>(args: &mut Parser, flag: &str) -> Result<T, Box<dyn Error>> {
    let value = args.value()?;
    let parsed = value.to_str().and_then(|text| text.parse().ok());
    Ok(parsed.ok_or_else(|| format!("{flag} takes a number, not {value:?}"))?)
}

fn problem(args: &mut Parser) -> Result<Problem, Box<dyn Error>> {
    let number = number(args, "--problem")?;
    let unknown = || format!("--problem takes 13459, 13460, 15644 or 15653, not {number}");
    Ok(Problem::from_number(number).ok_or_else(unknown)?)
}
