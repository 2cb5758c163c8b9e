//! The numbers in a line that claim to be the right answer.

use super::super::glyphs::Glyph;
use super::labels::{Strength, role, strength};
use super::lexicon::{Sense, is_complaint};
use super::tokens::Token::{self, Known, Mark, Moves, Number, Unknown};
use super::tokens::{LONGEST_LINE, has, has_mark, leading_moves, tokens, without_marks};

/// Above this it is a problem's number, a year or a count of something else.
const LARGEST_COUNT: i32 = 999;

#[derive(Clone)]
pub(super) struct Claim {
    pub(super) strength: Strength,
    pub(super) count: i32,
    pub(super) moves: String,
    pub(super) line: u32,
    /// The label's own number, which says whose answer it is.
    pub(super) case: Option<i32>,
    /// Nothing parts it from its label, as in `정답 1`, so it could be that number.
    pub(super) touches_label: bool,
}

pub(super) struct Line {
    pub(super) has_words: bool,
    /// How far it parts what is above from what is below: a blank line a little, and a heading more.
    pub(super) space: usize,
    pub(super) claims: Vec<Claim>,
    /// Its first number, which in a title is the case's.
    pub(super) number: Option<i32>,
    /// It speaks of a board above it, or is a sentence, which could speak of either.
    pub(super) looks_back: bool,
    pub(super) is_sentence: bool,
    pub(super) tells_of_own: bool,
    pub(super) complains: bool,
    pub(super) retracts: bool,
}

pub(super) fn read(text: &[Glyph]) -> Vec<Line> {
    let sources: Vec<_> = text.split(|glyph| glyph.ch == '\n').collect();
    let spell = |line: &&[Glyph]| line.iter().take(LONGEST_LINE + 1).map(|it| it.ch).collect();
    let texts: Vec<String> = sources.iter().map(spell).collect();
    let all: Vec<_> = texts.iter().map(|text| tokens(text)).collect();
    let mut lines: Vec<_> = (0..all.len()).map(|at| describe(&texts[at], &all[at])).collect();

    let worded: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].has_words).collect();
    // The label that a line with no number of its own gives to the lines below it.
    let (mut heading, mut case) = (Vec::new(), None);
    for (i, &at) in worded.iter().enumerate() {
        let next = worded.get(i + 1).map_or(&[][..], |&next| &all[next]);
        let mut tokens = all[at].clone();
        // On a board's own line, `#` opens a comment.
        tokens.retain(|token| at > 0 || !matches!(token, Mark('#')));
        let own_case = take_case(&mut tokens, bare_number(next).is_some());
        if !tokens.iter().any(|token| matches!(token, Number(_) | Moves(_))) {
            (heading, case) = (tokens, own_case);
            continue;
        }

        let (tokens, line) = (&tokens[..], sources[at][0].place.line);
        let mut claims = claims(tokens, &heading, line, own_case.or(case.take()));
        claims.retain(|_| !is_code(&texts[at], tokens));
        if texts[at].is_ascii() && is_assignment(&texts[at], tokens) {
            claims.iter_mut().for_each(|claim| claim.strength = Strength::Bare);
        }
        let touches_next = worded.get(i + 1) == Some(&(at + 1));
        let opens_paragraph =
            at > 1 && lines[at - 1].space > 0 && touches_next && leading_moves(next).is_empty();
        if opens_paragraph {
            // It belongs with the words below it, as a count of likes does.
            claims.retain(|claim| claim.strength.is_labelled() || claim.case.is_some());
        }
        heading.clear();
        if bare_number(&all[at]).and(bare_number(next)).is_some() && touches_next {
            // A column of numbers is several outputs.
            claims.clear();
            heading.push(Unknown);
        }
        if let [claim] = &mut claims[..]
            && next.iter().all(|token| matches!(token, Moves(_) | Mark(_)))
        {
            claim.moves += &leading_moves(next);
        }
        lines[at].claims = claims;
    }
    lines
}

/// Takes out a label's own number: the 2 of `Sample Output 2:`, `[출력 2]`, `정답2: 5` or `#2 5`.
fn take_case(tokens: &mut Vec<Token>, is_above_number: bool) -> Option<i32> {
    let (at, case) = first_number(tokens)?;
    let (before, after) = (&tokens[..at], tokens.get(at + 1));
    let is_closed = matches!(after, Some(Mark(':' | ']')));
    let is_own = is_closed || is_above_number || has(before, Sense::Heading);
    ((is_own && ends_with_label(before)) || matches!(before.last(), Some(Mark('#'))))
        .then_some(())?;
    // `Case #2:` says only whose the number after it is.
    let start = if before.iter().any(Token::is_label) { at } else { 0 };
    tokens.drain(start..=at + usize::from(is_closed || matches!(after, Some(Mark('.')))));
    Some(case)
}

