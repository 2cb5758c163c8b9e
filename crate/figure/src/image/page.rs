//! Where an image's frames go. Lengths are in pixels, at the size at which the image is meant to be read.

use super::BoardBox;
use super::frame::Frame;
use super::margins::{footer, header};
use super::range::{COMPARED_STEPS, Range};
use crate::options::ImageLayout;
use crate::views::Subject;
use crate::{Form, Ink, Point, Shape};
use i18n::say;
use puzzle::job::pause;

/// The longer side of an image of one board.
const SMALL: f32 = 480.0;
/// The width of a blog's column.
const WIDE: f32 = 700.0;
const NARROWEST: f32 = 340.0;
const PADDING: f32 = 12.0;
const GAP: f32 = 18.0;
/// More lines and shapes than this would take minutes to paint.
const MOST_WEIGHT: usize = 3_000_000;

pub(super) struct Page {
    pub(super) size: Point,
    /// Units to a pixel. A unit is about a cell, as it is in every scene.
    pub(super) scale: f32,
    /// All that never changes.
    pub(super) shapes: Vec<Shape>,
    /// The frame of an animation.
    pub(super) moving: Option<Frame>,
    pub(super) boards: Vec<BoardBox>,
}

impl Page {
    /// One board has a narrower page, unless it `fills_column`.
    pub(super) async fn new(
        subject: &mut Subject,
        range: &Range,
        fills_column: bool,
    ) -> Result<Self, String> {
        let steps = &range.steps;
        let [_, last] = range.ends();
        let is_sheet = range.layout == ImageLayout::Sheet;
        let is_lone_board = subject.figure.panels.len() == 1 && !is_sheet && !fills_column;
        let grid = subject.figure.panels[0].scene.size();
        let across = if is_sheet { columns(subject, steps.len()) } else { 1 };
        // One board keeps its own proportions, unless it has a title and a lead to make room for.
        let least = match subject.figure.panels.len() {
            1 if is_lone_board && subject.figure.title.is_empty() => {
                let size = grid * (SMALL / grid.x.max(grid.y));
                Point::new(size.x.max(NARROWEST), size.y)
            }
            1 if is_lone_board => Point::new(SMALL, 0.0),
            1 => Point::new(WIDE.max(across as f32 * 230.0), 0.0),
            _ => Point::new(WIDE * across as f32, 0.0),
        };
        let inner = least.x - 2.0 * PADDING;
        let header = header(subject, last, inner);
        let footer = footer(subject, last, inner);

        let width = (inner - GAP * (across - 1) as f32) / across as f32;
        let height = match range.layout {
            _ if least.y > 0.0 => least.y - 2.0 * PADDING - header.height,
            ImageLayout::Sheet => width.min(260.0) + 60.0,
            _ => 400.0,
        };
        let text_size = if width < 260.0 { 13.0 } else { 15.0 };
        let mut frame = Frame::new(subject, steps, Point::new(width, height), text_size)
            .fitted(subject, steps, is_sheet);
        let rows = steps.chunks(if is_sheet { across } else { steps.len() });
        let pitches: Vec<_> = rows.map(|row| frame.height(subject, row) + GAP).collect();
        let frames = pitches.iter().sum::<f32>() - GAP;
        let needed = 2.0 * PADDING + header.height + frames + footer.height;
        let size =
            Point::new(least.x, if needed > least.y + 0.5 { needed.ceil() } else { least.y });

        let top = Point::new(PADDING, PADDING + (size.y - needed) / 2.0);
        let first = top + Point::new(0.0, header.height);
        let below = top + Point::new(0.0, header.height + frames + 8.0);
        // It reaches past the edges, so that rounding leaves no line of what is behind it.
        let mut shapes = vec![Form::rounded_box(size * -0.02, size * 1.02, 1.0).fill(Ink::Paper)];
        shapes.extend(header.shapes.into_iter().map(|shape| shape.placed(top, 1.0)));
        shapes.extend(footer.shapes.into_iter().map(|shape| shape.placed(below, 1.0)));
        let scale = if is_lone_board { grid.x / size.x } else { 1.0 / frame.cell().min(30.0) };
        frame.corner = first;
        if range.layout == ImageLayout::Animation {
            shapes.extend(frame.backdrop(subject));
            let boards = frame.boards(subject, size, None);
            return Ok(Self { size, scale, shapes, moving: Some(frame), boards });
        }

        let mut weight = 0;
        let mut boards = Vec::new();
        for (i, &step) in steps.iter().enumerate() {
            let above = pitches[..i / across].iter().sum();
            frame.corner = first + Point::new((i % across) as f32 * (width + GAP), above);
            let still = [frame.backdrop(subject), frame.at_rest(subject, step)].concat();
            weight += still.iter().map(Shape::weight).sum::<usize>();
            if weight > MOST_WEIGHT {
                return Err(say!(subject.lang, errorImageTooFull));
            }
            shapes.extend(still);
            boards.extend(frame.boards(subject, size, Some(step)));
            pause().await;
        }
        Ok(Self { size, scale, shapes, moving: None, boards })
    }

    pub(super) fn scaled(&self, shapes: Vec<Shape>) -> Vec<Shape> {
        shapes.into_iter().map(|shape| shape.placed(Point::new(0.0, 0.0), self.scale)).collect()
    }
}

/// A sheet is as wide as a blog's column until it would be very long.
fn columns(subject: &Subject, count: usize) -> usize {
    match (subject.figure.panels.len(), count) {
        (1, 2 | 4) => 2,
        (1, ..=18) => 3,
        (1, _) => (count as f32 * 1.2).sqrt().ceil() as usize,
        (_, ..=COMPARED_STEPS) => 1,
        _ => (count as f32 / 2.0).sqrt().ceil() as usize,
    }
}
