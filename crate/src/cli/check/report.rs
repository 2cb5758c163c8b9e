//! Telling the learner what went wrong, and what may be behind it.

use super::judge::{Fault, Judge, Trial};
use super::process::{MOST_OUTPUT, Run};
use crate::board::Board;
use crate::code::encode;
use crate::grid::{spell, unspell};
use crate::mistakes::{CATALOGUE, Program, orders};

pub(super) fn describe(trial: &Trial, which: &str, judge: &Judge, site: &str) -> String {
    let (title, detail) = match &trial.run {
        Run::Printed(output) => {
            ("Wrong answer", format!("Your program printed:\n{}", excerpt(output)))
        }
        Run::Crashed(status, errors) => (
            "Crash",
            format!("Your program ended with {status}. Its error output:\n{}", excerpt(errors)),
        ),
        Run::TimedOut => {
            let seconds = judge.program.timeout.as_secs_f32();
            (
                "Time-out",
                format!(
                    "Your program was still running after {seconds} s. --timeout allows longer."
                ),
            )
        }
        Run::Flooded => (
            "Endless output",
            format!("Your program printed over {} kB, and was stopped.", MOST_OUTPUT / 1024),
        ),
    };
    let mut link =
        format!("{site}#board={}&problem={}", encode(&trial.board), judge.problem as u32);
    let mut parts = vec![
        format!("{title} on {which}:"),
        trial.board.to_string(),
        format!("Expected:\n{}", excerpt(&trial.expected)),
        detail,
    ];

    if let Run::Printed(output) = &trial.run {
        let mut words = output.split_whitespace();
        match trial.fault {
            Some(Fault::WrongMoves) => {
                parts.push("The count is right, but the second line must be that many of L, R, U and D, and they must win.".into());
                link.extend(
                    words.nth(1).and_then(unspell).map(|moves| format!("&moves={}", spell(&moves))),
                );
            }
            Some(Fault::ExtraOutput) => {
                parts.push("The right answer is there, but so is more. Remove any debug output, or check --problem.".into());
            }
            _ => parts.push(suspects(&trial.board, words.next().unwrap_or_default(), judge)),
        }
    }
    parts.push(format!("Watch it in the playground. Run `npm start` in marble-escape's source folder, or give --site:\n  {link}"));
    parts.join("\n\n")
}

/// The first lines of a program's output, indented, with nothing that could act on a terminal.
pub(super) fn excerpt(output: &str) -> String {
    let clean = |line: &str| {
        line.chars().take(160).map(|ch| if ch.is_control() { ' ' } else { ch }).collect::<String>()
    };
    let mut lines: Vec<_> = output.trim_end().lines().take(13).map(clean).collect();
    if let Some(last) = lines.get_mut(12) {
        *last = "…".into();
    }
    if lines.is_empty() { "  (nothing)".into() } else { format!("  {}", lines.join("\n  ")) }
}

fn suspects(board: &Board, printed: &str, judge: &Judge) -> String {
    let mut fits = Vec::new();
    for entry in &CATALOGUE {
        let prints =
            |program: &Program, board, word: &str| program.output(board).as_deref() == Some(word);
        let programs =
            orders().map(|order| Program { mistake: entry.mistake, order, problem: judge.problem });
        let programs: Vec<_> = programs.filter(|program| prints(program, board, printed)).collect();
        let explains_all =
            |program| judge.answers.iter().all(|(board, word)| prints(program, board, word));
        if !programs.is_empty() {
            fits.push((programs.iter().any(explains_all), entry));
        }
    }
    if fits.is_empty() {
        return "None of the common mistakes would print that.".into();
    }
    fits.sort_by_key(|&(explains_all, _)| !explains_all);
    let lines = fits.into_iter().map(|(explains_all, entry)| {
        let scope = if explains_all { "fits every board tried" } else { "fits this board" };
        format!("\n  {} ({scope}): {}.\n    {}", entry.id, entry.title[0], entry.advice[0])
    });
    format!("Possible causes:{}", lines.collect::<String>())
}
