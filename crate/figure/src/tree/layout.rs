//! Where a tree's nodes go. They are small boards while those fit, then letters, and at last dots.

use super::nodes::Node;
use crate::Point;
use puzzle::search::strategies::Ending;

/// Of a node, in cells: just enough for one letter.
pub(super) const RADIUS: f32 = 0.24;
/// The room on the left for the depths.
pub(super) const GUTTER: f32 = 1.1;
const MARGIN: f32 = 0.32;
/// Between neighbours.
const GAP: f32 = 0.12;
/// What a level of boards needs beyond their height, for the edges and the letters.
const HEADROOM: f32 = 0.62;
/// The widths to try for a small board.
const BOARD_WIDTHS: [f32; 7] = [3.0, 2.5, 2.1, 1.75, 1.45, 1.2, 1.0];
const SMALLEST_CELL: f32 = 0.14;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// The size of a node that is a board, which is nothing if none is.
    pub(super) board: Point,
    /// Whether the nodes that end a branch are boards too.
    pub(super) is_all_boards: bool,
    /// Of the other nodes.
    pub(super) radius: f32,
    /// From one level to the next.
    pub(super) pitch: f32,
    /// The height of the root.
    pub(super) top: f32,
}

impl Plan {
    pub(super) fn is_board(&self, node: &Node) -> bool {
        self.board.x > 0.0
            && (self.is_all_boards || matches!(node.ending, Ending::Open | Ending::Won))
    }

    pub(super) fn has_letters(&self) -> bool {
        self.radius >= 0.19
    }

    fn width(&self, node: &Node) -> f32 {
        if self.is_board(node) { self.board.x + 2.0 * GAP } else { 2.0 * RADIUS + GAP / 2.0 }
    }
}

/// Gives each node its centre. `board` is the size of the board, in cells.
pub(super) fn arrange(nodes: &mut [Node], room: Point, board: Point) -> Plan {
    let levels = nodes.iter().map(|node| node.moves.len() + 1).fold(1, usize::max) as f32;
    let free = Point::new((room.x - GUTTER - MARGIN).max(0.1), (room.y - MARGIN).max(0.1));
    let tallest = free.y / levels;
    let letters = Plan {
        board: Point::new(0.0, 0.0),
        is_all_boards: false,
        radius: RADIUS,
        pitch: tallest.min(2.8),
        top: 0.0,
    };

    let with_boards = [true, false].into_iter().flat_map(|is_all_boards| {
        BOARD_WIDTHS.map(|width| {
            let board = board * (width / board.x);
            Plan { board, is_all_boards, pitch: tallest.min(board.y + 3.0 * HEADROOM), ..letters }
        })
    });
    let fits = |plan: &Plan| {
        plan.board.x / board.x >= SMALLEST_CELL
            && plan.board.y + HEADROOM <= tallest
            && spread(nodes, plan).1 <= free.x
    };
    let mut plan = with_boards.into_iter().find(fits).unwrap_or(letters);

    let (left, width) = spread(nodes, &plan);
    let stretch = (free.x / width).min(2.2);
    plan.radius = (RADIUS * stretch.min(1.0)).min(plan.pitch * 0.3).max(0.04);
    plan.top = (room.y - plan.pitch * (levels - 1.0)) / 2.0;
    let margin = GUTTER + (free.x - width * stretch) / 2.0;
    for node in nodes {
        node.center = Point::new(
            margin + (node.center.x - left) * stretch,
            plan.top + node.moves.len() as f32 * plan.pitch,
        );
    }
    plan
}

/// Sets the nodes side by side, with the root at 0. Returns the tree's left edge and its width.
fn spread(nodes: &mut [Node], plan: &Plan) -> (f32, f32) {
    let outline = pack(nodes, 0, plan);
    nodes[0].center.x = 0.0;
    for at in 1..nodes.len() {
        nodes[at].center.x += nodes[nodes[at].parent].center.x;
    }
    let [left, right] = outline
        .iter()
        .fold([0f32; 2], |[left, right], level| [left.min(level[0]), right.max(level[1])]);
    (left, right - left)
}

/// Slides each child's subtree up against those before it, and centres the node over them. Leaves
/// each child's place relative to its parent, and returns both edges of the subtree at each depth.
fn pack(nodes: &mut [Node], at: usize, plan: &Plan) -> Vec<[f32; 2]> {
    let children = nodes[at].children.clone();
    let mut below = Vec::<[f32; 2]>::new();
    let mut shift = 0.0;
    for &child in &children {
        let outline = pack(nodes, child, plan);
        shift =
            below.iter().zip(&outline).map(|(before, own)| before[1] - own[0]).fold(0.0, f32::max);
        nodes[child].center.x = shift;
        for (depth, [left, right]) in outline.into_iter().enumerate() {
            match below.get_mut(depth) {
                Some(level) => level[1] = right + shift,
                None => below.push([left + shift, right + shift]),
            }
        }
    }
    children.iter().for_each(|&child| nodes[child].center.x -= shift / 2.0);
    let half = plan.width(&nodes[at]) / 2.0;
    [[-half, half]]
        .into_iter()
        .chain(below.into_iter().map(|level| level.map(|edge| edge - shift / 2.0)))
        .collect()
}
