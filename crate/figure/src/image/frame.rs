//! One step of an image: the view's panels in rows, with their words. Lengths are in pixels.

use super::words::{BODY, Words};
use crate::text::{Block, Type};
use crate::views::Subject;
use crate::{Diagram, Ink, Panel, Point, Pose, Relief, Scene, Shape, Tone};
use i18n::say;
use std::rc::Rc;

/// Between two panels.
const GAP: f32 = 14.0;
/// Between a scene and its words.
const SPACE: f32 = 6.0;
/// A larger cell makes a small board look like a toy for infants.
const LARGEST_CELL: f32 = 54.0;
/// A board and its sentence then fit a phone's screen together.
const TALLEST_BOARD: f32 = 300.0;
/// Above a diagram, which is what matters there.
const TALLEST_SMALL_BOARD: f32 = 170.0;

impl Diagram {
    /// Pixels to one of its units. Its smallest words are then as large as a legend's.
    fn scale(self) -> f32 {
        if self == Self::Tree { 42.0 } else { 47.0 }
    }
}

/// Tells a diagram its room. A tree gets the height for `depth` levels.
pub(super) fn fit_diagram(subject: &mut Subject, width: f32, depth: usize) {
    let Some(diagram) = subject.figure.diagram else { return };
    let scene = &mut subject.figure.panels[1].scene;
    let height = match diagram {
        Diagram::Tree => ((depth as f32 + 1.0) * 2.0).clamp(4.5, 14.0),
        Diagram::Graph | Diagram::Listing => scene.size().y,
    };
    scene.fit(Point::new(width / diagram.scale(), height));
}

/// The part of a scene that isn't blank.
fn visible(scene: &dyn Scene) -> Point {
    scene.size() - Point::new(2.0, 2.0) * scene.trim()
}

/// Whether a board would be too small in half of a page. A row reads best above its next step, too.
pub(super) fn needs_whole_width(scene: &dyn Scene) -> bool {
    let size = scene.size();
    size.x > 14.0 || (size.y <= 3.0 && size.x > 5.0)
}

/// A panel's shapes that are the same at every step. A sheet's frames share them.
#[derive(Clone)]
pub(super) struct Layers {
    backdrop: Rc<[Shape]>,
    /// Each with its height.
    reliefs: Vec<(Rc<[Shape]>, f32)>,
}

impl Layers {
    pub(super) fn of(Panel { scene, .. }: &Panel) -> Self {
        let shared = |relief: Relief| (relief.shapes.into(), relief.height);
        Self {
            backdrop: scene.backdrop().into(),
            reliefs: scene.reliefs().into_iter().map(shared).collect(),
        }
    }
}

/// Where one panel is.
struct Slot {
    layers: Layers,
    /// The middle of the top edge of its heading, and of its words.
    heading_at: Point,
    words_at: Point,
    width: f32,
    /// Where the scene's origin is, and its pixels to a unit.
    origin: Point,
    scale: f32,
}

pub(super) struct Frame {
    pub(super) corner: Point,
    pub(super) size: Point,
    /// Whether it is one of a sheet's, and so says which step it is.
    is_numbered: bool,
    slots: Vec<Slot>,
}

impl Frame {
    /// It has room for any of `words`.
    pub(super) fn new(
        subject: &Subject,
        layers: &[Layers],
        width: f32,
        words: &[Words],
        is_in_sheet: bool,
    ) -> Self {
        let panels = &subject.figure.panels;
        let is_numbered = is_in_sheet && !subject.options.is_bare();
        let is_paired = subject.figure.is_comparison()
            && !panels.iter().any(|panel| needs_whole_width(&*panel.scene));
        let across = if is_paired { 2 } else { 1 };
        let own_width = if is_paired { (width - GAP) / 2.0 } else { width };

        let mut slots: Vec<Slot> = Vec::new();
        let mut top = if is_numbered { BODY * 1.6 } else { 0.0 };
        let mut bottom = top;
        for first in (0..panels.len()).step_by(across) {
            let row = first..panels.len().min(first + across);
            let tallest =
                |height: &dyn Fn(usize) -> f32| row.clone().map(height).fold(0.0, f32::max);
            let headings = tallest(&|panel| heading(subject, panel, own_width).height());
            let scenes_top = top + headings + if headings > 0.0 { SPACE / 2.0 } else { 0.0 };
            let scale = |panel| scale(subject, panel, own_width);
            let scenes = tallest(&|panel| visible(&*panels[panel].scene).y * scale(panel));
            let words_top = scenes_top + scenes + SPACE;
            for panel in row.clone() {
                let middle = (panel - first) as f32 * (own_width + GAP) + own_width / 2.0;
                let center = Point::new(middle, scenes_top + scenes / 2.0);
                slots.push(Slot {
                    layers: layers[panel].clone(),
                    heading_at: Point::new(middle, top),
                    words_at: Point::new(middle, words_top),
                    width: own_width,
                    origin: center - panels[panel].scene.size() * (scale(panel) / 2.0),
                    scale: scale(panel),
                });
            }
            let under = |words: &Words| tallest(&|panel| words.under(panel, own_width).height());
            let with_all = |words: &Words| under(words) + words.across(width).height();
            top = words_top + words.iter().map(under).fold(0.0, f32::max) + SPACE;
            bottom = words_top + words.iter().map(with_all).fold(0.0, f32::max);
        }
        Self { corner: Point::ZERO, size: Point::new(width, bottom), is_numbered, slots }
    }

