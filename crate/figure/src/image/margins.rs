//! What stands above an image's scenes and below them: the verdict, the legend and the compass.

use crate::text::{Block, Type};
use crate::views::Subject;
use crate::{Form, Ink, Point, Shape};
use puzzle::rules::Direction;

const SPACE: f32 = 8.0;
const GAP: f32 = 14.0;

/// Rows of shapes, each centred, from a top edge at 0.
pub(super) struct Stack {
    width: f32,
    pub(super) height: f32,
    pub(super) shapes: Vec<Shape>,
}

/// Shapes about the middle of their top edge, and their size.
type Item = (Vec<Shape>, Point);

fn text(block: Block) -> Item {
    let size = Point::new(block.width(), block.height());
    (block.shapes(Point::new(0.0, 0.0)), size)
}

impl Stack {
    fn new(width: f32) -> Self {
        Self { width, height: 0.0, shapes: Vec::new() }
    }

    /// Side by side, in as many rows as they need.
    fn add(&mut self, items: impl IntoIterator<Item = Item>) {
        let mut items = items.into_iter().filter(|item| item.1.y > 0.0).peekable();
        while let Some(first) = items.next() {
            let mut size = first.1;
            let mut row = vec![first];
            while let Some(next) = items.next_if(|next| size.x + GAP + next.1.x <= self.width) {
                size = Point::new(size.x + GAP + next.1.x, size.y.max(next.1.y));
                row.push(next);
            }
            let mut left = (self.width - size.x) / 2.0;
            for (shapes, own) in row {
                let top = Point::new(left + own.x / 2.0, self.height + (size.y - own.y) / 2.0);
                self.shapes.extend(shapes.into_iter().map(|shape| shape.placed(top, 1.0)));
                left += own.x + GAP;
            }
            self.height += size.y + SPACE;
        }
    }
}

/// `step` is the last that the image shows.
pub(super) fn header(subject: &Subject, step: usize, width: f32) -> Stack {
    let mut stack = Stack::new(width);
    let ours = (!subject.options.is_bare()).then_some(&subject.figure.title);
    let title = subject.heading().or(ours);
    stack.add(title.map(|title| text(Type::bold(20.0, Ink::Text).wrap(title, width))));
    if subject.options.is_bare() {
        return stack;
    }
    // A view with no title has its verdict for a heading.
    let is_replaced = subject.heading().is_some() && subject.figure.title.is_empty();
    let pill = subject.badge(step).filter(|_| !is_replaced).map(|badge| {
        let (words, size) = text(Type::bold(16.0, Ink::Paper).wrap(&badge.text, width - 20.0));
        let size = size + Point::new(20.0, 8.0);
        let back = Form::rounded_box(
            Point::new(-size.x / 2.0, 0.0),
            Point::new(size.x / 2.0, size.y),
            14.0,
        )
        .fill(badge.ink);
        (
            [back]
                .into_iter()
                .chain(words.into_iter().map(|shape| shape.placed(Point::new(0.0, 4.0), 1.0)))
                .collect(),
            size,
        )
    });
    stack.add(
        pill.into_iter().chain([text(Type::plain(14.0, Ink::Text).wrap(&subject.output, width))]),
    );
    stack.add([text(Type::plain(14.0, Ink::Route).wrap(&subject.figure.lead, width))]);
    stack
}

pub(super) fn footer(subject: &Subject, step: usize, width: f32) -> Stack {
    let mut stack = Stack::new(width);
    if subject.options.is_bare() {
        return stack;
    }
    stack.add(
        subject
            .view
            .legend(subject, step)
            .into_iter()
            .map(|(entry, ink)| text(Type::plain(13.0, ink).wrap(&entry, width))),
    );
    stack.add((!subject.figure.compass.is_empty()).then(|| compass(subject)));
    stack
}

fn compass(subject: &Subject) -> Item {
    let axes = subject.annotations.axes.as_ref();
    let [row, col] = axes.map_or(["y", "x"], |axes| [&axes.row, &axes.column]);
    let style = Type::plain(13.0, Ink::Text);
    let center = Point::new(0.0, 34.0);
    let mut shapes = vec![Type::plain(12.0, Ink::Route).label(center, format!("(d{row}, d{col})"))];
    for (direction, line) in Direction::ALL.into_iter().zip(&subject.figure.compass) {
        let ahead = Point::unit(direction);
        let at = |x: f32, y: f32| center + Point::new(ahead.x * x, ahead.y * y);
        let tip = at(37.0, 16.0);
        let back = at(32.0, 11.0);
        let wing = ahead.turned() * 5.0;
        shapes.push(Form::line(&[back - wing, tip, back + wing]).stroke(Ink::Route, 1.8));
        shapes.push(style.label(at(88.0, 27.0), line.clone()));
    }
    (shapes, Point::new(270.0, 68.0))
}
