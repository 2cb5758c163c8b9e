//! The board without its marbles: floor, walls and holes.
//!
//! It is seen from above. As it tips, the tops of its walls swing towards the low side, and its
//! underside and its shadow show on the raised side.

use super::shape::{corners, round_off};
use super::{Form, Ink, Point, Relief, Segment, Shape};
use puzzle::rules::{Direction, Layout, Pos, Tile};

/// The radius of a wall's corner, in cells: round enough for a toy, and square enough for a grid.
const CORNER: f32 = 0.2;
/// How far the walls' shadows fall on the floor.
const WALL_DEPTH: f32 = 0.1;
/// How much darker a wall's side is than its top.
const SHADE: f32 = 0.45;
/// The room round the board for its raised edge and its shadow.
pub(super) const SWING: f32 = 0.34;
/// On a larger board the swing would be under a pixel, and slow to paint.
const LARGEST_TIPPED: usize = 32;

/// How much of the outer wall's cells is left blank. Drawn whole, they would be most of a small board.
pub(super) fn wall_inset(layout: &Layout) -> f32 {
    let rows = layout.rows();
    let cols = layout.cols();
    let is_small = rows.min(cols) <= 6 && rows.max(cols) <= 12;
    if is_small { 0.5 } else { SWING }
}

pub(super) fn grid_size(layout: &Layout) -> Point {
    Point::new(layout.cols() as f32, layout.rows() as f32)
}

/// Marks keep much the same size on screen, however large or small the cells are.
pub(super) fn zoom(grid: Point) -> f32 {
    let side = grid.x.max(grid.y);
    (side / 14.0).max((side / 9.0).clamp(0.7, 1.0))
}

/// The board in one layer, for where it never tips.
pub fn level_board(layout: &Layout) -> Vec<Shape> {
    flatten(floor(layout), raised(layout))
}

pub(super) fn flatten(backdrop: Vec<Shape>, reliefs: Vec<Relief>) -> Vec<Shape> {
    backdrop.into_iter().chain(reliefs.into_iter().flat_map(|relief| relief.shapes)).collect()
}

/// The part of a board that stays put as it tips.
pub(super) fn backdrop(layout: &Layout) -> Vec<Shape> {
    if tips(layout) { floor(layout) } else { level_board(layout) }
}

pub(super) fn reliefs(layout: &Layout) -> Vec<Relief> {
    if tips(layout) { raised(layout) } else { Vec::new() }
}

fn tips(layout: &Layout) -> bool {
    layout.rows().max(layout.cols()) <= LARGEST_TIPPED
}

fn rim(layout: &Layout, inset: f32, drop: f32) -> Vec<Segment> {
    let near = Point::new(inset, inset);
    let down = Point::new(0.0, drop);
    let mut path = Vec::new();
    let outline = corners(near + down, grid_size(layout) - near + down);
    let radius = 0.75 - inset / 1.3;
    round_off(&outline, radius, &mut path);
    path
}

/// Floor outlines run against the rim, so they cut holes in it.
fn walls(layout: &Layout, inset: f32, drop: f32) -> Form {
    let mut path = rim(layout, inset, 0.0);
    for outline in floor_outlines(layout) {
        let lowered: Vec<_> =
            outline.iter().map(|&corner| corner + Point::new(0.0, drop)).collect();
        round_off(&lowered, CORNER, &mut path);
    }
    Form::Path(path)
}

fn raised(layout: &Layout) -> Vec<Relief> {
    let inset = wall_inset(layout);
    // A band just inside the outline, which the floor never reaches.
    let band = |wider: f32, drop, ink| {
        let mut path = rim(layout, inset + 0.15 - wider / 2.0, drop);
        if let Segment::Move(start) = path[0] {
            path.push(Segment::Line(start));
        }
        Form::Path(path).stroke(ink, 0.3 + wider)
    };
    let shadow =
        vec![band(0.08, 0.04, Ink::Black).faded(0.1), band(0.0, 0.06, Ink::Black).faded(0.14)];
    let relief = |height, shapes| Relief { shapes, height, board: 0 };
    vec![
        relief(-0.21, shadow),
        relief(-0.1, vec![band(0.0, 0.0, Ink::Wall), band(0.0, 0.0, Ink::Black).faded(SHADE)]),
        relief(0.19, vec![walls(layout, inset, 0.0).fill(Ink::Wall)]),
    ]
}

