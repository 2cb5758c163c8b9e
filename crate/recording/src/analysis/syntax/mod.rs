//! The little that the analysis needs of a source: its tests and loops, and what each line reads and sets.

use crate::source::{self, Kind};
use std::ops::RangeInclusive;

/// An `if`, a `switch` or a loop.
pub(super) struct Control {
    pub(super) is_loop: bool,
    /// Of its test.
    pub(super) head: RangeInclusive<usize>,
    /// From its head to the end of its last `else`.
    pub(super) lines: RangeInclusive<usize>,
}

/// A variable as a line spells it, such as `cur.red` in `cur.red[d]`.
pub(super) struct Mention {
    pub(super) path: String,
    pub(super) is_set: bool,
    /// Whether a subscript that is no constant follows.
    pub(super) is_indexed: bool,
    /// Whether it stands inside another's subscript.
    pub(super) is_subscript: bool,
    pub(super) is_called: bool,
}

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

/// Deeper than any solution nests, and shallow enough for a stack.
const DEEPEST: usize = 100;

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

impl Mention {
    /// Whether a logged variable is this one, or a part of it.
    pub(super) fn covers(&self, variable: &str) -> bool {
        let is_within = |whole: &str| {
            whole
                .strip_prefix(&self.path)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        is_within(variable) || variable.strip_prefix("this.").is_some_and(is_within)
    }
}

fn mentions(tokens: &[(Kind, &str)], is_python: bool) -> Vec<Mention> {
    let word = |at: usize| tokens.get(at).map_or("", |&(_, text)| text);
    let is_assignment = |at: usize| {
        word(at) == "="
            && word(at + 1) != "="
            && !["=", "!", "<", ">"].contains(&word(at.wrapping_sub(1)))
    };
    let mut found = Vec::new();
    let mut subscripts = 0_usize;
    let mut at = 0;
    while let Some(&(kind, text)) = tokens.get(at) {
        let start = at;
        at += 1;
        match text {
            "[" => subscripts += 1,
            "]" => subscripts = subscripts.saturating_sub(1),
            _ => {}
        }
        if kind != Kind::Name {
            continue;
        }
        let path = read_path(tokens, &mut at, text);
        let after = skip_subscripts(tokens, at);
        let [before, next] = [
            [word(start.wrapping_sub(2)), word(start.wrapping_sub(1))],
            [word(after), word(after + 1)],
        ];
        let is_stepped = [before, next].iter().any(|pair| matches!(pair, ["+", "+"] | ["-", "-"]));
        let is_updated =
            is_assignment(after) || "+-*/%|&^".contains(next[0]) && is_assignment(after + 1);
        // Python sets every name in `a, b = …` and in `for a, b in …`.
        let is_in_list = |at: &usize| {
            matches!(tokens[*at].0, Kind::Name | Kind::Number)
                || [",", "(", ")", "[", "]", "."].contains(&word(*at))
        };
        let list_end = (after..tokens.len()).find(|at| !is_in_list(at)).unwrap_or(after);
        let is_unpacked =
            is_python && (is_assignment(list_end) || word(0) == "for" && word(list_end) == "in");
        found.push(Mention {
            path,
            is_set: is_stepped
                || is_updated
                || (is_unpacked && subscripts == 0)
                || before == [">", ">"],
            is_indexed: after > at,
            is_subscript: subscripts > 0,
            is_called: word(at) == "(",
        });
    }
    found
}

/// A name with its fields and its constant subscripts, as a log spells it.
fn read_path(tokens: &[(Kind, &str)], at: &mut usize, name: &str) -> String {
    let mut path = name.to_owned();
    loop {
        let (part, length) = match tokens[*at..] {
            [(_, "."), (Kind::Name, field), ..] => (format!(".{field}"), 2),
            [(_, "-"), (_, ">"), (Kind::Name, field), ..] => (format!(".{field}"), 3),
            [(_, "["), (Kind::Number | Kind::String, key), (_, "]"), ..] => {
                (format!("[{}]", key.trim_matches(['"', '\''])), 3)
            }
            _ => return path,
        };
        path += &part;
        *at += length;
    }
}

fn skip_subscripts(tokens: &[(Kind, &str)], mut at: usize) -> usize {
    let mut depth = 0;
    while let Some(&(_, word)) = tokens.get(at) {
        match word {
            "[" => depth += 1,
            "]" if depth > 0 => depth -= 1,
            _ if depth == 0 => break,
            _ => {}
        }
        at += 1;
    }
    at
}

fn indented(lines: &[Line]) -> Vec<Control> {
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

fn braced(lines: &[Line]) -> Vec<Control> {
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
