//! The judge's report, as text for a terminal.

use crate::report::judgement::{Counterexample, GroupScore, Judgement};
use crate::session::Verdict;
use crate::words::{Lang, say};

const MOST_LINES: usize = 14;

pub(super) fn describe(report: &Judgement, lang: Lang) -> String {
    let Judgement { title, summary, errors, .. } = report;
    let is_accepted = report.verdict == Some(Verdict::Accepted);
    let mut parts = vec![match is_accepted && report.boards == report.planned {
        true => say!(lang, checkPassed, total = report.boards, problem = report.problem),
        false => format!("{title}\n{summary}"),
    }];
    parts.extend(
        report.notes.iter().map(|note| say!(lang, cliNote, message = clean(&note.message))),
    );
    if report.notes.iter().any(|note| note.code == "out-of-time") {
        parts.push(say!(lang, checkTryAll));
    }
    if report.verdict == Some(Verdict::CompileError) {
        parts.push(excerpt(errors, 2 * MOST_LINES, 0, lang));
    }
    if let Some(Counterexample { input, expected, printed, message, .. }) = &report.counterexample {
        parts.extend([
            scores(report, lang),
            format!("{}\n{}", say!(lang, judgeSimplest), input.trim_end()),
            say!(lang, checkExpected, output = excerpt(expected, 2, 0, lang)),
            say!(lang, checkPrinted, output = excerpt(printed, 4, MOST_LINES - 4, lang)),
            message.clone(),
        ]);
        if !errors.is_empty() {
            parts.push(say!(lang, checkErrors, errors = excerpt(errors, 4, MOST_LINES, lang)));
        }
        parts.extend([causes(report, lang), say!(lang, checkLink, link = report.link)]);
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn scores(report: &Judgement, lang: Lang) -> String {
    let line = |GroupScore { title, boards, wrong_answers, .. }: &GroupScore| {
        let mark = if *wrong_answers == 0 { ' ' } else { '✗' };
        format!("\n  {mark} {:>4} / {boards:<4}  {title}", boards - wrong_answers)
    };
    say!(lang, judgeScores) + &report.groups.iter().map(line).collect::<String>()
}

/// With nothing that could act on a terminal, or hide.
fn clean(line: &str) -> String {
    line.replace('\u{FEFF}', "<BOM>").replace(char::is_control, " ")
}

/// The first and last lines of a program's output, indented.
fn excerpt(output: &str, first: usize, last: usize, lang: Lang) -> String {
    let shorten = |line: &str| clean(line).chars().take(200).collect::<String>();
    let mut lines: Vec<_> = output.trim_end().lines().map(shorten).collect();
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, ["…".into()]);
    }
    format!("  {}", if lines.is_empty() { say!(lang, checkNothing) } else { lines.join("\n  ") })
}

fn causes(report: &Judgement, lang: Lang) -> String {
    if report.explanations.is_empty() {
        let is_asked = report.verdict == Some(Verdict::WrongAnswer) && report.wrong_answers > 0;
        return if is_asked { say!(lang, judgeNoCause) } else { String::new() };
    }
    let fits = say!(lang, checkFitsAll);
    let lines = report.explanations.iter();
    let lines =
        lines.map(|it| format!("\n  {} ({fits}): {}.\n    {}", it.mistake, it.title, it.advice));
    say!(lang, verdictCauses) + &lines.collect::<String>()
}
