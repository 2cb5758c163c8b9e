//! One sentence for what a tilt did.

use crate::rules::{Color, Direction, Outcome, Problem, Slide, Stop, Tilt};
use i18n::{Lang, say};

/// What a winning tilt amounts to.
#[derive(Clone, Copy)]
pub enum Win {
    Real,
    /// It comes after this many tilts, which is the limit.
    Late(usize),
    /// Only a wrong program says so.
    Believed,
}

impl Win {
    /// What a win in this many tilts is.
    pub fn after(tilts: usize, problem: Problem) -> Self {
        problem.limit().filter(|&limit| tilts > limit).map_or(Self::Real, Self::Late)
    }
}

/// For example "Left: blue stops at the wall, red stops against blue."
pub fn narrate(tilt: &Tilt, win: Win, lang: Lang) -> String {
    let events = match tilt.slides.as_slice() {
        // Only a mistaken program takes a tilt that moves a marble for one that doesn't.
        slides if tilt.outcome == Outcome::Still && slides.iter().any(Slide::moved) => {
            say!(lang, stepSkipped)
        }
        _ if tilt.outcome == Outcome::Still => say!(lang, stepNothing),
        [only] => {
            say!(lang, stepOne, marble = name(only.color, lang), does = last_deed(only, lang))
        }
        [leader, follower] if leader.color != follower.color => {
            let first = name(leader.color, lang);
            let second = name(follower.color, lang);
            let does = first_deed(leader, lang);
            let then = last_deed(follower, lang);
            if leader.stop == follower.stop && leader.moved() == follower.moved() {
                say!(lang, stepTwoAlike, first, does, second, then)
            } else {
                say!(lang, stepTwo, first, does, second, then)
            }
        }
        many => summary(many, lang),
    };
    conclude(tilt, events, win, lang)
}

/// For a tilt that is shown a cell at a time: what happens at the `cell`th.
pub fn narrate_cell(tilt: &Tilt, cell: u8, win: Win, lang: Lang) -> String {
    let length = |slide: &Slide| slide.from.distance(slide.to);
    let rolling: Vec<_> = tilt.slides.iter().filter(|slide| length(slide) >= cell).collect();
    let deed = |slide: &Slide, is_last| match (length(slide) > cell, is_last) {
        (true, true) => say!(lang, stepRolls),
        (true, false) => say!(lang, stepRollsAnd),
        (false, true) => last_deed(slide, lang),
        (false, false) => first_deed(slide, lang),
    };
    let events = match rolling[..] {
        [] => say!(lang, stepNothing),
        [only] => say!(lang, stepOne, marble = name(only.color, lang), does = deed(only, true)),
        [leader, follower] if leader.color != follower.color => {
            let first = name(leader.color, lang);
            let second = name(follower.color, lang);
            let does = deed(leader, false);
            let then = deed(follower, true);
            if deed(leader, true) == then {
                say!(lang, stepTwoAlike, first, does, second, then)
            } else {
                say!(lang, stepTwo, first, does, second, then)
            }
        }
        _ => say!(lang, stepCrowd, count = rolling.len()),
    };
    if rolling.iter().all(|slide| length(slide) == cell) {
        return conclude(tilt, events, win, lang);
    }
    let sentence = say!(lang, stepMoved, way = way(tilt.direction, lang), events);
    let has_dropped = rolling.iter().any(|slide| slide.dropped() && length(slide) == cell);
    if has_dropped { say!(lang, stepNotOver, sentence) } else { sentence }
}

fn conclude(tilt: &Tilt, events: String, win: Win, lang: Lang) -> String {
    let way = way(tilt.direction, lang);
    match (tilt.outcome, win) {
        (Outcome::Won, Win::Real) => say!(lang, stepWon, way, events),
        (Outcome::Won, Win::Believed) => say!(lang, stepWonBelieved, way, events),
        (Outcome::Won, Win::Late(limit)) => say!(lang, stepWonLate, way, events, limit),
        (Outcome::Lost, _) => say!(lang, stepLost, way, events),
        _ => say!(lang, stepMoved, way, events),
    }
}

pub fn name(color: Color, lang: Lang) -> String {
    match color {
        Color::Red => say!(lang, stepRed),
        Color::Blue => say!(lang, stepBlue),
    }
}

/// A Korean verb ends differently when another clause follows it.
fn first_deed(slide: &Slide, lang: Lang) -> String {
    match slide.stop {
        _ if !slide.moved() => say!(lang, stepStaysAnd),
        Stop::Wall => say!(lang, stepWallAnd),
        Stop::Hole => say!(lang, stepHoleAnd),
        Stop::Marble(color) => say!(lang, stepBlockedAnd, other = name(color, lang)),
    }
}

fn last_deed(slide: &Slide, lang: Lang) -> String {
    match slide.stop {
        _ if !slide.moved() => say!(lang, stepStays),
        Stop::Wall => say!(lang, stepWall),
        Stop::Hole => say!(lang, stepHole),
        Stop::Marble(color) => say!(lang, stepBlocked, other = name(color, lang)),
    }
}

fn summary(slides: &[Slide], lang: Lang) -> String {
    let rolled = slides.iter().filter(|slide| slide.moved()).count();
    let mut before = say!(lang, stepCrowd, count = rolled);
    for color in [Color::Red, Color::Blue] {
        let count = slides.iter().filter(|slide| slide.color == color && slide.dropped()).count();
        if count > 0 {
            before = say!(lang, stepCrowdDrops, before, count, marble = name(color, lang));
        }
    }
    before
}

pub fn way(direction: Direction, lang: Lang) -> String {
    match direction {
        Direction::Left => say!(lang, directionLeft),
        Direction::Right => say!(lang, directionRight),
        Direction::Up => say!(lang, directionUp),
        Direction::Down => say!(lang, directionDown),
    }
}
#[cfg(test)]
mod tests {
    use super::*;
    use crate::{parse, tilt};

    fn left(row: &str, tag: &str) -> String {
        let board = parse(&format!("#######\n{row}\n#####O#\n#######")).unwrap().board;
        narrate(
            &tilt(board.layout(), board.marbles(), Direction::Left),
            Win::Real,
            Lang::from_tag(tag).unwrap(),
        )
    }

    #[test]
    fn tells_of_the_leader_first() {
        assert_eq!(left("#.B.R.#", "en"), "Left: blue stops at the wall, red stops against blue.");
        let korean = "왼쪽: 파랑은 벽 앞에서 멈추고, 빨강은 파랑에 막혀 멈춥니다.";
        assert_eq!(left("#.B.R.#", "ko"), korean);
        assert!(left("#ORB..#", "ko").contains("파랑도 구멍에 빠집니다"));
    }

    #[test]
    fn counts_a_crowd_and_names_the_outcome() {
        assert_eq!(left("#RB...#", "en"), "Left: nothing moves.");
        let crowd = "Left: 3 marbles roll, 2 reds drop, 1 blue drops. That loses.";
        assert_eq!(left("#ORRB.#", "en"), crowd);
    }
}
