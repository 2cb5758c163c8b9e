//! Reading a program's table of directions from its source.

use crate::source::Line;
use std::collections::BTreeSet;

/// Each list that has only -1, 0 and 1 in it, with nested lists flattened.
fn lists(line: &Line) -> Vec<Vec<i32>> {
    let (mut lists, mut sign) = (vec![Vec::new()], 1);
    for word in line.words() {
        let last = lists.len() - 1;
        match word {
            "0" => lists[last].push(0),
            "1" => lists[last].push(sign),
            "-" | "+" | "," | "(" | ")" | "[" | "]" | "{" | "}" => {}
            _ => lists.push(Vec::new()),
        }
        sign = if word == "-" { -1 } else { 1 };
    }
    lists
}

fn directions(pairs: impl Iterator<Item = (i32, i32)>) -> usize {
    pairs.filter(|(dy, dx)| dy.abs() + dx.abs() == 1).collect::<BTreeSet<_>>().len()
}

/// The line of a table that is plainly meant to hold the four directions, and doesn't.
pub(super) fn wrong_table(lines: &[Line]) -> Option<usize> {
    let numbered = lines.iter().zip(1..).filter(|it| it.0.has_any(&["="]) && !it.0.is_test());
    let all: Vec<_> = numbered
        .flat_map(|(line, number)| lists(line).into_iter().map(move |list| (number, list)))
        .filter(|it| matches!(it.1.len(), 4 | 8))
        .collect();
    let is_balanced = |list: &[i32]| {
        list.iter().sum::<i32>() == 0 && list.iter().filter(|&&it| it == 0).count() == 2
    };
    match &all[..] {
        [(line, list)] if list.len() == 8 => {
            let by_pairs = directions(list.chunks(2).map(|pair| (pair[0], pair[1])));
            let by_rows = directions((0..4).map(|i| (list[i], list[i + 4])));
            (by_pairs.max(by_rows) == 3).then_some(*line)
        }
        [(one, dy), (other, dx)] if dy.len() == 4 && dx.len() == 4 => {
            let found = directions(dy.iter().copied().zip(dx.iter().copied()));
            // Or each of the two holds two directions.
            let by_pairs = directions(dy.chunks(2).chain(dx.chunks(2)).map(|it| (it[0], it[1])));
            let is_wrong =
                found == 3 || (found < 3 && by_pairs < 4 && is_balanced(dy) && is_balanced(dx));
            is_wrong.then_some(if is_balanced(dy) { *other } else { *one })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_table_that_lacks_a_direction_is_wrong() {
        for (source, line) in [
            ("dx = [1, -1, 0, 0]\ndy = [0, 0, 1, -1]", None),
            ("dx = [1, 1, 0, 0]\ndy = [0, 0, 1, -1]", Some(1)),
            ("int dx[4] = {1,-1,0,0};\nint dy[4] = {0,0,1,0};", Some(2)),
            ("dx = [1, -1, 0, 0]\ndy = [1, -1, 0, 0]", Some(2)),
            ("dx, dy = (-1, 0, 1, 0), (0, 1, 0, -1)", None),
            ("dx, dy = (-1, 0, 1, 0), (0, 1, 0, 1)", Some(1)),
            ("int d[2][4] = {{-1,0,1,0},{0,1,0,-1}};", None),
            ("pair<int, int> d[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};", None),
            ("U, R = (-1, 0), (0, 1)\nD, L = (1, 0), (0, -1)", None),
            ("d = [(0, 1), (0, -1), (1, 0), (1, 0)]", Some(1)),
            ("rx, ry, bx, by = 0, 0, 0, 0\nsideways = [0, 0, 1, 1]", None),
        ] {
            assert_eq!(wrong_table(&crate::source::lines(source, "")), line, "{source}");
        }
    }
}
