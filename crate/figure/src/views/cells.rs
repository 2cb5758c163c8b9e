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
use puzzle::rules::{Direction, Outcome, Slide, Stop, Tilt, Timeline, spell, tilt};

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

    fn badge(&self, subject: &Subject, step: usize) -> Option<Badge> {
        Moves.badge(subject, step)
    }

    fn step_heading(&self, step: usize, beat: Beat, lang: Lang) -> (String, Ink) {
        (say!(lang, imageStep, step), Moves.step_heading(step, beat, lang).1)
    }
}

async fn draw(request: Request) -> Drawn {
    let style = request.style();
    let Request { board, options, .. } = request;
    let problem = options.problem;
    let lang = options.lang;
    let moves = options.moves();
    let played = Timeline::new(&board, moves);
    let before = played.tilts.len().saturating_sub(1);
    let whole = played.tilts.last().cloned().unwrap_or_else(|| {
        // With no move to show, the one that comes closest to winning says the most.
        let tilts =
            Direction::ALL.map(|direction| tilt(board.layout(), board.marbles(), direction));
        let interest = |tilt: &&Tilt| {
            (tilt.slides.iter().filter(|slide| slide.dropped()).count(), length(tilt))
        };
        tilts.iter().max_by_key(interest).unwrap_or(&tilts[0]).clone()
    });

    let tilts = (1..=length(&whole)).map(|cell| part(&whole, cell - 1, cell)).collect();
    let timeline = Timeline { start: played.marbles_at(before), tilts, ..played };
    let game = Game {
        win: Win::after(before + 1, problem),
        route: Route::None,
        is_slow_motion: true,
        intro: say!(lang, cellsIntro, way = way(whole.direction, lang)),
        ..Game::new(timeline, style)
    };
    let idea = say!(lang, cellsIdea);
    Ok(Figure {
        title: say!(lang, cellsTitle),
        lead: if before == 0 {
            idea
        } else {
            say!(lang, slowLater, moves = spell(&moves[..before]), idea)
        },
        beats: game.beats(),
        compass: coordinates::compass(style),
        panels: vec![Panel::plain(Cells { game, whole })],
        ..Figure::default()
    })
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

    fn caption(&self, step: usize) -> Caption {
        let mut caption = self.game.caption(step);
        if step > 0 {
            caption.sentence =
                narrate_cell(&self.whole, step as u8, self.game.win, self.game.style.lang);
        }
        caption
    }
}
