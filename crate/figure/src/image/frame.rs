//! One step of an image: the view's panels side by side, with their words. Lengths are in pixels.

use super::BoardBox;
use crate::text::{Block, Type, unbroken};
use crate::views::Subject;
use crate::{Caption, Diagram, Ink, Point, Pose, Relief, Scene, Shape};
use i18n::say;
use std::rc::Rc;

const GAP: f32 = 16.0;
/// Between a scene and its words.
const SPACE: f32 = 7.0;
const LARGEST_CELL: f32 = 72.0;
/// Pixels to one unit of a tree.
const TREE_SCALE: f32 = 38.0;
const TREE_WIDTH: f32 = 460.0;

/// The room for a tree of this depth, in its own units.
pub(super) fn tree_room(depth: usize) -> Point {
    Point::new(TREE_WIDTH, ((depth as f32 + 1.0) * 88.0).clamp(220.0, 620.0)) * (1.0 / TREE_SCALE)
}

struct Column {
    left: f32,
    width: f32,
    /// Where the scene's origin is, and its pixels to a unit.
    origin: Point,
    scale: f32,
    backdrop: Rc<[Shape]>,
    /// Each with its height.
    reliefs: Vec<(Rc<[Shape]>, f32)>,
}

pub(super) struct Frame {
    pub(super) corner: Point,
    /// The room that it was given.
    size: Point,
    text_size: f32,
    /// Whether it is one of a sheet's, and so says which step it is.
    is_numbered: bool,
    columns: Vec<Column>,
    headings_top: f32,
    words_top: f32,
}

impl Frame {
    /// Shares out the width of `room`. A tree gets the height for the last of `steps`.
    pub(super) fn new(subject: &mut Subject, steps: &[usize], room: Point, text_size: f32) -> Self {
        let diagram = subject.figure.diagram;
        if let Some(place) = diagram {
            let scene = &mut subject.figure.panels[1].scene;
            let spots = scene.caption(steps[steps.len() - 1]).spots;
            scene.fit(match place {
                Diagram::BesideBoard => {
                    tree_room(spots.iter().map(|spot| spot.moves.len()).fold(0, usize::max))
                }
                Diagram::BelowBoard => Point::new(room.x / TREE_SCALE, scene.size().y * 1.15),
            });
        }
        let panels = &subject.figure.panels;
        let widths = match panels.len() {
            1 => vec![room.x],
            _ if diagram == Some(Diagram::BesideBoard) => {
                vec![room.x - TREE_WIDTH - GAP, TREE_WIDTH]
            }
            _ if diagram.is_some() => vec![room.x; 2],
            _ => vec![(room.x - GAP) / 2.0; 2],
        };
        let corner = Point::new(0.0, 0.0);
        let column = |(i, &width): (usize, &f32)| Column {
            left: if i == 0 { 0.0 } else { room.x - width },
            width,
            origin: corner,
            scale: TREE_SCALE,
            backdrop: panels[i].scene.backdrop().into(),
            reliefs: panels[i]
                .scene
                .reliefs()
                .into_iter()
                .map(|relief| (relief.shapes.into(), relief.height))
                .collect(),
        };
        let columns = widths.iter().enumerate().map(column).collect();
        Self {
            corner,
            size: room,
            text_size,
            is_numbered: false,
            columns,
            headings_top: 0.0,
            words_top: 0.0,
        }
    }

