//! The judge's report, as text for a terminal.

use i18n::{Lang, say};
use judge::report::finding::{FindingReport, Witness};
use judge::report::{Counterexample, GroupScore, Report};
use judge::{Language, Verdict};

/// Of one excerpt, so that the whole report fits a terminal.
const MOST_LINES: usize = 14;

pub(super) fn describe(report: &Report, lang: Lang) -> String {
    let Report { title, summary, errors, .. } = report;
    if let Some(note) = report.notes.iter().find(|note| note.code == "crashed-at-once") {
        let errors = say!(lang, checkErrors, errors = excerpt(errors, 4, MOST_LINES, lang));
        let input = report.counterexample.as_ref().map_or("", |found| found.input.trim_end());
        return format!("{}\n\n{input}\n\n{errors}", note.message);
    }
    let is_accepted = report.verdict == Some(Verdict::Accepted);
    let mut parts =
        vec![match is_accepted && report.boards == report.planned && !report.is_one_tilt {
            true => say!(lang, checkPassed, total = report.boards, problem = report.problem),
            false => format!("{title}\n{summary}"),
        }];
    parts.extend(report.pattern.as_deref().map(clean));
    for note in &report.notes {
        parts.push(say!(lang, cliNote, message = clean(&note.message)));
        parts.extend(note.input.as_deref().map(|input| input.trim_end().to_owned()));
    }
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
            say!(lang, checkExpected, output = excerpt(expected, MOST_LINES, 0, lang)),
            say!(lang, checkPrinted, output = excerpt(printed, 4, MOST_LINES - 4, lang)),
            message.clone(),
        ]);
        if !errors.is_empty() {
            parts.push(say!(lang, checkErrors, errors = excerpt(errors, 4, MOST_LINES, lang)));
        }
        parts.push(causes(report, lang));
        parts.extend(report.findings.iter().map(|found| finding(found, lang)));
        parts.push(say!(lang, checkLink, link = report.link));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn scores(report: &Report, lang: Lang) -> String {
    let line = |GroupScore { title, boards, wrong_answers, .. }: &GroupScore| {
        let mark = if *wrong_answers == 0 { ' ' } else { '✗' };
        format!("\n  {mark} {:>4} / {boards:<4}  {title}", boards - wrong_answers)
    };
    say!(lang, judgeScores) + &report.groups.iter().map(line).collect::<String>()
}

/// With nothing that could act on a terminal, or hide.
pub(super) fn clean(line: &str) -> String {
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

fn causes(report: &Report, lang: Lang) -> String {
    if report.has_no_cause {
        return say!(lang, judgeNoCause);
    }
    let section = |is_proved: bool, heading: String| {
        let lines =
            report.explanations.iter().filter(|cause| cause.is_proved == is_proved).map(|cause| {
                let sample =
                    if is_proved { sample_code(cause.mistake, report.language) } else { None };
                let code = sample.unwrap_or_default();
                let basis = if cause.is_of_limit {
                    say!(lang, checkOnStairs)
                } else {
                    say!(lang, checkFitsAll)
                };
                format!(
                    "\n  {} ({basis}): {}.\n    {}{code}",
                    cause.mistake, cause.title, cause.advice
                )
            });
        Some(lines.collect::<String>())
            .filter(|lines| !lines.is_empty())
            .map(|lines| heading + &lines)
    };
    let sections =
        [section(true, say!(lang, judgeCause) + ":"), section(false, say!(lang, verdictCauses))];
    sections.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// Wrong lines start with a minus sign, and right ones with a plus.
fn sample_code(mistake: &str, language: Option<Language>) -> Option<String> {
    let code = mistakes::Mistake::find(mistake)?.code;
    let lines = language.map_or(code.python, |language| language.sample_of(code)).iter();
    Some(lines.fold("\n".into(), |text: String, line| text + "\n    " + line))
}

/// The boards stand side by side, each under its right answer and the program's.
fn finding(FindingReport { message, boards, .. }: &FindingReport, lang: Lang) -> String {
    let column = |Witness { rows, expected, printed, is_right, .. }: &Witness| {
        let mark = if *is_right { '✓' } else { '✗' };
        [vec![format!("{mark} {} / {}", clean(expected), clean(printed))], rows.clone()].concat()
    };
    let columns: Vec<_> = boards.iter().map(column).collect();
    let height = columns.iter().map(Vec::len).max().unwrap_or_default();
    let line = |at: usize| {
        let cells = columns
            .iter()
            .map(|lines| format!("  {:<14}", lines.get(at).map_or("", String::as_str)));
        format!("\n{}", cells.collect::<String>().trim_end())
    };
    format!(
        "{message} {}\n{}",
        say!(lang, checkWitnessKey),
        (0..height).map(line).collect::<String>()
    )
}
