//! The variables that one line names, and which of them it sets.

use crate::source::Kind;

/// A variable as a line spells it, such as `cur.red` in `cur.red[d]`.
pub(in crate::analysis) struct Mention {
    pub(in crate::analysis) path: String,
    pub(in crate::analysis) is_set: bool,
    /// Whether a subscript that is no constant follows.
    pub(in crate::analysis) is_indexed: bool,
    /// Whether it stands inside another's subscript.
    pub(in crate::analysis) is_subscript: bool,
    pub(in crate::analysis) is_called: bool,
}

impl Mention {
    /// Whether a logged variable is this one, or a part of it.
    pub(in crate::analysis) fn covers(&self, variable: &str) -> bool {
        let is_within = |whole: &str| {
            whole
                .strip_prefix(&self.path)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        is_within(variable) || variable.strip_prefix("this.").is_some_and(is_within)
    }
}

pub(super) fn mentions(tokens: &[(Kind, &str)], is_python: bool) -> Vec<Mention> {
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
