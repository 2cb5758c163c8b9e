//! The mistakes that lie in the tilt itself.

use super::{Mistake, Model};
use crate::rules::{
    Board, Color, Direction, Layout, Marbles, Outcome, Slide, Stop, Tile, Tilt, outcome_of, roll,
    tilt,
};

/// The board as a program with the mistake sees it.
pub(super) struct WrongRules<'a> {
    mistake: Mistake,
    is_other_form: bool,
    real: &'a Layout,
    pub(super) layout: Layout,
}

impl<'a> WrongRules<'a> {
    pub(super) fn new(board: &'a Board, Model { mistake, style, .. }: Model) -> Self {
        let mut layout = board.layout().clone();
        match mistake {
            Mistake::GhostWalls => {
                board.marbles().iter().for_each(|marble| layout.set(marble.pos, Tile::Wall))
            }
            Mistake::RestOnHole => {
                board.layout().holes().for_each(|hole| layout.set(hole, Tile::Floor))
            }
            _ => {}
        }
        Self { mistake, is_other_form: style.is_other_form, real: board.layout(), layout }
    }

    pub(super) fn tilt(&self, marbles: &Marbles, direction: Direction) -> Tilt {
        // The leader comes first.
        let mut slides = tilt(&self.layout, marbles, direction).slides;
        let alone = |slide: &Slide| roll(&self.layout, slide.marble(), direction, &[]);
        match (self.mistake, slides.as_mut_slice()) {
            (Mistake::RedFirst, [blue, red]) if red.color == Color::Red => {
                *red = roll(&self.layout, red.marble(), direction, &[blue.not_yet_moved()]);
            }
            (Mistake::SameCell, [_, follower]) => *follower = alone(follower),
            (Mistake::WrongStepBack, [leader, follower])
                if matches!(follower.stop, Stop::Marble(_)) =>
            {
                (leader.to, follower.to) = (follower.to, leader.to);
                (leader.stop, follower.stop) = (Stop::Marble(follower.color), Stop::Wall);
            }
            // The leader's letter is written over the hole, so the follower stops short of it.
            (Mistake::ErasedHole, [leader, follower]) if leader.dropped() => {
                *follower = roll(
                    &self.layout,
                    follower.marble(),
                    direction,
                    &[Slide { stop: Stop::Wall, ..*leader }],
                );
            }
            // The other form looks for the hole before it parts two marbles that ended on one cell.
            (Mistake::RestOnHole, slides) if self.is_other_form => {
                for slide in slides {
                    let end = alone(slide).to;
                    if self.real.tile(end) == Tile::Hole {
                        (slide.to, slide.stop) = (end, Stop::Hole);
                    }
                }
            }
            (Mistake::RestOnHole, slides) => {
                for slide in
                    slides.iter_mut().filter(|slide| self.real.tile(slide.to) == Tile::Hole)
                {
                    slide.stop = Stop::Hole;
                }
            }
            _ => {}
        }
        Tilt { direction, outcome: self.outcome_of(&slides), slides }
    }

    fn outcome_of(&self, slides: &[Slide]) -> Outcome {
        let first_to_drop = slides.iter().find(|slide| slide.dropped()).map(|slide| slide.color);
        match (self.mistake, outcome_of(slides)) {
            // Red is checked first. In the other form the tilt is cut short at the first drop.
            (Mistake::EarlyWin, _) if first_to_drop == Some(Color::Red) => Outcome::Won,
            (Mistake::EarlyWin, _) if slides.iter().all(Slide::dropped) && !self.is_other_form => {
                Outcome::Won
            }
            (Mistake::SkipStillRed, Outcome::Moved)
                if !slides.iter().any(|it| it.color == Color::Red && it.moved()) =>
            {
                Outcome::Still
            }
            (Mistake::NotRestored, _) if slides.iter().all(|slide| slide.color == Color::Red) => {
                Outcome::Lost
            }
            (Mistake::ContinueAfterBlue, Outcome::Lost) if !slides.iter().all(Slide::dropped) => {
                Outcome::Moved
            }
            (_, outcome) => outcome,
        }
    }
}