fn floor(layout: &Layout) -> Vec<Shape> {
    let sides = walls(layout, wall_inset(layout) + 0.02, 0.0);
    let mut shapes = vec![
        Form::Path(rim(layout, 0.7, 0.0)).fill(Ink::Floor),
        grid_lines(layout).stroke(Ink::Route, 0.02).faded(0.16),
        walls(layout, 0.7, WALL_DEPTH).fill(Ink::Black).faded(0.16),
        sides.clone().fill(Ink::Wall),
        sides.fill(Ink::Black).faded(SHADE),
    ];
    // A board may be all holes, so they share paths: a round-ended line of no length is a disc.
    let discs = |drop: f32| {
        let centers = layout.holes().map(|hole| Point::center(hole) + Point::new(0.0, drop));
        let dot = |at: Point| [Segment::Move(at), Segment::Line(at + Point::new(0.01, 0.0))];
        Form::Path(centers.flat_map(dot).collect())
    };
    shapes.push(discs(0.0).stroke(Ink::Route, 0.88).faded(0.55));
    shapes.push(discs(0.0).stroke(Ink::Hole, 0.78));
    shapes.push(discs(0.07).stroke(Ink::Black, 0.6));
    shapes
}

fn grid_lines(layout: &Layout) -> Form {
    let right = layout.cols() - 1;
    let bottom = layout.rows() - 1;
    let point = |x: usize, y: usize| Point::new(x as f32, y as f32);
    let mut path = Vec::new();
    for x in 2..right {
        path.extend([Segment::Move(point(x, 1)), Segment::Line(point(x, bottom))]);
    }
    for y in 2..bottom {
        path.extend([Segment::Move(point(1, y)), Segment::Line(point(right, y))]);
    }
    Form::Path(path)
}

/// The corners of every border between floor and wall, found by walking with a hand on the wall.
fn floor_outlines(layout: &Layout) -> Vec<Vec<Point>> {
    use Direction::{Down, Left, Right, Up};
    let is_wall = |cell: Pos| layout.tile(cell) == Tile::Wall;
    let mut outlines = Vec::new();
    // Every outline has a stretch with the wall above it, so those are the only ones to tick off.
    let mut walked = vec![false; layout.tiles().len()];
    for start in (0..walked.len()).map(|index| layout.pos(index)) {
        if is_wall(start) || !is_wall(start.next(Up)) || walked[layout.index(start)] {
            continue;
        }
        let mut cell = start;
        let mut wall = Up;
        let mut corners = Vec::new();
        loop {
            walked[layout.index(cell)] |= wall == Up;
            let heading = match wall {
                Left => Down,
                Right => Up,
                Up => Left,
                Down => Right,
            };
            let corner = Point::center(cell) + (Point::unit(wall) + Point::unit(heading)) * 0.5;
            let ahead = cell.next(heading);
            if is_wall(ahead) {
                corners.push(corner);
                wall = heading;
            } else if is_wall(ahead.next(wall)) {
                cell = ahead;
            } else {
                corners.push(corner);
                cell = ahead.next(wall);
                wall = heading.opposite();
            }
            if (cell, wall) == (start, Up) {
                break;
            }
        }
        outlines.push(corners);
    }
    outlines
}

/// Arrowheads on the side that the board tilts towards. They dim once it is level again.
pub(super) fn chevrons(
    layout: &Layout,
    direction: Direction,
    is_tipped: bool,
    shapes: &mut Vec<Shape>,
) {
    let size = grid_size(layout);
    let inset = wall_inset(layout);
    let ahead = Point::unit(direction);
    let across = Point::unit(direction).turned();
    let middle = size * 0.5;
    // The wall's top swings that way, and they stay on it throughout.
    let swing = if is_tipped { 0.09 } else { 0.0 };
    let wall = middle + ahead * (middle.dot(ahead).abs() - (inset + 1.0) / 2.0 + swing);
    let zoom = zoom(size) * (1.45 - inset * 1.5);
    let mut chevrons = Vec::new();
    for i in [-1.0, 0.0, 1.0] {
        let tip = wall + ahead * (0.125 * zoom) + across * (i * 0.85 * zoom);
        let back = tip - ahead * (0.25 * zoom);
        let wing = across * (0.25 * zoom);
        chevrons.extend([
            Segment::Move(back - wing),
            Segment::Line(tip),
            Segment::Line(back + wing),
        ]);
    }
    let ink = if is_tipped { Ink::Accent } else { Ink::White };
    let opacity = if is_tipped { 1.0 } else { 0.55 };
    shapes.push(Form::Path(chevrons).stroke(ink, 0.13 * zoom).faded(opacity));
}
