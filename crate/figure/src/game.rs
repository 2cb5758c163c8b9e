//! A timeline as a scene: the board, the marks on it and the marbles.

use super::backdrop::{grid_size, zoom};
use super::motion::{Motion, ease};
use super::options::Route;
use super::sprite::sunken;
use super::{
    Beat, Caption, Figure, Form, Panel, Point, Pose, Relief, Scene, Shape, Style, coordinates,
    route, step_at,
};
use puzzle::narration::{Win, narrate, way};
use puzzle::rules::{Outcome, Tilt, Timeline};

pub(super) struct Game {
    pub(super) timeline: Timeline,
    pub(super) style: Style,
    /// How its last tilt is told, if that wins.
    pub(super) win: Win,
    pub(super) route: Route,
    /// Whether its steps are parts of one tilt, so that the board stays tipped.
    pub(super) is_slow_motion: bool,
    /// Whether each step moves one marble, which is its first slide, so that the others aren't told of.
    pub(super) tells_only_first: bool,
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
            tells_only_first: false,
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
        let step = self.own(asked);
        let layout = &self.timeline.layout;
        let is_settled = is_settled || asked > step;
        let mut shapes = Vec::new();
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
        route::draw(&self.timeline, drawn, step.min(drawn), zoom(self.size()), &mut shapes);
        if is_settled && let Some(tilt) = tilt {
            sunken(tilt, self.counts_win(), &mut shapes);
        }
        shapes
    }

    fn poses(&self, time: f32) -> Vec<Pose> {
        let mut poses = if let Some((tilt, motion, progress)) = self.motion(time) {
            let mut poses = motion.marbles(progress, !self.is_slow_motion);
            let is_true = tilt.outcome == Outcome::Lost || self.counts_win();
            if is_true {
                poses.extend(motion.finale(progress));
            }
            poses
        } else {
            let marbles = self.timeline.start.iter();
            marbles
                .flat_map(|marble| Pose::resting(marble.color, Point::center(marble.pos)))
                .collect()
        };
        self.style.skin.dress(&mut poses);
        poses
    }

    fn caption(&self, asked: usize) -> Caption {
        let step = self.own(asked);
        let mut sentence = match self.timeline.tilt_into(step) {
            Some(tilt) if self.tells_only_first => {
                let turn = Tilt { slides: tilt.slides[..1].into(), ..*tilt };
                narrate(&turn, self.win, self.style.lang)
            }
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

pub(super) fn trails(tilt: &Tilt, shapes: &mut Vec<Shape>) {
    for slide in tilt.slides.iter().filter(|slide| slide.moved()) {
        let trail = Form::line(&[Point::center(slide.from), Point::center(slide.to)]);
        shapes.push(trail.stroke(slide.color.into(), 0.66).faded(0.18));
    }
}
