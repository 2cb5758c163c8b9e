//! Finding a source's tests and loops, by its indentation or by its braces.

use super::Line;
use std::ops::RangeInclusive;

/// An `if`, a `switch` or a loop.
pub(in crate::analysis) struct Control {
    pub(in crate::analysis) is_loop: bool,
    /// Of its test.
    pub(in crate::analysis) head: RangeInclusive<usize>,
    /// From its head to the end of its last `else`.
    pub(in crate::analysis) lines: RangeInclusive<usize>,
}

/// Deeper than any solution nests, and shallow enough for a stack.
const DEEPEST: usize = 100;

pub(super) fn indented(lines: &[Line]) -> Vec<Control> {
    let mut controls = Vec::new();
    for (first, line) in lines.iter().enumerate() {
        let is_loop = match line.words.first().map(String::as_str) {
            Some("for" | "while") => true,
            Some("if" | "elif") => false,
            _ => continue,
        };
        let head_end = (first..lines.len()).find(|&line| lines[line].has(":")).unwrap_or(first);
        let belongs = |other: &&Line| match other.words.first().map(String::as_str) {
            None => true,
            Some("else" | "elif") => other.indent >= line.indent,
            Some(_) => other.indent > line.indent,
        };
        let end = head_end + lines[head_end + 1..].iter().take_while(belongs).count();
        controls.push(Control { is_loop, head: first..=head_end, lines: first..=end });
    }
    controls
}

pub(super) fn braced(lines: &[Line]) -> Vec<Control> {
    let numbered = lines
        .iter()
        .enumerate()
        .filter(|(_, line)| line.words.first().is_none_or(|word| word != "#"));
    let words =
        numbered.flat_map(|(number, line)| line.words.iter().map(move |word| (&**word, number)));
    let mut parser = Parser { words: words.collect(), at: 0, controls: Vec::new() };
    while parser.at < parser.words.len() {
        parser.statement(0);
    }
    parser.controls
}

/// For the statements of C and its kin.
struct Parser<'a> {
    /// Each with its line.
    words: Vec<(&'a str, usize)>,
    at: usize,
    controls: Vec<Control>,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a str {
        self.words.get(self.at).map_or("", |&(word, _)| word)
    }

    fn take(&mut self) -> &'a str {
        let word = self.peek();
        self.at = (self.at + 1).min(self.words.len());
        word
    }

    /// Of the word that was last taken.
    fn line(&self) -> usize {
        self.words[self.at - 1].1
    }

    /// It takes at least one word.
    fn statement(&mut self, depth: usize) {
        let word = self.take();
        let first = self.line();
        match word {
            _ if depth > DEEPEST => {}
            "{" => {
                while !["}", ""].contains(&self.peek()) {
                    self.statement(depth + 1);
                }
                self.take();
            }
            "if" | "for" | "while" | "switch" => {
                self.skip_parentheses();
                let head = first..=self.line();
                self.statement(depth + 1);
                if word == "if" && self.peek() == "else" {
                    self.take();
                    self.statement(depth + 1);
                }
                let is_loop = matches!(word, "for" | "while");
                self.controls.push(Control { is_loop, head, lines: first..=self.line() });
            }
            "do" => {
                self.statement(depth + 1);
                self.take();
                let test = self.line();
                self.skip_parentheses();
                self.controls.push(Control {
                    is_loop: true,
                    head: test..=self.line(),
                    lines: first..=self.line(),
                });
            }
            ";" | "}" => {}
            // A block in it, such as a function's body, is then a statement of its own.
            _ => {
                while !["{", "}", "", "if", "for", "while", "else"].contains(&self.peek())
                    && self.take() != ";"
                {}
            }
        }
    }

    fn skip_parentheses(&mut self) {
        let mut depth = 0;
        loop {
            match self.take() {
                "(" => depth += 1,
                ")" => depth -= 1,
                "" => return,
                _ => {}
            }
            if depth <= 0 {
                return;
            }
        }
    }
}
