//! A sequence of tilts.

use super::view::{Badge, Drawn, Request, Subject, View};
use crate::game::Game;
use crate::options::Options;
use crate::{Beat, Ink};
use i18n::{Lang, say};
use puzzle::job::Job;
use puzzle::narration::{Win, way};
use puzzle::rules::{Color, Outcome, Timeline};

pub struct Moves;

impl View for Moves {
    fn draw(&self, request: Request) -> Job<Drawn> {
        Job::new(async { draw(request) })
    }

    fn file_name(&self, _: &Options) -> String {
        "moves".into()
    }

    fn can_hide_answer(&self) -> bool {
        true
    }

    fn opening(&self, subject: &Subject) -> Option<String> {
        subject.board.has_hole().then(|| say!(subject.lang, playerIntro))
    }

    fn is_eventful(&self, subject: &Subject, step: usize) -> bool {
        subject.has_company || subject.figure.beats[step - 1].outcome != Some(Outcome::Still)
    }

    fn badge(&self, subject: &Subject, step: usize) -> Option<Badge> {
        let lang = subject.lang;
        let last = subject.figure.beats.len();
        let (text, ink) = if step < last {
            (say!(lang, imageUnderWay, step, last), Ink::Route)
        } else {
            verdict(subject)?
        };
        Some(Badge { text, ink })
    }

    fn step_heading(&self, step: usize, beat: Beat, lang: Lang) -> (String, Ink) {
        let way = beat.direction.map(|direction| way(direction, lang)).unwrap_or_default();
        (
            format!("{step} · {way}"),
            if beat.outcome == Some(Outcome::Lost) { Ink::Bad } else { Ink::Text },
        )
    }
}

/// It needs no search, so there is nothing to wait for.
pub fn draw(request: Request) -> Drawn {
    let style = request.style();
    let Request { board, options, .. } = request;
    let problem = options.problem;
    let moves = options.moves();
    let timeline = Timeline::new(&board, moves);
    let win = Win::after(timeline.tilts.len(), problem);
    Ok(Game { win, route: options.drawn_route(), ..Game::new(timeline, style) }.alone())
}

fn verdict(subject: &Subject) -> Option<(String, Ink)> {
    let lang = subject.lang;
    let outcome = subject.figure.beats.last()?.outcome?;
    let count = Timeline::new(&subject.board, &subject.moves).tilts.len().max(1);
    let rows = subject.figure.panels[0].scene.caption(subject.figure.beats.len()).rows;
    let is_red_left = rows.iter().any(|row| row.contains(char::from(Color::Red.letter())));
    Some(match (outcome, Win::after(count, subject.problem)) {
        (Outcome::Won, Win::Late(limit)) => (say!(lang, imageLate, count, limit), Ink::Warn),
        (Outcome::Won, _) => (say!(lang, imageWon, count), Ink::Good),
        (Outcome::Lost, _) if is_red_left => (say!(lang, imageLost), Ink::Bad),
        (Outcome::Lost, _) => (say!(lang, imageLostToo), Ink::Bad),
        _ => (say!(lang, imageUnfinished, count), Ink::Route),
    })
}
