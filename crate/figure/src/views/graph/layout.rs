//! Where the states go: a column for each distance. What doesn't fit is folded into a count.

use super::search::Exploration;
use crate::Point;

pub(super) const NODE: Point = Point::new(1.12, 0.74);

/// The way in which the distance grows. A plan is made rightwards, and transposed for the other way.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flow {
    Rightwards,
    Downwards,
}

impl Flow {
    /// From a plan's terms to the picture's, and back.
    pub(super) fn turn(self, point: Point) -> Point {
        if self == Self::Downwards { Point::new(point.y, point.x) } else { point }
    }

    /// From one node to the next, at the least, in a plan's terms. An edge's arrow lies between levels.
    pub(super) fn pitch(self) -> Point {
        if self == Self::Downwards { Point::new(1.4, 1.28) } else { Point::new(1.58, 0.94) }
    }

    /// The room for the distances, beside the levels.
    pub(super) fn head(self) -> f32 {
        if self == Self::Downwards { 1.4 } else { 0.6 }
    }
}

pub(super) struct Plan {
    /// For each node: its own centre, or its fold's.
    pub(super) centers: Vec<Point>,
    pub(super) is_folded: Vec<bool>,
    /// Each with the nodes in it.
    pub(super) folds: Vec<(Point, Vec<usize>)>,
    /// Each column's middle, and its first and last distance.
    pub(super) columns: Vec<(f32, [usize; 2])>,
}

/// The nodes at each distance.
pub(super) fn levels(run: &Exploration) -> Vec<Vec<usize>> {
    let mut levels: Vec<Vec<usize>> = Vec::new();
    for (at, node) in run.nodes.iter().enumerate() {
        levels.resize(levels.len().max(node.moves.len() + 1), Vec::new());
        levels[node.moves.len()].push(at);
    }
    levels
}

/// `focus` is the node that the reader is looking at. It and the others in `kept` are never folded within a level.
pub(super) fn arrange(
    run: &Exploration,
    flow: Flow,
    room: Point,
    focus: usize,
    kept: &[usize],
) -> Plan {
    let room = flow.turn(room);
    let least = flow.pitch();
    let head = flow.head();
    let levels = levels(run);
    let ranges = columns(levels.len(), (room.x / least.x) as usize, run.nodes[focus].moves.len());
    let rows = (((room.y - head) / least.y) as usize).max(3);
    let tallest = levels.iter().map(Vec::len).max().unwrap_or(1).min(rows);
    let pitch = Point::new(
        (room.x / ranges.len() as f32).min(2.8),
        ((room.y - head - 0.1) / tallest as f32).min(1.5),
    );
    let count = run.nodes.len();
    let mut plan = Plan {
        centers: vec![Point::ZERO; count],
        is_folded: vec![true; count],
        folds: Vec::new(),
        columns: Vec::new(),
    };

    for (i, &[first, last]) in ranges.iter().enumerate() {
        let x = room.x / 2.0 + (i as f32 - (ranges.len() - 1) as f32 / 2.0) * pitch.x;
        let level = levels[first..=last].concat();
        let fitting = if first < last {
            0
        } else if level.len() > rows {
            rows - 1
        } else {
            level.len()
        };
        // A page at a time, so that nodes seldom move.
        let page = |node: usize| node.saturating_sub(levels[first][0]) / (rows - 2);
        let near = page(kept.iter().copied().find(|node| level.contains(node)).unwrap_or(0));
        let rank = |node: usize| (!kept.contains(&node), page(node).abs_diff(near), node);
        let is_open = |&node: &usize| {
            fitting > 0 && level.iter().filter(|&&other| rank(other) < rank(node)).count() < fitting
        };
        let (shown, folded): (Vec<_>, Vec<_>) = level.iter().copied().partition(is_open);

        let slots = shown.len() + usize::from(!folded.is_empty());
        let middle = (room.y + head) / 2.0;
        let center = |slot: usize| {
            flow.turn(Point::new(x, middle + (slot as f32 - (slots - 1) as f32 / 2.0) * pitch.y))
        };
        for (slot, &node) in shown.iter().enumerate() {
            plan.centers[node] = center(slot);
            plan.is_folded[node] = false;
        }
        folded.iter().for_each(|&node| plan.centers[node] = center(slots - 1));
        plan.folds.extend((!folded.is_empty()).then(|| (center(slots - 1), folded)));
        plan.columns.push((x, [first, last]));
    }
    plan
}

/// The first and last distance of each column. Levels far from `focus` share one at either end.
fn columns(levels: usize, room: usize, focus: usize) -> Vec<[usize; 2]> {
    let room = room.max(4);
    let open = if levels <= room { levels } else { room - 2 };
    // The level before the focus stays open too, since the edge comes from there.
    let first = (focus.saturating_sub(1) / (open - 1).max(1) * (open - 1)).min(levels - open);
    let before = (first > 0).then(|| [0, first - 1]);
    let after = (first + open < levels).then_some([first + open, levels - 1]);
    before
        .into_iter()
        .chain((first..first + open).map(|level| [level, level]))
        .chain(after)
        .collect()
}
