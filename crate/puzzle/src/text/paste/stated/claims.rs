//! The numbers in a line that claim to be the right answer.

use super::super::glyphs::Glyph;
use super::labels::{Strength, role, strength};
use super::lexicon::{Sense, is_complaint};
use super::tokens::Token::{self, Known, Mark, Moves, Number, Unknown};
use super::tokens::{LONGEST_LINE, has, leading_moves, tokens, without_marks};

/// Above this it is a problem's number, a year or a count of something else.
const LARGEST_COUNT: i32 = 999;

#[derive(Clone)]
pub(super) struct Claim {
    pub(super) strength: Strength,
    pub(super) count: i32,
    pub(super) moves: String,
    pub(super) line: u32,
}

#[derive(Default)]
pub(super) struct Line {
    pub(super) has_words: bool,
    /// How far it parts what is above from what is below: a blank line a little, and a heading more.
    pub(super) space: usize,
    pub(super) claims: Vec<Claim>,
    /// For `#2 5`: the case's number, and the claim for it.
    pub(super) numbered: Option<(usize, Claim)>,
    pub(super) tells_of_own: bool,
    pub(super) complains: bool,
    pub(super) retracts: bool,
}

pub(super) fn read(text: &[Glyph]) -> Vec<Line> {
    let sources: Vec<_> = text.split(|glyph| glyph.ch == '\n').collect();
    let texts: Vec<String> = sources
        .iter()
        .map(|line| line.iter().take(LONGEST_LINE + 1).map(|glyph| glyph.ch).collect())
        .collect();
    let all: Vec<_> = texts.iter().map(|text| tokens(text)).collect();
    let mut lines: Vec<Line> =
        texts.iter().zip(&all).map(|(text, tokens)| describe(text, tokens)).collect();

    let worded: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].has_words).collect();
    // The label that a line with no number of its own gives to the lines below it.
    let mut heading: &[Token] = &[];
    for (i, &at) in worded.iter().enumerate() {
        let (tokens, line) = (&all[at][..], sources[at][0].place.line);
        let next = worded.get(i + 1).map_or(&[][..], |&next| &all[next]);
        let is_only_number = |tokens| bare_number(tokens).is_some();
        // In `Sample output 1`, or `Output 1` above a number, the 1 counts the samples.
        let label = match tokens {
            [label @ .., Known(Sense::Output | Sense::Glue), Number(_)]
            | [label @ .., Known(Sense::Output), Number(_), Known(Sense::Glue)]
                if (is_only_number(next) || has(label, Sense::Heading))
                    && role(&tokens[..=label.len()]) == Some(Strength::Output) =>
            {
                &tokens[..=label.len()]
            }
            _ => tokens,
        };
        if !label.iter().any(|token| matches!(token, Number(_) | Moves(_))) {
            heading = label;
            continue;
        }

        let mut claims =
            if is_code(&texts[at], tokens) { Vec::new() } else { claims(tokens, heading, line) };
        if texts[at].is_ascii() && is_assignment(&texts[at], tokens) {
            claims.iter_mut().for_each(|claim| claim.strength = Strength::Bare);
        }
        let touches_next = worded.get(i + 1) == Some(&(at + 1));
        let opens_paragraph =
            at > 1 && lines[at - 1].space > 0 && touches_next && leading_moves(next).is_empty();
        if opens_paragraph {
            // It belongs with the words below it, as a count of likes does.
            claims.retain(|claim| claim.strength.is_labelled());
        }
        if is_only_number(tokens) && is_only_number(next) && touches_next {
            // A column of numbers is several outputs.
            claims.clear();
            heading = &[Unknown];
        } else {
            heading = &[];
        }
        if let [claim] = &mut claims[..]
            && next.iter().all(|token| matches!(token, Moves(_) | Mark(_)))
        {
            claim.moves += &leading_moves(next);
        }
        lines[at].numbered = numbered(tokens, line);
        lines[at].claims = claims;
    }
    lines
}

fn describe(text: &str, tokens: &[Token]) -> Line {
    let is_fence = text.contains("```");
    let has_words = !is_fence && tokens.iter().any(|token| !matches!(token, Mark(_)));
    let is_rule = !has_words && ["---", "===", "___"].iter().any(|rule| text.contains(rule));
    let is_heading = has(tokens, Sense::Heading)
        && ![Sense::Right, Sense::Answer, Sense::Output].iter().any(|&sense| has(tokens, sense))
        && tokens.iter().all(|token| !matches!(token, Unknown));
    Line {
        has_words,
        space: if is_rule || is_heading { 3 } else { usize::from(tokens.is_empty()) },
        tells_of_own: has(tokens, Sense::Own) || has(tokens, Sense::Code) || text.starts_with("$ "),
        complains: text.split(' ').any(is_complaint),
        retracts: has(tokens, Sense::Retraction),
        ..Line::default()
    }
}

