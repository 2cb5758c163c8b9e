//! A program's verdict, its groups of boards, and the notes on it.

use crate::evidence::LONG;
use crate::notes::excerpt;
use crate::undefined::{Kind, Undefined};
use crate::{End, Evidence, Group, Note, Stage, Trial, Verdict};
use i18n::{Lang, say};
use puzzle::narration::{Win, narrate};
use puzzle::rules::{Mismatch, Outcome, Problem, Tilt};

pub fn verdict(verdict: Verdict, lang: Lang) -> String {
    match verdict {
        Verdict::Accepted => say!(lang, judgeAccepted),
        Verdict::WrongAnswer => say!(lang, judgeWrongAnswer),
        Verdict::RuntimeError => say!(lang, judgeRuntimeError),
        Verdict::TimeLimit => say!(lang, judgeTimeLimit),
        Verdict::OutputLimit => say!(lang, judgeOutputLimit),
        Verdict::CompileError => say!(lang, judgeCompileError),
    }
}

pub fn group(group: Group, lang: Lang) -> String {
    match group {
        Group::BlueFollowsRed => say!(lang, groupBlueFollowsRed),
        Group::Collisions => say!(lang, groupCollisions),
        Group::NearLimit => say!(lang, groupNearLimit),
        Group::NoWin => say!(lang, groupNoWin),
        Group::Narrow => say!(lang, groupNarrow),
        Group::Large => say!(lang, groupLarge),
        Group::Random => say!(lang, groupRandom),
    }
}

/// The sentence under the verdict.
pub fn summary(evidence: &Evidence, lang: Lang) -> String {
    let total = evidence.total(|s| s.boards);
    let failed = evidence.total(|s| s.failed);
    let problem = evidence.problem as u32;
    let planned = evidence.planned;
    match evidence.unsupported() {
        Some(LONG) => say!(lang, judgeNarrowLong),
        Some(what) => say!(lang, judgeUnsupported, what),
        None if evidence.failed_build.is_some() => say!(lang, judgeNotCompiled),
        None if evidence.is_lucky() => say!(lang, judgeLucky, total),
        None if evidence.is_one_tilt && failed == 0 && total == planned && total > 0 => {
            say!(lang, judgeTiltsPassed, total)
        }
        None if evidence.is_one_tilt => say!(lang, judgeTiltsSoFar, failed, total, planned),
        None if evidence.verdict() == Some(Verdict::Accepted) && total == planned => {
            say!(lang, judgePassed, total, problem)
        }
        None if total == planned && evidence.stage != Stage::Building => {
            say!(lang, judgeFailed, failed, total, problem)
        }
        None => say!(lang, judgeSoFar, failed, total, planned, problem),
    }
}

/// What is wrong with the board that a program printed after one tilt, and what really happens.
pub(crate) fn wrong_tilt(Trial { case, run, .. }: &Trial, lang: Lang) -> String {
    let expected = case.expected(Problem::default());
    let printed = run.output.split_whitespace();
    let rows = case.board.layout().rows();
    let cols = case.board.layout().cols();
    if !printed.clone().map(|row| row.chars().count()).eq(vec![cols; rows]) {
        return say!(lang, tiltNotABoard, rows, cols);
    }
    let cells = expected.lines().flat_map(str::chars).zip(printed.flat_map(str::chars)).enumerate();
    let first = cells.into_iter().find(|(_, (expected, printed))| expected != printed);
    let difference = first.map(|(at, (expected, printed))| {
        say!(lang, tiltDiffers, row = at / cols, col = at % cols, expected, printed)
    });
    let story =
        case.tilt().map(|tilt| narrate(&Tilt { outcome: Outcome::Moved, ..tilt }, Win::Real, lang));
    difference.into_iter().chain(story).collect::<Vec<_>>().join(" ")
}

/// How a run ended, unless it simply finished.
pub fn ending(Trial { run, .. }: &Trial, evidence: &Evidence, lang: Lang) -> Option<String> {
    Some(match run.ending {
        End::Finished | End::Unsupported => return None,
        End::Crashed => say!(lang, runCrashed, status = excerpt(&run.status)),
        End::TimedOut if run.status == "timers" => say!(lang, runEndlessTimer),
        End::TimedOut if run.status == "idle" => {
            say!(lang, runIdle, seconds = (run.ms / 1000.0).round())
        }
        End::TimedOut => {
            let seconds = (run.ms / 100.0).round() / 10.0;
            let limit = evidence.limit.as_secs_f32();
            say!(lang, runTimedOut, seconds, limit)
        }
        End::Flooded => say!(lang, runFlooded),
        End::OutOfMemory => say!(lang, runOutOfMemory),
    })
}

