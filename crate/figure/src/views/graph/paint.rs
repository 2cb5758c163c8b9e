//! How the state graph looks at one step.

use super::layout::{self, Flow, NODE, Plan};
use super::search::{Edge, End, Exploration};
use super::wording;
use crate::{Caption, Form, Ink, Point, Pose, Scene, Segment, Shape, Spot};
use i18n::{Lang, say};
use puzzle::rules::{Pos, spell};
use puzzle::search::strategies::Ending;
use std::rc::Rc;

/// The size of type at which two lines fit in a node.
const TEXT: f32 = 0.29;
/// How strongly a node is drawn before the search has found it.
const UNREACHED: f32 = 0.3;

pub(super) struct Graph {
    run: Rc<Exploration>,
    flow: Flow,
    /// The room in which nothing is folded, unless a level is very tall.
    ample: Point,
    room: Point,
    /// Whether nodes show faintly before their step.
    looks_ahead: bool,
    lang: Lang,
}

impl Graph {
    pub(super) fn new(run: Rc<Exploration>, flow: Flow, looks_ahead: bool, lang: Lang) -> Self {
        let levels = layout::levels(&run);
        let rows = levels.iter().map(Vec::len).max().unwrap_or(1).clamp(2, 12);
        /// A longer graph is folded, or its picture would be several screens long.
        const MOST_LEVELS: usize = 13;
        let count =
            if flow == Flow::Downwards { levels.len().min(MOST_LEVELS) } else { levels.len() };
        let pitch = flow.pitch();
        // The little extra keeps rounding from folding a level.
        let length = count as f32 * pitch.x + 0.01;
        let room = flow.turn(Point::new(length, flow.head() + rows as f32 * (pitch.y + 0.12)));
        Self { run, flow, ample: room, room, looks_ahead, lang }
    }

    /// A small graph grows to use its room.
    fn zoom(&self) -> f32 {
        (self.room.x / self.ample.x / 1.15).min(self.room.y / self.ample.y).clamp(1.0, 1.6)
    }

    fn is_result(&self, step: usize) -> bool {
        step > self.run.edges.len()
    }

    /// The nodes of the shortest path, once the search has ended.
    fn path(&self, step: usize) -> Vec<usize> {
        let way = Some(self.run.shortest()).filter(|way| self.is_result(step) && !way.is_empty());
        let is_on_it =
            |&node: &usize| way.is_some_and(|way| way.starts_with(&self.run.nodes[node].moves));
        (0..self.run.nodes.len()).filter(is_on_it).collect()
    }

    /// The node whose state is on the board.
    fn current(&self, step: usize) -> usize {
        match self.run.edge(step) {
            Some(edge) => edge.to().unwrap_or(edge.from),
            None => self.path(step).pop().unwrap_or(0),
        }
    }

    fn plan(&self, step: usize) -> Plan {
        let edge = self.run.edge(step);
        let ends = edge.into_iter().flat_map(|edge| [Some(edge.from), edge.to()]).flatten();
        let kept: Vec<_> = ends.chain(self.path(step)).collect();
        let newest = self.run.nodes.iter().rposition(|node| node.step <= step).unwrap_or(0);
        layout::arrange(&self.run, self.flow, self.room * (1.0 / self.zoom()), newest, &kept)
    }

    fn is_shown(&self, node: usize, step: usize) -> bool {
        self.run.nodes[node].step <= step || (self.looks_ahead && !self.run.is_missed(node))
    }

    fn paint_edges(&self, plan: &Plan, step: usize, shapes: &mut Vec<Shape>) {
        let path = self.path(step);
        let edges = &self.run.edges[..step.min(self.run.edges.len())];
        let is_lit =
            |i: usize| i + 1 == step || matches!(edges[i].end, End::New(to) if path.contains(&to));
        // The lit ones come last, on top.
        for i in [false, true]
            .into_iter()
            .flat_map(|lit| (0..edges.len()).filter(move |&i| is_lit(i) == lit))
        {
            let edge = edges[i];
            let is_hidden =
                plan.is_folded[edge.from] && edge.to().is_none_or(|to| plan.is_folded[to]);
            let is_idle = edge.to() == Some(edge.from) && matches!(edge.end, End::Seen(_));
            if is_lit(i) || !(is_hidden || is_idle) {
                self.paint_edge(edge, plan, is_lit(i), shapes);
            }
        }
    }

