//! Which of a program's runs to record, and the analysis of their logs.

use crate::report::Counterexample;
use crate::symptoms::Habits;
use crate::{Case, End, Evidence, Language, Run, Task, Trial};
use i18n::Lang;
use puzzle::rules::{Board, Direction, Problem};
use recording::analysis::{Analysis, EXAMPLES, Logged, Symptom};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Each is a wait, and a learner mends a bug or two before judging again.
const MOST_SYMPTOMS: usize = 5;

/// What a recorder is asked for.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordingRequest {
    pub input: String,
    /// How many steps to pass over, and how many then to log.
    pub first: usize,
    pub most: usize,
    /// Whether the program is then stopped.
    pub stops: bool,
    /// Whether to use the build that stops at undefined behaviour.
    pub is_checked: bool,
}

/// A run with a recorder.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recorded {
    pub input: String,
    pub run: Run,
    pub log: String,
    #[serde(default)]
    pub is_checked: bool,
}

/// A run that is to be shown, as it went with no recorder.
#[derive(Clone)]
struct Target {
    trial: Trial,
    symptom: Option<Symptom>,
    answer: String,
    /// Where it crashed, or did something undefined.
    line: Option<u32>,
    is_example: bool,
    is_chosen: bool,
}

/// What is to be said of a run beside its steps.
pub struct RecordedRun {
    pub request: RecordingRequest,
    /// Its input and its two outputs, in each language.
    pub examples: Vec<Counterexample>,
    pub is_right: bool,
}

#[derive(Clone)]
pub struct RecordingPlan {
    language: Language,
    problem: Problem,
    /// The examples come first.
    targets: Vec<Target>,
}

pub(crate) fn examples() -> impl Iterator<Item = Case> {
    EXAMPLES.into_iter().flat_map(puzzle::parse).map(|parsed| Case::new(parsed.board))
}

/// `None` if the real judge couldn't give that input.
pub(crate) fn read(input: &str) -> Option<Board> {
    // The parser takes far more forms than a solution does.
    let board = puzzle::parse(input).ok()?.board;
    let is_as_given = board.to_string().split_whitespace().eq(input.split_whitespace());
    (board.fits_judge() && is_as_given).then_some(board)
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
    /// For the simplest failure of each kind. One whose input is among those `recorded` is kept, since
    /// someone may be reading it. `None` if there is no failure that a recording could explain.
    pub fn recording_plan(&self, recorded: &[String]) -> Option<RecordingPlan> {
        if self.unsupported().is_some() || self.is_one_tilt {
            return None;
        }
        let habits = self.habits();
        let is_example = |trial: &Trial| examples().any(|case| case.board == trial.case.board);
        let mut failures = self.failures();
        failures.sort_by_cached_key(|trial| {
            !recorded.contains(&trial.case.input()) || is_example(trial)
        });
        let mut targets: Vec<Target> = Vec::new();
        for trial in failures {
            let symptom = habits.symptom(trial);
            if symptom.is_some() && targets.iter().all(|target| target.symptom != symptom) {
                targets.push(self.target(trial.clone(), &habits));
            }
        }
        targets.truncate(MOST_SYMPTOMS);
        if let Some(undefined) = &self.undefined
            && let Some((line, _)) = undefined.line
        {
            let target = self.target(undefined.trial.clone(), &habits);
            targets.push(Target { symptom: Some(Symptom::Undefined), line: Some(line), ..target });
        }
        if targets.is_empty() {
            return None;
        }
        self.plan_for(targets, &habits)
    }

    /// For its last trial, right or wrong.
    fn recording_plan_of_last(&self) -> Option<RecordingPlan> {
        let habits = self.habits();
        let mut target = self.target(self.trials.last()?.clone(), &habits);
        // On one board, a number among others may be the answer by chance.
        let is_alone = target.trial.run.output.lines().any(|line| line.trim() == target.answer);
        if target.symptom == Some(Symptom::ExtraOutput) && !is_alone {
            target.symptom = Some(Symptom::Other);
        }
        self.plan_for(vec![Target { is_chosen: true, ..target }], &habits)
    }

    fn plan_for(&self, own: Vec<Target>, habits: &Habits) -> Option<RecordingPlan> {
        let example = |case: Case| {
            let tried = self.trials.iter().find(|trial| trial.case.board == case.board);
            let target = tried.map(|trial| self.target(trial.clone(), habits)).unwrap_or(Target {
                trial: Trial::new(
                    case,
                    Run { ending: End::Unsupported, ..Run::default() },
                    self.problem,
                ),
                symptom: None,
                answer: String::new(),
                line: None,
                is_example: true,
                is_chosen: false,
            });
            Target { is_example: true, ..target }
        };
        let targets = examples().map(example).chain(own).collect();
        Some(RecordingPlan { language: self.language?, problem: self.problem, targets })
    }

    fn target(&self, trial: Trial, habits: &Habits) -> Target {
        Target {
            symptom: habits.symptom(&trial),
            answer: habits.answer(&trial),
            line: self.language.and_then(|language| language.line_of(&trial.run.errors)),
            is_example: false,
            is_chosen: false,
            trial,
        }
    }
}

