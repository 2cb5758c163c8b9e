//! One tilt as most solutions work it out: each marble rolls alone and counts its cells, and if the
//! two end on one cell, the one that went farther steps back.

use super::view::{Drawn, Request};
use crate::game::{Game, trails};
use crate::motion::ease;
use crate::options::Route;
use crate::sprite::sunken;
use crate::{
    Caption, Figure, Form, Ink, Panel, Point, Pose, Relief, Scene, Shape, Sprite, coordinates,
};
use i18n::{Lang, say};
use puzzle::narration::{Win, name};
use puzzle::rules::{Board, Color, Direction, Outcome, Slide, Tilt, Timeline, roll, tilt};

/// The step at which both have rolled.
const BOTH_ROLLED: usize = 2;
/// How far each is set aside while they share a cell, so that both can be seen.
const ASIDE: f32 = 0.17;
/// The distance between their centres at which they start to overlap.
const TOUCHING: f32 = 0.8;

/// Red's roll and blue's, each as if the other weren't there.
fn rolls_alone(board: &Board, direction: Direction) -> [Slide; 2] {
    let mut marbles = [board.marbles()[0], board.marbles()[1]];
    if marbles[0].color == Color::Blue {
        marbles.reverse();
    }
    marbles.map(|marble| roll(board.layout(), marble, direction, &[]))
}

/// `board` has one red and one blue.
pub(super) fn overlaps(board: &Board, direction: Direction) -> bool {
    let [red, blue] = rolls_alone(board, direction);
    red.to == blue.to && !red.dropped()
}

/// `here` has one red and one blue, and is the state after `way`.
pub(super) fn draw(
    request: &Request,
    way: &[Direction],
    here: &Board,
    direction: Direction,
) -> Drawn {
    let style = request.style();
    let lang = style.lang;
    let rolls = rolls_alone(here, direction);
    let [red, blue] = rolls;
    let whole = tilt(here.layout(), here.marbles(), direction);
    let at_rest = |slide: Slide| Slide { from: slide.to, ..slide }.not_yet_moved();
    let part = |slides| Tilt { direction, slides, outcome: Outcome::Moved };

    let mut tilts = vec![
        part(vec![red, blue.not_yet_moved()]),
        part(if red.dropped() { vec![blue] } else { vec![at_rest(red), blue] }),
    ];
    let mut sentences = vec![
        say!(lang, cellsIntro, way = puzzle::narration::way(direction, lang)),
        tell_roll(red, lang),
        tell_roll(blue, lang),
    ];
    let win = Win::after(way.len() + 1, request.options.problem);
    let is_overlap = overlaps(here, direction);
    let ending = match (whole.outcome, win) {
        _ if is_overlap => say!(lang, stepBackOverlap),
        (Outcome::Lost, _) => say!(lang, stepBackLost),
        (Outcome::Won, Win::Late(limit)) => say!(lang, stepBackLate, limit),
        (Outcome::Won, _) => say!(lang, stepBackWon),
        _ => say!(lang, stepBackApart),
    };
    sentences[BOTH_ROLLED] += &format!(" {ending}");
    if is_overlap {
        let [nearer, farther] = if length(red) < length(blue) { [red, blue] } else { [blue, red] };
        let back = direction.opposite();
        let retreat = Slide { to: farther.to.next(back), ..at_rest(farther) };
        tilts.push(Tilt { direction: back, ..part(vec![at_rest(nearer), retreat]) });
        let marble = name(farther.color, lang);
        sentences.push(say!(
            lang,
            stepBackFarther,
            marble,
            more = length(farther),
            less = length(nearer)
        ));
    }

    let timeline = Timeline { layout: here.layout().clone(), start: here.marbles().clone(), tilts };
    let game = Game { win, route: Route::None, is_slow_motion: true, ..Game::new(timeline, style) };
    let mut beats = game.beats();
    for beat in &mut beats {
        beat.direction = Some(direction);
        // The counts take a moment to read.
        beat.seconds *= 1.8;
    }
    if let Some(last) = beats.last_mut() {
        last.outcome = Some(whole.outcome);
    }
    Ok(Figure {
        title: say!(lang, stepBackTitle),
        lead: super::lead_after(way, say!(lang, stepBackIdea), lang),
        key_step: beats.len(),
        beats,
        compass: coordinates::compass(style),
        panels: vec![Panel::plain(StepBack { game, rolls, whole, sentences })],
        ..Figure::default()
    })
}