    fn paint_edge(&self, edge: Edge, plan: &Plan, is_lit: bool, shapes: &mut Vec<Shape>) {
        let (ink, width, opacity) = match edge.end {
            End::New(to) if self.run.is_missed(to) => (Ink::Bad, 0.07, 1.0),
            _ if is_lit => (Ink::Accent, 0.09, 1.0),
            End::New(_) => (Ink::Route, 0.04, 1.0),
            End::Lost => (Ink::Bad, 0.03, 1.0),
            End::Seen(_) => (Ink::Route, 0.022, 0.5),
            End::Confused(..) => (Ink::Warn, 0.03, 0.7),
        };
        // It is worked out in the plan's terms.
        let turn = |point| self.flow.turn(point);
        let from = turn(plan.centers[edge.from]);
        let half = turn(NODE) * 0.5;
        let side = Point::new(half.x, 0.0);
        let Some(to) = edge.to() else {
            // Opposite tilts can both lose, so each has its own corner.
            let sign = if edge.direction.is_forward() { 1.0 } else { -1.0 };
            let at = |x: f32, y: f32| turn(from + Point::new(half.x + x, (half.y + y) * sign));
            shapes.push(Form::line(&[at(0.0, -0.17), at(0.13, -0.04)]).stroke(ink, width));
            return shapes.push(Form::label(at(0.21, 0.04), 0.32, "✕".into()).fill(Ink::Bad));
        };

        let target = turn(plan.centers[to]);
        let (curve, end, via) = if target.x > from.x {
            let start = from + side;
            let end = target - side;
            let middle = (start + end) * 0.5;
            let [out, into] = [start, end].map(|point| Point::new(middle.x, point.y));
            (
                vec![Segment::Move(start), Segment::Curve(out, middle), Segment::Curve(into, end)],
                end,
                into - side,
            )
        } else {
            // A way back arcs clear of the way there.
            let low = Point::new(0.0, 0.22);
            let (start, end, bulge) = match target {
                _ if target.x < from.x => {
                    (from - side + low, target + side + low, Point::new(0.0, 0.4))
                }
                _ => (from - side - low, target - side + low, Point::new(-0.6, 0.0)),
            };
            let via = (start + end) * 0.5 + bulge;
            (vec![Segment::Move(start), Segment::Curve(via, end)], end, via)
        };
        let is_new = matches!(edge.end, End::New(_));
        let mut line = curve;
        if !is_new {
            let back = (via - end) * (0.15 / via.distance(end).max(0.01));
            let wing = |sign: f32| end + back + back.turned() * (0.6 * sign);
            line.extend([Segment::Move(wing(1.0)), Segment::Line(end), Segment::Line(wing(-1.0))]);
        }
        for segment in &mut line {
            *segment = match *segment {
                Segment::Move(to) => Segment::Move(turn(to)),
                Segment::Line(to) => Segment::Line(turn(to)),
                Segment::Curve(via, to) => Segment::Curve(turn(via), turn(to)),
            };
        }
        shapes.push(Form::Path(line).stroke(ink, width).faded(opacity));
        if is_new && !plan.is_folded[to] {
            let center = turn(end - Point::new(0.2, 0.0));
            let (paper, pen) =
                if is_lit { (Ink::Accent, Ink::Hole) } else { (Ink::Paper, Ink::Text) };
            shapes.push(Form::circle(center, 0.16).fill(paper));
            shapes.push(Form::label(center, 0.3, edge.direction.arrow().into()).fill(pen));
        }
    }

