//! The boards to try, in named groups. The judge could set every one of them.

pub(crate) mod fixed;
pub mod random;
pub mod selection;
pub mod variations;

use super::Case;
use puzzle::job::pause;
use puzzle::rules::{Direction, Marbles, Slide, Stop, Timeline, tilt};
use puzzle::text::encode;
use random::RandomBoards;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    BlueFollowsRed,
    Collisions,
    NearLimit,
    NoWin,
    Narrow,
    Large,
    Random,
}

/// How many boards to make, beside the fixed ones.
#[derive(Clone, Copy)]
pub struct Plan {
    pub per_group: usize,
    pub random: usize,
    pub seed: u64,
}

impl Default for Plan {
    fn default() -> Self {
        Self { per_group: 300, random: 300, seed: 1 }
    }
}

impl Group {
    pub const ALL: [Self; 7] = [
        Self::BlueFollowsRed,
        Self::Collisions,
        Self::NearLimit,
        Self::NoWin,
        Self::Narrow,
        Self::Large,
        Self::Random,
    ];

    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }

    pub(super) fn admits(self, case: &Case) -> bool {
        let layout = case.board.layout();
        let shorter_side = layout.rows().min(layout.cols());
        let win = || Timeline::new(&case.board, case.win.as_deref().unwrap_or_default());
        let both_can_drop = |marbles: Marbles| {
            let both_drop = |way| tilt(layout, &marbles, way).slides.iter().all(Slide::dropped);
            Direction::ALL.into_iter().any(both_drop)
        };
        let collides = |slide: &Slide| slide.moved() && matches!(slide.stop, Stop::Marble(_));
        match self {
            Self::BlueFollowsRed => {
                let win = win();
                (0..win.tilts.len().max(1)).map(|step| win.marbles_at(step)).any(both_can_drop)
            }
            Self::Collisions => win().tilts.iter().any(|tilt| tilt.slides.iter().any(collides)),
            Self::NearLimit => matches!(case.shortest(), Some(9..=12)),
            Self::NoWin => case.win.is_none(),
            Self::Narrow => shorter_side <= 4,
            Self::Large => shorter_side >= 9,
            Self::Random => true,
        }
    }

    /// A board that may belong to the group. `last` is the previous one, and `made` counts those kept.
    fn draw(self, random_boards: &mut RandomBoards, last: Option<&Case>, made: usize) -> Case {
        /// How many boards near the limit descend from one random board.
        const GENERATIONS: usize = 6;
        const CLIMBING_STEPS: usize = 60;
        // Wins of 9 to 12 tilts take turns.
        let tilts = 9 + made % 4;
        match (self, last) {
            (Self::BlueFollowsRed | Self::Collisions, _) if made.is_multiple_of(2) => {
                random_boards.case(3..=6, 4..=7)
            }
            // Few random boards are this long, so each is bred from the last, for a while.
            (Self::NearLimit, Some(last)) if !made.is_multiple_of(GENERATIONS) => {
                random_boards.climb(last.clone(), tilts, CLIMBING_STEPS)
            }
            (Self::NearLimit, _) => {
                let start = random_boards.long_case(6..=10, 6..=10);
                random_boards.climb(start, tilts, CLIMBING_STEPS)
            }
            (Self::Narrow, _) => random_boards.case(3..=4, 4..=10),
            (Self::Large, _) => random_boards.long_case(9..=10, 9..=10),
            (Self::Random, _) => random_boards.long_case(4..=10, 5..=10),
            _ => random_boards.case(4..=10, 4..=10),
        }
    }
}

/// A board with no new offspring in this many tries has none.
const MOST_TRIES_FROM_ONE: usize = 500;

/// The core and the other fixed boards, then one from each group in turn, so that any first part is a fair sample.
pub async fn planned(plan: Plan) -> Vec<Case> {
    let mut known = HashSet::new();
    let mut is_new = |case: &Case| known.insert(encode(&case.board));
    let mut cases: Vec<_> = fixed::boards().map(Case::new).filter(&mut is_new).collect();
    for case in &mut cases {
        let mut by_rarity = [Group::NearLimit].into_iter().chain(Group::ALL);
        case.group = by_rarity.find(|group| group.admits(case));
    }

    let mut random_boards = RandomBoards::new(plan.seed);
    let mut last: [Option<Case>; Group::ALL.len()] = Default::default();
    for made in 0..plan.per_group.max(plan.random) {
        for (group, last) in Group::ALL.into_iter().zip(&mut last) {
            let wanted = if group == Group::Random { plan.random } else { plan.per_group };
            if made >= wanted {
                continue;
            }
            let mut tries = 0;
            let case = loop {
                pause().await;
                tries += 1;
                // A cramped board may have no offspring that is new.
                let parent = if tries <= MOST_TRIES_FROM_ONE { last.as_ref() } else { None };
                let case = group.draw(&mut random_boards, parent, made);
                if group.admits(&case) && is_new(&case) {
                    break Case { group: Some(group), ..case };
                }
            };
            cases.push(last.insert(case).clone());
        }
    }
    cases
}

/// Random boards beyond this many are made as they are needed.
pub(crate) const BATCH: usize = 2000;

pub(crate) fn further_random(count: usize, seed: u64) -> impl Iterator<Item = Vec<Case>> {
    let mut random_boards = RandomBoards::new(!seed);
    (BATCH..count).step_by(BATCH).map(move |made| {
        let scored = |_| Case {
            group: Some(Group::Random),
            ..Group::Random.draw(&mut random_boards, None, 0)
        };
        (made..count.min(made + BATCH)).map(scored).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use puzzle::job::Job;

    #[test]
    fn breeding_gets_past_a_board_with_no_new_offspring() {
        for seed in [1070, 1152, 1247, 200_122] {
            let mut job = Job::new(planned(Plan { per_group: 40, random: 40, seed }));
            assert!((0..20_000).any(|_| job.run().is_some()), "{seed}");
        }
    }

    #[test]
    fn the_boards_are_many_legal_and_as_their_groups_say() {
        let cases = Job::new(planned(Plan::default())).finish();
        assert!(cases.len() > 2000 && cases.iter().all(|case| case.board.fits_judge()));
        let lengths = |group| -> Vec<_> {
            let members = cases.iter().filter(|case| case.group == Some(group));
            members.map(|case| puzzle::solve_plainly(&case.board).map(|win| win.len())).collect()
        };
        assert!(Group::ALL.into_iter().all(|group| lengths(group).len() >= 300));
        assert!(lengths(Group::NoWin).iter().all(Option::is_none));
        let near_limit = lengths(Group::NearLimit);
        let counts = [9, 10, 11, 12].map(|n| near_limit.iter().filter(|&&l| l == Some(n)).count());
        assert!(counts.iter().all(|&count| count >= 40), "{counts:?}");
        assert_eq!(counts.iter().sum::<usize>(), near_limit.len());
    }
}
