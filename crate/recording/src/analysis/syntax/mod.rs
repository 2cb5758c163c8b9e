//! The little that the analysis needs of a source: its tests and loops, and what each line reads and sets.

mod controls;
mod mentions;

pub(super) use controls::Control;

use crate::source::{self, Kind};
use controls::{braced, indented};
use mentions::{Mention, mentions};
use std::ops::RangeInclusive;

#[derive(Default)]
pub(super) struct Line {
    pub(super) words: Vec<String>,
    pub(super) mentions: Vec<Mention>,
    indent: usize,
    /// The controls that it lies in, the outermost first.
    controls: Vec<usize>,
}

pub(super) struct Syntax {
    /// Line 0 is empty.
    lines: Vec<Line>,
    controls: Vec<Control>,
}

impl Syntax {
    pub(super) fn new(text: &str, language: &str) -> Self {
        let is_python = language == "python";
        let mut lines = vec![Line::default()];
        for line in source::lines(text, language) {
            let is_word = |(kind, _): &&(Kind, &str)| !matches!(kind, Kind::Comment | Kind::Space);
            let tokens: Vec<_> = line.0.iter().filter(is_word).copied().collect();
            lines.push(Line {
                words: tokens.iter().map(|&(_, text)| text.into()).collect(),
                mentions: mentions(&tokens, is_python),
                indent: line.indent(),
                controls: Vec::new(),
            });
        }
        let mut controls = if is_python { indented(&lines) } else { braced(&lines) };
        controls.sort_by_key(|control| (*control.lines.start(), !*control.lines.end()));
        for (index, control) in controls.iter().enumerate() {
            for line in &mut lines[control.lines.clone()] {
                line.controls.push(index);
            }
        }
        Self { lines, controls }
    }

    pub(super) fn line(&self, line: usize) -> &Line {
        &self.lines[line]
    }

    pub(super) fn numbers(&self) -> RangeInclusive<usize> {
        1..=self.lines.len() - 1
    }

    /// Those that a line lies in, or is the head of. The innermost comes first.
    pub(super) fn around(&self, line: usize) -> impl DoubleEndedIterator<Item = &Control> {
        self.lines[line].controls.iter().rev().map(|&index| &self.controls[index])
    }

    /// Whether it chooses between two ways, and isn't just the head of a loop.
    pub(super) fn is_branch(&self, line: usize) -> bool {
        self.around(line).any(|control| !control.is_loop && control.head.contains(&line))
    }

    pub(super) fn is_test(&self, line: usize) -> bool {
        self.around(line).any(|control| control.head.contains(&line))
    }

    /// All the lines of the test that a line is part of.
    pub(super) fn whole_test(&self, line: usize) -> RangeInclusive<usize> {
        let test = self.around(line).find(|control| control.head.contains(&line));
        test.map_or(line..=line, |control| control.head.clone())
    }

    /// The name of the function whose first step is at `line`. It is empty at a script's top level.
    pub(super) fn function_at(&self, line: usize) -> &str {
        let is_head = |&number: &usize| {
            let Line { indent, mentions, words, .. } = &self.lines[number];
            let is_one_liner =
                number == line && words.iter().any(|word| word == "{") && !self.is_test(line);
            (*indent < self.lines[line].indent || is_one_liner)
                && mentions.iter().any(|name| name.is_called)
        };
        let head = (1..=line).rev().find(is_head);
        let name =
            head.and_then(|head| self.lines[head].mentions.iter().find(|name| name.is_called));
        name.map_or("", |name| &name.path)
    }
}

impl Line {
    pub(super) fn has(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
    }

    pub(super) fn reads(&self, variable: &str) -> bool {
        self.mentions.iter().any(|mention| mention.covers(variable))
    }

    /// `x[k] = 1` may set any part of `x`, or another.
    pub(super) fn surely_sets(&self, variable: &str) -> bool {
        let mut targets = self.mentions.iter().filter(|mention| mention.is_set);
        targets.any(|mention| !mention.is_indexed && mention.covers(variable))
    }

    pub(super) fn sets(&self, variable: &str) -> bool {
        self.mentions.iter().any(|mention| mention.is_set && mention.covers(variable))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_follow_braces_and_not_indentation() {
        let syntax = Syntax::new("for (;;)\nif (a &&\nb) {\nx++;\n} else\ny = 1;\nz = 2;", "cpp");
        let around =
            |line| syntax.around(line).map(|control| control.lines.clone()).collect::<Vec<_>>();
        assert_eq!((around(6), around(7)), (vec![2..=6, 1..=6], vec![]));
        assert_eq!((syntax.whole_test(3), syntax.is_branch(1)), (2..=3, false));
    }

    #[test]
    fn a_line_sets_only_what_is_on_the_left() {
        for (language, text, expected) in [
            ("python", "x, cur[0], seen[k] = f(y), a == b, 1", "x cur[0] seen"),
            ("python", "for i, row in enumerate(rows):", "i row"),
            ("cpp", "if (a <= b) p->x += dx[k], ++n;", "p.x n"),
            ("cpp", "cin >> n >> grid[i];", "n grid"),
        ] {
            let syntax = Syntax::new(text, language);
            let set = syntax.line(1).mentions.iter().filter(|mention| mention.is_set);
            assert_eq!(set.map(|mention| &*mention.path).collect::<Vec<_>>().join(" "), expected);
        }
    }
}
