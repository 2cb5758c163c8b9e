//! Which runs of a program to record, and what their logs show.

use crate::limit::{Miscount, WrongLimit};
use crate::{Case, End, Evidence, Extraction, Language, Run, Task, Trial};
use puzzle::rules::{Board, Direction, Problem};
use recording::Recording;
use recording::analysis::{Claim, EXAMPLES, Logged, Study};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A failure that gives no fault may be followed by one that does.
const FAILURES: usize = 2;

/// What a recorder is asked for.
#[derive(Clone, Serialize, Tsify)]
pub struct RecordingRequest {
    pub input: String,
    /// How many steps to log.
    pub most: usize,
    /// Whether the program is then stopped.
    pub stops: bool,
}

/// A run with a recorder.
#[derive(Deserialize, Tsify)]
pub struct Recorded {
    pub input: String,
    pub run: Run,
    pub log: String,
}

/// The runs that are to be shown, each as it went with no recorder.
pub struct Observer {
    language: Language,
    problem: Problem,
    extraction: Extraction,
    targets: Vec<(Trial, Option<WrongLimit>)>,
    /// Whether many of its counts are right, so that a low one is no mere wrong_limit in counting.
    counts_rightly: bool,
    miscount: Option<Miscount>,
    /// Whether the judge chose the runs, as opposed to the user.
    is_judged: bool,
}

/// A program's recorded runs. Those before `first` are of the examples.
pub struct Observation {
    pub study: Study,
    first: usize,
    problem: Problem,
    is_judged: bool,
}

impl Observation {
    /// One for each separate fault, or else one with none. A board that the user chose is never swapped for a plainer one.
    pub fn recordings(&self) -> Vec<Recording> {
        if self.is_judged {
            self.study.faults(self.first, self.problem)
        } else {
            Vec::from_iter(self.study.recording(self.first, self.problem))
        }
    }
}

pub(crate) fn examples() -> impl Iterator<Item = Case> {
    EXAMPLES.into_iter().flat_map(puzzle::parse).map(|parsed| Case::new(parsed.board))
}

fn read(input: &str) -> Option<Board> {
    // The parser takes far more forms than a solution does.
    let is_as_given =
        |board: &Board| board.to_string().split_whitespace().eq(input.split_whitespace());
    puzzle::parse(input)
        .ok()
        .map(|parsed| parsed.board)
        .filter(|case| case.fits_judge() && is_as_given(case))
}

/// `None` if the real judge couldn't give that input.
pub fn right_output(task: Task, input: &str) -> Option<String> {
    let case = if task == Task::OneTilt {
        let (board, letter) = input.trim_end().rsplit_once('\n')?;
        Case::new(read(board)?).tilted(Direction::from_letter(letter.trim().parse().ok()?)?)
    } else {
        Case::new(read(input)?)
    };
    Some(case.expected(task.problem()))
}

impl Evidence {
    /// For its simplest failures, and apart from them a wrong limit. `None` if no answer is wrong.
    pub fn observer(&self) -> Option<Observer> {
        let extraction = self.extraction();
        let wrong_limit = self.wrong_limit();
        let is_own = |trial: &&Trial| {
            trial.is_wrong(extraction)
                && wrong_limit.is_none_or(|(wrong_limit, _)| !wrong_limit.reaches(&trial.case))
        };
        let mut failures: Vec<_> = self.failures().into_iter().filter(is_own).collect();
        failures.dedup_by_key(|trial| trial.case.complexity());
        let failures = failures.into_iter().take(FAILURES).map(|trial| (trial.clone(), None));
        let targets: Vec<_> = failures
            .chain(wrong_limit.map(|(wrong_limit, trial)| (trial.clone(), Some(wrong_limit))))
            .collect();
        let wins = self.trials.iter().filter(|trial| trial.case.is_won_in(self.problem));
        let counts_rightly =
            wins.clone().filter(|trial| !trial.is_wrong(extraction)).count() * 3 > wins.count();
        // After undefined behaviour, a run means little.
        let is_sound =
            self.suspect_undefined().is_none() && self.unsupported().is_none() && !self.is_one_tilt;
        let observer = Observer {
            language: self.language?,
            problem: self.problem,
            extraction,
            targets,
            counts_rightly,
            miscount: self.miscount(),
            is_judged: true,
        };
        (is_sound && !observer.targets.is_empty()).then_some(observer)
    }
}

