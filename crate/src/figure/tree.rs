//! A search tree, which gains a node with each step.

use super::{Caption, Form, Ink, Picture, Point, Pose, Segment, Shape, Spot};
use crate::rules::{Direction, spell};
use crate::search::strategies::{Ending, Strategy};
use crate::words::searches::tell;
use crate::words::{Lang, say};

/// From one leaf to the next, and from one level to the next.
const PITCH: Point = Point::new(0.525, 0.9);
const RADIUS: f32 = 0.225;
const MARGIN: f32 = 0.45;
const TEXT_SIZE: f32 = 0.275;
/// How strongly a node is drawn before its step has come.
const UNREACHED: f32 = 0.3;

/// The mark under a node, so that endings differ by more than colour, and its ink.
pub(crate) fn look(ending: Ending) -> (&'static str, Ink) {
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

pub(super) struct Tree {
    pub(super) events: Vec<(Vec<Direction>, Ending)>,
    /// Drawn at the step after the last event, even if it lies in a part that was left out.
    pub(super) win: Vec<Direction>,
    /// Earlier steps show the tree as it is at this one, so that going back takes nothing away.
    pub(super) grown: usize,
    pub(super) strategy: Strategy,
    pub(super) lang: Lang,
}

struct Node<'a> {
    moves: &'a [Direction],
    parent: usize,
    /// By direction. No node has the root as its child, so 0 is none.
    children: [usize; 4],
    /// Brute force comes back to a node. These are of its latest visit, or else of its next.
    ending: Ending,
    step: usize,
    center: Point,
}

impl Tree {
    /// The nodes at a step, each after its parent.
    fn nodes(&self, now: usize) -> Vec<Node<'_>> {
        let (extent, result) = (now.max(self.grown), self.events.len() + 1);
        let new = |moves, parent, step, ending| Node {
            moves,
            parent,
            children: [0; 4],
            ending,
            step,
            center: PITCH,
        };
        let mut nodes = vec![new(&[], 0, 0, Ending::Open)];
        let tried = self
            .events
            .iter()
            .zip(1..=extent)
            .map(|((moves, ending), step)| (&moves[..], *ending, step));
        for (moves, ending, step) in
            tried.chain((extent >= result).then_some((&self.win[..], Ending::Won, result)))
        {
            let mut at = 0;
            for (depth, &direction) in moves.iter().enumerate() {
                let ending = if depth + 1 == moves.len() { ending } else { Ending::Open };
                if nodes[at].children[direction as usize] == 0 {
                    nodes[at].children[direction as usize] = nodes.len();
                    nodes.push(new(&moves[..=depth], at, step, ending));
                }
                at = nodes[at].children[direction as usize];
            }
            if at != 0 && step <= now && step < result {
                (nodes[at].ending, nodes[at].step) = (ending, step);
            }
        }
        place(&mut nodes, 0, &mut 0.0);
        nodes
    }

    fn current(&self, step: usize) -> &[Direction] {
        step.checked_sub(1).map_or(&[], |i| self.events.get(i).map_or(&self.win, |event| &event.0))
    }
}

/// Leaves sit side by side in L, R, U, D order, and each parent is centred over its children.
fn place(nodes: &mut [Node], at: usize, leaves: &mut f32) -> f32 {
    let children = nodes[at].children.into_iter().filter(|&child| child != 0);
    let placed: Vec<f32> = children.map(|child| place(nodes, child, leaves)).collect();
    let x = match placed.first().zip(placed.last()) {
        Some((first, last)) => (first + last) / 2.0,
        None => MARGIN + std::mem::replace(leaves, *leaves + 1.0) * PITCH.x,
    };
    nodes[at].center = Point::new(x, MARGIN + nodes[at].moves.len() as f32 * PITCH.y);
    x
}

fn draw_node(node: &Node, is_current: bool) -> Vec<Shape> {
    let (mark, ink) = look(node.ending);
    let disc = |radius| Form::circle(node.center, radius);
    let label = |down, text| Form::Label {
        center: node.center + Point::new(0.0, down),
        size: TEXT_SIZE,
        text,
    };
    let is_solid = matches!(node.ending, Ending::Open | Ending::Won);
    let letter = node.moves.last().map(|direction| direction.letter());
    let shapes = [
        is_current.then(|| disc(RADIUS + 0.07).fill(Ink::Accent)),
        Some(disc(RADIUS).fill(ink)),
        (!is_solid).then(|| disc(RADIUS - 0.025).fill(Ink::Paper)),
        letter
            .map(|letter| label(0.0, letter.into()).fill(if is_solid { Ink::Paper } else { ink })),
        (!mark.is_empty()).then(|| label(RADIUS + 0.22, mark.into()).fill(ink)),
    ];
    shapes.into_iter().flatten().collect()
}

impl Picture for Tree {
    fn size(&self, step: usize) -> Point {
        let far = |far: Point, node: &Node| {
            Point::new(far.x.max(node.center.x), far.y.max(node.center.y))
        };
        self.nodes(step).iter().fold(Point::new(0.0, 0.0), far)
            + Point::new(MARGIN, MARGIN + RADIUS)
    }

    fn backdrop(&self) -> Vec<Shape> {
        Vec::new()
    }

    fn overlay(&self, step: usize) -> Vec<Shape> {
        let (nodes, current) = (self.nodes(step), self.current(step));
        let (mut plain, mut lit) = (Vec::new(), Vec::new());
        for node in &nodes[1..] {
            let (from, to) = (nodes[node.parent].center, node.center);
            let bend = |x| Segment::Line(Point::new(x, to.y - PITCH.y / 2.0));
            let edges = if current.starts_with(node.moves) { &mut lit } else { &mut plain };
            edges.extend([Segment::Move(from), bend(from.x), bend(to.x), Segment::Line(to)]);
        }
        let mut shapes = vec![
            Form::Path(plain).stroke(Ink::Route, 0.025).faded(0.5),
            Form::Path(lit).stroke(Ink::Accent, 0.075),
        ];
        for node in &nodes {
            let strength = if node.step > step { UNREACHED } else { 1.0 };
            shapes.extend(
                draw_node(node, node.moves == current)
                    .into_iter()
                    .map(|shape| shape.faded(strength)),
            );
        }
        shapes
    }

    fn poses(&self, _: f32) -> Vec<Pose> {
        Vec::new()
    }

    fn caption(&self, step: usize) -> Caption {
        let spot = |node: &Node| Spot {
            center: node.center,
            step: node.step,
            name: match node.moves {
                [] => say!(self.lang, playerStart),
                moves => tell(spell(moves), node.ending, self.strategy, self.lang),
            },
            is_current: node.moves == self.current(step),
        };
        Caption { spots: self.nodes(step).iter().map(spot).collect(), ..Caption::default() }
    }
}