pub fn note(note: &Note, evidence: &Evidence, lang: Lang) -> String {
    let total = evidence.total(|score| score.boards);
    match note {
        Note::ExtraOutput => say!(lang, remarkExtraOutput),
        Note::Prompt(text) => say!(lang, remarkPrompt, text),
        Note::ByteOrderMark => say!(lang, remarkByteOrderMark),
        Note::ExitStatus(status) => say!(lang, remarkExitStatus, status),
        Note::WrongAnswers(0) => say!(lang, remarkAnswersRight, total),
        Note::WrongAnswers(count) => say!(lang, remarkAnswersWrong, count, total),
        Note::Spacing => say!(lang, remarkSpacing),
        Note::Undefined => {
            evidence.undefined.as_ref().map(|found| undefined(found, lang)).unwrap_or_default()
        }
        Note::Lucky => say!(lang, remarkLucky),
        Note::Unchecked => say!(lang, remarkUnchecked),
        Note::MissingHeader { name, header } => say!(lang, remarkMissingHeader, name, header),
        Note::LooksLikeCpp => say!(lang, remarkLooksLikeCpp),
        Note::VoidMain => say!(lang, remarkVoidMain),
        Note::TryPyPy => say!(lang, remarkTryPyPy),
        Note::NoOutput => say!(lang, remarkNoOutput),
        Note::SameOutput(output) => say!(lang, remarkSameOutput, output),
        Note::OtherProblem(problem) => say!(lang, remarkOtherProblem, problem = *problem as u32),
        Note::TooDeep => say!(lang, remarkTooDeep),
        Note::Halted(End::TimedOut) => say!(lang, remarkAlsoTimedOut),
        Note::Halted(End::Flooded) => say!(lang, remarkAlsoFlooded),
        Note::Halted(_) => say!(lang, remarkAlsoOutOfMemory),
        Note::OutOfTime => say!(lang, remarkOutOfTime, total, planned = evidence.planned),
        Note::MayBeSlow { seconds } => {
            let seconds = format!("{seconds:.1}");
            let limit = evidence.limit.as_secs_f32();
            say!(lang, remarkMayBeSlow, seconds, limit)
        }
        Note::Unsteady => say!(lang, remarkUnsteady),
        Note::CrashedAtOnce => say!(lang, remarkCrashedAtOnce),
        Note::InputFile(name) => say!(lang, remarkInputFile, name),
        Note::OutputFile(name) => say!(lang, remarkOutputFile, name),
        Note::Package => say!(lang, remarkPackage),
        Note::ClassName(name) => say!(lang, remarkClassName, name),
        Note::VisualStudio(name) => say!(lang, remarkVisualStudio, name),
        Note::NameClash(names) => say!(lang, remarkNameClash, names),
        Note::EsModule => say!(lang, remarkEsModule),
    }
}

pub(crate) fn undefined_kind(kind: Kind, lang: Lang) -> String {
    match kind {
        Kind::Index(index) => say!(lang, undefinedIndex, index),
        Kind::Outside => say!(lang, undefinedOutside),
        Kind::Container => say!(lang, undefinedContainer),
        Kind::StringTooLong => say!(lang, undefinedString),
        Kind::NoReturn => say!(lang, undefinedNoReturn),
        Kind::Overflow => say!(lang, undefinedOverflow),
        Kind::Unsteady => say!(lang, undefinedUnsteady),
    }
}

fn undefined(Undefined { kind, line, .. }: &Undefined, lang: Lang) -> String {
    let what = undefined_kind(*kind, lang);
    match line {
        Some((line, code)) => say!(lang, undefinedAt, line, code = excerpt(code), what),
        None => what,
    }
}

/// Empty for a plain wrong answer, where the two outputs say it all.
pub fn explain(mismatch: Mismatch, problem: Problem, lang: Lang) -> String {
    match mismatch {
        Mismatch::WrongAnswer => String::new(),
        Mismatch::NeverPrinted => {
            let number = problem as u32;
            match problem.limit() {
                _ if problem == Problem::P13459 => say!(lang, verdictOnlyYesOrNo, number),
                Some(limit) => say!(lang, verdictOnlyUpToLimit, number, limit),
                None => say!(lang, verdictOnlyCounts, number),
            }
        }
        Mismatch::NoMoves => say!(lang, verdictNoMoves),
        Mismatch::MalformedMoves => say!(lang, verdictMalformedMoves),
        Mismatch::BlueDrops { at } => say!(lang, verdictBlueDrops, at),
        Mismatch::RedStays => say!(lang, verdictRedStays),
        Mismatch::ExtraOutput => say!(lang, verdictExtraOutput),
    }
}
