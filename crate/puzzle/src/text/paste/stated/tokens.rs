//! A line as numbers, moves, marks and words of known sense.

use super::lexicon::{Sense, senses};

/// Longer lines are prose or code, whatever is in them.
pub(super) const LONGEST_LINE: usize = 200;

#[derive(Clone)]
pub(super) enum Token {
    Number(i32),
    /// Capital L, R, U and D.
    Moves(String),
    Known(Sense),
    Unknown,
    Mark(char),
}
use Token::{Known, Mark, Moves, Number, Unknown};

impl Token {
    pub(super) fn number(&self) -> Option<i32> {
        if let Number(number) = self { Some(*number) } else { None }
    }

    pub(super) fn is_label(&self) -> bool {
        matches!(self, Known(Sense::Right | Sense::Answer | Sense::Output))
    }
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    // Apart, 실제 is "actual", as in actual output.
    let chars: Vec<char> = text.replace("실제 답", "정답").chars().collect();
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
            _ if word == "and" || word == "그리고" => tokens.push(Mark(',')),
            _ => match senses(&word) {
                Some(senses) => tokens.extend(senses.into_iter().map(Known)),
                None => tokens.push(Unknown),
            },
        }
        previous = run[0];
    }
    tokens
}

pub(super) fn has(tokens: &[Token], sense: Sense) -> bool {
    tokens.iter().any(|token| matches!(token, Known(known) if *known == sense))
}

pub(super) fn has_mark(tokens: &[Token], marks: &str) -> bool {
    tokens.iter().any(|token| matches!(token, Mark(mark) if marks.contains(*mark)))
}

pub(super) fn without_marks(tokens: &[Token]) -> Vec<&Token> {
    tokens.iter().filter(|token| !matches!(token, Mark(_))).collect()
}

/// `LU`, `L U` or `(L -> U)`.
pub(super) fn leading_moves(tokens: &[Token]) -> String {
    let letters =
        |token: &Token| if let Moves(letters) = token { Some(letters.clone()) } else { None };
    without_marks(tokens).into_iter().map_while(letters).collect()
}
