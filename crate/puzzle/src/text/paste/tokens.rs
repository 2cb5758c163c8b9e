//! Cutting a line into tokens, and telling which of them look like rows.

use super::glyphs::{Glyph, starts_with};
use std::ops::Range;

/// A range of glyphs in a line.
pub(super) type Token = Range<usize>;

pub(super) const QUOTES: &[u8] = b"\"'`";

fn is_separator(glyph: Glyph) -> bool {
    !matches!(glyph.ch, '#' | '.') && glyph.is_any_of(b" \t,;/|\"'`[]{}()")
}

/// The tokens of a line, with comment marks and labels peeled off the rows that they touch.
pub(super) fn split(line: &[Glyph]) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    for end in 0..=line.len() {
        if end == line.len() || is_separator(line[end]) {
            if start < end {
                let core = peel(&line[start..end]);
                let cuts = [start, start + core.start, start + core.end, end];
                tokens
                    .extend((0..3).map(|i| cuts[i]..cuts[i + 1]).filter(|token| !token.is_empty()));
            }
            start = end + 1;
        }
    }
    tokens
}

/// The row within a token such as `>#..#`, `row=#..#` or `#..#<-here`.
fn peel(token: &[Glyph]) -> Token {
    let Some(first) = token.iter().position(|glyph| glyph.is_wall()) else { return 0..token.len() };
    let last = token.iter().rposition(|glyph| glyph.is_wall()).unwrap_or(first);
    let before = &token[..first];
    let after = &token[last + 1..];
    let is_mark = |glyph: &Glyph| glyph.is_any_of(b"*><=:+-%!\\");
    let is_label =
        before.last().is_some_and(is_mark) && !before.iter().any(|glyph| glyph.ch == '.');
    let is_remark = after.iter().all(is_mark)
        || ["<-", "->", "=>"].iter().any(|arrow| starts_with(after, arrow));
    (if is_label { first } else { 0 })..(if is_remark { last + 1 } else { token.len() })
}

pub(super) fn is_walled(token: &[Glyph]) -> bool {
    matches!(token, [first, _, .., last] if first.is_wall() && last.is_wall())
}

/// Whether these cells are surely meant as a row, typos and all.
pub(super) fn is_row(cells: &[Glyph]) -> bool {
    let walls = cells.iter().filter(|cell| cell.is_wall()).count();
    let floors = cells.iter().filter(|cell| cell.ch == '.').count();
    let known = cells.iter().filter(|cell| cell.symbol().is_some()).count();
    is_walled(cells)
        || (cells.len() >= 3 && walls >= 1 && walls + floors >= 2 && known * 4 >= cells.len() * 3)
}

/// Whether these cells could be a row with no walls, such as `R..O`, or just an ellipsis.
pub(super) fn is_bare_row(cells: &[Glyph]) -> bool {
    cells.len() >= 2
        && cells.iter().all(|cell| cell.symbol().is_some() && !cell.ch.is_ascii_lowercase())
        && cells.iter().any(|cell| cell.ch != '0')
}

/// How many of `tokens` could be one row written a cell at a time, as in `# . R #` or `['#', '.']`.
pub(super) fn spaced_run(line: &[Glyph], tokens: &[Token]) -> usize {
    let is_cell = |token: &Token| line[token.clone()].iter().all(|glyph| glyph.symbol().is_some());
    let gap = |i: usize| &line[tokens[i - 1].end..tokens[i].start];
    let mut len = 0;
    while let Some(token) = tokens.get(len) {
        let is_short = token.len() == 1 || (token.len() == 2 && is_cell(token));
        let ends_list = len > 0 && gap(len).iter().any(|glyph| glyph.is_any_of(b"[]{}();/"));
        let is_index = len == 0 && (!is_cell(token) || line[token.start].ch == '0');
        if !is_short || ends_list || is_index {
            break;
        }
        len += 1;
    }
    let is_lone_wall = |i: usize| tokens[i].len() == 1 && line[tokens[i].start].is_wall();
    // In `# '#', '.'` the first gap gives away that the first `#` opens a comment.
    let mark = |i: usize| gap(i).iter().map(|glyph| glyph.ch).find(|&ch| ch != ' ');
    if len > 3
        && is_lone_wall(0)
        && is_lone_wall(1)
        && gap(1)[0].ch == ' '
        && mark(1) != mark(2)
        && mark(2) == mark(3)
    {
        return 0;
    }
    // Whatever follows the last wall is a remark, unless it starts with a cell.
    match (1..len).rfind(|&i| is_lone_wall(i)) {
        Some(wall) if wall + 1 < len && !is_cell(&tokens[wall + 1]) => wall + 1,
        _ => len,
    }
}
