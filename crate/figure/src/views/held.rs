//! The marbles wherever a program's variables put them, even in a wall or on each other.

use super::{Drawn, Request, View, ViewOptions};
use puzzle::job::Job;

use crate::backdrop::{grid_size, level_board};
use crate::{Caption, Figure, Panel, Point, Pose, Scene, Shape};
use puzzle::rules::{Color, Layout, Marble, Pos};

struct Still {
    layout: Layout,
    marbles: Vec<Marble>,
}

pub(super) struct Held;

impl View for Held {
    fn draw(&self, request: Request) -> Job<Drawn> {
        Job::new(draw(request))
    }

    fn file_name(&self, _: &ViewOptions) -> String {
        "held".into()
    }
}

async fn draw(Request { board, options, .. }: Request) -> Drawn {
    let layout = board.layout().clone();
    let marble = |(place, color): (Vec<f64>, Color)| {
        let [row, col] = place[..] else { return None };
        let is_within = |at: f64, count: usize| (0.0..count as f64).contains(&at);
        (is_within(row, layout.rows()) && is_within(col, layout.cols()))
            .then(|| Marble { pos: Pos::new(row as usize, col as usize), color })
    };
    let marbles = [(options.blue, Color::Blue), (options.red, Color::Red)]
        .into_iter()
        .filter_map(marble)
        .collect();
    let panels = vec![Panel::plain(Still { layout, marbles })];
    Ok(Figure { panels, ..Figure::default() })
}

impl Scene for Still {
    fn size(&self) -> Point {
        grid_size(&self.layout)
    }

    fn backdrop(&self) -> Vec<Shape> {
        level_board(&self.layout)
    }

    fn overlay(&self, _: usize, _: bool) -> Vec<Shape> {
        Vec::new()
    }

    fn poses(&self, _: f32) -> Vec<Pose> {
        poses(&self.marbles)
    }

    fn caption(&self, _: usize) -> Caption {
        Caption::default()
    }
}

/// Two on one cell are set a little apart.
pub(super) fn poses(marbles: &[Marble]) -> Vec<Pose> {
    let is_shared = matches!(marbles, [blue, red] if blue.pos == red.pos);
    let pose = |marble: &Marble| {
        let aside = if marble.color == Color::Red { -0.16 } else { 0.16 };
        let aside = if is_shared { Point::new(aside, aside) } else { Point::ZERO };
        Pose::resting(marble.color, Point::center(marble.pos) + aside)
    };
    marbles.iter().flat_map(pose).collect()
}
