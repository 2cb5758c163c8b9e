//! How a tree looks: its depths, its edges and its nodes.

use super::Tree;
use super::layout::{GUTTER, Plan, RADIUS};
use super::nodes::Node;
use crate::backdrop::{grid_size, wall_inset};
use crate::{Form, Ink, Point, Shape};
use puzzle::rules::{Color, Timeline};
use puzzle::search::strategies::Ending;

/// How strongly a node is drawn before its step has come.
const UNREACHED: f32 = 0.35;

/// A smaller mark couldn't be read.
const SMALLEST_MARK: f32 = 0.2;

/// The mark by a node, so that endings differ by more than colour, and its ink.
pub fn look(ending: Ending) -> (&'static str, Ink) {
    match ending {
        Ending::Open => ("", Ink::Text),
        Ending::Seen => ("↺", Ink::Route),
        Ending::Lost => ("✕", Ink::Bad),
        Ending::Still => ("–", Ink::Route),
        Ending::TooDeep => ("↓", Ink::Warn),
        Ending::NoBetter => ("≥", Ink::Route),
        Ending::Won => ("★", Ink::Good),
    }
}

impl Tree {
    pub(super) fn paint(&self, nodes: &[Node], plan: &Plan, step: usize) -> Vec<Shape> {
        let current = self.current(step);
        let mut shapes = self.depths(nodes, plan);
        // The way to the current node comes last, on top. In a crowd it alone keeps its letters.
        for is_lit in [false, true] {
            let chosen = || {
                nodes.iter().filter(|node| {
                    self.is_shown(node, step) && current.starts_with(node.moves) == is_lit
                })
            };
            for node in chosen().filter(|node| !node.moves.is_empty()) {
                let from = nodes[node.parent].center;
                let to = node.center;
                let bend = to.y - plan.pitch / 2.0 - if plan.board.x > 0.0 { 0.1 } else { 0.0 };
                let edge =
                    Form::line(&[from, Point::new(from.x, bend), Point::new(to.x, bend), to]);
                shapes.push(if is_lit {
                    edge.stroke(Ink::Accent, 0.08)
                } else {
                    edge.stroke(Ink::Line, 0.03)
                });
            }
            let radius =
                if is_lit { plan.radius.max(RADIUS.min(plan.pitch * 0.3)) } else { plan.radius };
            for node in chosen() {
                self.paint_node(node, &Plan { radius, ..*plan }, step, &mut shapes);
            }
        }
        shapes
    }

    /// A label for each depth, or for every few if they are close. `n` is the pseudocode's name for it.
    fn depths(&self, nodes: &[Node], plan: &Plan) -> Vec<Shape> {
        let deepest = nodes.iter().map(|node| node.moves.len()).fold(0, usize::max);
        let stride = (0.4 / plan.pitch) as usize + 1;
        let label = |depth: usize| {
            let center = Point::new(GUTTER / 2.0, plan.top + depth as f32 * plan.pitch);
            Form::label(center, 0.33, format!("n={depth}")).fill(Ink::Route)
        };
        (0..=deepest).filter(|depth| depth % stride == 0).map(label).collect()
    }

    fn paint_node(&self, node: &Node, plan: &Plan, step: usize, shapes: &mut Vec<Shape>) {
        let is_unknown = self.is_unknown(node, step);
        let (mark, ink) = if is_unknown { ("", Ink::Route) } else { look(node.ending) };
        let is_current = node.moves == self.current(step);
        let mut center = node.center;
        let radius = plan.radius;
        let mut beside = Point::new(0.0, radius * 1.85);
        if plan.is_board(node) && !is_unknown {
            let frame = |more: f32| {
                let half = plan.board * 0.5 + Point::new(more, more);
                Form::rounded_box(center - half, center + half, 0.1 + more)
            };
            shapes.extend(is_current.then(|| frame(0.1).fill(Ink::Accent)));
            self.paint_board(node, plan, shapes);
            if node.step > step || !matches!(node.ending, Ending::Open | Ending::Won) {
                shapes.push(frame(0.0).fill(Ink::Paper).faded(0.5));
            }
            if node.moves.is_empty() {
                return;
            }
            center.y = center.y - plan.board.y / 2.0 - radius * 0.45;
            beside = Point::new(radius * 1.8, -0.07);
        }

        let is_solid = !is_unknown && matches!(node.ending, Ending::Open | Ending::Won);
        let strength = if node.step > step { UNREACHED } else { 1.0 };
        let disc = |radius| Form::circle(center, radius);
        shapes.extend(is_current.then(|| disc(radius + 0.07).fill(Ink::Accent)));
        if !plan.has_letters() {
            // The legend's mark stands in for the node.
            let size = (radius * 3.0).max(SMALLEST_MARK);
            let form =
                if mark.is_empty() { disc(radius) } else { Form::label(center, size, mark.into()) };
            return shapes.push(form.fill(ink).faded(strength));
        }
        shapes.push(disc(radius).fill(Ink::Paper));
        let rim =
            if is_solid { disc(radius).fill(ink) } else { disc(radius - 0.015).stroke(ink, 0.03) };
        shapes.push(rim.faded(strength));
        if let Some(direction) = node.moves.last() {
            let letter = Form::label(center, radius * 1.6, direction.arrow().into());
            shapes.push(if is_solid {
                letter.fill(Ink::Paper)
            } else {
                letter.fill(ink).faded(strength.max(0.6))
            });
        }
        if !mark.is_empty() {
            shapes.push(
                Form::label(center + beside, radius * 1.4, mark.into()).fill(ink).faded(strength),
            );
        }
    }

    fn paint_board(&self, node: &Node, plan: &Plan, shapes: &mut Vec<Shape>) {
        let layout = self.board.layout();
        let grid = grid_size(self.board.layout());
        let cell = plan.board.x / (grid.x - 2.0 * wall_inset(layout));
        let corner = node.center - grid * (cell / 2.0);
        shapes.push(Shape::stamp(&self.backdrop, corner, cell));
        for marble in Timeline::new(&self.board, node.moves).marbles_at(node.moves.len()).iter() {
            let disc =
                |radius| Form::circle(corner + Point::center(marble.pos) * cell, radius * cell);
            shapes.push(disc(0.44).fill(marble.color.into()));
            // Too small for a letter, so blue is a ring.
            shapes.extend((marble.color == Color::Blue).then(|| disc(0.18).fill(Ink::White)));
        }
    }
}
