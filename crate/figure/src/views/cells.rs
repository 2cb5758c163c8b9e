//! The last of `moves`, slowed down so that each step rolls the marbles one cell.

use super::moves::Moves;
use super::view::{Badge, Drawn, Request, Subject, View};
use crate::game::{Game, trails};
use crate::options::Options;
use crate::options::Route;
use crate::sprite::sunken;
use crate::{Beat, Ink};
use crate::{Caption, Figure, Form, Panel, Point, Pose, Relief, Scene, Shape, coordinates};
use i18n::Lang;
use i18n::say;
use puzzle::job::Job;
use puzzle::narration::{Win, narrate_cell, way};
use puzzle::rules::{Board, Direction, Outcome, Slide, Stop, Tilt, Timeline, tilt};

pub(super) struct CellByCell;

impl View for CellByCell {
    fn draw(&self, request: Request) -> Job<Drawn> {
        Job::new(draw(request))
    }

    fn file_name(&self, _: &Options) -> String {
        "cell-by-cell".into()
    }

    fn opening(&self, _: &Subject) -> Option<String> {
        None
    }

    /// A marble stops or drops.
    fn is_eventful(&self, subject: &Subject, step: usize) -> bool {
        subject.figure.panels.iter().any(|panel| panel.scene.has_event(step))
    }

    fn badge(&self, subject: &Subject, step: usize) -> Option<Badge> {
        Moves.badge(subject, step)
    }

    fn step_heading(&self, step: usize, beat: Beat, lang: Lang) -> (String, Ink) {
        (say!(lang, imageStep, step), Moves.step_heading(step, beat, lang).1)
    }
}

async fn draw(request: Request) -> Drawn {
    let style = request.style();
    let (way_here, direction) =
        request.chosen_tilt().unwrap_or_else(|| (Vec::new(), most_eventful(&request.board)));
    let Request { board, options, .. } = request;
    let lang = options.lang;
    let here =
        Timeline::new(&board, &way_here).last_board().ok_or_else(|| say!(lang, errorGameOver))?;
    let whole = tilt(here.layout(), here.marbles(), direction);

    let tilts = (1..=length(&whole)).map(|cell| part(&whole, cell - 1, cell)).collect();
    let timeline = Timeline { layout: here.layout().clone(), start: here.marbles().clone(), tilts };
    let game = Game {
        win: Win::after(way_here.len() + 1, options.problem),
        route: Route::None,
        is_slow_motion: true,
        intro: say!(lang, cellsIntro, way = way(whole.direction, lang)),
        ..Game::new(timeline, style)
    };
    Ok(Figure {
        title: say!(lang, cellsTitle),
        lead: super::lead_after(&way_here, say!(lang, cellsIdea), lang),
        key_step: length(&whole).into(),
        beats: game.beats(),
        compass: coordinates::compass(style),
        panels: vec![Panel::plain(Cells { game, whole })],
        ..Figure::default()
    })
}

/// With no move to show, the tilt that drops the most marbles, and then rolls them farthest, says the most.
pub(super) fn most_eventful(board: &Board) -> Direction {
    let interest = |&direction: &Direction| {
        let tilt = tilt(board.layout(), board.marbles(), direction);
        (tilt.slides.iter().filter(|slide| slide.dropped()).count(), length(&tilt))
    };
    Direction::ALL.into_iter().max_by_key(interest).unwrap_or(Direction::Left)
}

/// How many steps a tilt is shown in.
fn length(tilt: &Tilt) -> u8 {
    tilt.slides.iter().map(|slide| slide.from.distance(slide.to)).fold(1, u8::max)
}

/// The part of a tilt between two distances from its start.
fn part(whole: &Tilt, near: u8, far: u8) -> Tilt {
    let cut = |slide: &Slide| {
        let cells = slide.from.distance(slide.to);
        let after = |rolled: u8| {
            (0..rolled.min(cells)).fold(slide.from, |pos, _| pos.next(whole.direction))
        };
        let stop = if cells > far { Stop::Wall } else { slide.stop };
        (!slide.dropped() || cells > near).then(|| Slide {
            from: after(near),
            to: after(far),
            stop,
            ..*slide
        })
    };
    Tilt {
        direction: whole.direction,
        slides: whole.slides.iter().filter_map(cut).collect(),
        outcome: if far == length(whole) { whole.outcome } else { Outcome::Moved },
    }
}

struct Cells {
    game: Game,
    whole: Tilt,
}

impl Scene for Cells {
    fn size(&self) -> Point {
        self.game.size()
    }

    fn trim(&self) -> f32 {
        self.game.trim()
    }

    fn backdrop(&self) -> Vec<Shape> {
        self.game.backdrop()
    }

    fn reliefs(&self) -> Vec<Relief> {
        self.game.reliefs()
    }

    fn lean(&self, board: usize, time: f32) -> Point {
        self.game.lean(board, time)
    }

    /// A trail from where the tilt began, with a dot on each cell that has been left.
    fn overlay(&self, step: usize, is_settled: bool) -> Vec<Shape> {
        let cell = step.min(self.game.timeline.tilts.len()) as u8;
        let mut shapes = Vec::new();
        trails(&part(&self.whole, 0, cell), &mut shapes);
        let rolled = self.game.timeline.tilts.iter().take(step).flat_map(|tilt| &tilt.slides);
        for slide in rolled.filter(|slide| slide.moved()) {
            let aside = Point::unit(self.whole.direction).turned()
                * (slide.color as u8 as f32 * 0.24 - 0.12);
            shapes.push(
                Form::circle(Point::center(slide.from) + aside, 0.06).fill(slide.color.into()),
            );
        }
        let settled = if is_settled { cell } else { cell.saturating_sub(1) };
        let Game { timeline, style, .. } = &self.game;
        style.skin.low_side(&timeline.layout, self.whole.direction, step > 0, &mut shapes);
        sunken(&part(&self.whole, 0, settled), self.game.counts_win(), &mut shapes);
        shapes
    }

    fn poses(&self, time: f32) -> Vec<Pose> {
        self.game.poses(time)
    }

    fn has_event(&self, step: usize) -> bool {
        let ends_here = |slide: &Slide| usize::from(slide.from.distance(slide.to).max(1)) == step;
        self.whole
            .slides
            .iter()
            .any(|slide| ends_here(slide) && (slide.moved() || length(&self.whole) == 1))
    }

    fn caption(&self, step: usize) -> Caption {
        let step = step.min(length(&self.whole).into());
        let mut caption = self.game.caption(step);
        if step > 0 {
            caption.sentence =
                narrate_cell(&self.whole, step as u8, self.game.win, self.game.style.lang);
        }
        caption
    }
}
