//! The marbles wherever a program's variables put them, even in a wall or on each other. `red` and
//! `blue` are each a row and a column, such as "2,3". One that is off the board isn't drawn.

use super::{Drawn, Request};
use crate::figure::backdrop::{backdrop, grid_size};
use crate::figure::{Caption, Figure, Panel, Picture, Point, Pose, Shape};
use crate::rules::{Color, Layout, Marble, Pos};

struct Held {
    layout: Layout,
    marbles: Vec<Marble>,
}

pub(super) async fn draw(Request { board, options, .. }: Request) -> Drawn {
    let layout = board.layout().clone();
    let marble = |(name, color)| {
        let place = options(name);
        let (row, col) = place.split_once(',')?;
        let (row, col) = (row.parse().ok()?, col.parse().ok()?);
        (row < layout.rows() && col < layout.cols())
            .then(|| Marble { pos: Pos::new(row, col), color })
    };
    let marbles =
        [("blue", Color::Blue), ("red", Color::Red)].into_iter().filter_map(marble).collect();
    let panels = vec![Panel::plain(Held { layout, marbles })];
    Ok(Figure { panels, ..Figure::default() })
}

impl Picture for Held {
    fn size(&self) -> Point {
        grid_size(&self.layout)
    }

    fn backdrop(&self) -> Vec<Shape> {
        backdrop(&self.layout)
    }

    fn overlay(&self, _: usize, _: bool) -> Vec<Shape> {
        Vec::new()
    }

    fn poses(&self, _: f32) -> Vec<Pose> {
        let mut poses: Vec<_> = self.marbles.iter().map(Pose::at_rest).collect();
        if let [blue, red] = &mut poses[..]
            && blue.center == red.center
        {
            let aside = Point::new(0.16, 0.16);
            (blue.center, red.center) = (blue.center + aside, red.center - aside);
        }
        poses
    }

    fn caption(&self, _: usize) -> Caption {
        Caption::default()
    }
}
