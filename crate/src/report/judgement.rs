//! The report on a program, for the page and for `check`.

use super::finding::Observed;
use crate::judge::Mismatch;
use crate::rules::spell;
use crate::session::{End, Evidence, Group, Language, Stage, Trial, Verdict};
use crate::text::encode;
use crate::words::verdicts::explain;
use crate::words::{self, Lang, say, sessions};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    /// Absent while there is no telling.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) title: String,
    pub(crate) summary: String,
    pub(crate) stage: Stage,
    pub(crate) problem: u32,
    /// Whether one tilt was asked for, and not the problem's answer.
    pub(crate) is_one_tilt: bool,
    /// How many were tried.
    pub(crate) boards: u32,
    pub(crate) planned: u32,
    pub(crate) failed: u32,
    /// Fewer than `failed` where a right answer was badly given.
    pub(crate) wrong_answers: u32,
    pub(crate) groups: Vec<GroupScore>,
    pub(crate) counterexample: Option<Counterexample>,
    /// From the compiler, or else from the run on the counterexample.
    pub(crate) errors: String,
    /// The line of the source that `errors` is about.
    pub(crate) line: Option<u32>,
    pub(crate) causes: Vec<&'static str>,
    /// The cause, or else those that are possible.
    pub(crate) explanations: Vec<Cause>,
    /// A board, as the judge's input, that would narrow those down.
    pub(crate) next_board: Option<String>,
    pub(crate) findings: Vec<Observed>,
    pub(crate) language: Option<Language>,
    pub(crate) notes: Vec<Remark>,
    pub(crate) link: String,
}

#[derive(Serialize, serde::Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GroupScore {
    pub(crate) name: Group,
    pub(crate) title: String,
    pub(crate) boards: u32,
    pub(crate) failed: u32,
    pub(crate) wrong_answers: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Counterexample {
    pub(crate) rows: Vec<String>,
    pub(crate) code: String,
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) printed: String,
    /// The program's own moves, where they are what is wrong, or the one tilt that was asked for.
    pub(crate) moves: Option<String>,
    /// What the two outputs don't say by themselves.
    pub(crate) message: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Cause {
    pub(crate) mistake: &'static str,
    pub(crate) title: String,
    pub(crate) advice: String,
    /// An order of directions in which the model prints the same.
    pub(crate) order: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Remark {
    pub(crate) code: &'static str,
    pub(crate) message: String,
}

impl Judgement {
    /// `site` is the playground's address.
    pub(crate) fn new(evidence: &Evidence, site: &str, lang: Lang) -> Self {
        let (verdict, problem) = (evidence.verdict(), evidence.problem);
        let (reading, failure) = (evidence.reading() as usize, evidence.counterexample());
        let counterexample = failure.map(|trial| Counterexample::new(trial, evidence, lang));
        let run = evidence.failed_build.as_ref().or(failure.map(|trial| &trial.run));
        let faulty = run.filter(|run| run.ending != End::Finished);
        let groups = evidence.scores.iter().map(|(&name, score)| GroupScore {
            name,
            title: sessions::group(name, lang),
            boards: score.boards,
            failed: score.failed,
            wrong_answers: score.wrong[reading],
        });
        // Until the end, an experiment may still clear a suspect.
        let suspects = if evidence.stage == Stage::Done { &evidence.suspects[..] } else { &[] };
        let explanations = suspects.iter().map(|suspect| Cause {
            mistake: suspect.listing.id,
            title: words::mistakes::title(suspect.listing.mistake, lang),
            advice: words::mistakes::advice(suspect.listing.mistake, problem, lang),
            order: spell(&suspect.models[0].order),
        });
        let notes = evidence.notes().into_iter();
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
            title: verdict.map_or(say!(lang, judgeNoVerdict), |it| sessions::verdict(it, lang)),
            summary: sessions::summary(evidence, lang),
            stage: evidence.stage,
            problem: problem as u32,
            is_one_tilt: evidence.is_one_tilt,
            boards: evidence.total(|score| score.boards),
            planned: evidence.planned,
            failed: evidence.total(|score| score.failed),
            wrong_answers: evidence.total(|score| score.wrong[reading]),
            groups: groups.collect(),
            counterexample,
            errors: run.map(|run| run.errors.trim_end().into()).unwrap_or_default(),
            line: evidence.language.zip(faulty).and_then(|(it, run)| it.line_of(&run.errors)),
            causes: evidence.cause().map(|suspect| suspect.listing.id).into_iter().collect(),
            explanations: explanations.collect(),
            next_board: evidence.next_board.as_ref().map(|board| format!("{board}\n")),
            findings: evidence
                .findings
                .iter()
                .map(|it| Observed::new(it, evidence, lang))
                .collect(),
            language: evidence.language,
            notes: notes
                .map(|note| Remark {
                    code: note.code(),
                    message: sessions::note(&note, evidence, lang),
                })
                .collect(),
            link,
        }
    }
}

impl Counterexample {
    fn new(trial: &Trial, evidence: &Evidence, lang: Lang) -> Self {
        let (Trial { case, run, .. }, problem) = (trial, evidence.problem);
        let answer = evidence.reading().answer(&run.output, problem);
        let mismatch = case.mismatch(problem, &answer);
        let has_wrong_moves =
            matches!(mismatch, Some(Mismatch::BlueDrops { .. } | Mismatch::RedStays));
        let own_moves =
            answer.split_whitespace().nth(1).filter(|_| has_wrong_moves).map(Into::into);
        let about_output = || match mismatch {
            _ if run.output.trim().is_empty() => say!(lang, runSilent),
            Some(_) if evidence.is_one_tilt => sessions::wrong_tilt(trial, lang),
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
            message: sessions::ending(trial, evidence, lang).unwrap_or_else(about_output),
        }
    }
}
