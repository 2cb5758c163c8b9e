//! The board without its marbles: floor, walls and holes.

use super::shape::{corners, round_off};
use super::{Form, Ink, Point, Segment, Shape};
use puzzle::rules::{Direction, Layout, Pos, Tile};

const CORNER: f32 = 0.2;
/// How much of a wall's side shows below its top.
const WALL_DEPTH: f32 = 0.11;

/// How much of the outer wall's cells is left blank. Drawn whole, they would be most of a small board.
pub(super) fn wall_inset(layout: &Layout) -> f32 {
    let (rows, cols) = (layout.rows(), layout.cols());
    if rows.min(cols) <= 6 && rows.max(cols) <= 12 { 0.5 } else { 0.0 }
}

pub(super) fn grid_size(layout: &Layout) -> Point {
    Point::new(layout.cols() as f32, layout.rows() as f32)
}

pub fn backdrop(layout: &Layout) -> Vec<Shape> {
    let rim = |inset: f32| {
        let (near, mut path) = (Point::new(inset, inset), Vec::new());
        round_off(&corners(near, grid_size(layout) - near), 0.4, &mut path);
        path
    };
    let outlines = floor_outlines(layout);
    // Floor outlines run against the rim, so they cut holes in it.
    let walls = |inset: f32, drop: f32| {
        let mut path = rim(inset);
        for outline in &outlines {
            let lowered: Vec<_> =
                outline.iter().map(|&corner| corner + Point::new(0.0, drop)).collect();
            round_off(&lowered, CORNER, &mut path);
        }
        Form::Path(path)
    };

    let mut shapes = vec![
        Form::Path(rim(0.7)).fill(Ink::Floor),
        grid_lines(layout).stroke(Ink::Route, 0.02).faded(0.16),
        walls(0.7, WALL_DEPTH).fill(Ink::Black).faded(0.26),
        walls(wall_inset(layout), 0.0).fill(Ink::Wall),
    ];
    // A board may be all holes, so they share paths: a round-ended line of no length is a disc.
    let discs = |drop: f32| {
        let centers = layout.holes().map(|hole| Point::center(hole) + Point::new(0.0, drop));
        Form::Path(
            centers
                .flat_map(|at| [Segment::Move(at), Segment::Line(at + Point::new(0.01, 0.0))])
                .collect(),
        )
    };
    shapes.push(discs(0.0).stroke(Ink::Route, 0.88).faded(0.55));
    shapes.push(discs(0.0).stroke(Ink::Hole, 0.78));
    shapes.push(discs(0.07).stroke(Ink::Black, 0.6));
    shapes
}

fn grid_lines(layout: &Layout) -> Form {
    let (right, bottom) = (layout.cols() - 1, layout.rows() - 1);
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
        let (mut cell, mut wall, mut corners) = (start, Up, Vec::new());
        loop {
            walked[layout.index(cell)] |= wall == Up;
            let heading = [Down, Up, Left, Right][wall as usize];
            let corner = Point::center(cell) + (Point::unit(wall) + Point::unit(heading)) * 0.5;
            let ahead = cell.next(heading);
            if is_wall(ahead) {
                corners.push(corner);
                wall = heading;
            } else if is_wall(ahead.next(wall)) {
                cell = ahead;
            } else {
                corners.push(corner);
                (cell, wall) = (ahead.next(wall), heading.opposite());
            }
            if (cell, wall) == (start, Up) {
                break;
            }
        }
        outlines.push(corners);
    }
    outlines
}
