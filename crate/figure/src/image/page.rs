//! Where an image's frames go. Lengths are in pixels, at the size at which a phone shows it.

use super::BoardBox;
use super::frame::{Frame, Layers, fit_diagram, needs_whole_width};
use super::margins::{footer, header};
use super::range::Range;
use super::words::Words;
use crate::options::{ImageLayout, Options};
use crate::views::Subject;
use crate::{Form, Ink, Point, Shape};
use i18n::say;
use puzzle::job::pause;

/// A little more than a phone's column. A wider image is this page enlarged, since its readers are on phones too.
const USUAL_WIDTH: f32 = 400.0;
/// A narrower image is this page shrunk, since its words would no longer fit.
const NARROWEST: f32 = 260.0;
/// What a frame needs, in a sheet with more columns than suit a phone.
const NARROWEST_FRAME: f32 = 150.0;
/// A longer sheet takes more columns, or it would be a ribbon.
const MOST_ROWS: usize = 20;
const PADDING: f32 = 10.0;
const GAP: f32 = 14.0;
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

/// The room across a page of one column.
pub(super) fn inner_width(options: &Options) -> f32 {
    let asked = options.width.map_or(USUAL_WIDTH, |width| width as f32);
    asked.clamp(NARROWEST, USUAL_WIDTH) - 2.0 * PADDING
}

impl Page {
    pub(super) async fn new(subject: &mut Subject, range: &Range) -> Result<Self, String> {
        let is_sheet = range.layout == ImageLayout::Sheet;
        let columns = if is_sheet { columns(subject, range.steps.len()) } else { 1 };
        let gaps = GAP * (columns - 1) as f32;
        let is_plain_board = subject.figure.panels.len() == 1;
        let least = if is_plain_board { NARROWEST_FRAME } else { NARROWEST };
        let inner = match inner_width(&subject.options) {
            usual if columns == 1 || (columns == 2 && is_plain_board) => usual,
            usual => usual.max(columns as f32 * least + gaps),
        };
        let width = (inner - gaps) / columns as f32;
        if subject.figure.diagram.is_some() {
            let spots = subject.figure.panels[1].scene.caption(range.last()).spots;
            fit_diagram(
                subject,
                width,
                spots.iter().map(|spot| spot.moves.len()).fold(0, usize::max),
            );
        }
        let subject = &*subject;
        let layers: Vec<_> = subject.figure.panels.iter().map(Layers::of).collect();

        let header = header(subject, range, inner);
        let mut shapes: Vec<_> = header.placed(Point::new(PADDING, PADDING)).collect();
        let mut top = PADDING + header.height;
        let mut boards = Vec::new();
        let mut moving = None;
        let mut cell = 0.0;
        if range.layout == ImageLayout::Animation {
            let words: Vec<_> =
                range.steps.iter().map(|&step| Words::at(subject, step, true)).collect();
            let mut frame = Frame::new(subject, &layers, width, &words, false);
            frame.corner = Point::new(PADDING, top);
            shapes.extend(frame.backdrop(subject));
            boards.extend(frame.boards(subject).into_iter().map(|board| (board, None)));
            top += frame.size.y;
            cell = frame.cell();
            moving = Some(frame);
        } else {
            let mut said = Vec::new();
            let mut weight = 0;
            for row in range.steps.chunks(columns) {
                let mut height: f32 = 0.0;
                for (column, &step) in row.iter().enumerate() {
                    let words = [Words::at(subject, step, true).unless_said(&mut said)];
                    let mut frame = Frame::new(subject, &layers, width, &words, is_sheet);
                    frame.corner = Point::new(PADDING + column as f32 * (width + GAP), top);
                    let still =
                        [frame.backdrop(subject), frame.at_rest(subject, step, &words[0])].concat();
                    weight += still.iter().map(Shape::weight).sum::<usize>();
                    if weight > MOST_WEIGHT {
                        return Err(say!(subject.lang, errorImageTooFull));
                    }
                    shapes.extend(still);
                    boards
                        .extend(frame.boards(subject).into_iter().map(|board| (board, Some(step))));
                    height = height.max(frame.size.y);
                    cell = frame.cell();
                    pause().await;
                }
                top += height + GAP;
            }
            top -= GAP;
        }

        let footer = footer(subject, range, inner);
        shapes.extend(footer.placed(Point::new(PADDING, top + PADDING)));
        let size = Point::new(inner + 2.0 * PADDING, (top + footer.height + PADDING).ceil());
        // It reaches past the edges, so that rounding leaves no line of what is behind it.
        shapes.insert(0, Form::rounded_box(size * -0.02, size * 1.02, 1.0).fill(Ink::Paper));
        let in_parts = |([corner, own], step): ([Point; 2], _)| BoardBox {
            left: corner.x / size.x,
            top: corner.y / size.y,
            width: own.x / size.x,
            height: own.y / size.y,
            step,
        };
        let boards = boards.into_iter().map(in_parts).collect();
        // An SVG has a hundred steps to a unit, and words need finer ones than a large cell would give.
        let scale = 1.0 / if is_plain_board { cell } else { cell.min(30.0) };
        Ok(Self { size, scale, shapes, moving, boards })
    }

    pub(super) fn scaled(&self, shapes: Vec<Shape>) -> Vec<Shape> {
        shapes.into_iter().map(|shape| shape.placed(Point::ZERO, self.scale)).collect()
    }
}

fn columns(subject: &Subject, count: usize) -> usize {
    if let Some(chosen) = subject.options.columns {
        return count.min(chosen as usize);
    }
    let usual = match &subject.figure.panels[..] {
        [only] if !needs_whole_width(&*only.scene) => 2,
        _ => 1,
    };
    if count <= usual * MOST_ROWS { usual } else { (count as f32).sqrt().ceil() as usize }
}
