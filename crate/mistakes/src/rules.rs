//! The tilt as a wrong program makes it.

use crate::program::Program;
use puzzle::rules::{Board, Direction, Layout, Marbles, Slide, Tilt, roll, tilt};

pub(crate) struct WrongRules<'a> {
    program: Program,
    real: &'a Layout,
    pub(crate) layout: Layout,
}

impl<'a> WrongRules<'a> {
    pub(crate) fn new(board: &'a Board, program: Program) -> Self {
        Self { program, real: board.layout(), layout: (program.layout)(board) }
    }

    pub(crate) fn tilt(&self, marbles: &Marbles, direction: Direction) -> Tilt {
        let mut slides = tilt(&self.layout, marbles, direction).slides;
        (self.program.roll)(
            Rolling { real: self.real, layout: &self.layout, direction },
            &mut slides,
        );
        Tilt { direction, outcome: (self.program.outcome)(&slides), slides }
    }
}

/// A tilt that is being worked out.
#[derive(Clone, Copy)]
pub(crate) struct Rolling<'a> {
    pub(crate) real: &'a Layout,
    layout: &'a Layout,
    direction: Direction,
}

impl Rolling<'_> {
    /// Rolls a slide's marble from its start again, with only `others` in its way.
    pub(crate) fn again(self, slide: &Slide, others: &[Slide]) -> Slide {
        roll(self.layout, slide.marble(), self.direction, others)
    }
}
