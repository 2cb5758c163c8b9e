//! The answers that a text gives for its boards.

use super::drafts::Draft;
use super::glyphs::{Glyph, number, starts_with};

/// How surely a number is the right answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// `Output 2`, which may be numbering a sample.
    Numbered,
    /// `4`, `=> 4` or `output: 4`
    Output,
    /// `answer: 4`
    Answer,
}

/// The stated answer for each draft.
pub(super) fn answers(drafts: &[Draft], glyphs: &[Glyph]) -> Vec<Option<i32>> {
    let index = |place| glyphs.partition_point(|glyph| glyph.place < place);
    let start = |i: usize| drafts.get(i).map_or(glyphs.len(), |draft| index(draft.span()[0]));
    let below = |i: usize| glyphs.get(index(drafts[i].span()[1])..start(i + 1)).unwrap_or_default();
    let mut answers: Vec<_> = (0..drafts.len()).map(|i| Some(read(below(i))?.1)).collect();
    // With a number above the first board and none below the last, each number heads a board.
    if let (Some((claim, first)), Some(None)) = (read(&glyphs[..start(0)]), answers.last()) {
        answers.rotate_right(1);
        answers[0] = Some(first);
        if claim != Claim::Answer {
            answers.fill(None);
        }
    }
    answers
}

/// The surest number in the text, unless two that differ are equally sure.
fn read(text: &[Glyph]) -> Option<(Claim, i32)> {
    let mut claims = Vec::new();
    // What a number with no label would be.
    let mut expected = Some(Claim::Output);
    let lines = text.split(|glyph| glyph.ch == '\n');
    for line in lines.filter(|line| line.iter().any(|glyph| glyph.is_wordy()) && !is_fence(line)) {
        for (label, value) in clauses(line).map(split_number) {
            let mut claim = expected;
            if label.iter().any(|glyph| glyph.is_wordy()) {
                expected = label_claim(label);
                let has_colon = label.iter().rev().take(4).any(|glyph| glyph.is_any_of(b":=>"));
                claim = match expected {
                    _ if has_colon => expected,
                    _ if mentions(label, &["예제", "sample", "example", "case"]) => None,
                    Some(Claim::Output) => Some(Claim::Numbered),
                    _ => expected,
                };
            }
            claims.extend(claim.zip(value));
        }
    }
    let best = claims.iter().copied().max()?;
    claims.iter().all(|&(claim, value)| claim < best.0 || value == best.1).then_some(best)
}

/// The line, cut at punctuation and between two labelled numbers, as in `정답: 5 출력: 4`.
fn clauses(line: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    let last_digit = line.iter().rposition(|glyph| glyph.ch.is_ascii_digit()).unwrap_or(0);
    let (mut at, mut is_after_number) = (0, false);
    line.split(move |glyph| {
        at += 1;
        let starts_label =
            line.get(at).is_some_and(|next| next.is_wordy() && !next.ch.is_ascii_digit());
        let is_cut = glyph.is_any_of(b",;(|")
            || (glyph.ch == ' ' && is_after_number && starts_label && at < last_digit);
        if glyph.is_wordy() {
            is_after_number = glyph.ch.is_ascii_digit();
        }
        is_cut
    })
}

fn is_fence(line: &[Glyph]) -> bool {
    line.windows(3).any(|three| starts_with(three, "```"))
}

fn mentions(text: &[Glyph], words: &[&str]) -> bool {
    (0..text.len()).any(|at| {
        let at_word_start = at == 0 || !text[at - 1].is_wordy();
        at_word_start && words.iter().any(|word| starts_with(&text[at..], word))
    })
}

fn label_claim(label: &[Glyph]) -> Option<Claim> {
    const LONGEST_LABEL: usize = 24;
    if label.iter().filter(|glyph| glyph.is_wordy()).count() > LONGEST_LABEL
        || mentions(
            label,
            &["wrong", "incorrect", "틀린", "my ", "actual", "got", "오답", "내 ", "제 ", "나의"],
        )
    {
        None
    } else if mentions(label, &["ans", "expect", "correct", "답", "정답", "기대"]) {
        Some(Claim::Answer)
    } else {
        mentions(label, &["out", "result", "출력", "결과"]).then_some(Claim::Output)
    }
}

/// The text before the last number, and that number unless it is part of a sentence or a list.
fn split_number(text: &[Glyph]) -> (&[Glyph], Option<i32>) {
    let is_digit = |glyph: &Glyph| glyph.ch.is_ascii_digit();
    let Some(last) = text.iter().rposition(is_digit) else { return (text, None) };
    let start = text[..last].iter().rposition(|glyph| !is_digit(glyph)).map_or(0, |at| at + 1);
    let (label, after) = (&text[..start], &text[last + 1..]);

    let is_labelled = label.iter().any(|glyph| glyph.is_wordy());
    let numbers_a_list = !is_labelled
        && (after.first().is_some_and(|glyph| glyph.is_any_of(b".):]"))
            || label.last().is_some_and(|glyph| glyph.is_wall()));
    let follows_number = label.iter().rfind(|glyph| glyph.ch != ' ').is_some_and(is_digit);
    // `15644` prints its moves after the count, and Korean ends the sentence after it.
    let ends_well = after.iter().all(|glyph| !glyph.is_wordy() || glyph.is_any_of(b"LRUD"))
        || (is_labelled && starts_with(after, "입니다"));
    let sign = if label.last().is_some_and(|glyph| glyph.ch == '-') { -1 } else { 1 };
    let value =
        number(&text[start..=last]).filter(|_| ends_well && !numbers_a_list && !follows_number);
    (label, value.map(|value| sign * value as i32))
}
