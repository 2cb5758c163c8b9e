//! What the words round a number make of it.

use super::lexicon::Sense;
use super::tokens::Token::{self, Known, Mark, Moves, Unknown};
use super::tokens::{has, without_marks};

/// How surely a number is the right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// `4` or `=> 4`
    Bare,
    /// `output: 4`
    Output,
    /// `answer: 4`
    Answer,
}

impl Strength {
    pub(super) fn is_labelled(self) -> bool {
        self != Self::Bare
    }
}

/// From the words before a number, and those after it up to the next number, if there is one.
pub(super) fn strength(label: &[Token], tail: &[Token], has_next: bool) -> Option<Strength> {
    if has_next && without_marks(tail).is_empty() {
        return None;
    }
    let clause_end = tail.iter().position(|token| match token {
        Known(Sense::Glue | Sense::Above) | Moves(_) => false,
        // `4가 정답인데`, as opposed to the next number's label.
        Known(Sense::Right | Sense::Answer) => has_next && !has(tail, Sense::Closing),
        _ => true,
    });
    let (clause, rest) = tail.split_at(clause_end.unwrap_or(tail.len()));
    let is_called_right =
        has(clause, Sense::Right) || (has(clause, Sense::Answer) && has(clause, Sense::Glue));
    match rest {
        _ if has(label, Sense::Doubt) || has(tail, Sense::Doubt) => None,
        [Known(Sense::Must), ..] => Some(Strength::Answer),
        [Unknown | Mark('?' | '%'), ..] | [Known(Sense::Closing), Mark('?'), ..] => None,
        [Known(Sense::Closing), ..] | [] if is_called_right => Some(Strength::Answer),
        [Known(Sense::Closing), ..] | [] => role(label),
        _ if has_next => role(label),
        // A remark may be the label, as in `4 // 정답`, or may take it back.
        remark
            if remark.iter().all(|token| !matches!(token, Unknown))
                && without_marks(label).is_empty() =>
        {
            role(remark)
        }
        remark => role(label).filter(|_| !has(remark, Sense::Own)),
    }
}

/// What a label makes of the number that it ends at.
pub(super) fn role(label: &[Token]) -> Option<Strength> {
    let end = label.iter().rposition(|token| !matches!(token, Mark(')' | ']')))?;
    let is_break = |token: &Token| match token {
        Mark(mark) => ",;|).?".contains(*mark),
        _ => matches!(token, Unknown | Known(Sense::Closing | Sense::Must)),
    };
    let phrase = label[..=end].rsplit(is_break).next()?;
    let last_sure = label.iter().rfind(|token| matches!(token, Known(Sense::Right | Sense::Own)));
    let is_right = has(phrase, Sense::Right) && matches!(last_sure, Some(Known(Sense::Right)));
    let numbers_a_thing =
        matches!(without_marks(phrase).last(), Some(Known(Sense::Heading | Sense::Code)));
    // Words that we don't know may say whose answer it is, or when.
    let sentence =
        label.rsplit(|token| matches!(token, Mark('.' | '!' | '?' | '(' | '/'))).next()?;
    let is_qualified = sentence.iter().any(|token| matches!(token, Unknown));
    match () {
        () if has(label, Sense::Doubt) || numbers_a_thing || is_qualified => None,
        () if is_right => Some(Strength::Answer),
        () if has(label, Sense::Own) || has(label, Sense::Code) => None,
        () if has(phrase, Sense::Answer) => Some(Strength::Answer),
        () => has(phrase, Sense::Output).then_some(Strength::Output),
    }
}
