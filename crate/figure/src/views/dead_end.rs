//! Why a board can't be won: the cells that red can reach, and the shortest attempt that loses.

use super::moves::Moves;
use super::view::{Badge, Drawn, Request, Subject, View};
use crate::Beat;
use crate::game::Game;
use crate::options::Options;
use crate::{Figure, Form, Ink, Point, Segment};
use i18n::Lang;
use i18n::say;
use puzzle::job::Job;
use puzzle::rules::{Color, Direction, Outcome, Timeline};
use puzzle::search::Status;
use puzzle::search::reach::explore;
use std::ops::ControlFlow;

pub(super) struct DeadEnd;

impl View for DeadEnd {
    fn draw(&self, request: Request) -> Job<Drawn> {
        Job::new(draw(request))
    }

    fn file_name(&self, _: &Options) -> String {
        "no-win".into()
    }

    fn opening(&self, Subject { figure, lang, .. }: &Subject) -> Option<String> {
        Some(if figure.beats.is_empty() {
            say!(*lang, playerNoWin)
        } else {
            say!(*lang, imageAttempt)
        })
    }

    fn badge(&self, subject: &Subject, _: usize) -> Option<Badge> {
        let Status::Unsolvable(obstacle) = subject.solution.status else { return None };
        Some(Badge { text: obstacle.message(subject.lang), ink: Ink::Bad })
    }

    fn step_heading(&self, step: usize, beat: Beat, lang: Lang) -> (String, Ink) {
        Moves.step_heading(step, beat, lang)
    }
}

async fn draw(request: Request) -> Drawn {
    let style = request.style();
    let Request { board, options, .. } = request;
    let lang = options.lang;
    let layout = board.layout();
    let mut is_reached = vec![false; layout.tiles().len()];
    // A loss that takes the last red in too says more than one in which blue drops alone.
    let mut attempt: Vec<Direction> = Vec::new();
    let mut has_red_dropped = false;
    let is_complete = explore(&board, |visit| {
        let reds = || visit.tilt.slides.iter().filter(|slide| slide.color == Color::Red);
        for slide in reds() {
            let mut cell = slide.from;
            is_reached[layout.index(cell)] = true;
            while cell != slide.to {
                cell = cell.next(visit.tilt.direction);
                is_reached[layout.index(cell)] = true;
            }
        }
        let drops_red = reds().all(|slide| slide.dropped());
        if visit.tilt.outcome == Outcome::Lost
            && (attempt.is_empty() || (drops_red && !has_red_dropped))
        {
            attempt = visit.way_here();
            has_red_dropped = drops_red;
            attempt.push(visit.tilt.direction);
        }
        ControlFlow::Continue(())
    })
    .await;

    let mut game =
        Game { route: options.drawn_route(), ..Game::new(Timeline::new(&board, &attempt), style) };
    // Shading a part of the cells would say that red can't reach the rest.
    if is_complete {
        let mut squares = Vec::new();
        for cell in (0..is_reached.len()).filter(|&cell| is_reached[cell]) {
            let corner = |x, y| Point::center(layout.pos(cell)) + Point::new(x, y) * 0.44;
            squares.push(Segment::Move(corner(-1.0, -1.0)));
            squares.extend(
                [corner(1.0, -1.0), corner(1.0, 1.0), corner(-1.0, 1.0)].map(Segment::Line),
            );
        }
        game.shading = Some(Form::Path(squares).fill(Ink::Red).faded(0.2));
    }
    game.intro = match (is_complete, attempt.is_empty()) {
        (true, true) => say!(lang, deadEndShaded),
        (true, false) => say!(lang, deadEndShadedWithAttempt),
        (false, true) => say!(lang, deadEndTooLarge),
        (false, false) => say!(lang, deadEndAttempt),
    };
    let lead = if is_complete { say!(lang, deadEndShaded) } else { String::new() };
    Ok(Figure { lead, ..game.alone() })
}