/// A number with nothing but punctuation and moves round it, unless it numbers a list.
fn bare_number(tokens: &[Token]) -> Option<i32> {
    let is_argument = tokens.iter().any(|token| matches!(token, Mark(',' | '=' | '>')));
    let numbers_a_list = tokens.windows(2).any(|pair| {
        matches!(pair, [Mark('#'), Number(_)] | [Number(_), Mark('.' | ')' | ':' | ']')])
    });
    match without_marks(tokens)[..] {
        [&Number(number), ref moves @ ..]
            if moves.iter().all(|token| matches!(token, Moves(_))) =>
        {
            (is_argument || !numbers_a_list).then_some(number)
        }
        _ => None,
    }
}

fn is_comment(text: &str) -> bool {
    text.contains("//")
        || text.trim_start().starts_with(['#', '*', '-', '>'])
        || text.contains("/*")
}

/// `int ans = 11;`, or `answer = -1` as a programmer spaces it.
fn is_code(text: &str, tokens: &[Token]) -> bool {
    let code = text.split("//").next().unwrap_or_default();
    let has_name =
        code.contains(|ch: char| ch.is_ascii_alphabetic()) && bare_number(tokens).is_none();
    let is_statement =
        code.trim_end().ends_with([';', '{']) || code.contains("==") || code.contains(" = ");
    has_name && is_statement && code.is_ascii() && !is_comment(code) && !has(tokens, Sense::Right)
}

/// `answer=4` may be code too, so it counts only where a bare number would.
fn is_assignment(text: &str, tokens: &[Token]) -> bool {
    text.contains('=') && !text.contains("=>") && !is_comment(text) && !has(tokens, Sense::Right)
}

fn claims(tokens: &[Token], heading: &[Token], line: u32) -> Vec<Claim> {
    let numbers: Vec<usize> =
        (0..tokens.len()).filter(|&at| matches!(tokens[at], Number(_))).collect();
    let claim = |(i, &at): (usize, &usize)| {
        let Number(count @ -1..=LARGEST_COUNT) = tokens[at] else { return None };
        let label = &tokens[i.checked_sub(1).map_or(0, |before| numbers[before] + 1)..at];
        let next = numbers.get(i + 1).copied();
        let tail = &tokens[at + 1..next.unwrap_or(tokens.len())];
        // `- 1` may be minus one, or one after a dash.
        let is_unsigned_one = count == 1 && matches!(label.last(), Some(Mark('-' | 'ㅡ')));
        if is_unsigned_one
            || i.checked_sub(1).is_some_and(|before| names_another(&tokens[..at], numbers[before]))
        {
            return None;
        }
        let strength = match bare_number(tokens) {
            Some(_) if heading.is_empty() => Strength::Bare,
            Some(_) => role(heading)?,
            None => strength(label, tail, next.is_some())?,
        };
        Some(Claim { strength, count, moves: leading_moves(tail), line })
    };
    numbers.iter().enumerate().filter_map(claim).collect()
}

/// Whether the number at `at` says which board or problem the rest is about: `2번 답`, `예제 1의 답`.
fn names_another(tokens: &[Token], at: usize) -> bool {
    let is_output = [Sense::Right, Sense::Answer, Sense::Output, Sense::Own, Sense::Code]
        .iter()
        .any(|&sense| has(&tokens[..at], sense));
    let is_label =
        |token: &Token| matches!(token, Known(Sense::Right | Sense::Answer | Sense::Output));
    let Some(label) = tokens[at..].iter().position(is_label) else { return false };
    let is_parted = tokens[at..][..label]
        .iter()
        .any(|token| matches!(token, Mark(_) | Known(Sense::Closing | Sense::Must)));
    matches!(tokens[at], Number(number) if number > LARGEST_COUNT) || !(is_output || is_parted)
}

/// `#2 5`, or `Case #2: 5`.
fn numbered(tokens: &[Token], line: u32) -> Option<(usize, Claim)> {
    let tokens = if let [Known(Sense::Heading), rest @ ..] = tokens { rest } else { tokens };
    let [Mark('#'), Number(case), output @ ..] = tokens else { return None };
    let output = if let [Mark(':'), rest @ ..] = output { rest } else { output };
    let claim = claims(output, &[], line).pop()?;
    Some((usize::try_from(*case).ok()?, claim))
}
