//! The numbers in a line that claim to be the right answer.

use super::super::glyphs::Glyph;
use super::lexicon::{Sense, is_complaint, senses};

/// Longer lines are prose or code, whatever is in them.
const LONGEST_LINE: usize = 200;
/// Above this it is a problem's number, a year or a count of something else.
const LARGEST_COUNT: i32 = 999;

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
}

enum Token {
    Number(i32),
    /// Capital L, R, U and D.
    Moves(String),
    Known(Sense),
    Unknown,
    Mark(char),
}
use Token::{Known, Mark, Moves, Number, Unknown};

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
        if is_only_number(tokens) && is_only_number(next) && worded[i + 1] == at + 1 {
            // A column of numbers is several outputs.
            claims.clear();
            heading = &[Unknown];
        } else {
            heading = &[];
        }
        if let ([claim], [Moves(moves)]) = (&mut claims[..], without_marks(next).as_slice()) {
            claim.moves.clone_from(moves);
        }
        lines[at].numbered = numbered(tokens, line);
        lines[at].claims = claims;
    }
    lines
}

fn tokens(text: &str) -> Vec<Token> {
    let chars: Vec<char> = text.chars().collect();
    if chars.len() > LONGEST_LINE {
        return vec![Unknown];
    }
    let kind =
        |ch: &char| [ch.is_ascii_digit(), ch.is_ascii_alphabetic(), ('가'..='힣').contains(ch)];
    let mut tokens = Vec::new();
    let mut previous = ' ';
    for run in chars.chunk_by(|a, b| kind(a) == kind(b) && kind(a).contains(&true)) {
        let word: String = run.iter().collect();
        match word.parse::<i32>() {
            Ok(number) if previous == '-' => {
                tokens.pop();
                tokens.push(Number(-number));
            }
            Ok(number) => tokens.push(Number(number)),
            _ if run[0].is_whitespace() => {}
            _ if !kind(&run[0]).contains(&true) => tokens.push(Mark(run[0])),
            _ if run.iter().all(|ch| "LRUD".contains(*ch)) => tokens.push(Moves(word)),
            _ => match senses(&word) {
                Some(senses) => tokens.extend(senses.into_iter().map(Known)),
                None => tokens.push(Unknown),
            },
        }
        previous = run[0];
    }
    tokens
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
        tells_of_own: has(tokens, Sense::Own) || has(tokens, Sense::Code),
        complains: text.split(' ').any(is_complaint),
        ..Line::default()
    }
}

fn has(tokens: &[Token], sense: Sense) -> bool {
    tokens.iter().any(|token| matches!(token, Known(known) if *known == sense))
}

fn without_marks(tokens: &[Token]) -> Vec<&Token> {
    tokens.iter().filter(|token| !matches!(token, Mark(_))).collect()
}

/// A number with nothing but punctuation and moves round it, unless it numbers a list.
fn bare_number(tokens: &[Token]) -> Option<i32> {
    let is_argument = tokens.iter().any(|token| matches!(token, Mark(',' | '=' | '>')));
    let numbers_a_list = tokens.windows(2).any(|pair| {
        matches!(pair, [Mark('#'), Number(_)] | [Number(_), Mark('.' | ')' | ':' | ']')])
    });
    match without_marks(tokens)[..] {
        [&Number(number)] | [&Number(number), Moves(_)] if is_argument || !numbers_a_list => {
            Some(number)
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
        // `2번 답: 4` is about the second board, wherever that is.
        let is_indexed = i > 0
            && matches!(label, [Known(Sense::Glue), Known(Sense::Answer | Sense::Right), ..])
            && numbers[i - 1] == 0;
        let strength = match bare_number(tokens) {
            Some(_) if heading.is_empty() => Strength::Bare,
            Some(_) => role(heading)?,
            None if is_indexed => return None,
            None => strength(label, tail, next.is_some())?,
        };
        let moves = match without_marks(tail).first() {
            Some(Moves(moves)) => moves.clone(),
            _ => String::new(),
        };
        Some(Claim { strength, count, moves, line })
    };
    numbers.iter().enumerate().filter_map(claim).collect()
}

/// From the words before a number, and those after it up to the next number, if there is one.
fn strength(label: &[Token], tail: &[Token], has_next: bool) -> Option<Strength> {
    if has_next && without_marks(tail).is_empty() {
        return None;
    }
    let clause_end = tail.iter().position(|token| match token {
        Known(Sense::Glue) | Moves(_) => false,
        // `4가 정답인데`, as opposed to the next number's label.
        Known(Sense::Right | Sense::Answer) => has_next && !has(tail, Sense::Closing),
        _ => true,
    });
    let (clause, rest) = tail.split_at(clause_end.unwrap_or(tail.len()));
    let is_called_right = has(clause, Sense::Right) || has(clause, Sense::Answer);
    match rest {
        [Known(Sense::Must), ..] => Some(Strength::Answer).filter(|_| !has(tail, Sense::Doubt)),
        [Unknown | Known(Sense::Doubt) | Mark('?' | '%'), ..]
        | [Known(Sense::Closing), Mark('?'), ..] => None,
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
        remark => role(label).filter(|_| {
            has(label, Sense::Right) || !(has(remark, Sense::Own) || has(remark, Sense::Doubt))
        }),
    }
}

/// What a label makes of the number that it ends at.
fn role(label: &[Token]) -> Option<Strength> {
    let end = label.iter().rposition(|token| !matches!(token, Mark(')' | ']')))?;
    let is_break = |token: &Token| {
        matches!(
            token,
            Unknown | Known(Sense::Closing | Sense::Must) | Mark(',' | ';' | '|' | ')' | '.' | '?')
        )
    };
    let phrase = label[..=end].rsplit(is_break).next()?;
    let last_sure = label.iter().rfind(|token| matches!(token, Known(Sense::Right | Sense::Own)));
    let is_right = has(phrase, Sense::Right) && matches!(last_sure, Some(Known(Sense::Right)));
    let names_a_case = matches!(without_marks(phrase).last(), Some(Known(Sense::Heading)));
    match () {
        () if has(label, Sense::Doubt) || names_a_case => None,
        () if is_right => Some(Strength::Answer),
        () if has(label, Sense::Own) || has(label, Sense::Code) => None,
        () if has(phrase, Sense::Answer) => Some(Strength::Answer),
        () => has(phrase, Sense::Output).then_some(Strength::Output),
    }
}

/// `#2 5`, or `Case #2: 5`.
fn numbered(tokens: &[Token], line: u32) -> Option<(usize, Claim)> {
    let tokens = if let [Known(Sense::Heading), rest @ ..] = tokens { rest } else { tokens };
    let [Mark('#'), Number(case), output @ ..] = tokens else { return None };
    let output = if let [Mark(':'), rest @ ..] = output { rest } else { output };
    let claim = claims(output, &[], line).pop()?;
    Some((usize::try_from(*case).ok()?, claim))
}
