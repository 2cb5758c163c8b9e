//! A timeline as a scene: the board, the marks on it and the marbles.

use super::backdrop::{grid_size, wall_inset};
use super::motion::{Motion, ease};
use super::sprite::sunken;
use super::{
    Beat, Caption, Figure, Form, Ink, Panel, Point, Pose, Relief, Scene, Segment, Shape, Style,
    coordinates, route, step_at,
};
use puzzle::narration::{Win, narrate, way};
use puzzle::rules::{Direction, Layout, Outcome, Tilt, Timeline};
use serde::Deserialize;
use tsify::Tsify;

/// Which of the numbered arrows are drawn.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Route {
    #[default]
    All,
    /// Those of the tilts that have been made.
    Trail,
    None,
}

impl Route {
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "all" => Some(Self::All),
            "trail" => Some(Self::Trail),
            "none" => Some(Self::None),
            _ => None,
        }
    }
}

pub(super) struct Game {
    pub(super) timeline: Timeline,
    pub(super) style: Style,
    /// How its last tilt is told, if that wins.
    pub(super) win: Win,
    pub(super) route: Route,
    /// Whether its steps are parts of one tilt, so that the board stays tipped.
    pub(super) is_slow_motion: bool,
    /// Laid over the floor.
    pub(super) shading: Option<Shape>,
    /// The sentence for step 0.
    pub(super) intro: String,
    /// Added to the sentence from a step on.
    pub(super) afterword: Option<(usize, String)>,
}

impl Game {
    pub(super) fn new(timeline: Timeline, style: Style) -> Self {
        Self {
            timeline,
            style,
            win: Win::Real,
            route: Route::All,
            is_slow_motion: false,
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
        let beats = self.beats();
        let compass = coordinates::compass(self.style);
        Figure { beats, compass, panels: vec![Panel::plain(self)], ..Figure::default() }
    }

    /// Beside a longer game, it stands still once its own tilts have run out.
    fn own(&self, step: usize) -> usize {
        step.min(self.timeline.tilts.len())
    }

    /// The tilt that is under way or has just ended, and how far it has got.
    fn motion(&self, time: f32) -> Option<(&Tilt, Motion<'_>, f32)> {
        let step = self.own(step_at(time));
        let tilt = self.timeline.tilt_into(step)?;
        Some((tilt, Motion::new(tilt), (time - (step - 1) as f32).min(1.0)))
    }

    pub(super) fn counts_win(&self) -> bool {
        matches!(self.win, Win::Real)
    }
}

impl Scene for Game {
    fn size(&self) -> Point {
        grid_size(&self.timeline.layout)
    }

    fn trim(&self) -> f32 {
        let rulers =
            if self.style.has_coordinates { coordinates::ruler_width(self.size()) } else { 0.0 };
        self.style.skin.blank_edge(&self.timeline.layout) - rulers
    }

    fn backdrop(&self) -> Vec<Shape> {
        let mut shapes = self.style.skin.backdrop(&self.timeline.layout);
        shapes.extend(self.shading.clone());
        if self.style.has_coordinates {
            coordinates::rulers(&self.timeline.layout, self.style, &mut shapes);
        }
        shapes
    }

    fn reliefs(&self) -> Vec<Relief> {
        self.style.skin.reliefs(&self.timeline.layout)
    }

    fn lean(&self, _: usize, time: f32) -> Point {
        match self.motion(time) {
            Some((tilt, ..)) if self.is_slow_motion => {
                Point::unit(tilt.direction) * ease(time / 0.2)
            }
            Some((_, motion, progress)) => motion.lean(progress),
            None => Point::ZERO,
        }
    }

    /// Which way the board tilts, the numbered arrows, and what has dropped.
    fn overlay(&self, asked: usize, is_settled: bool) -> Vec<Shape> {
        let (step, layout) = (self.own(asked), &self.timeline.layout);
        let (is_settled, mut shapes) = (is_settled || asked > step, Vec::new());
        let tilt = self.timeline.tilt_into(step);
        if let Some(tilt) = tilt {
            trails(tilt, &mut shapes);
            let is_tipped = !is_settled || self.is_slow_motion;
            self.style.skin.low_side(layout, tilt.direction, is_tipped, &mut shapes);
        }
        let drawn = match self.route {
            Route::All => self.timeline.tilts.len(),
            Route::Trail => step,
            Route::None => 0,
        };
        // At rest, it is the next move that matters.
        let lit = (step + usize::from(is_settled)).min(drawn);
        route::draw(&self.timeline, drawn, lit, zoom(self.size()), &mut shapes);
        if let Some(tilt) = tilt.filter(|_| is_settled) {
            sunken(tilt, self.counts_win(), &mut shapes);
        }
        shapes
    }

