//! What else a learner should know: what is really wrong, and where the real judge would differ.

use super::{Case, End, Evidence, Extraction, Run, Stage, Trial};
use crate::case::is_well_spaced;
use puzzle::rules::Problem;

const BYTE_ORDER_MARK: char = '\u{FEFF}';
const TOO_DEEP: [&str; 5] =
    ["RecursionError", "StackOverflow", "call stack size", "too much recursion", "stack overflow"];

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    // The answer is right, but:
    ExtraOutput,
    Prompt(String),
    ByteOrderMark,
    Spacing,
    ExitStatus(String),
    /// With such a fault set aside, this many answers are still wrong.
    WrongAnswers(u32),

    Undefined,
    /// That was all that was wrong.
    Lucky,
    /// The checks for it couldn't be made.
    Unchecked,
    MissingHeader {
        name: &'static str,
        header: &'static str,
    },
    LooksLikeCpp,
    VoidMain,

    NoOutput,
    SameOutput(String),
    OtherProblem(Problem),
    TooDeep,
    /// A run that isn't the counterexample had to be stopped.
    Halted(End),
    OutOfTime,
    MayBeSlow {
        seconds: f64,
    },
    TryPyPy,
    /// The harness gave a result that didn't show again in a fresh process.
    Unsteady,
    /// So the command is more likely at fault than the program.
    CrashedAtOnce,

    // Allowed here, but not by the real judge:
    InputFile(String),
    OutputFile(String),
    Package,
    ClassName(String),
    VisualStudio(String),
    NameClash(String),
    EsModule,
}

impl Note {
    pub fn code(&self) -> &'static str {
        match self {
            Self::ExtraOutput => "extra-output",
            Self::Prompt(_) => "prompt",
            Self::ByteOrderMark => "byte-order-mark",
            Self::ExitStatus(_) => "exit-status",
            Self::WrongAnswers(0) => "answers-right",
            Self::WrongAnswers(_) => "answers-wrong",
            Self::Spacing => "spacing",
            Self::Undefined => "undefined-behaviour",
            Self::Lucky => "lucky",
            Self::Unchecked => "unchecked",
            Self::MissingHeader { .. } => "missing-header",
            Self::LooksLikeCpp => "looks-like-cpp",
            Self::VoidMain => "void-main",
            Self::TryPyPy => "try-pypy",
            Self::NoOutput => "no-output",
            Self::SameOutput(_) => "same-output",
            Self::OtherProblem(_) => "other-problem",
            Self::TooDeep => "deep-recursion",
            Self::Halted(..) => "halted",
            Self::OutOfTime => "out-of-time",
            Self::MayBeSlow { .. } => "may-be-slow",
            Self::CrashedAtOnce => "crashed-at-once",
            Self::Unsteady => "unsteady",
            Self::InputFile(_) => "input-file",
            Self::OutputFile(_) => "output-file",
            Self::Package => "package",
            Self::ClassName(_) => "class-name",
            Self::VisualStudio(_) => "visual-studio",
            Self::NameClash(_) => "name-clash",
            Self::EsModule => "es-module",
        }
    }

    /// Whether the program runs only thanks to a harness's stand-ins.
    pub(crate) fn needs_harness(&self) -> bool {
        matches!(self, Self::InputFile(_) | Self::OutputFile(_) | Self::EsModule)
    }

    /// From a harness: a code, and after a space its detail.
    pub(crate) fn from_remark(remark: &str) -> Option<Self> {
        let (code, detail) = remark.split_once(' ').unwrap_or((remark, ""));
        let detail = || excerpt(detail);
        let known = [
            Self::InputFile(detail()),
            Self::OutputFile(detail()),
            Self::ClassName(detail()),
            Self::Package,
            Self::EsModule,
        ];
        known.into_iter().find(|note| note.code() == code)
    }
}

pub(crate) fn is_too_deep(run: &Run) -> bool {
    TOO_DEEP.iter().any(|sign| run.errors.contains(sign))
}

pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take(80).map(|ch| if ch.is_control() { ' ' } else { ch }).collect()
}

impl Evidence {
    pub fn notes(&self) -> Vec<Note> {
        if self.unsupported().is_some() {
            return Vec::new();
        }
        if self.failed_build.is_some() {
            let explains =
                |note: &&Note| matches!(note, Note::MissingHeader { .. } | Note::LooksLikeCpp);
            return self.remarks.iter().filter(explains).cloned().collect();
        }
        let mut notes: Vec<_> = self.undefined.iter().map(|_| Note::Undefined).collect();
        notes.extend(self.is_lucky().then_some(Note::Lucky));
        notes.extend(self.other_problem().map_or_else(|| self.badly_given(), |note| vec![note]));
        notes.extend(self.unchanging());
        let shown = self.counterexample();
        notes.extend(shown.filter(|trial| is_too_deep(&trial.run)).map(|_| Note::TooDeep));
        notes.extend(self.about_time(shown));
        notes.extend(self.remarks.iter().cloned());
        notes
    }

