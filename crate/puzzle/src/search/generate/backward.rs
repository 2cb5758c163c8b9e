//! One breadth-first search backwards from the win, which scores every start on a terrain at once.

use super::bit_backward;
use super::terrain::{Start, Terrain};

#[derive(Default)]
pub(super) struct BackwardSearch {
    /// Every start that can be won, the shortest wins first.
    starts: Vec<Start>,
    /// `starts[ends[n - 1]..ends[n]]` take exactly `n` tilts.
    ends: Vec<usize>,
    seen: Vec<bool>,
    cells: usize,
}

impl BackwardSearch {
    /// The most tilts that any start needs.
    pub(super) fn longest(&self) -> usize {
        self.ends.len() - 1
    }

    /// The starts that need exactly this many tilts, from 1 to the longest.
    pub(super) fn needing(&self, tilts: usize) -> &[Start] {
        &self.starts[self.ends[tilts - 1]..self.ends[tilts]]
    }

    /// Just the length of the longest win, by the quickest way.
    pub(super) fn score(&mut self, terrain: &Terrain) -> usize {
        bit_backward::longest(terrain).unwrap_or_else(|| self.run(terrain))
    }

    pub(super) fn run(&mut self, terrain: &Terrain) -> usize {
        self.cells = terrain.is_floor.len();
        self.seen.clear();
        self.seen.resize(self.cells * self.cells, false);
        self.starts.clear();
        self.ends.clear();
        self.ends.push(0);

        self.add_wins(terrain);
        let mut done = 0;
        while done < self.starts.len() {
            let end = self.starts.len();
            self.ends.push(end);
            for i in done..end {
                let [red, blue] = self.starts[i].map(usize::from);
                for ahead in terrain.strides() {
                    self.add_origins(terrain, red, blue, ahead);
                }
            }
            done = end;
        }
        self.longest()
    }

    /// Red has a clear run at the hole, and blue hasn't.
    fn add_wins(&mut self, terrain: &Terrain) {
        for ahead in terrain.strides() {
            let runway = || run_up(terrain, terrain.hole.wrapping_add_signed(-ahead), ahead);
            let is_off_runway =
                |&blue: &usize| terrain.is_floor[blue] && runway().all(|cell| cell != blue);
            for blue in (0..self.cells).filter(is_off_runway) {
                runway().for_each(|red| self.add(red, blue));
            }
        }
    }

    /// Every position that a tilt towards `ahead` turns into this one.
    #[inline]
    fn add_origins(&mut self, terrain: &Terrain, red: usize, blue: usize, ahead: isize) {
        let next = |cell: usize| cell.wrapping_add_signed(ahead);
        let at_wall = |cell| !terrain.is_floor[next(cell)] && next(cell) != terrain.hole;
        let behind = |cell: usize| run_up(terrain, cell.wrapping_add_signed(-ahead), ahead);
        match (at_wall(red), at_wall(blue)) {
            (true, true) => {
                for red in run_up(terrain, red, ahead) {
                    run_up(terrain, blue, ahead).for_each(|blue| self.add(red, blue));
                }
            }
            (true, false) if next(blue) == red => {
                for red in run_up(terrain, red, ahead) {
                    behind(red).for_each(|blue| self.add(red, blue));
                }
            }
            (false, true) if next(red) == blue => {
                for blue in run_up(terrain, blue, ahead) {
                    behind(blue).for_each(|red| self.add(red, blue));
                }
            }
            _ => {}
        }
    }

    #[inline]
    fn add(&mut self, red: usize, blue: usize) {
        let seen = &mut self.seen[red * self.cells + blue];
        if !*seen {
            *seen = true;
            self.starts.push([red as u16, blue as u16]);
        }
    }
}

/// `cell` and the unbroken floor behind it: where a marble that rolls to `cell` may come from.
#[inline]
fn run_up(terrain: &Terrain, mut cell: usize, ahead: isize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let here = terrain.is_floor[cell].then_some(cell)?;
        cell = cell.wrapping_add_signed(-ahead);
        Some(here)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve_plainly;

    proptest::proptest! {
        #![proptest_config(crate::arbitrary::cases(120))]
        #[test]
        fn it_scores_every_start_as_the_plain_search_does(terrain in super::super::terrain::arbitrary(7)) {
            let mut backward = BackwardSearch::default();
            let longest = backward.run(&terrain);
            let floor = || (0..).zip(&terrain.is_floor).filter(|&(_, &is_floor)| is_floor).map(|(cell, _)| cell);
            for red in floor() {
                for start in floor().filter(|&blue| blue != red).map(|blue| [red, blue]) {
                    let scored = (1..=longest).find(|&tilts| backward.needing(tilts).contains(&start));
                    let solved = solve_plainly(&terrain.board(start).unwrap());
                    assert_eq!(scored, solved.map(|moves| moves.len()));
                }
            }
        }
    }
}