    /// Pixels to a cell of the first board.
    pub(super) fn cell(&self) -> f32 {
        self.slots[0].scale
    }

    fn place(&self, panel: usize, shape: Shape) -> Shape {
        shape.placed(self.corner + self.slots[panel].origin, self.slots[panel].scale)
    }

    /// What is the same at every step.
    pub(super) fn backdrop(&self, subject: &Subject) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (panel, slot) in self.slots.iter().enumerate() {
            shapes
                .extend(heading(subject, panel, slot.width).shapes(self.corner + slot.heading_at));
            shapes.push(self.place(panel, Shape::stamp(&slot.layers.backdrop, Point::ZERO, 1.0)));
        }
        shapes
    }

    pub(super) fn reliefs(&self) -> Vec<Relief> {
        let mut reliefs = Vec::new();
        for (board, slot) in self.slots.iter().enumerate() {
            for (shapes, height) in &slot.layers.reliefs {
                let shapes = vec![self.place(board, Shape::stamp(shapes, Point::ZERO, 1.0))];
                reliefs.push(Relief { shapes, height: height * slot.scale, board });
            }
        }
        reliefs
    }

    pub(super) fn overlay(
        &self,
        subject: &Subject,
        step: usize,
        is_settled: bool,
        words: &Words,
    ) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let mut across_top: f32 = 0.0;
        for (panel, slot) in self.slots.iter().enumerate() {
            let marks = subject.figure.panels[panel].scene.overlay(step, is_settled);
            shapes.extend(marks.into_iter().map(|shape| self.place(panel, shape)));
            let under = words.under(panel, slot.width);
            across_top = across_top.max(slot.words_at.y + under.height());
            shapes.extend(under.shapes(self.corner + slot.words_at));
        }
        let middle = self.size.x / 2.0;
        if self.is_numbered {
            let (text, ink) = number(subject, step);
            shapes.push(
                Type::bold(BODY, ink).label(self.corner + Point::new(middle, BODY * 0.7), text),
            );
        }
        shapes
            .extend(words.across(self.size.x).shapes(self.corner + Point::new(middle, across_top)));
        shapes
    }

    pub(super) fn poses(&self, subject: &Subject, time: f32) -> Vec<Pose> {
        let mut poses = Vec::new();
        for (slot, panel) in self.slots.iter().zip(&subject.figure.panels) {
            poses.extend(panel.scene.poses(time).into_iter().map(|pose| Pose {
                center: self.corner + slot.origin + pose.center * slot.scale,
                scale: pose.scale * slot.scale,
                ..pose
            }));
        }
        poses
    }

    /// The author's marks.
    pub(super) fn foreground(&self, subject: &Subject, step: usize) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for panel in 0..self.slots.len() {
            let marks = subject.annotations.shapes(&subject.figure, panel, step);
            shapes.extend(marks.into_iter().map(|shape| self.place(panel, shape)));
        }
        shapes
    }

    /// The corner and the size of each board.
    pub(super) fn boards(&self, subject: &Subject) -> Vec<[Point; 2]> {
        let mut boards = Vec::new();
        for (panel, slot) in self.slots.iter().enumerate() {
            if subject.figure.is_board(panel) {
                boards.push([
                    self.corner + slot.origin,
                    subject.figure.panels[panel].scene.size() * slot.scale,
                ]);
            }
        }
        boards
    }

    /// All that lies over the backdrop, at rest at a step.
    pub(super) fn at_rest(&self, subject: &Subject, step: usize, words: &Words) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for Relief { shapes: own, height, board } in self.reliefs() {
            let shift = subject.figure.panels[board].scene.lean(0, step as f32) * height;
            shapes.extend(own.into_iter().map(|shape| shape.placed(shift, 1.0)));
        }
        shapes.extend(self.overlay(subject, step, true, words));
        for pose in self.poses(subject, step as f32).into_iter().filter(|pose| pose.scale > 0.0) {
            let sprite = pose.sprite.shapes().into_iter();
            shapes.extend(sprite.map(|shape| shape.placed(pose.center, pose.scale)));
        }
        shapes.extend(self.foreground(subject, step));
        shapes
    }
}

fn scale(subject: &Subject, panel: usize, width: f32) -> f32 {
    let size = visible(&*subject.figure.panels[panel].scene);
    let (tallest, largest) = match subject.figure.diagram {
        Some(diagram) if panel > 0 => return diagram.scale(),
        Some(_) => (TALLEST_SMALL_BOARD, LARGEST_CELL * 0.7),
        None => (TALLEST_BOARD, LARGEST_CELL),
    };
    (tallest / size.y).min(width / size.x).min(largest)
}

fn heading(subject: &Subject, panel: usize, width: f32) -> Block {
    let Panel { heading, tone, .. } = &subject.figure.panels[panel];
    let ink = match tone {
        Tone::Plain => Ink::Text,
        Tone::Good => Ink::Good,
        Tone::Bad => Ink::Bad,
    };
    Type::bold(BODY, ink).wrap(if subject.options.is_bare() { "" } else { heading }, width)
}

/// The heading of a step in a sheet, such as "2 · Up".
fn number(subject: &Subject, step: usize) -> (String, Ink) {
    let lang = subject.lang;
    match step.checked_sub(1) {
        None => (say!(lang, playerStart), Ink::Text),
        // Each board may have a tilt of its own.
        Some(_) if subject.has_company => (say!(lang, imageStep, step), Ink::Text),
        Some(before) => subject.view.step_heading(step, subject.figure.beats[before], lang),
    }
}
