//! `marble-escape [FILE]`: the judge's output for each board.

use super::{Verdict, input, number, other, print, problem, warn};
use crate::parse::{Entry, parse_all};
use crate::problem::Problem;
use crate::report::{BoardReport, Message, SolutionReport};
use crate::search::{Limits, Status, solve};
use crate::svg;
use crate::timeline::Timeline;
use crate::words::Lang;
use lexopt::Arg::{Long, Value};
use lexopt::Parser;
use serde::Serialize;
use std::num::NonZeroU32;
use std::path::PathBuf;

#[derive(Default)]
struct Options {
    file: Option<PathBuf>,
    problem: Problem,
    limits: Limits,
    json: bool,
    svg: bool,
    picture: svg::Options,
}

#[derive(Serialize)]
struct Solved<'a> {
    problem: u32,
    answer: Option<&'a str>,
    stated: Option<i32>,
    #[serde(flatten)]
    solution: SolutionReport,
    #[serde(flatten)]
    board: BoardReport,
}

pub(super) fn run(mut args: Parser) -> Verdict {
    let mut options = Options::default();
    while let Some(arg) = args.next()? {
        match arg {
            Long("problem") => options.problem = problem(&mut args)?,
            Long("json") => options.json = true,
            Long("svg") => options.svg = true,
            Long("dark") => options.picture.dark = true,
            Long("size") => options.picture.size = number::<NonZeroU32>(&mut args, "--size")?.get(),
            Long("max-states") => {
                options.limits.max_states = Some(number(&mut args, "--max-states")?)
            }
            Value(file) if options.file.is_none() => options.file = Some(file.into()),
            _ => return other(arg),
        }
    }
    if options.svg && options.json {
        return Err("--svg and --json can't be used together".into());
    }
    // A picture shows the win however long it is.
    options.limits.tilts = options.problem.limit().filter(|_| !options.svg);

    let entries = parse_all(&input::read(options.file.as_deref())?);
    if options.svg && entries.len() > 1 {
        return Err(format!("--svg draws one board, but the input has {}", entries.len()).into());
    }
    let mut all_answered = true;
    for (i, entry) in entries.iter().enumerate() {
        let label = if entries.len() > 1 { format!("board {}: ", i + 1) } else { String::new() };
        all_answered &= report(entry, &label, &options)?;
    }
    Ok(all_answered)
}

fn report(entry: &Entry, label: &str, options: &Options) -> Verdict {
    let parsed = match &entry.parsed {
        Ok(parsed) => parsed,
        Err(error) => {
            warn(format_args!("{label}error ({}): {error}", error.code()));
            if options.json {
                print(serde_json::json!({ "error": Message::error(error, Lang::English) }))?;
            }
            return Ok(false);
        }
    };
    for note in &parsed.notes {
        warn(format_args!("{label}note: {note}"));
    }
    let solution = solve(&parsed.board, options.limits);
    if options.svg && solution.status != Status::GaveUp {
        if solution.moves().is_none() {
            warn("note: The board can't be won, so the picture is still.");
        }
        let timeline = Timeline::new(&parsed.board, solution.moves().unwrap_or_default());
        print(svg::render(&timeline, options.picture)?)?;
        return Ok(true);
    }
    let answer = options.problem.output(&solution).filter(|_| !options.svg);
    if options.json {
        print(serde_json::to_string(&Solved {
            problem: options.problem as u32,
            answer: answer.as_deref(),
            stated: entry.stated,
            solution: (&solution).into(),
            board: BoardReport::new(parsed, Lang::English),
        })?)?;
    }
    let Some(answer) = answer else {
        let states = solution.states;
        warn(format_args!(
            "{label}error (gave-up): no answer after {states} positions. Raise --max-states."
        ));
        return Ok(false);
    };
    if !options.json {
        print(&answer)?;
    }
    let count = answer.lines().next().unwrap_or_default();
    if let Some(stated) = entry.stated.filter(|stated| stated.to_string() != count) {
        warn(format_args!("{label}note: The text says {stated}, but the answer is {count}."));
    }
    Ok(true)
}
