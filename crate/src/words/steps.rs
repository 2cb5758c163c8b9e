//! One sentence for what a tilt did.

use super::{Lang, say};
use crate::rules::{Color, Direction, Outcome, Slide, Stop, Tilt};

/// What a winning tilt amounts to.
#[derive(Clone, Copy)]
pub(crate) enum Win {
    Real,
    /// It comes after this many tilts, which is the limit.
    Late(usize),
    /// Only a wrong program says so.
    #[cfg(feature = "teach")]
    Believed,
}

/// For example "Left: blue stops at the wall, red stops against blue."
pub(crate) fn narrate(tilt: &Tilt, win: Win, lang: Lang) -> String {
    let events = match tilt.slides.as_slice() {
        _ if tilt.outcome == Outcome::Still => say!(lang, stepNothing),
        [only] => {
            say!(lang, stepOne, marble = name(only.color, lang), does = last_deed(only, lang))
        }
        [leader, follower] if leader.color != follower.color => {
            let (first, second) = (name(leader.color, lang), name(follower.color, lang));
            let (does, then) = (first_deed(leader, lang), last_deed(follower, lang));
            if leader.stop == follower.stop && leader.moved() == follower.moved() {
                say!(lang, stepTwoAlike, first, does, second, then)
            } else {
                say!(lang, stepTwo, first, does, second, then)
            }
        }
        many => summary(many, lang),
    };
    let way = way(tilt.direction, lang);
    match (tilt.outcome, win) {
        (Outcome::Won, Win::Real) => say!(lang, stepWon, way, events),
        #[cfg(feature = "teach")]
        (Outcome::Won, Win::Believed) => say!(lang, stepWonBelieved, way, events),
        (Outcome::Won, Win::Late(limit)) => say!(lang, stepWonLate, way, events, limit),
        (Outcome::Lost, _) => say!(lang, stepLost, way, events),
        _ => say!(lang, stepMoved, way, events),
    }
}

fn name(color: Color, lang: Lang) -> String {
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

pub(super) fn way(direction: Direction, lang: Lang) -> String {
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
