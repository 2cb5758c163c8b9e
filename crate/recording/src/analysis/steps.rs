//! A run as a reader steps through it: each line together with what it has done.

use super::Program;
use super::run::Run;
use crate::log::{Entry, Value, split_name};

/// A longer list ends in "…".
const MOST_PARTS: usize = 10;

/// Two entries of the log.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The one whose line has run.
    pub(super) ran: usize,
    /// The one that shows what came of it.
    pub(super) after: usize,
}

/// A line that makes a call comes twice, before the call and after it.
pub(super) fn steps(run: &Run) -> Vec<Step> {
    let mut steps = Vec::new();
    for (entry, links) in run.links.iter().enumerate() {
        if let Some(previous) = links.previous.filter(|previous| previous + 1 < entry) {
            steps.push(Step { ran: previous, after: entry });
        }
        // A function's last line may be logged again as it returns, which the step before has shown.
        let is_return = links.next.is_none()
            && links.previous.is_some_and(|previous| run.line(previous) == run.line(entry));
        if !is_return {
            steps.push(Step {
                ran: entry,
                after: links.next.filter(|&next| next == entry + 1).unwrap_or(entry),
            });
        }
    }
    steps
}

/// A variable with all of its parts.
pub struct Variable {
    pub name: String,
    /// Such as `cur = (x: 2, y: 3)`.
    pub text: String,
}

/// The way to a part, and its value.
type Part<'a> = (&'a str, String);

impl Program {
    /// A grid is left to the board.
    pub(super) fn variables(&self, entry: &Entry) -> Vec<Variable> {
        let values = entry.values.iter().filter(|(_, value)| !matches!(value, Value::Grid { .. }));
        let parts: Vec<_> =
            values.map(|&(name, value)| (split_name(self.texts.get(name)), value)).collect();
        let variable = |parts: &[((&str, &str), Value)]| {
            let ((name, _), _) = parts[0];
            let parts: Vec<_> =
                parts.iter().map(|&((_, path), value)| (path, self.texts.spell(value))).collect();
            Variable { name: name.into(), text: format!("{name} = {}", write(&parts)) }
        };
        parts.chunk_by(|((a, _), _), ((b, _), _)| a == b).map(variable).collect()
    }
}

/// As `(x: 2, y: (3, 4))`. A pair's and a list's parts go without their names.
fn write(parts: &[Part]) -> String {
    if let [("", value), ..] = parts {
        return value.clone();
    }
    let split = |path: &'_ str| {
        path.char_indices()
            .skip(1)
            .find(|(_, sign)| ['.', '['].contains(sign))
            .map_or(path.len(), |(at, _)| at)
    };
    let groups = parts.chunk_by(|(a, _), (b, _)| a[..split(a)] == b[..split(b)]);
    let item = |group: &[Part]| {
        let (path, _) = group[0];
        let inner: Vec<_> =
            group.iter().map(|(path, value)| (&path[split(path)..], value.clone())).collect();
        let field = path[..split(path)].trim_matches(['.', '[', ']']);
        let is_nameless =
            ["first", "second", ""].contains(&field) || field.parse::<usize>().is_ok();
        if is_nameless { write(&inner) } else { format!("{field}: {}", write(&inner)) }
    };
    let mut items: Vec<_> = groups.take(MOST_PARTS + 1).map(item).collect();
    if let Some(extra) = items.get_mut(MOST_PARTS) {
        *extra = "…".into();
    }
    format!("({})", items.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_reads_as_it_is_written() {
        let written = |parts: &[(&str, &str)]| {
            write(&parts.iter().map(|&(path, value)| (path, value.into())).collect::<Vec<_>>())
        };
        assert_eq!(
            written(&[(".first", "false"), (".second.first", "1"), (".second.second", "2")]),
            "(false, (1, 2))"
        );
        assert_eq!(
            written(&[(".red[0]", "1"), (".red[1]", "2"), ("[count]", "3")]),
            "(red: (1, 2), count: 3)"
        );
    }
}
