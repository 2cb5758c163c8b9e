//! The report on a program, for the page and for `check`.

pub mod class;
pub mod finding;
pub mod wording;

use crate::undefined::Undefined;
use crate::{Case, End, Evidence, Group, Language, Stage, Trial, Verdict};
use finding::FindingReport;
use i18n::{Lang, say};
use puzzle::rules::{Direction, Mismatch, spell};
use puzzle::text::encode;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wording::explain;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// Absent while there is no telling.
    pub verdict: Option<Verdict>,
    pub title: String,
    pub summary: String,
    /// What the outputs prove when taken together, in one sentence.
    pub pattern: Option<String>,
    pub stage: Stage,
    pub problem: u32,
    /// Whether one tilt was asked for, and not the problem's answer.
    pub is_one_tilt: bool,
    /// How many were tried.
    pub boards: u32,
    pub planned: u32,
    pub failed: u32,
    /// Fewer than `failed` where a right answer was badly given.
    pub wrong_answers: u32,
    pub groups: Vec<GroupScore>,
    pub counterexample: Option<Counterexample>,
    /// From the compiler, or else from the run on the counterexample.
    pub errors: String,
    /// The line of the source that `errors` is about.
    pub line: Option<u32>,
    pub causes: Vec<&'static str>,
    /// The causes, and those that are possible.
    pub explanations: Vec<Cause>,
    /// Whether to say that no known mistake fits, since nothing else explains the wrong answers.
    pub has_no_cause: bool,
    /// A board, as the judge's input, that would narrow those down.
    pub(crate) next_board: Option<String>,
    pub findings: Vec<FindingReport>,
    #[tsify(type = "string | undefined")]
    pub language: Option<Language>,
    pub notes: Vec<Remark>,
    pub link: String,
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GroupScore {
    pub name: Group,
    pub title: String,
    pub boards: u32,
    pub failed: u32,
    pub wrong_answers: u32,
}