impl Target {
    fn is_checked(&self) -> bool {
        self.symptom == Some(Symptom::Undefined)
    }

    /// Whether the recorder left the run as it was. One that is stopped early can't be compared.
    fn is_repeated_by(&self, mut run: Run) -> bool {
        run.tidy();
        let own = &self.trial.run;
        match own.ending {
            _ if self.is_example || self.is_checked() || own.ending.halts() => true,
            // A crash loses what is still in a buffer, and a recorder has none.
            End::Crashed => run.ending == End::Crashed,
            _ => run.ending == own.ending && run.output.trim() == own.output.trim(),
        }
    }
}

impl RecordingPlan {
    /// For one run, right or wrong. `None` if the real judge couldn't give that input.
    pub fn of_run(language: Language, problem: Problem, input: &str, run: Run) -> Option<Self> {
        let mut evidence = Evidence { problem, language: Some(language), ..Evidence::default() };
        // It is scored so that its answer can be found among other output.
        evidence.add(Case { group: Some(crate::Group::Random), ..Case::new(read(input)?) }, run);
        evidence.recording_plan_of_last()
    }

    pub fn requests(&self) -> Vec<RecordingRequest> {
        self.targets.iter().map(|target| self.request(target)).collect()
    }

    fn request(&self, target: &Target) -> RecordingRequest {
        RecordingRequest {
            input: target.trial.case.input(),
            first: 0,
            most: self.language.recorded_steps / if target.is_example { 2 } else { 1 },
            stops: target.is_example || target.trial.run.ending.halts(),
            is_checked: target.is_checked(),
        }
    }

    pub async fn analyse(
        self,
        source: String,
        mut recorded: Vec<Recorded>,
    ) -> (Analysis, Vec<RecordedRun>) {
        let mut logs = Vec::new();
        let mut targets = Vec::new();
        for target in &self.targets {
            let input = target.trial.case.input();
            let is_its =
                |made: &Recorded| made.input == input && made.is_checked == target.is_checked();
            let Some(at) = recorded.iter().position(is_its) else { continue };
            let Recorded { run, log, .. } = recorded.remove(at);
            if !target.is_repeated_by(run) {
                continue;
            }
            logs.push(Logged {
                board: target.trial.case.board.clone(),
                log,
                symptom: target.symptom,
                answer: target.answer.clone(),
                crash_line: target.line.map(|line| line as usize),
                is_example: target.is_example,
                is_chosen: target.is_chosen,
            });
            let evidence = Evidence {
                problem: self.problem,
                limit: self.language.time_limit(),
                ..Evidence::default()
            };
            targets.push(RecordedRun {
                request: self.request(target),
                examples: Lang::all()
                    .map(|lang| Counterexample::new(&target.trial, &evidence, lang))
                    .collect(),
                is_right: target.symptom.is_none(),
            });
        }
        let source = crate::build::normalised(&source);
        (Analysis::new(&self.language.id, &source, self.problem, logs).await, targets)
    }
}
