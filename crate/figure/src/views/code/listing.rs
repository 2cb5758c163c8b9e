//! The lines round the current one, for an image. A player shows them as text.

use crate::{Caption, Font, Form, Ink, Point, Pose, Scene, Shape};
use recording::Recording;
use recording::source::{self, Kind};
use std::rc::Rc;

const SHOWN_LINES: usize = 15;
const COLUMNS: usize = 84;
/// Before the code, for its line numbers.
const GUTTER: usize = 5;
const SIZE: f32 = 0.335;
/// Of one column, and one line.
const PITCH: Point = Point::new(SIZE * 0.6, SIZE * 1.4);

/// A word, and the column at which it starts.
type Word = (usize, Kind, String);

pub(super) struct Listing {
    recording: Rc<Recording>,
    lines: Vec<Vec<Word>>,
}

/// In columns. Hangul takes two.
fn width(text: &str) -> usize {
    text.chars().map(|ch| if ch < '\u{1100}' { 1 } else { 2 }).sum()
}

/// Each word is placed by itself, since fonts differ in width and an SVG drops runs of spaces.
fn words(line: source::Line) -> Vec<Word> {
    let mut words = Vec::new();
    let mut column = 0;
    for (kind, text) in line.0 {
        for part in text.split_inclusive([' ', '\t']) {
            let word = part.trim();
            if column + width(word) > COLUMNS {
                words.push((column.min(COLUMNS), Kind::Comment, "…".into()));
                return words;
            }
            words.extend((!word.is_empty()).then(|| (column, kind, word.into())));
            column += width(part) + if part.ends_with('\t') { 3 } else { 0 };
        }
    }
    words
}

impl Listing {
    pub(super) fn new(recording: Rc<Recording>) -> Self {
        let lines =
            source::lines(&recording.source, &recording.language).into_iter().map(words).collect();
        Self { recording, lines }
    }

    /// The index of the first line on show. The code stays still until the current line leaves it.
    fn top(&self, step: usize) -> usize {
        let follow = |top: usize, step: &recording::Step| match step.line - 1 {
            line if (top..top + SHOWN_LINES).contains(&line) => top,
            line => line
                .saturating_sub(SHOWN_LINES / 3)
                .min(self.lines.len().saturating_sub(SHOWN_LINES)),
        };
        self.recording.steps.iter().take(step + 1).fold(0, follow)
    }
}

impl Scene for Listing {
    fn size(&self) -> Point {
        let lines = self.lines.len().min(SHOWN_LINES);
        Point::new((GUTTER + COLUMNS) as f32 * PITCH.x, (lines as f32 + 0.6) * PITCH.y)
    }

    fn backdrop(&self) -> Vec<Shape> {
        vec![Form::rounded_box(Point::ZERO, self.size(), 0.2).fill(Ink::Line).faded(0.16)]
    }

    fn overlay(&self, step: usize, _: bool) -> Vec<Shape> {
        let top = self.top(step);
        let mut shapes = Vec::new();
        let current = self.recording.steps.get(step).map(|step| step.line);
        for (row, words) in self.lines.iter().skip(top).take(SHOWN_LINES).enumerate() {
            let line = top + row + 1;
            let y = (row as f32 + 0.8) * PITCH.y;
            let label = |column: usize, text: &str| {
                let center = Point::new((column as f32 + width(text) as f32 / 2.0) * PITCH.x, y);
                Form::Label { center, size: SIZE, text: text.into(), font: Font::Mono }
            };
            if Some(line) == current {
                let is_faulty = self.recording.fault.is_some_and(|fault| fault.step == step);
                let near = Point::new(0.0, y - PITCH.y / 2.0);
                let far = Point::new(self.size().x, y + PITCH.y / 2.0);
                shapes.push(
                    Form::rounded_box(near, far, 0.06)
                        .fill(if is_faulty { Ink::Bad } else { Ink::Accent })
                        .faded(0.28),
                );
            }
            let number = line.to_string();
            shapes.push(label((GUTTER - 1).saturating_sub(number.len()), &number).fill(Ink::Route));
            for (column, kind, text) in words {
                shapes.push(label(GUTTER + column, text).fill(match kind {
                    Kind::Keyword => Ink::Blue,
                    Kind::Number => Ink::Warn,
                    Kind::String => Ink::Good,
                    Kind::Comment => Ink::Route,
                    _ => Ink::Text,
                }));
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