impl Observer {
    /// For one run, right or wrong. `None` if the real judge couldn't give that input.
    pub fn of_run(language: Language, problem: Problem, input: &str, mut run: Run) -> Option<Self> {
        run.tidy();
        let trial = Trial::new(Case::new(read(input)?), run, problem);
        let is_right = |extraction: &Extraction| !trial.is_wrong(*extraction);
        let extraction =
            [Extraction::LastBareLine].into_iter().find(is_right).unwrap_or(Extraction::Whole);
        Some(Self {
            language,
            problem,
            extraction,
            targets: vec![(trial, None)],
            counts_rightly: false,
            miscount: None,
            is_judged: false,
        })
    }

    pub fn requests(&self) -> Vec<RecordingRequest> {
        let most = self.language.recorded_steps;
        let examples = examples().map(|case| RecordingRequest {
            input: case.input(),
            most: most / 2,
            stops: true,
        });
        let targets = self.targets.iter().map(|(trial, _)| RecordingRequest {
            input: trial.case.input(),
            most,
            stops: trial.run.ending.halts(),
        });
        examples.chain(targets).collect()
    }

    /// A run counts only if the recorder didn't change what it printed.
    pub fn study(&self, source: &str, mut recorded: Vec<Recorded>) -> Observation {
        let mut take = |case: &Case| {
            let at = recorded.iter().position(|log| log.input == case.input())?;
            let Recorded { mut run, log, .. } = recorded.remove(at);
            run.tidy();
            Some((run, log))
        };
        let mut logs = Vec::new();
        for case in examples() {
            let Some((run, log)) = take(&case) else { continue };
            let is_right = !Trial::new(case.clone(), run, self.problem).is_wrong(self.extraction);
            logs.push(Logged {
                board: case.board,
                log,
                claim: if is_right { Claim::Right } else { Claim::Unknown },
            });
        }
        let first = logs.len();
        for (trial, wrong_limit) in &self.targets {
            let is_same = |run: &Run| {
                run.output.trim() == trial.run.output.trim() && run.ending == trial.run.ending
            };
            let log = take(&trial.case).filter(|(run, _)| trial.run.ending.halts() || is_same(run));
            logs.extend(log.map(|it| Logged {
                board: trial.case.board.clone(),
                log: it.1,
                claim: self.claim(trial, *wrong_limit),
            }));
        }
        let mut study = Study::new(&self.language.id, &crate::build::normalised(source), logs);
        study.counts_rightly = self.counts_rightly;
        Observation { study, first, problem: self.problem, is_judged: self.is_judged }
    }

    fn claim(&self, trial: &Trial, wrong_limit: Option<WrongLimit>) -> Claim {
        let answer = self.extraction.answer(&trial.run.output, self.problem);
        let lines = if self.problem.prints_moves() { 2 } else { 1 };
        let number =
            answer.split_whitespace().next().filter(|_| answer.split_whitespace().count() <= lines);
        if let Some(Miscount { is_over, moves_limit }) =
            self.miscount.filter(|_| trial.case.win.is_some())
        {
            return Claim::Miscount { is_over, moves_limit };
        }
        match (wrong_limit, number.and_then(|number| number.parse::<usize>().ok())) {
            _ if !trial.is_wrong(self.extraction) => Claim::Right,
            (Some(WrongLimit::Eleven), _) => Claim::PastLimit,
            (Some(WrongLimit::Nine), _) => Claim::ShortOfLimit,
            _ if trial.run.ending == End::Crashed => Claim::Crash,
            _ if trial.run.ending.halts() => Claim::Unknown,
            _ if answer == self.problem.print(None) => Claim::NoWin,
            (_, Some(1)) if self.problem == Problem::P13459 => Claim::Win(None),
            (_, Some(tilts @ 1..)) if self.problem != Problem::P13459 => Claim::Win(Some(tilts)),
            _ => Claim::Unknown,
        }
    }
}
