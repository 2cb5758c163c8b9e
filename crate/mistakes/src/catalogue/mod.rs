//! One file for each mistake.

mod continue_after_blue;
mod count_less_one;
mod early_win;
mod eleventh_tilt;
mod erased_hole;
mod first_win;
mod ghost_walls;
mod never_unmarked;
mod nine_tilts;
mod not_restored;
mod red_first;
mod red_only_visited;
mod rest_on_hole;
mod same_cell;
mod separate_visited;
mod silent_no_win;
mod skip_still_red;
mod stop_on_blue;
mod wrong_step_back;

/// In the order in which they are listed.
pub static CATALOGUE: &[crate::Mistake] = &[
    early_win::MISTAKE,
    red_first::MISTAKE,
    same_cell::MISTAKE,
    wrong_step_back::MISTAKE,
    rest_on_hole::MISTAKE,
    ghost_walls::MISTAKE,
    eleventh_tilt::MISTAKE,
    nine_tilts::MISTAKE,
    stop_on_blue::MISTAKE,
    continue_after_blue::MISTAKE,
    red_only_visited::MISTAKE,
    separate_visited::MISTAKE,
    skip_still_red::MISTAKE,
    silent_no_win::MISTAKE,
    count_less_one::MISTAKE,
    never_unmarked::MISTAKE,
    first_win::MISTAKE,
    not_restored::MISTAKE,
    erased_hole::MISTAKE,
];

/// What the records are written with.
mod prelude {
    pub(super) use crate::program::*;
    pub(super) use crate::rules::Rolling;
    pub(super) use crate::{Extent, Mistake, MistakeGroup, Needs, SampleCode};
    pub(super) use i18n::say;
    pub(super) use puzzle::rules::{
        Board, Color, Direction, Layout, Outcome, Problem, Slide, Stop, Tile, outcome_of, spell,
    };
}