    fn poses(&self, time: f32) -> Vec<Pose> {
        let mut poses = if let Some((tilt, motion, progress)) = self.motion(time) {
            let mut poses = motion.marbles(progress, !self.is_slow_motion);
            let is_true = tilt.outcome == Outcome::Lost || self.counts_win();
            poses.extend(motion.finale(progress).filter(|_| is_true));
            poses
        } else {
            let marbles = self.timeline.start.iter();
            marbles.flat_map(|it| Pose::resting(it.color, Point::center(it.pos))).collect()
        };
        self.style.skin.dress(&mut poses);
        poses
    }

    fn caption(&self, asked: usize) -> Caption {
        let step = self.own(asked);
        let mut sentence = match self.timeline.tilt_into(step) {
            Some(tilt) => narrate(tilt, self.win, self.style.lang),
            None => self.intro.clone(),
        };
        if let Some((_, afterword)) = self.afterword.as_ref().filter(|(from, _)| asked >= *from) {
            sentence = sentence + " " + afterword;
        }
        let marbles = self.timeline.marbles_at(step);
        let ending =
            self.timeline.tilt_into(step).filter(|tilt| tilt.outcome.is_final() && asked == step);
        Caption {
            sentence,
            under_way: ending
                .map(|tilt| way(tilt.direction, self.style.lang) + "…")
                .unwrap_or_default(),
            rows: self.timeline.layout.draw(&marbles),
            moves: self.timeline.tilts[..step].iter().map(|tilt| tilt.direction.letter()).collect(),
            positions: coordinates::positions(&marbles, self.style),
            ..Caption::default()
        }
    }
}

/// Marks keep much the same size on screen, however large or small the cells are.
pub(super) fn zoom(grid: Point) -> f32 {
    let side = grid.x.max(grid.y);
    (side / 14.0).max((side / 9.0).clamp(0.7, 1.0))
}

pub(super) fn trails(tilt: &Tilt, shapes: &mut Vec<Shape>) {
    for slide in tilt.slides.iter().filter(|slide| slide.moved()) {
        let trail = Form::line(&[Point::center(slide.from), Point::center(slide.to)]);
        shapes.push(trail.stroke(slide.color.into(), 0.66).faded(0.18));
    }
}

/// On the side that the board tilts towards. They dim once it is level again.
pub(super) fn chevrons(
    layout: &Layout,
    direction: Direction,
    is_tipped: bool,
    shapes: &mut Vec<Shape>,
) {
    let (size, inset) = (grid_size(layout), wall_inset(layout));
    let (ahead, across) = (Point::unit(direction), Point::unit(direction).turned());
    let middle = size * 0.5;
    // The wall's top swings that way, and they stay on it throughout.
    let swing = if is_tipped { 0.09 } else { 0.0 };
    let wall = middle + ahead * (middle.dot(ahead).abs() - (inset + 1.0) / 2.0 + swing);
    let zoom = zoom(size) * (1.45 - inset * 1.5);
    let mut chevrons = Vec::new();
    for i in [-1.0, 0.0, 1.0] {
        let tip = wall + ahead * (0.125 * zoom) + across * (i * 0.85 * zoom);
        let (back, wing) = (tip - ahead * (0.25 * zoom), across * (0.25 * zoom));
        chevrons.extend([
            Segment::Move(back - wing),
            Segment::Line(tip),
            Segment::Line(back + wing),
        ]);
    }
    let (ink, opacity) = if is_tipped { (Ink::Accent, 1.0) } else { (Ink::White, 0.55) };
    shapes.push(Form::Path(chevrons).stroke(ink, 0.13 * zoom).faded(opacity));
}
