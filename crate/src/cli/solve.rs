//! `marble-escape [FILE]`: the judge's output for each board.

use super::{Success, input, print, problem, svg, warn};
use figure::options::Options as FigureOptions;
use i18n::{Lang, say};
use puzzle::report::{Board, ErrorReport, Solution};
use puzzle::rules::{Agreement, Problem};
use puzzle::search::{Limits, Status, solve};
use puzzle::text::{Entry, StatedAnswer, parse_all};
use serde::Serialize;
use std::cell::LazyCell;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Options {
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "13460", value_parser = problem)]
    problem: Problem,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    #[command(flatten)]
    image: svg::Flags,
    #[arg(long, value_name = "N")]
    max_states: Option<usize>,
}

#[derive(Serialize)]
struct Solved<'a> {
    problem: u32,
    answer: Option<&'a str>,
    stated: Option<i32>,
    #[serde(flatten)]
    solution: Solution,
    #[serde(flatten)]
    board: Board,
}

pub(super) fn run(options: &Options, lang: Lang) -> Success {
    let figure = options.image.read(options.problem, lang)?;
    let text = match svg::recorded_board(&figure)? {
        Some(board) => board,
        None => input::read(options.file.as_deref(), lang)?,
    };
    let entries = match figure.mistake {
        Some(mistake) if text.trim().is_empty() => parse_all(mistake.board),
        _ => parse_all(&text),
    };
    if options.svg && entries.len() > 1 {
        return Err(say!(lang, cliOneBoardOnly, count = entries.len()).into());
    }
    let mut all_answered = true;
    for (entry, number) in entries.iter().zip(1..) {
        let tell = |message: String| {
            warn(if entries.len() > 1 { say!(lang, cliOfBoard, number, message) } else { message });
        };
        all_answered &= report(entry, options, &figure, &tell)?;
    }
    Ok(all_answered)
}

fn report(
    entry: &Entry,
    options: &Options,
    figure: &FigureOptions,
    tell: &dyn Fn(String),
) -> Success {
    let lang = figure.lang;
    let note = |message: String| tell(say!(lang, cliNote, message));
    let parsed = match &entry.parsed {
        Ok(parsed) => parsed,
        Err(error) => {
            tell(say!(lang, cliCodedError, code = error.code(), message = error.message(lang)));
            if options.json {
                print(serde_json::json!({ "error": ErrorReport::new(error, lang) }))?;
            }
            return Ok(false);
        }
    };
    parsed.notes.iter().for_each(|remark| note(remark.message(lang)));

    // A picture shows the win however long it is.
    let tilts = if options.svg { None } else { options.problem.limit() };
    let solution =
        LazyCell::new(|| solve(&parsed.board, Limits { tilts, max_states: options.max_states }));
    if options.svg && !(svg::shows_answer(figure) && solution.status == Status::GaveUp) {
        print(svg::render(&parsed.board, figure, options.max_states)?)?;
        return Ok(true);
    }

    let answer = if options.svg { None } else { solution.output(options.problem) };
    if options.json {
        print(serde_json::to_string(&Solved {
            problem: options.problem as u32,
            answer: answer.as_deref(),
            stated: entry.stated,
            solution: (&*solution).into(),
            board: Board::new(parsed, lang),
        })?)?;
    }
    let Some(answer) = answer else {
        let message = say!(lang, cliGaveUp, states = solution.states);
        tell(say!(lang, cliCodedError, code = "gave-up", message));
        return Ok(false);
    };
    if !options.json {
        print(&answer)?;
    }
    if let Some(stated) = &entry.statement {
        dispute(stated, &parsed.board, options.problem, &answer, lang).into_iter().for_each(note);
    }
    Ok(true)
}

/// What to say of a stated answer that isn't `answer`.
fn dispute(
    statement: &StatedAnswer,
    board: &puzzle::Board,
    problem: Problem,
    answer: &str,
    lang: Lang,
) -> Option<String> {
    let stated = format!("{} {}", statement.count, statement.moves);
    let agreement = Agreement::of(board, problem, answer, &stated);
    if matches!(agreement, Agreement::Right | Agreement::OnlyCountRight) {
        return None;
    }
    let stated = stated.trim();
    let answer = answer.replace('\n', " ");
    Some(if statement.is_certain {
        say!(lang, cliStatedDiffers, stated, answer)
    } else {
        say!(lang, cliStatedInDoubt, stated, answer, line = statement.line)
    })
}
