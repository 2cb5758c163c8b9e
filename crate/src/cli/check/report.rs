//! The judge's report, as text for a terminal.

use super::Options;
use super::process::MOST_OUTPUT;
use crate::judge::session::{Counterexample, Ending, Report};
use crate::judge::{Mismatch, Suspect};
use crate::rules::{Board, Problem};
use crate::text::encode;
use crate::words::mistakes::{advice, title};
use crate::words::verdicts::explain;
use crate::words::{Lang, say};

pub(super) fn describe(report: &Report, options: &Options, lang: Lang) -> String {
    let (total, problem) = (report.boards, options.problem);
    let Some(Counterexample { original, number, failure, suspects }) = &report.counterexample
    else {
        return say!(lang, checkPassed, total, problem = problem as u32);
    };
    let (board, errors) = (&failure.board, excerpt(&failure.run.errors, lang));
    let (verdict, detail) = match &failure.run.ending {
        Ending::Finished => (
            say!(lang, checkWrongAnswer),
            say!(lang, checkPrinted, output = excerpt(&failure.run.output, lang)),
        ),
        Ending::Crashed(status) if *number == 1 => {
            return say!(lang, checkCrashedAtOnce, status, errors, board);
        }
        Ending::Crashed(status) => {
            (say!(lang, checkCrash), say!(lang, checkCrashed, status, errors))
        }
        Ending::TimedOut => (
            say!(lang, checkTimeOut),
            say!(lang, checkTimedOut, seconds = options.timeout.as_secs_f32()),
        ),
        Ending::Flooded => {
            (say!(lang, checkFlood), say!(lang, checkFlooded, kilobytes = MOST_OUTPUT / 1024))
        }
    };

    let size = |board: &Board| format!("{}×{}", board.layout().rows(), board.layout().cols());
    let heading = if size(board) == size(original) {
        say!(lang, checkFailed, verdict, number, total)
    } else {
        say!(lang, checkFailedAndShrunk, verdict, number, total, size = size(original))
    };
    let mut link = format!("{}#board={}&problem={}", options.site, encode(board), problem as u32);
    if let Some(Mismatch::BlueDrops { .. } | Mismatch::RedStays) = failure.mismatch {
        link.extend(
            failure.run.output.split_whitespace().nth(1).map(|moves| format!("&moves={moves}")),
        );
    }
    let mut parts = vec![
        heading,
        board.to_string(),
        say!(lang, checkExpected, output = excerpt(&failure.expected, lang)),
        detail,
        failure.mismatch.map(|mismatch| explain(mismatch, problem, lang)).unwrap_or_default(),
        suspects.as_ref().map(|suspects| causes(suspects, problem, lang)).unwrap_or_default(),
        say!(lang, checkLink, link),
    ];
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// The first lines of a program's output, indented, with nothing that could act on a terminal.
fn excerpt(output: &str, lang: Lang) -> String {
    let clean = |line: &str| {
        line.chars().take(160).map(|ch| if ch.is_control() { ' ' } else { ch }).collect::<String>()
    };
    let mut lines: Vec<_> = output.trim_end().lines().take(13).map(clean).collect();
    if let Some(last) = lines.get_mut(12) {
        *last = "…".into();
    }
    format!("  {}", if lines.is_empty() { say!(lang, checkNothing) } else { lines.join("\n  ") })
}

fn causes(suspects: &[Suspect], problem: Problem, lang: Lang) -> String {
    if suspects.is_empty() {
        return say!(lang, verdictNoCause);
    }
    let lines = suspects.iter().map(|Suspect { listing, explains_all, .. }| {
        let scope = if *explains_all { say!(lang, checkFitsAll) } else { say!(lang, checkFitsOne) };
        let (title, advice) =
            (title(listing.mistake, lang), advice(listing.mistake, problem, lang));
        format!("\n  {} ({scope}): {title}.\n    {advice}", listing.id)
    });
    say!(lang, verdictCauses) + &lines.collect::<String>()
}
