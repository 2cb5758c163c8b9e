//! What a board looks like: the toy, or the characters of the judge's input.

use super::backdrop::{self, grid_size};
use super::sprite::character;
use super::{Form, Ink, Point, Pose, Relief, Shape, Sprite};
use puzzle::rules::{Direction, Layout, Tile};

/// One of the skins. Unlike an enum, it lets an engine that never reads a choice leave out the other's code.
#[derive(Clone, Copy)]
pub struct SkinChoice(pub(crate) &'static dyn Skin);

impl SkinChoice {
    pub(crate) const ALL: [Self; 2] = [Self(&Toy), Self(&Text)];

    pub(crate) fn name(self) -> &'static str {
        self.0.name()
    }
}

impl Default for SkinChoice {
    fn default() -> Self {
        Self(&Toy)
    }
}

pub(crate) trait Skin {
    fn name(&self) -> &'static str;
    /// How much of the outer wall's cells is left blank.
    fn wall_inset(&self, layout: &Layout) -> f32;
    /// The part of a board that stays put as it tips.
    fn backdrop(&self, layout: &Layout) -> Vec<Shape>;
    fn reliefs(&self, layout: &Layout) -> Vec<Relief>;
    /// Shows the side that the board tilts towards, and dimly once it is level again.
    fn low_side(&self, layout: &Layout, way: Direction, is_tipped: bool, shapes: &mut Vec<Shape>);
    /// Turns the toy's marbles into its own.
    fn dress(&self, _poses: &mut Vec<Pose>) {}
}

impl dyn Skin {
    /// How much of each edge is never painted on.
    pub(crate) fn blank_edge(&self, layout: &Layout) -> f32 {
        (self.wall_inset(layout) - backdrop::SWING).max(0.0)
    }

    /// The board in one layer, for where it never tips.
    pub(crate) fn level_board(&self, layout: &Layout) -> Vec<Shape> {
        backdrop::flatten(self.backdrop(layout), self.reliefs(layout))
    }
}

struct Toy;

impl Skin for Toy {
    fn name(&self) -> &'static str {
        "toy"
    }

    fn wall_inset(&self, layout: &Layout) -> f32 {
        backdrop::wall_inset(layout)
    }

    fn backdrop(&self, layout: &Layout) -> Vec<Shape> {
        backdrop::backdrop(layout)
    }

    fn reliefs(&self, layout: &Layout) -> Vec<Relief> {
        backdrop::reliefs(layout)
    }

    fn low_side(&self, layout: &Layout, way: Direction, is_tipped: bool, shapes: &mut Vec<Shape>) {
        backdrop::chevrons(layout, way, is_tipped, shapes);
    }
}

struct Text;

impl Skin for Text {
    fn name(&self) -> &'static str {
        "text"
    }

    fn wall_inset(&self, _: &Layout) -> f32 {
        0.0
    }

    fn backdrop(&self, layout: &Layout) -> Vec<Shape> {
        let paper = Form::rounded_box(Point::ZERO, grid_size(layout), 0.2).fill(Ink::Floor);
        let characters = layout.tiles().iter().enumerate().map(|(index, tile)| {
            let (symbol, ink) = match tile {
                Tile::Wall => (b'#', Ink::Route),
                Tile::Floor => (b'.', Ink::Route),
                Tile::Hole => (b'O', Ink::Text),
            };
            character(Point::center(layout.pos(index)), symbol, ink)
        });
        [paper].into_iter().chain(characters).collect()
    }

    fn reliefs(&self, _: &Layout) -> Vec<Relief> {
        Vec::new()
    }

    fn low_side(&self, layout: &Layout, way: Direction, is_tipped: bool, shapes: &mut Vec<Shape>) {
        let middle = grid_size(layout) * 0.5;
        let ahead = Point::unit(way);
        let edge = middle + ahead * (middle.dot(ahead).abs() - 0.06);
        let half = ahead.turned() * (middle.dot(ahead.turned()).abs() - 0.3);
        let line = Form::line(&[edge - half, edge + half]).stroke(Ink::Accent, 0.1);
        shapes.push(line.faded(if is_tipped { 1.0 } else { 0.55 }));
    }

    fn dress(&self, poses: &mut Vec<Pose>) {
        poses.retain(|pose| !matches!(pose.sprite, Sprite::Face(_)));
        for pose in poses {
            if let Sprite::Ball(color) = pose.sprite {
                pose.sprite = Sprite::Letter(color);
            }
        }
    }
}
