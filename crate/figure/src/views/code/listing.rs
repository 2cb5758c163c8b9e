//! The lines round the current one, for an image. A player shows them as text.

use crate::{Caption, Font, Form, Ink, Point, Pose, Scene, Shape};
use recording::source::{self, Kind};
use recording::{Recording, Step};
use std::rc::Rc;

/// Enough for a loop and its body, and few enough to leave the board on a phone's screen.
const SHOWN_ROWS: usize = 13;
/// In columns, before the code, for its line numbers.
const GUTTER: usize = 4;
/// Code that is indented farther would have no room left.
const DEEPEST_INDENT: usize = 12;
/// In columns, for the rest of a line that is too long for one row.
const HANGING_INDENT: usize = 2;
const SIZE: f32 = 0.29;
/// Of one column, and one line.
const PITCH: Point = Point::new(SIZE * 0.6, SIZE * 1.4);

/// A word, and the column at which it starts.
type Word = (usize, Kind, String);

/// A line of the source, or as much of it as fits.
struct Row {
    line: usize,
    words: Vec<Word>,
}

pub(super) struct Listing {
    recording: Rc<Recording>,
    rows: Vec<Row>,
    width: f32,
}

/// In columns. Hangul takes two.
fn width(text: &str) -> usize {
    text.chars().map(|ch| if ch < '\u{1100}' { 1 } else { 2 }).sum()
}

/// The stretches between a line's spaces. A token that is wider than `room` is cut.
fn phrases<'a>(line: &source::Line<'a>, room: usize) -> Vec<Vec<(Kind, &'a str)>> {
    let mut phrases = Vec::new();
    let mut phrase = Vec::new();
    for &(kind, text) in &line.0 {
        for part in text.split_inclusive([' ', '\t']) {
            let mut rest = part.trim();
            while !rest.is_empty() {
                let ends = rest.char_indices().map(|(at, ch)| at + ch.len_utf8());
                let fitting = ends.take_while(|&end| width(&rest[..end]) <= room).last();
                let (word, after) = rest.split_at(fitting.unwrap_or(rest.len()));
                phrase.push((kind, word));
                rest = after;
            }
            if part.ends_with([' ', '\t']) && !phrase.is_empty() {
                phrases.push(std::mem::take(&mut phrase));
            }
        }
    }
    phrases.push(phrase);
    phrases
}

/// Each word is placed by itself, since fonts differ in width and an SVG drops runs of spaces.
/// Indents are halved, and a long line goes on below, indented further. It breaks at a space if it can.
fn wrap(line: &source::Line, columns: usize) -> Vec<Vec<Word>> {
    let indent = line.indent().div_ceil(2).min(DEEPEST_INDENT);
    let room = columns - indent - HANGING_INDENT;
    let mut rows = Vec::new();
    let mut row: Vec<Word> = Vec::new();
    let mut column = indent;
    for phrase in phrases(line, room) {
        let whole: usize = phrase.iter().map(|(_, word)| width(word)).sum();
        for (index, (kind, word)) in phrase.into_iter().enumerate() {
            let needed = if index == 0 && whole <= room { whole } else { width(word) };
            if column + needed > columns {
                rows.push(std::mem::take(&mut row));
                column = indent + HANGING_INDENT;
            }
            row.push((column, kind, word.into()));
            column += width(word);
        }
        column += 1;
    }
    rows.push(row);
    rows
}

impl Listing {
    /// A listing has no rows until it is told its room.
    pub(super) fn new(recording: Rc<Recording>) -> Self {
        Self { recording, rows: Vec::new(), width: 0.0 }
    }

    /// The index of the first row on show. The code stays still until the current line leaves it.
    fn top(&self, step: usize) -> usize {
        let follow = |top: usize, step: &Step| {
            let first = self.rows.partition_point(|row| row.line < step.line);
            let end = self.rows.partition_point(|row| row.line <= step.line);
            if first >= top && end <= top + SHOWN_ROWS {
                return top;
            }
            first.saturating_sub(SHOWN_ROWS / 3).min(self.rows.len().saturating_sub(SHOWN_ROWS))
        };
        self.recording.steps.iter().take(step + 1).fold(0, follow)
    }
}

impl Scene for Listing {
    fn size(&self) -> Point {
        Point::new(self.width, (self.rows.len().min(SHOWN_ROWS) as f32 + 0.6) * PITCH.y)
    }

    fn fit(&mut self, room: Point) {
        self.width = room.x;
        let columns =
            ((room.x / PITCH.x) as usize).saturating_sub(GUTTER + 1).max(2 * DEEPEST_INDENT);
        let lines = source::lines(&self.recording.source, &self.recording.language);
        self.rows.clear();
        for (text, line) in lines.iter().zip(1..) {
            self.rows.extend(wrap(text, columns).into_iter().map(|words| Row { line, words }));
        }
    }

    fn backdrop(&self) -> Vec<Shape> {
        vec![Form::rounded_box(Point::ZERO, self.size(), 0.2).fill(Ink::Line).faded(0.16)]
    }

    fn overlay(&self, step: usize, _: bool) -> Vec<Shape> {
        let top = self.top(step);
        let mut shapes = Vec::new();
        let current = self.recording.steps.get(step).map(|step| step.line);
        let shown = self.rows.iter().skip(top).take(SHOWN_ROWS);
        for (row, &Row { line, ref words }) in shown.enumerate() {
            let y = (row as f32 + 0.8) * PITCH.y;
            let label = |column: usize, text: &str| {
                let center = Point::new((column as f32 + width(text) as f32 / 2.0) * PITCH.x, y);
                Form::Label { center, size: SIZE, text: text.into(), font: Font::Mono }
            };
            if Some(line) == current {
                let is_faulty = self.recording.fault.is_some_and(|fault| fault.step == step);
                let near = Point::new(0.0, y - PITCH.y / 2.0);
                let far = Point::new(self.size().x, y + PITCH.y / 2.0);
                let ink = if is_faulty { Ink::Bad } else { Ink::Accent };
                shapes.push(Form::rounded_box(near, far, 0.06).fill(ink).faded(0.28));
            }
            let starts_line = top + row == 0 || self.rows[top + row - 1].line != line;
            if starts_line {
                let number = line.to_string();
                let column = (GUTTER - 1).saturating_sub(number.len());
                shapes.push(label(column, &number).fill(Ink::Route));
            }
            for (column, kind, text) in words {
                let ink = match kind {
                    Kind::Keyword => Ink::Blue,
                    Kind::Number => Ink::Warn,
                    Kind::String => Ink::Good,
                    Kind::Comment => Ink::Route,
                    _ => Ink::Text,
                };
                shapes.push(label(GUTTER + column, text).fill(ink));
            }
        }
        shapes
    }

    fn poses(&self, _: f32) -> Vec<Pose> {
        Vec::new()
    }

    fn caption(&self, _: usize) -> Caption {
        Caption::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str) -> Vec<String> {
        let write = |words: Vec<Word>| {
            let add = |row: String, (column, _, word): Word| format!("{row:column$}{word}");
            words.into_iter().fold(String::new(), add)
        };
        wrap(&source::lines(text, "cpp")[0], 24).into_iter().map(write).collect()
    }

    #[test]
    fn a_long_line_breaks_at_a_space_if_it_can() {
        assert_eq!(
            wrapped("    if (next_blue_column == board[y][x]) n++;"),
            ["  if (next_blue_column", "    == board[y][x]) n++;"]
        );
        assert_eq!(
            wrapped("visited[red_y][red_x][blue_y][blue_x]"),
            ["visited[red_y][red_x][", "  blue_y][blue_x]"]
        );
    }
}
