//! A timeline as a picture: the board, the marks on it and the marbles.

use super::backdrop::backdrop;
use super::motion::Motion;
use super::{
    Beat, Caption, Figure, Form, Ink, Panel, Picture, Point, Pose, Segment, Shape, route, step_at,
};
use crate::rules::{Direction, Tilt, Timeline};
use crate::words::steps::{Win, narrate};
use crate::words::{Lang, say};

pub(super) struct Game {
    pub(super) timeline: Timeline,
    pub(super) lang: Lang,
    /// How its last tilt is told, if that wins.
    pub(super) win: Win,
    /// Whether it has the numbered arrows.
    pub(super) has_route: bool,
    /// Laid over the floor.
    pub(super) shading: Option<Shape>,
    /// The sentence for step 0.
    pub(super) intro: String,
    /// Added to the sentence from a step on.
    pub(super) afterword: Option<(usize, String)>,
}

impl Game {
    pub(super) fn new(timeline: Timeline, lang: Lang) -> Self {
        Self {
            timeline,
            lang,
            win: Win::Real,
            has_route: true,
            shading: None,
            intro: String::new(),
            afterword: None,
        }
    }

    pub(super) fn beats(&self) -> Vec<Beat> {
        let beat = |tilt: &Tilt| Beat {
            direction: Some(tilt.direction),
            outcome: Some(tilt.outcome),
            seconds: Motion::new(tilt).seconds,
        };
        self.timeline.tilts.iter().map(beat).collect()
    }

    /// The figure that has this game as its only panel.
    pub(super) fn alone(self) -> Figure {
        let moves: String =
            self.timeline.tilts.iter().map(|tilt| tilt.direction.letter()).collect();
        let (title, beats) = (say!(self.lang, figureTitle, moves), self.beats());
        Figure { title, lead: String::new(), beats, panels: vec![Panel::plain(self)] }
    }

    /// Beside a longer game, it stands still once its own tilts have run out.
    fn own(&self, step: usize) -> usize {
        step.min(self.timeline.tilts.len())
    }
}

impl Picture for Game {
    fn size(&self, _: usize) -> Point {
        Point::new(self.timeline.layout.cols() as f32, self.timeline.layout.rows() as f32)
    }

    fn backdrop(&self) -> Vec<Shape> {
        let mut shapes = backdrop(&self.timeline.layout);
        shapes.extend(self.shading.clone());
        shapes
    }

    /// Which way the board tilts, and the numbered arrows.
    fn overlay(&self, step: usize) -> Vec<Shape> {
        let (step, size) = (self.own(step), self.size(0));
        // Marks keep much the same size on screen, however large or small the cells are.
        let side = size.x.max(size.y);
        let zoom = (side / 14.0).max((side / 9.0).clamp(0.7, 1.0));
        let mut shapes = Vec::new();
        if let Some(tilt) = self.timeline.tilt_into(step) {
            for slide in tilt.slides.iter().filter(|slide| slide.moved()) {
                let trail = Form::line(&[Point::center(slide.from), Point::center(slide.to)]);
                shapes.push(trail.stroke(slide.color.into(), 0.66).faded(0.14));
            }
            low_side(size, tilt.direction, zoom, &mut shapes);
        }
        if self.has_route {
            route::draw(&self.timeline, step, zoom, &mut shapes);
        }
        shapes
    }

    fn poses(&self, time: f32) -> Vec<Pose> {
        let step = self.own(step_at(time));
        match self.timeline.tilt_into(step) {
            Some(tilt) => Motion::new(tilt).poses((time - (step - 1) as f32).min(1.0)),
            None => self.timeline.start.iter().map(Pose::at_rest).collect(),
        }
    }

    fn caption(&self, asked: usize) -> Caption {
        let step = self.own(asked);
        let mut sentence = match self.timeline.tilt_into(step) {
            Some(tilt) => narrate(tilt, self.win, self.lang),
            None => self.intro.clone(),
        };
        if let Some((_, afterword)) = self.afterword.as_ref().filter(|(from, _)| asked >= *from) {
            sentence = sentence + " " + afterword;
        }
        Caption {
            sentence,
            rows: self.timeline.layout.draw(&self.timeline.marbles_at(step)),
            spots: Vec::new(),
        }
    }
}

/// A lit edge and chevrons on the side that the board tilts towards.
fn low_side(size: Point, direction: Direction, zoom: f32, shapes: &mut Vec<Shape>) {
    let (ahead, across) = (Point::unit(direction), Point::unit(direction).turned());
    let middle = size * 0.5;
    let edge = middle + ahead * middle.dot(ahead).abs();
    let half_length = middle.dot(across).abs();

    let reach = across * (half_length - 0.45 * zoom);
    let bar = edge - ahead * (0.1 * zoom);
    shapes.push(Form::line(&[bar - reach, bar + reach]).stroke(Ink::Accent, 0.09 * zoom));
    let mut chevrons = Vec::new();
    for i in [-1.0, 0.0, 1.0] {
        let tip = edge - ahead * (0.36 * zoom) + across * (i * 0.85 * zoom);
        let (back, wing) = (tip - ahead * (0.25 * zoom), across * (0.25 * zoom));
        chevrons.extend([
            Segment::Move(back - wing),
            Segment::Line(tip),
            Segment::Line(back + wing),
        ]);
    }
    shapes.push(Form::Path(chevrons).stroke(Ink::Accent, 0.13 * zoom));
}