fn ends_with_label(tokens: &[Token]) -> bool {
    without_marks(tokens).last().is_some_and(|token| token.is_label()) && !has_mark(tokens, ":=>")
}

fn first_number(tokens: &[Token]) -> Option<(usize, i32)> {
    tokens.iter().zip(0..).find_map(|(token, at)| Some((at, token.number()?)))
}

fn describe(text: &str, tokens: &[Token]) -> Line {
    let is_fence = text.contains("```");
    let has_words = !is_fence && tokens.iter().any(|token| !matches!(token, Mark(_)));
    let is_rule = !has_words && ["---", "===", "___"].iter().any(|rule| text.contains(rule));
    let is_heading = has(tokens, Sense::Heading)
        && !tokens.iter().any(Token::is_label)
        && tokens.iter().all(|token| !matches!(token, Unknown));
    Line {
        has_words,
        space: if is_rule || is_heading { 3 } else { usize::from(tokens.is_empty()) },
        tells_of_own: has(tokens, Sense::Own) || has(tokens, Sense::Code) || text.starts_with("$ "),
        complains: text.split(' ').any(is_complaint),
        retracts: has(tokens, Sense::Retraction),
        number: first_number(tokens).map(|found| found.1),
        looks_back: has(tokens, Sense::Above),
        is_sentence: has(tokens, Sense::Closing) || text.split_whitespace().count() > 3,
        claims: Vec::new(),
    }
}

/// A number with nothing but punctuation and moves round it, unless it numbers a list.
fn bare_number(tokens: &[Token]) -> Option<i32> {
    let numbers_a_list = tokens.windows(2).any(|pair| {
        matches!(pair, [Mark('#'), Number(_)] | [Number(_), Mark('.' | ')' | ':' | ']')])
    });
    let [&Number(number), ref rest @ ..] = without_marks(tokens)[..] else { return None };
    let is_alone = rest.iter().all(|token| matches!(token, Moves(_)));
    (is_alone && (has_mark(tokens, ",=>") || !numbers_a_list)).then_some(number)
}

fn is_comment(text: &str) -> bool {
    ["//", "/*"].iter().any(|mark| text.contains(mark))
        || text.trim_start().starts_with(['#', '*', '-', '>'])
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

fn claims(tokens: &[Token], heading: &[Token], line: u32, case: Option<i32>) -> Vec<Claim> {
    let numbers: Vec<_> = (0..tokens.len()).filter(|&at| tokens[at].number().is_some()).collect();
    let claim = |(i, &at): (usize, &usize)| {
        let Number(count @ -1..=LARGEST_COUNT) = tokens[at] else { return None };
        let label = &tokens[i.checked_sub(1).map_or(0, |before| numbers[before] + 1)..at];
        let next = numbers.get(i + 1).copied();
        let tail = &tokens[at + 1..next.unwrap_or(tokens.len())];
        // `- 1` may be minus one, or one after a dash.
        let is_unsigned_one = count == 1 && matches!(label.last(), Some(Mark('-' | 'ㅡ')));
        // A colon hands the number on to whatever follows.
        if is_unsigned_one
            || (next.is_none() && matches!(tail.last(), Some(Mark(':'))))
            || i.checked_sub(1).is_some_and(|before| names_another(&tokens[..at], numbers[before]))
        {
            return None;
        }
        let strength = match bare_number(tokens) {
            Some(_) if heading.is_empty() => Strength::Bare,
            Some(_) => role(heading)?,
            None => strength(label, tail, next.is_some())?,
        };
        let touches_label = ends_with_label(label);
        Some(Claim { strength, count, moves: leading_moves(tail), line, case, touches_label })
    };
    numbers.iter().enumerate().filter_map(claim).collect()
}

/// Whether the number at `at` says which board or problem the rest is about: `2번 답`, `예제 1의 답`.
fn names_another(tokens: &[Token], at: usize) -> bool {
    let is_output =
        |token: &Token| token.is_label() || matches!(token, Known(Sense::Own | Sense::Code));
    let Some(label) = tokens[at..].iter().position(Token::is_label) else { return false };
    let parts = |token: &Token| matches!(token, Mark(_) | Known(Sense::Closing | Sense::Must));
    tokens[at].number() > Some(LARGEST_COUNT)
        || !(tokens[..at].iter().any(is_output) || tokens[at..][..label].iter().any(parts))
}