fn length(slide: Slide) -> u8 {
    slide.from.distance(slide.to)
}

fn tell_roll(slide: Slide, lang: Lang) -> String {
    let marble = name(slide.color, lang);
    let count = length(slide);
    match count {
        _ if slide.dropped() => say!(lang, stepBackDrops, marble, count),
        0 => say!(lang, stepBackStays, marble),
        _ => say!(lang, stepBackRolls, marble, count),
    }
}

struct StepBack {
    game: Game,
    rolls: [Slide; 2],
    /// The tilt as the rules have it.
    whole: Tilt,
    sentences: Vec<String>,
}

impl StepBack {
    /// Red keeps to one side of the row, and blue to the other.
    fn side_of(&self, color: Color) -> Point {
        let is_across = Point::unit(self.whole.direction).y == 0.0;
        let side = if is_across { Point::new(0.0, 1.0) } else { Point::new(1.0, 0.0) };
        side * if color == Color::Red { -1.0 } else { 1.0 }
    }

    /// A number on the edge of each cell that the marble enters.
    fn count_cells(&self, slide: Slide, shapes: &mut Vec<Shape>) {
        let mut cell = slide.from;
        for count in 1..=length(slide) {
            cell = cell.next(self.whole.direction);
            let is_total = count == length(slide);
            let radius = if is_total { 0.23 } else { 0.17 };
            let center = Point::center(cell) + self.side_of(slide.color) * (0.38 + radius);
            shapes.push(Form::circle(center, radius + 0.025).fill(Ink::White));
            shapes.push(Form::circle(center, radius).fill(slide.color.into()));
            shapes.push(Form::label(center, radius * 1.45, count.to_string()).fill(Ink::White));
        }
    }
}

impl Scene for StepBack {
    fn size(&self) -> Point {
        self.game.size()
    }

    fn trim(&self) -> f32 {
        // The counts lie over the outer wall.
        self.game.trim().min(0.1)
    }

    fn backdrop(&self) -> Vec<Shape> {
        self.game.backdrop()
    }

    fn reliefs(&self) -> Vec<Relief> {
        self.game.reliefs()
    }

    /// It stays tipped one way, even while a marble steps back.
    fn lean(&self, board: usize, time: f32) -> Point {
        self.game.lean(board, time.min(1.0))
    }

    fn overlay(&self, step: usize, is_settled: bool) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let Game { timeline, style, .. } = &self.game;
        style.skin.low_side(&timeline.layout, self.whole.direction, step > 0, &mut shapes);
        let rolled = if is_settled { step } else { step.saturating_sub(1) };
        let slides = self.rolls[..rolled.min(BOTH_ROLLED)].to_vec();
        let outcome = if rolled < BOTH_ROLLED { Outcome::Moved } else { self.whole.outcome };
        let so_far = Tilt { direction: self.whole.direction, slides, outcome };
        trails(&so_far, &mut shapes);
        sunken(&so_far, self.game.counts_win(), &mut shapes);
        for &slide in &so_far.slides {
            self.count_cells(slide, &mut shapes);
        }
        shapes
    }

    fn poses(&self, time: f32) -> Vec<Pose> {
        let mut poses = self.game.poses(time);
        let center_of = |color| {
            poses.iter().find(|pose| pose.sprite == Sprite::Ball(color)).map(|pose| pose.center)
        };
        let (Some(red), Some(blue)) = (center_of(Color::Red), center_of(Color::Blue)) else {
            return poses;
        };
        let closeness = ease(1.0 - red.distance(blue) / TOUCHING);
        for pose in &mut poses {
            if let Sprite::Ball(color) | Sprite::Face(color) | Sprite::Letter(color) = pose.sprite {
                let ahead = Point::unit(self.whole.direction)
                    * if color == Color::Red { -1.0 } else { 1.0 };
                pose.center =
                    pose.center + (self.side_of(color) * 0.4 + ahead) * (ASIDE * closeness);
            }
        }
        poses
    }

    fn caption(&self, step: usize) -> Caption {
        let sentence = capitalised(&self.sentences[step.min(self.sentences.len() - 1)]);
        Caption { sentence, moves: String::new(), ..self.game.caption(step) }
    }
}

/// A marble's name starts some sentences, and is in the middle of others.
fn capitalised(sentence: &str) -> String {
    let mut sentence = sentence.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}
