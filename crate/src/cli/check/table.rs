//! A class's grades, as text for a terminal.

use super::report::clean;
use i18n::{Lang, say};
use judge::Verdict;
use judge::report::class::{Grade, Passes, groups_in};
use judge::report::wording;
use unicode_width::UnicodeWidthStr;

pub(super) fn describe(grades: &[Grade], lang: Lang) -> String {
    let groups = groups_in(grades);
    let letters = || ('A'..).zip(&groups);
    let mut header = vec![
        say!(lang, classFile),
        say!(lang, judgeLanguage),
        say!(lang, classVerdict),
        say!(lang, classAll),
    ];
    header.extend(
        letters()
            .map(|(letter, _)| letter.into())
            .chain([say!(lang, classSlowest), say!(lang, classCause)]),
    );
    let row = |grade: &Grade| {
        let mut cells = vec![clean(&grade.file), grade.language_name(), grade.title.clone()];
        cells.push(
            grade
                .score(None)
                .map_or("-".into(), |Passes { passed, tried }| format!("{passed}/{tried}")),
        );
        // Rounded down, so that 100% means no miss.
        let share = |&group| {
            grade
                .score(Some(group))
                .map_or("-".into(), |Passes { passed, tried }| format!("{}%", 100 * passed / tried))
        };
        cells.extend(groups.iter().map(share));
        cells.extend([
            grade.slowest_ms.map_or("-".into(), |ms| ms.to_string()),
            grade.cause.clone(),
        ]);
        cells
    };
    let rows: Vec<_> = [header].into_iter().chain(grades.iter().map(row)).collect();
    let widths: Vec<_> = (0..rows[0].len())
        .map(|i| rows.iter().map(|row| row[i].width()).fold(0, usize::max))
        .collect();
    let line = |row: &Vec<String>| {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width() + 2));
        padded.collect::<String>().trim_end().to_owned()
    };

    let key: Vec<_> = letters()
        .map(|(letter, &group)| format!("{letter} {}", wording::group(group, lang)))
        .collect();
    let mut parts = vec![
        rows.iter().map(line).collect::<Vec<_>>().join("\n"),
        format!("{}: {}", say!(lang, classScores), key.join(" · ")),
    ];
    for Grade { file, remark, link, .. } in
        grades.iter().filter(|grade| !grade.remark.is_empty() || !grade.link.is_empty())
    {
        let lines = [file, remark, link].into_iter().filter(|text| !text.is_empty());
        parts.push(lines.map(|text| clean(text)).collect::<Vec<_>>().join("\n  "));
    }
    let accepted = grades.iter().filter(|grade| grade.verdict == Some(Verdict::Accepted)).count();
    parts.push(say!(lang, classSummary, accepted, total = grades.len()));
    parts.join("\n\n")
}