    fn paint_node(&self, at: usize, center: Point, step: usize, shapes: &mut Vec<Shape>) {
        let run = &self.run;
        let node = &self.run.nodes[at];
        let is_found = node.step <= step;
        let edge = run.edge(step);
        let is_queued =
            is_found && edge.map_or(step == 0, |edge| at > edge.from) && step <= run.tried;
        let is_lit =
            self.current(step) == at && !self.is_result(step) || self.path(step).contains(&at);
        let (ink, width) = match node.state {
            _ if run.is_missed(at) => (Ink::Bad, 0.06),
            _ if is_lit => (Ink::Accent, 0.1),
            _ if edge.is_some_and(|edge| edge.from == at) => (Ink::Accent, 0.05),
            _ if is_queued => (Ink::Text, 0.06),
            _ => (Ink::Line, 0.03),
        };
        let strength = if is_found { 1.0 } else { UNREACHED };
        let others = run.confused_with(at, step);
        if others > 0 {
            card(center + Point::new(0.07, 0.07), Ink::Warn, 0.04, 1.0, shapes);
        }
        card(center, ink, width, strength.max(0.5), shapes);

        let line = |row: f32, text: String, ink| {
            let size = TEXT.min(1.85 / text.chars().count() as f32);
            Form::label(center + Point::new(0.0, row * 0.165), size, text).fill(ink).faded(strength)
        };
        let cell = |letter: char, cell: Pos| format!("{letter} {},{}", cell.row, cell.col);
        shapes.extend(match node.state {
            Some([red, _]) if others > 0 => [
                line(-1.0, cell('R', red), Ink::Red),
                line(1.0, say!(self.lang, graphMerged, count = others + 1), Ink::Warn),
            ],
            Some([red, blue]) => {
                [line(-1.0, cell('R', red), Ink::Red), line(1.0, cell('B', blue), Ink::Blue)]
            }
            None if run.is_missed(at) => [
                line(-1.0, "☆".into(), Ink::Bad),
                line(1.0, say!(self.lang, graphMissed), Ink::Bad),
            ],
            None => [
                line(-1.0, "★".into(), Ink::Good),
                line(1.0, say!(self.lang, endingWon), Ink::Good),
            ],
        });
    }
}

fn card(center: Point, ink: Ink, rim: f32, opacity: f32, shapes: &mut Vec<Shape>) {
    let form = |less: f32| {
        let half = NODE * 0.5 + Point::new(0.03 - less, 0.03 - less);
        Form::rounded_box(center - half, center + half, 0.2 - less)
    };
    shapes.extend([form(0.0).fill(ink).faded(opacity), form(rim.min(0.08)).fill(Ink::Paper)]);
}

impl Scene for Graph {
    fn size(&self) -> Point {
        self.room
    }

    fn fit(&mut self, room: Point) {
        self.room = room;
    }

    fn backdrop(&self) -> Vec<Shape> {
        Vec::new()
    }

    fn overlay(&self, step: usize, _: bool) -> Vec<Shape> {
        let plan = self.plan(step);
        let mut shapes = Vec::new();
        let count_shown =
            |nodes: &[usize]| nodes.iter().filter(|&&node| self.is_shown(node, step)).count();
        let deepest = (0..plan.centers.len())
            .filter(|&node| self.is_shown(node, step))
            .map(|node| self.run.nodes[node].moves.len())
            .max();
        for &(x, [first, last]) in
            plan.columns.iter().filter(|&&(_, [first, _])| Some(first) <= deepest)
        {
            let text = if first == last {
                say!(self.lang, graphDistance, count = first)
            } else {
                format!("{first}–{last}")
            };
            shapes.push(
                Form::label(self.flow.turn(Point::new(x, self.flow.head() / 2.0)), TEXT, text)
                    .fill(Ink::Route),
            );
        }
        self.paint_edges(&plan, step, &mut shapes);
        for (center, nodes) in plan.folds.iter().filter(|(_, nodes)| count_shown(nodes) > 0) {
            let is_found = nodes.iter().any(|&node| self.run.nodes[node].step <= step);
            let strength = if is_found { 1.0 } else { 0.5 };
            for back in [0.07, 0.0] {
                card(*center + Point::new(back, back), Ink::Line, 0.03, strength, &mut shapes);
            }
            shapes.push(
                Form::label(*center, TEXT, format!("+{}", count_shown(nodes)))
                    .fill(Ink::Route)
                    .faded(strength),
            );
        }
        for node in (0..plan.centers.len())
            .filter(|&node| !plan.is_folded[node] && self.is_shown(node, step))
        {
            self.paint_node(node, plan.centers[node], step, &mut shapes);
        }
        shapes.into_iter().map(|shape| shape.placed(Point::ZERO, self.zoom())).collect()
    }

    fn poses(&self, _: f32) -> Vec<Pose> {
        Vec::new()
    }

    fn caption(&self, step: usize) -> Caption {
        let plan = self.plan(step);
        let current = self.current(step);
        let spot = |at: usize| {
            let node = &self.run.nodes[at];
            Spot {
                center: plan.centers[at] * self.zoom(),
                step: node.step,
                moves: spell(&node.moves),
                ending: if node.state.is_some() { Ending::Open } else { Ending::Won },
                name: wording::node(node, self.lang),
                is_current: at == current,
            }
        };
        let shown = (0..plan.centers.len()).filter(|&node| self.is_shown(node, step));
        Caption { spots: shown.map(spot).collect(), ..Caption::default() }
    }
}