    /// Makes room for the words of each of `steps`. Boards shrink to keep to the height, up to a point.
    pub(super) fn fitted(mut self, subject: &Subject, steps: &[usize], is_numbered: bool) -> Self {
        self.is_numbered = is_numbered && !subject.options.is_bare();
        self.headings_top = if self.is_numbered { self.text_size * 1.8 } else { 0.0 };
        let headings = self.headings(subject).iter().map(Block::height).fold(0.0, f32::max);
        let scenes_top = self.headings_top + if headings > 0.0 { headings + SPACE } else { 0.0 };
        // In a sheet, a long caption makes its own row taller and leaves the boards alone.
        let words = self.words_height(subject, if is_numbered { &[] } else { steps }) + SPACE;

        let visible = |scene: &dyn Scene| scene.size() - Point::new(2.0, 2.0) * scene.trim();
        let is_stacked = subject.figure.diagram == Some(Diagram::BelowBoard);
        let height = if is_stacked { 230.0 } else { (self.size.y - scenes_top - words).max(170.0) };
        let mut heights = Vec::new();
        for (i, (column, panel)) in self.columns.iter_mut().zip(&subject.figure.panels).enumerate()
        {
            let size = visible(&*panel.scene);
            if i == 0 || subject.figure.is_comparison() {
                let largest = if is_stacked { LARGEST_CELL / 1.8 } else { LARGEST_CELL };
                column.scale = (height / size.y).min(column.width / size.x).min(largest);
            }
            heights.push(size.y * column.scale);
        }
        let tallest = heights.iter().copied().fold(0.0, f32::max);
        let mut bottom = scenes_top;
        for ((column, panel), own) in
            self.columns.iter_mut().zip(&subject.figure.panels).zip(heights)
        {
            let (top, height) = if is_stacked { (bottom, own) } else { (scenes_top, tallest) };
            let center = Point::new(column.left + column.width / 2.0, top + height / 2.0);
            column.origin = center - panel.scene.size() * (column.scale / 2.0);
            bottom = top + height + SPACE;
        }
        self.words_top = bottom;
        self
    }

    /// With room for the words of each of `steps`.
    pub(super) fn height(&self, subject: &Subject, steps: &[usize]) -> f32 {
        self.words_top + self.words_height(subject, steps)
    }

    fn words_height(&self, subject: &Subject, steps: &[usize]) -> f32 {
        let height = |&step: &usize| {
            let (under, across) = self.words(subject, step, true);
            under.iter().map(Block::height).fold(0.0, f32::max) + across.height()
        };
        steps.iter().map(height).fold(0.0, f32::max)
    }

    /// Pixels to a cell of the first board.
    pub(super) fn cell(&self) -> f32 {
        self.columns[0].scale
    }

    fn headings(&self, subject: &Subject) -> Vec<Block> {
        let panels = self.columns.iter().zip(&subject.figure.panels);
        panels
            .map(|(column, panel)| {
                let heading = if subject.options.is_bare() { "" } else { &panel.heading };
                Type::bold(self.text_size + 1.0, if panel.is_wrong { Ink::Bad } else { Ink::Good })
                    .wrap(heading, column.width)
            })
            .collect()
    }

    /// What is said under each panel, and then across them all.
    fn words(&self, subject: &Subject, step: usize, is_settled: bool) -> (Vec<Block>, Block) {
        let main = Type::plain(self.text_size, Ink::Text);
        let quiet = Type::plain(self.text_size - 1.0, Ink::Route);
        let own = subject.caption(step);
        let width = self.size.x;
        let caption = |i: usize| subject.figure.panels[i].scene.caption(step);
        if subject.options.is_bare() {
            let own = own.or(Some(caption(0))
                .filter(|caption| caption.is_authors)
                .map(|caption| caption.sentence));
            let footnote =
                subject.view.footnote(subject, step).filter(|_| !subject.view.is_footnote_ours());
            let [own, footnote] = [own, footnote].map(Option::unwrap_or_default);
            return (Vec::new(), main.wrap(&own, width).and(quiet.wrap(&footnote, width)));
        }
        let is_pending = |caption: &Caption| !is_settled && !caption.under_way.is_empty();
        let positions = |text: &str, width| quiet.wrap(&unbroken(text, " · "), width);
        if subject.figure.is_comparison() {
            let under = |(i, column): (usize, &Column)| {
                let caption = caption(i);
                let ours =
                    if is_pending(&caption) { &caption.under_way } else { &caption.sentence };
                let sentence = if own.is_some() { "" } else { ours };
                positions(&caption.positions, column.width).and(main.wrap(sentence, column.width))
            };
            return (
                self.columns.iter().enumerate().map(under).collect(),
                main.wrap(&own.clone().unwrap_or_default(), width),
            );
        }

        let caption = caption(0);
        let ours = if is_pending(&caption) { caption.under_way } else { subject.sentence(step) };
        let mut across =
            positions(&caption.positions, width).and(main.wrap(&own.unwrap_or(ours), width));
        if let Some(footnote) = subject.view.footnote(subject, step) {
            across = across.and(quiet.wrap(&footnote, width));
        }
        (Vec::new(), across)
    }

