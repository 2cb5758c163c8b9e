//! A program's lines as tokens. It is enough for colouring them, and for seeing what a line mentions.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Keyword,
    Name,
    Number,
    String,
    Comment,
    Space,
    Sign,
}

const KEYWORDS: &str = "and auto bool boolean break case char class const continue def default do elif else \
    False false for from function global if import in int is let long namespace new None not null of or pass \
    private public return static struct switch throws True true typedef using var void while";

pub struct Line<'a>(pub Vec<(Kind, &'a str)>);

/// The first is line 1.
pub fn lines<'a>(source: &'a str, language: &str) -> Vec<Line<'a>> {
    let mut lines = vec![Line(Vec::new())];
    let mut rest = source;
    while !rest.is_empty() {
        let (kind, length) = next_token(rest, language == "python");
        for (i, part) in rest[..length].split('\n').enumerate() {
            lines.extend((i > 0).then(|| Line(Vec::new())));
            let line = lines.len() - 1;
            lines[line].0.extend((!part.is_empty()).then_some((kind, part)));
        }
        rest = &rest[length..];
    }
    lines
}

fn next_token(text: &str, is_python: bool) -> (Kind, usize) {
    let run = |belongs: fn(char) -> bool| text.find(|ch| !belongs(ch)).unwrap_or(text.len());
    let fences: &[_] =
        if is_python { &[("\"\"\"", "\"\"\""), ("'''", "'''")] } else { &[("/*", "*/")] };
    if let Some((open, close)) = fences.iter().find(|(open, _)| text.starts_with(open)) {
        let end = text[open.len()..].find(close).map(|at| open.len() + at + close.len());
        return (Kind::Comment, end.unwrap_or(text.len()));
    }
    match text.chars().next().unwrap_or_default() {
        _ if text.starts_with(if is_python { "#" } else { "//" }) => {
            (Kind::Comment, run(|ch| ch != '\n'))
        }
        quote @ ('"' | '\'' | '`') => {
            let mut is_escaped = true;
            let is_end = |ch| {
                let was_escaped = is_escaped;
                is_escaped = ch == '\\' && !was_escaped;
                ch == '\n' || (ch == quote && !was_escaped)
            };
            (Kind::String, text.find(is_end).map_or(text.len(), |at| at + 1))
        }
        first if first.is_whitespace() => (Kind::Space, run(char::is_whitespace)),
        first if first.is_alphanumeric() || first == '_' => {
            let word = &text[..run(|ch| ch.is_alphanumeric() || ch == '_')];
            let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == word);
            let kind = if is_keyword { Kind::Keyword } else { Kind::Name };
            (if first.is_ascii_digit() { Kind::Number } else { kind }, word.len())
        }
        first => (Kind::Sign, first.len_utf8()),
    }
}

impl Line<'_> {
    pub fn indent(&self) -> usize {
        let width = |space: &str| space.chars().map(|ch| if ch == '\t' { 4 } else { 1 }).sum();
        self.0.first().filter(|(kind, _)| *kind == Kind::Space).map_or(0, |(_, text)| width(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_hide_what_is_in_them() {
        let words = |source, language| -> Vec<String> {
            lines(source, language)
                .iter()
                .map(|line| {
                    let words = line
                        .0
                        .iter()
                        .filter(|(kind, _)| !matches!(kind, Kind::Comment | Kind::Space));
                    words.map(|&(_, text)| text).collect::<Vec<_>>().join(" ")
                })
                .collect()
        };
        assert_eq!(words("a // 2 # 큐\nif c=='#': x", "python"), ["a / / 2", "if c = = '#' : x"]);
        assert_eq!(words("a /* if\nb */ \"\\\"//\" // c\n'", "cpp"), ["a", "\"\\\"//\"", "'"]);
    }
}
