//! Reading a line from left to right. A call that finds nothing consumes nothing.

use super::words::Phrases;

/// Markdown's emphasis and code marks, which may stand between any two parts of a line.
const PADDING: [char; 6] = [' ', '\t', '*', '_', '`', '"'];

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(line: &'a str) -> Self {
        Self { rest: line.trim_start_matches(PADDING) }
    }

    pub(super) fn is_at_end(self) -> bool {
        self.rest.is_empty()
    }

    /// Passes over any of `marks`, but not over a number's minus sign.
    pub(super) fn skip(&mut self, marks: &str) {
        while self.peek_number().is_none() {
            match self.rest.strip_prefix(|ch| marks.contains(ch)) {
                Some(rest) => *self = Self::new(rest),
                None => break,
            }
        }
    }

    /// The longest of `phrases` that comes next.
    pub(super) fn phrase(&mut self, phrases: Phrases) -> Option<&'static str> {
        let matches = phrases.split('|').filter_map(|phrase| Some((phrase, self.after(phrase)?)));
        let (phrase, rest) = matches.max_by_key(|(phrase, _)| phrase.len())?;
        *self = Self::new(rest);
        Some(phrase)
    }

    pub(super) fn takes(&mut self, phrases: Phrases) -> bool {
        self.phrase(phrases).is_some()
    }

    /// Whether one of `phrases` comes anywhere in the rest.
    pub(super) fn mentions(self, phrases: Phrases) -> bool {
        self.rest.char_indices().any(|(at, _)| Self::new(&self.rest[at..]).takes(phrases))
    }

    /// A whole number, which may be negative.
    pub(super) fn number(&mut self) -> Option<i32> {
        let (number, rest) = self.peek_number()?;
        *self = Self::new(rest);
        Some(number)
    }

    /// The capitals L, R, U and D, as in `LU`, `L U` or `(L -> U)`.
    pub(super) fn moves(&mut self) -> String {
        let is_move = |ch: char| "LRUD".contains(ch);
        let length = self.rest.find(|ch| !is_move(ch) && !" ,()->".contains(ch));
        let (run, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        let moves: String = run.chars().filter(|&ch| is_move(ch)).collect();
        let starts_a_word = run.ends_with(is_move) && rest.starts_with(char::is_alphabetic);
        if moves.is_empty() || starts_a_word {
            return String::new();
        }
        *self = Self::new(rest);
        moves
    }

    fn peek_number(self) -> Option<(i32, &'a str)> {
        let unsigned = self.rest.strip_prefix('-').unwrap_or(self.rest);
        let rest = unsigned.trim_start_matches(|ch: char| ch.is_ascii_digit());
        let digits = &self.rest[..self.rest.len() - rest.len()];
        Some((digits.parse().ok()?, rest))
    }

    /// What follows `phrase`, if that comes next.
    fn after(self, phrase: &str) -> Option<&'a str> {
        let mut rest = self.rest;
        for word in phrase.split(' ') {
            let (start, end) = rest.trim_start().split_at_checked(word.len())?;
            if !start.eq_ignore_ascii_case(word) {
                return None;
            }
            rest = end;
        }
        // Korean attaches particles to a word, and English doesn't.
        let is_letter = |ch: char| ch.is_ascii_alphabetic();
        let cuts_a_word = phrase.ends_with(is_letter) && rest.starts_with(is_letter);
        (!cuts_a_word).then_some(rest)
    }
}
