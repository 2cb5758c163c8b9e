//! What stands above an image's scenes and below them: the verdict, the legend and the compass.

use super::range::Range;
use super::words::{BODY, QUIET};
use crate::options::ImageLayout;
use crate::text::{Block, Type};
use crate::views::{Badge, Subject};
use crate::{Form, Ink, Point, Shape};
use i18n::say;
use puzzle::rules::Direction;

/// Between two rows.
const SPACE: f32 = 8.0;
/// Between two items in a row.
const GAP: f32 = 14.0;

/// Rows of shapes, each centred, from a top edge at 0.
pub(super) struct Stack {
    width: f32,
    pub(super) height: f32,
    shapes: Vec<Shape>,
}

struct Item {
    /// About the middle of their top edge.
    shapes: Vec<Shape>,
    size: Point,
}

fn text(block: Block) -> Item {
    Item { size: Point::new(block.width(), block.height()), shapes: block.shapes(Point::ZERO) }
}

impl Stack {
    fn new(width: f32) -> Self {
        Self { width, height: 0.0, shapes: Vec::new() }
    }

    /// Side by side, in as many rows as they need.
    fn add(&mut self, items: Vec<Item>) {
        let mut items = items.into_iter().filter(|item| item.size.y > 0.0).peekable();
        while let Some(first) = items.next() {
            let mut size = first.size;
            let mut row = vec![first];
            while let Some(next) = items.next_if(|next| size.x + GAP + next.size.x <= self.width) {
                size = Point::new(size.x + GAP + next.size.x, size.y.max(next.size.y));
                row.push(next);
            }
            let mut left = (self.width - size.x) / 2.0;
            for Item { shapes, size: own } in row {
                let top = Point::new(left + own.x / 2.0, self.height + (size.y - own.y) / 2.0);
                self.shapes.extend(shapes.into_iter().map(|shape| shape.placed(top, 1.0)));
                left += own.x + GAP;
            }
            self.height += size.y + SPACE;
        }
    }

    fn add_text(&mut self, style: Type, words: &str) {
        self.add(vec![text(style.wrap(words, self.width))]);
    }

    pub(super) fn placed(&self, corner: Point) -> impl Iterator<Item = Shape> {
        self.shapes.iter().map(move |shape| shape.clone().placed(corner, 1.0))
    }
}

pub(super) fn header(subject: &Subject, range: &Range, width: f32) -> Stack {
    let Subject { options, figure, .. } = subject;
    let mut stack = Stack::new(width);
    let ours = if options.is_terse() { "" } else { &figure.title };
    stack.add_text(Type::bold(18.0, Ink::Text), subject.heading().map_or(ours, String::as_str));
    // A view with no title has its verdict for a heading.
    let is_replaced = subject.heading().is_some() && figure.title.is_empty();
    let badge = if is_replaced || options.is_bare() { None } else { subject.badge(range.last()) };
    if options.is_terse() {
        // An animation's heading is there from its start, before anything has happened.
        let is_over = range.layout != ImageLayout::Animation && range.last() == figure.beats.len();
        let earned = badge.filter(|badge| is_over && badge.ink != Ink::Route);
        stack.add(earned.map(|badge| pill(&badge, width)).into_iter().collect());
        return stack;
    }
    let output = text(Type::plain(QUIET, Ink::Text).wrap(&subject.output, width));
    stack.add(badge.map(|badge| pill(&badge, width)).into_iter().chain([output]).collect());
    stack.add_text(Type::plain(QUIET, Ink::Route), &figure.lead);
    stack
}

fn pill(badge: &Badge, width: f32) -> Item {
    let padding = Point::new(10.0, 4.0);
    let words = text(Type::bold(BODY, Ink::Paper).wrap(&badge.text, width - 2.0 * padding.x));
    let size = words.size + padding * 2.0;
    let back =
        Form::rounded_box(Point::new(-size.x / 2.0, 0.0), Point::new(size.x / 2.0, size.y), 13.0);
    let mut shapes = vec![back.fill(badge.ink)];
    shapes.extend(
        words.shapes.into_iter().map(|shape| shape.placed(Point::new(0.0, padding.y), 1.0)),
    );
    Item { shapes, size }
}

pub(super) fn footer(subject: &Subject, range: &Range, width: f32) -> Stack {
    let mut stack = Stack::new(width);
    if subject.options.is_bare() {
        return stack;
    }
    let entry = |(entry, ink): (String, Ink)| text(Type::plain(QUIET, ink).wrap(&entry, width));
    stack.add(subject.view.legend(subject, range.last()).into_iter().map(entry).collect());
    if range.is_shortened {
        let count = range.steps.len();
        let total = subject.figure.beats.len() + 1;
        stack.add_text(
            Type::plain(QUIET, Ink::Route),
            &say!(subject.lang, imageShortened, count, total),
        );
    }
    if !subject.figure.compass.is_empty() {
        stack.add(vec![compass(subject)]);
    }
    stack
}

fn compass(subject: &Subject) -> Item {
    let axes = subject.annotations.axes.as_ref();
    let [row, col] = axes.map_or(["y", "x"], |axes| [&axes.row, &axes.column]);
    let is_short = row.chars().count().max(col.chars().count()) == 1;
    let names = if is_short { format!("(d{row}, d{col})") } else { format!("(Δ{row}, Δ{col})") };
    let quiet = Type::plain(QUIET, Ink::Route);
    let center = Point::new(0.0, 28.0);
    // Longer names don't fit between left and right.
    let names_at = if is_short { center } else { Point::new(0.0, 67.0) };
    let mut shapes = vec![quiet.label(names_at, names)];
    for (direction, line) in Direction::ALL.into_iter().zip(&subject.figure.compass) {
        let ahead = Point::unit(direction);
        let at = center + Point::new(ahead.x * 84.0, ahead.y * 19.0);
        shapes.push(Type::plain(QUIET, Ink::Text).label(at, line.clone()));
    }
    Item { shapes, size: Point::new(260.0, if is_short { 56.0 } else { 76.0 }) }
}
