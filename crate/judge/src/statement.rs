//! The problem in our own words, for the page, the tutorial and a problem package.

use crate::{Case, Language, Task};
use i18n::{Lang, say};
use puzzle::rules::{Direction, Problem, spell};
use puzzle::text::{decode, encode};
use serde::Serialize;
use tsify::Tsify;

/// Its texts are plain, but for `code` between backquotes.
#[derive(Serialize, Tsify)]
pub struct Statement {
    pub title: String,
    pub limits: String,
    pub story: Vec<String>,
    pub input: Vec<String>,
    pub output: Vec<String>,
    pub samples: Vec<Sample>,
    pub(crate) credit: String,
    /// The address of the original problem, which may no longer answer.
    pub original: String,
}

#[derive(Serialize, Tsify)]
pub struct Sample {
    pub input: String,
    pub output: String,
    pub remark: String,
    pub code: String,
    /// For one tilt, its direction.
    pub moves: String,
}

const SMALL: &str = "me1-4x6-R2B-1Oww";
const TRAP: &str = "me1-6x7-5-1w3-5-ORB2";

impl Statement {
    pub fn new(task: Task, lang: Lang) -> Self {
        let mut story = vec![say!(lang, statementBoard), say!(lang, statementTilt)];
        let mut input = vec![say!(lang, statementSize), say!(lang, statementRows)];
        let (title, question, output) = match task {
            Task::OneTilt => (
                say!(lang, ladderTilt),
                say!(lang, statementAskTilt),
                say!(lang, statementPrintTilt),
            ),
            Task::Solve(problem) => wording(problem, lang),
        };
        match task {
            Task::OneTilt => input.push(say!(lang, statementDirection)),
            Task::Solve(_) => story.push(say!(lang, statementWin)),
        }
        story.push(question);
        let number = task.problem() as u32;
        Self {
            title,
            limits: say!(
                lang,
                statementLimits,
                seconds = Language::named("cpp").time_limit().as_secs(),
                megabytes = Language::named("cpp").megabytes
            ),
            story,
            input,
            output: vec![output],
            samples: samples(task, lang),
            credit: say!(lang, statementCredit, problem = number),
            original: format!("https://www.acmicpc.net/problem/{number}"),
        }
    }
}

/// The title, the question, and what to print.
fn wording(problem: Problem, lang: Lang) -> (String, String, String) {
    let limit = problem.limit().unwrap_or_default();
    match problem {
        Problem::P13459 => (
            say!(lang, problem13459),
            say!(lang, statementAskWhether, limit),
            say!(lang, statementPrint13459, limit),
        ),
        Problem::P13460 => (
            say!(lang, problem13460),
            say!(lang, statementAskFewest),
            say!(lang, statementPrint13460, limit),
        ),
        Problem::P15644 => (
            say!(lang, problem15644),
            say!(lang, statementAskMoves),
            say!(lang, statementPrint15644, limit),
        ),
        Problem::P15653 => (
            say!(lang, problem15653),
            say!(lang, statementAskFewest),
            say!(lang, statementPrint15653),
        ),
    }
}

fn samples(task: Task, lang: Lang) -> Vec<Sample> {
    let chosen = match task {
        Task::OneTilt => vec![
            (SMALL, Some(Direction::Down), say!(lang, sampleBothRoll)),
            (TRAP, Some(Direction::Right), say!(lang, sampleBlocked)),
            (TRAP, Some(Direction::Left), say!(lang, sampleBothGone)),
        ],
        Task::Solve(_) => vec![
            (SMALL, None, say!(lang, sampleShort)),
            (TRAP, None, say!(lang, sampleTrap)),
            ("me1-3x6-O1RB", None, say!(lang, sampleNoWin)),
            ("me1-5x7-w1wR1-B4-4O", None, say!(lang, sampleEleven)),
        ],
    };
    let sample = |(code, direction, remark): (&str, Option<Direction>, String)| {
        let case = Case::new(decode(code.as_bytes()).ok()?);
        let case = direction.into_iter().fold(case, Case::tilted);
        let input = case.input();
        let output = case.expected(task.problem()) + "\n";
        Some(Sample {
            input,
            output,
            remark,
            code: encode(&case.board),
            moves: spell(direction.as_slice()),
        })
    };
    chosen.into_iter().filter_map(sample).collect()
}
