//! A class's programs, a row for each.

use super::{GroupScore, Report, wording};
use crate::{Evidence, Group, Language, Verdict};
use i18n::{Lang, say};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Grade {
    pub file: String,
    #[tsify(type = "string | undefined")]
    pub language: Option<Language>,
    /// Absent if it couldn't be judged. `remark` then says why.
    pub verdict: Option<Verdict>,
    pub title: String,
    pub groups: Vec<GroupScore>,
    pub slowest_ms: Option<u32>,
    /// Only one that has been proved.
    pub cause: String,
    pub remark: String,
    /// To the counterexample, if there is one.
    pub link: String,
}

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Passes {
    pub passed: u32,
    pub tried: u32,
}

impl Grade {
    pub fn new(file: String, evidence: &Evidence, site: &str, lang: Lang) -> Self {
        let report = Report::new(evidence, site, lang);
        let titles = |is_proved: bool| {
            let causes = report.explanations.iter().filter(|cause| cause.is_proved == is_proved);
            causes.map(|cause| cause.title.as_str()).collect::<Vec<_>>().join("; ")
        };
        let cause = titles(true);
        let possible = titles(false);
        let mut remarks: Vec<_> =
            report.verdict.is_none().then(|| report.summary.clone()).into_iter().collect();
        if !possible.is_empty() {
            remarks.push(format!("{} {possible}.", say!(lang, verdictCauses)));
        }
        if matches!(report.verdict, Some(Verdict::CompileError | Verdict::RuntimeError)) {
            let complaint = report.errors.lines().find(|line| {
                // An indented line is a quotation from the source.
                !line.starts_with(' ')
                    && ["error", "Error", "Exception"].iter().any(|word| line.contains(word))
            });
            remarks.extend(complaint.map(|line| line.trim().chars().take(160).collect()));
        }
        if report.verdict != Some(Verdict::WrongAnswer) {
            remarks.extend(report.counterexample.as_ref().map(|found| found.message.clone()));
        }
        remarks.extend(report.notes.iter().map(|note| note.message.clone()));
        let scored = evidence.trials.iter().filter(|trial| trial.case.group.is_some());
        Self {
            file,
            language: report.language,
            verdict: report.verdict,
            slowest_ms: scored.map(|trial| trial.run.ms.ceil() as u32).max(),
            cause,
            remark: remarks.join(" "),
            link: if report.counterexample.is_some() { report.link } else { String::new() },
            title: report.title,
            groups: report.groups,
        }
    }

    pub fn unjudged(file: String, language: Option<Language>, remark: String, lang: Lang) -> Self {
        let title = say!(lang, judgeNoVerdict);
        let none = String::new;
        Self {
            file,
            language,
            verdict: None,
            title,
            groups: Vec::new(),
            slowest_ms: None,
            cause: none(),
            remark,
            link: none(),
        }
    }

    pub fn language_name(&self) -> String {
        self.language.map(|language| language.name.clone()).unwrap_or_default()
    }

    /// The boards passed and the boards tried, in one group or in all. A right answer that is badly given doesn't pass.
    pub fn score(&self, group: Option<Group>) -> Option<Passes> {
        let mut passes = Passes { passed: 0, tried: 0 };
        for score in &self.groups {
            if group.is_none_or(|group| score.name == group) {
                passes.passed += score.boards - score.failed;
                passes.tried += score.boards;
            }
        }
        (passes.tried > 0).then_some(passes)
    }
}

/// The groups that any of them was tried on.
pub fn groups_in(grades: &[Grade]) -> Vec<Group> {
    Group::ALL
        .into_iter()
        .filter(|&group| grades.iter().any(|grade| grade.score(Some(group)).is_some()))
        .collect()
}

/// The byte-order mark makes Excel read it as UTF-8. A score takes two cells, since "3/12" would become a date.
pub fn csv(grades: &[Grade], lang: Lang) -> String {
    let scored: Vec<_> =
        [None].into_iter().chain(groups_in(grades).into_iter().map(Some)).collect();
    let mut header =
        vec![say!(lang, classFile), say!(lang, judgeLanguage), say!(lang, classVerdict)];
    for &group in &scored {
        let group = group.map_or(say!(lang, classAll), |group| wording::group(group, lang));
        header.extend([say!(lang, classPassed, group), say!(lang, classTried, group)]);
    }
    header.extend([
        say!(lang, classSlowest),
        say!(lang, classCause),
        say!(lang, classRemark),
        say!(lang, classLink),
    ]);

    let number = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
    let row = |grade: &Grade| {
        let mut cells = vec![grade.file.clone(), grade.language_name(), grade.title.clone()];
        cells.extend(scored.iter().flat_map(|&group| {
            let score = grade.score(group);
            [score.map(|score| score.passed), score.map(|score| score.tried)].map(number)
        }));
        cells.extend([
            number(grade.slowest_ms),
            grade.cause.clone(),
            grade.remark.clone(),
            grade.link.clone(),
        ]);
        cells
    };
    let line = |cells: Vec<String>| {
        cells.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",") + "\r\n"
    };
    "\u{FEFF}".to_owned()
        + &[header].into_iter().chain(grades.iter().map(row)).map(line).collect::<String>()
}

/// A spreadsheet would run a cell that starts like a formula, full-width signs included, unless an apostrophe comes first.
fn cell(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        "'"
    } else {
        ""
    };
    match text.parse::<u32>() {
        Ok(_) if guard.is_empty() => text,
        _ => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
    }
}
