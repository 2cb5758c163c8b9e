//! An image's file name, and its alternative text.

use super::range::Range;
use crate::Mark;
use crate::options::ImageLayout;
use crate::views::Subject;
use i18n::say;

/// For example "marble-escape-6x7-moves-sheet-0-4-kqzt". The letters differ with anything else in it.
pub(super) fn file_name(subject: &Subject, range: &Range) -> String {
    let layout = subject.board.layout();
    let first = range.steps[0];
    let last = range.last();
    let steps = match range.layout {
        ImageLayout::Still => format!("step-{last}"),
        ImageLayout::Sheet => format!("sheet-{first}-{last}"),
        ImageLayout::Animation => format!("{first}-{last}"),
    };
    let view = subject.view.file_name(&subject.options);
    let boards = subject.figure.panels.iter().flat_map(|panel| panel.scene.caption(0).rows);
    let letters = fingerprint(&(boards.collect::<String>() + &subject.options.given));
    format!("marble-escape-{}x{}-{view}-{steps}-{letters}", layout.rows(), layout.cols())
}

pub(super) fn alternative_text(subject: &Subject, range: &Range) -> String {
    let Subject { options, figure, .. } = subject;
    if !options.alt.is_empty() {
        return options.alt.clone();
    }
    let layout = subject.board.layout();
    let board = say!(subject.lang, imageAlt, rows = layout.rows(), cols = layout.cols());
    let title = subject.heading().unwrap_or(&figure.title);
    let is_secret = options.is_terse() && subject.is_hidden;
    let verdict = if is_secret { None } else { subject.badge(range.last()) };
    let verdict = verdict.map(|badge| badge.text).unwrap_or_default();
    if options.is_terse() && !options.is_bare() {
        let about = if title.is_empty() { &verdict } else { title };
        let clause = about.replace(['.', '!', '?', '\n'], "");
        return if clause.is_empty() {
            closed(&board)
        } else {
            closed(&format!("{board}: {clause}"))
        };
    }

    let mut parts =
        vec![board, title.clone(), verdict, subject.output.clone(), figure.lead.clone()];
    parts.extend(figure.panels.iter().map(|panel| panel.heading.clone()));
    let left_out = range.steps.len().saturating_sub(subject.view.most_told());
    if left_out > 0 {
        parts.push("…".into());
    }
    for &step in &range.steps[left_out..] {
        parts.push(subject.caption(step).unwrap_or_else(|| subject.sentence(step)));
    }
    for mark in &options.marks {
        if let Mark::Label { label: [row, col], text, step } = mark
            && step.is_none_or(|step| range.steps.contains(&step))
        {
            parts.push(format!("({row}, {col}): {text}"));
        }
    }
    let sentences =
        parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).map(closed);
    sentences.collect::<Vec<_>>().join(" ").replace('\n', " ")
}

fn closed(sentence: &str) -> String {
    let stop = if sentence.ends_with(['.', '!', '?', '…', ')']) { "" } else { "." };
    format!("{sentence}{stop}")
}

/// Four letters that stand for `text`, and are the same on every platform (FNV-1a).
pub(crate) fn fingerprint(text: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = text.bytes().fold(0x811c_9dc5, mix);
    (0..4).map(|place| char::from(b'a' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
}
