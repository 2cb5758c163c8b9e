//! `marble-escape check -- COMMAND`: tries someone's own solution as the judge would.

mod cases;
mod judge;
mod process;
mod report;
mod shrink;

use super::{Verdict, number, other, print, problem};
use crate::problem::Problem;
use judge::{Fault, Judge, Trial};
use lexopt::Arg::{Long, Value};
use lexopt::{Parser, ValueExt};
use process::{Program, Run};
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

pub(super) fn run(mut args: Parser) -> Verdict {
    let (mut chosen, mut random, mut seed) = (Problem::default(), 300, 1);
    let mut program = Program { command: Vec::new(), timeout: Duration::from_secs(5) };
    // Where `npm start` serves the playground.
    let mut site = String::from("http://localhost:8000/");
    while let Some(arg) = args.next()? {
        match arg {
            Long("problem") => chosen = problem(&mut args)?,
            Long("random") => random = number::<u32>(&mut args, "--random")? as usize,
            Long("seed") => seed = number(&mut args, "--seed")?,
            Long("site") => site = args.value()?.string()?,
            Long("timeout") => {
                let seconds: f32 = number(&mut args, "--timeout")?;
                if !(0.001..=3600.0).contains(&seconds) {
                    return Err(
                        format!("--timeout takes 0.001 to 3600 seconds, not {seconds}").into()
                    );
                }
                program.timeout = Duration::from_secs_f32(seconds);
            }
            Value(name) => program.command = [name].into_iter().chain(args.raw_args()?).collect(),
            _ => return other(arg),
        }
    }
    if program.command.is_empty() {
        return Err("check needs a program to run, as in: marble-escape check -- ./a.out".into());
    }

    let mut judge = Judge::new(program, chosen);
    let fixed = cases::fixed();
    let total = fixed.len() + random;
    for (i, board) in fixed.into_iter().chain(cases::random(seed).take(random)).enumerate() {
        show_progress(i, total);
        let trial = judge.try_board(board)?;
        if let (0, Run::Crashed(status, errors)) = (i, &trial.run) {
            end_progress();
            let errors = report::excerpt(errors);
            print(format_args!(
                "Crash on the very first board, with {status}. Is the command right? Its error output:\n{errors}\n\nThe input was:\n{}",
                trial.board
            ))?;
            return Ok(false);
        }
        if trial.fault.is_some() {
            end_progress();
            return fail(trial, &format!("board {} of {total}", i + 1), &mut judge, &site);
        }
    }
    end_progress();
    print(format_args!(
        "Passed: all {total} boards gave the right output for problem {}.",
        chosen as u32
    ))?;
    Ok(true)
}

fn fail(trial: Trial, which: &str, judge: &mut Judge, site: &str) -> Verdict {
    let size =
        |trial: &Trial| format!("{}×{}", trial.board.layout().rows(), trial.board.layout().cols());
    let first_size = size(&trial);
    let trial = shrink::shrink(trial, judge)?;
    if trial.fault == Some(Fault::WrongAnswer) {
        // A few more answers tell apart the mistakes that fit this one board.
        for board in cases::fixed().into_iter().step_by(4) {
            if judge.try_board(board)?.fault == Some(Fault::TimeOut) {
                break;
            }
        }
    }
    let shrunk = if size(&trial) == first_size {
        String::new()
    } else {
        format!(", shrunk from {first_size}")
    };
    print(report::describe(&trial, &format!("{which}{shrunk}"), judge, site))?;
    Ok(false)
}

/// One line that rewrites itself on a terminal, and a line now and then in a log.
fn show_progress(done: usize, total: usize) {
    let mut out = io::stderr();
    if out.is_terminal() {
        let _ = write!(out, "\rChecking board {} of {total}", done + 1);
    } else if done.is_multiple_of(100) {
        let _ = writeln!(out, "Checking board {} of {total}", done + 1);
    }
}

fn end_progress() {
    if io::stderr().is_terminal() {
        super::warn("");
    }
}