    /// What is the same at every step.
    pub(super) fn backdrop(&self, subject: &Subject) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (column, heading) in self.columns.iter().zip(self.headings(subject)) {
            shapes.extend(heading.shapes(
                self.corner + Point::new(column.left + column.width / 2.0, self.headings_top),
            ));
            shapes.push(Shape::stamp(&column.backdrop, self.corner + column.origin, column.scale));
        }
        shapes
    }

    pub(super) fn reliefs(&self) -> Vec<Relief> {
        let mut reliefs = Vec::new();
        for (board, column) in self.columns.iter().enumerate() {
            reliefs.extend(column.reliefs.iter().map(|(shapes, height)| Relief {
                shapes: vec![Shape::stamp(shapes, self.corner + column.origin, column.scale)],
                height: height * column.scale,
                board,
            }));
        }
        reliefs
    }

    pub(super) fn overlay(&self, subject: &Subject, step: usize, is_settled: bool) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (column, panel) in self.columns.iter().zip(&subject.figure.panels) {
            let marks = panel.scene.overlay(step, is_settled).into_iter();
            shapes
                .extend(marks.map(|shape| shape.placed(self.corner + column.origin, column.scale)));
        }
        if self.is_numbered {
            let (text, ink) = number(subject, step);
            shapes.push(
                Type::bold(self.text_size + 1.0, ink)
                    .label(self.corner + Point::new(self.size.x / 2.0, self.text_size * 0.7), text),
            );
        }
        let (under, across) = self.words(subject, step, is_settled);
        let below = under.iter().map(Block::height).fold(0.0, f32::max);
        for (column, block) in self.columns.iter().zip(under) {
            shapes.extend(block.shapes(
                self.corner + Point::new(column.left + column.width / 2.0, self.words_top),
            ));
        }
        shapes.extend(
            across.shapes(self.corner + Point::new(self.size.x / 2.0, self.words_top + below)),
        );
        shapes
    }

    pub(super) fn poses(&self, subject: &Subject, time: f32) -> Vec<Pose> {
        let panels = self.columns.iter().zip(&subject.figure.panels);
        let placed = panels.flat_map(|(column, panel)| {
            panel.scene.poses(time).into_iter().map(|pose| Pose {
                center: self.corner + column.origin + pose.center * column.scale,
                scale: pose.scale * column.scale,
                ..pose
            })
        });
        placed.collect()
    }

    pub(super) fn foreground(&self, subject: &Subject, step: usize) -> Vec<Shape> {
        let placed = |(panel, column): (usize, &Column)| {
            let origin = self.corner + column.origin;
            let scale = column.scale;
            subject
                .annotations
                .shapes(&subject.figure, panel, step)
                .into_iter()
                .map(move |pose| pose.placed(origin, scale))
        };
        self.columns.iter().enumerate().flat_map(placed).collect()
    }

    /// On a page of this size.
    pub(super) fn boards(
        &self,
        subject: &Subject,
        page: Point,
        step: Option<usize>,
    ) -> Vec<BoardBox> {
        let place = |(panel, column): (usize, &Column)| {
            let corner = self.corner + column.origin;
            let size = subject.figure.panels[panel].scene.size() * column.scale;
            BoardBox {
                left: corner.x / page.x,
                top: corner.y / page.y,
                width: size.x / page.x,
                height: size.y / page.y,
                step,
            }
        };
        self.columns
            .iter()
            .enumerate()
            .filter(|&(panel, _)| subject.figure.is_board(panel))
            .map(place)
            .collect()
    }

    /// All that lies over the backdrop, at rest at a step.
    pub(super) fn at_rest(&self, subject: &Subject, step: usize) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for Relief { shapes: own, height, board } in self.reliefs() {
            let shift = subject.figure.panels[board].scene.lean(0, step as f32) * height;
            shapes.extend(own.into_iter().map(|shape| shape.placed(shift, 1.0)));
        }
        shapes.extend(self.overlay(subject, step, true));
        for pose in self.poses(subject, step as f32).into_iter().filter(|pose| pose.scale > 0.0) {
            shapes.extend(
                pose.sprite.shapes().into_iter().map(|shape| shape.placed(pose.center, pose.scale)),
            );
        }
        shapes.extend(self.foreground(subject, step));
        shapes
    }
}

/// The heading of a step in a sheet, such as "2 · Up".
fn number(subject: &Subject, step: usize) -> (String, Ink) {
    let lang = subject.lang;
    let Some(beat) = step.checked_sub(1).map(|i| subject.figure.beats[i]) else {
        return (say!(lang, playerStart), Ink::Text);
    };
    subject.view.step_heading(step, beat, lang)
}