#[derive(Clone, Serialize, Tsify)]
pub struct Counterexample {
    pub rows: Vec<String>,
    pub code: String,
    pub input: String,
    pub expected: String,
    pub printed: String,
    /// The program's own moves, where they are what is wrong, or the one tilt that was asked for.
    pub moves: Option<String>,
    /// What the two outputs don't say by themselves.
    pub message: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cause {
    pub mistake: &'static str,
    pub title: String,
    pub advice: String,
    /// The variant and the order of directions in which the model prints the same.
    pub variant: usize,
    pub order: String,
    /// The code of a board on which to show it.
    pub board: String,
    /// Whether it is certain, and not only possible.
    pub is_proved: bool,
    /// Whether the staircases showed it, whatever else is wrong.
    pub is_of_limit: bool,
}

#[derive(Serialize, Tsify)]
pub struct Remark {
    pub code: &'static str,
    pub message: String,
    /// The board that it is about, as the judge's input, unless that is the counterexample.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
}

impl Report {
    /// `site` is the playground's address.
    pub fn new(evidence: &Evidence, site: &str, lang: Lang) -> Self {
        let verdict = evidence.verdict();
        let problem = evidence.problem;
        let extraction = evidence.extraction() as usize;
        let failure = evidence.counterexample();
        let counterexample = failure.map(|trial| Counterexample::new(trial, evidence, lang));
        let run = evidence.failed_build.as_ref().or(failure.map(|trial| &trial.run));
        let faulty = run.filter(|run| run.ending != End::Finished);
        let mut errors = run.map(|run| run.errors.trim_end().to_owned()).unwrap_or_default();
        let mut line =
            evidence.language.zip(faulty).and_then(|(language, run)| language.line_of(&run.errors));
        if let Some(Undefined { kind, line: Some((number, _)), .. }) = evidence.suspect_undefined()
            && failure.is_some()
            && let Some(language) = evidence.language
        {
            let what = wording::undefined_kind(*kind, lang);
            errors =
                format!("{errors}\n{}:{number}: {what}", language.file_name).trim_start().into();
            line = Some(*number);
        }
        if let Some((language, own_name)) = evidence.language.zip(evidence.file_name.as_ref()) {
            errors = errors.replace(&language.file_name, own_name);
        }
        let scores = if evidence.unsupported().is_some() {
            Default::default()
        } else {
            evidence.scores.iter()
        };
        let groups = scores.map(|(&name, score)| GroupScore {
            name,
            title: wording::group(name, lang),
            boards: score.boards,
            failed: score.failed,
            wrong_answers: score.wrong[extraction],
        });
        // Until the end, an experiment may still clear a suspect.
        let suspects = if evidence.stage == Stage::Done { &evidence.suspects[..] } else { &[] };
        let has_failed = evidence.stage == Stage::Done && failure.is_some();
        let wrong_limit = if has_failed { evidence.wrong_limit() } else { None };
        let is_own = |trial: &&Trial| {
            wrong_limit.is_none_or(|(wrong_limit, _)| !wrong_limit.reaches(&trial.case))
        };
        let others = || evidence.failures().into_iter().find(is_own);
        let shown =
            failure.filter(is_own).or_else(|| wrong_limit.and_then(|_| others())).or(failure);
        let explanations = suspects.iter().map(|suspect| {
            let closest = |trial: &Trial| suspect.closest(&trial.case.board, &trial.run.output);
            let model = shown.map_or(suspect.models[0], closest);
            Cause {
                mistake: suspect.mistake.id,
                title: (suspect.mistake.title)(lang),
                advice: suspect.mistake.advice(problem, lang),
                variant: model.variant,
                order: spell(&model.order),
                board: shown.map(|trial| encode(&trial.case.board)).unwrap_or_default(),
                is_proved: evidence.cause().is_some(),
                is_of_limit: false,
            }
        });
        let mut explanations: Vec<_> = explanations.collect();
        // The staircases show a wrong limit whatever else is wrong.
        if let Some((wrong_limit, trial)) = wrong_limit {
            let mistake = wrong_limit.mistake();
            explanations.retain(|cause| cause.mistake != mistake.id);
            explanations.push(Cause {
                mistake: mistake.id,
                title: (mistake.title)(lang),
                advice: mistake.advice(problem, lang),
                variant: 0,
                order: spell(&Direction::ALL),
                board: encode(&trial.case.board),
                is_proved: true,
                is_of_limit: true,
            });
        }
        let notes = evidence.notes();
        let pattern = evidence.pattern(lang);
        let wrong_answers = evidence.total(|score| score.wrong[extraction]);
        let is_unexplained = explanations.is_empty() && notes.is_empty() && pattern.is_none();
        let has_wrong_answers = verdict == Some(Verdict::WrongAnswer) && wrong_answers > 0;
        let link = match &counterexample {
            Some(Counterexample { code, moves, .. }) => {
                let moves = moves.as_ref().map(|moves| format!("&moves={moves}"));
                format!(
                    "{site}#board={code}&problem={}{}",
                    problem as u32,
                    moves.unwrap_or_default()
                )
            }
            None => format!("{site}#mode=judge&{}", evidence.task().parameters()),
        };
        Self {
            verdict,
            title: verdict
                .map_or(say!(lang, judgeNoVerdict), |verdict| wording::verdict(verdict, lang)),
            summary: wording::summary(evidence, lang),
            pattern,
            stage: evidence.stage,
            problem: problem as u32,
            is_one_tilt: evidence.is_one_tilt,
            boards: evidence.total(|score| score.boards),
            planned: evidence.planned,
            failed: evidence.total(|score| score.failed),
            wrong_answers,
            has_no_cause: has_wrong_answers && is_unexplained && !evidence.is_one_tilt,
            groups: groups.collect(),
            counterexample,
            errors,
            line,
            causes: explanations
                .iter()
                .filter(|cause| cause.is_proved)
                .map(|cause| cause.mistake)
                .collect(),
            explanations,
            next_board: evidence.next_board.as_ref().map(|board| format!("{board}\n")),
            findings: evidence
                .findings
                .iter()
                .map(|finding| FindingReport::new(finding, evidence, lang))
                .collect(),
            language: evidence.language,
            notes: notes
                .into_iter()
                .map(|note| Remark {
                    code: note.code(),
                    message: wording::note(&note, evidence, lang),
                    input: evidence.board_of(&note).map(Case::input),
                })
                .collect(),
            link,
        }
    }
}

impl Counterexample {
    pub(crate) fn new(trial: &Trial, evidence: &Evidence, lang: Lang) -> Self {
        let Trial { case, run, .. } = trial;
        let problem = evidence.problem;
        let answer = trial.answer(evidence.extraction());
        let mismatch = case.mismatch(problem, answer);
        let has_wrong_moves =
            matches!(mismatch, Some(Mismatch::BlueDrops { .. } | Mismatch::RedStays));
        let own_moves =
            if has_wrong_moves { answer.split_whitespace().nth(1).map(Into::into) } else { None };
        let about_output = || match mismatch {
            _ if run.output.trim().is_empty() => say!(lang, runSilent),
            Some(_) if evidence.is_one_tilt => wording::wrong_tilt(trial, lang),
            Some(mismatch) => explain(mismatch, problem, lang),
            None => String::new(),
        };
        Self {
            rows: case.board.rows(),
            code: encode(&case.board),
            input: case.input(),
            expected: case.expected(problem),
            printed: run.output.trim_end().replace("\r\n", "\n"),
            moves: case.direction.map(|direction| direction.letter().into()).or(own_moves),
            message: wording::ending(trial, evidence, lang).unwrap_or_else(about_output),
        }
    }
}