    /// The board that a note speaks of, unless it is the counterexample.
    pub(crate) fn board_of(&self, note: &Note) -> Option<&Case> {
        let trial = match note {
            Note::Undefined => &self.undefined.as_ref()?.trial,
            Note::Halted(_) => self.trials.iter().find(|trial| trial.run.ending.halts())?,
            _ => return None,
        };
        let is_shown = self.counterexample()?.case.board == trial.case.board;
        (!is_shown).then_some(&trial.case)
    }

    fn badly_given(&self) -> Vec<Note> {
        let extraction = self.extraction();
        let mut right = self.failures();
        right.retain(|trial| !trial.is_wrong(extraction));
        let mut notes = Vec::new();
        if let Some(trial) = right.iter().find(|trial| trial.is_wrong(Extraction::Whole)) {
            let output = &trial.run.output;
            let answer = trial.answer(extraction);
            let unmarked = output.trim_start_matches(BYTE_ORDER_MARK).trim();
            notes.extend(output.starts_with(BYTE_ORDER_MARK).then_some(Note::ByteOrderMark));
            match unmarked.replace('\r', "").strip_suffix(answer) {
                Some("") => {}
                Some(before) if !before.contains('\n') && before.contains(char::is_alphabetic) => {
                    notes.push(Note::Prompt(excerpt(before)))
                }
                _ => notes.push(Note::ExtraOutput),
            }
        }
        let is_misspaced = |trial: &&Trial| {
            !trial.is_wrong(Extraction::Whole) && !is_well_spaced(&trial.run.output)
        };
        // A write outside an array can change how a stream pads its numbers.
        if self.undefined.is_none() && right.iter().any(is_misspaced) {
            notes.push(Note::Spacing);
        }
        let crash = right.iter().find(|trial| trial.run.ending == End::Crashed);
        notes.extend(crash.map(|trial| Note::ExitStatus(excerpt(&trial.run.status))));
        if !notes.is_empty() {
            notes.push(Note::WrongAnswers(self.total(|score| score.wrong[extraction as usize])));
        }
        notes
    }

    /// Whether a claim about every board rests on enough of them.
    fn has_seen_enough(&self) -> bool {
        self.stage != Stage::Trying && self.total(|score| score.boards) >= 50
    }

    fn other_problem(&self) -> Option<Note> {
        let suits = |&problem: &Problem| {
            self.trials.iter().all(|Trial { case, run, .. }| {
                run.ending == End::Finished && case.mismatch(problem, &run.output).is_none()
            })
        };
        let is_worth_asking = self.has_seen_enough() && !self.is_sample && !suits(&self.problem);
        is_worth_asking.then(|| Problem::ALL.into_iter().find(suits))?.map(Note::OtherProblem)
    }

    fn unchanging(&self) -> Option<Note> {
        if !self.has_seen_enough() {
            return None;
        }
        let first = self.trials.first()?.run.output.trim();
        let is_same =
            |Trial { run, .. }: &Trial| run.ending == End::Finished && run.output.trim() == first;
        let note = if first.is_empty() { Note::NoOutput } else { Note::SameOutput(excerpt(first)) };
        self.trials.iter().all(is_same).then_some(note)
    }

    fn about_time(&self, shown: Option<&Trial>) -> Vec<Note> {
        let mut notes = Vec::new();
        let halted = self.trials.iter().find(|trial| trial.run.ending.halts());
        if let Some(Trial { run, .. }) = halted {
            let is_shown = shown.is_some_and(|shown| shown.run.ending == run.ending);
            notes.extend((!is_shown).then_some(Note::Halted(run.ending)));
        } else if self.stage == Stage::Done
            && (1..self.planned).contains(&self.total(|score| score.boards))
            && !self.remarks.contains(&Note::CrashedAtOnce)
        {
            notes.push(Note::OutOfTime);
        }
        let seconds = self.slowest_ms() / 1000.0;
        notes.extend(
            (seconds > self.limit.as_secs_f64() / 2.0).then_some(Note::MayBeSlow { seconds }),
        );
        let is_slow = halted
            .is_some_and(|trial| trial.run.ending == End::TimedOut && trial.run.status.is_empty())
            || notes.iter().any(|note| matches!(note, Note::MayBeSlow { .. }));
        let finished = || self.trials.iter().filter(|trial| !trial.run.ending.halts());
        let is_right = finished().next().is_some() && finished().all(|trial| !trial.is_failure);
        let has_pypy = self.language.is_some_and(|language| !language.local.pypy.is_empty());
        notes
            .extend((is_slow && is_right && has_pypy && !self.is_on_pypy).then_some(Note::TryPyPy));
        notes
    }

    /// Of the runs that ended by themselves.
    fn slowest_ms(&self) -> f64 {
        let runs = self.trials.iter().map(|trial| &trial.run).filter(|run| !run.ending.halts());
        runs.map(|run| run.ms).fold(0.0, f64::max)
    }
}
