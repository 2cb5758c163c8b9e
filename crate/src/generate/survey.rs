//! One breadth-first search backwards from the win, which scores every start on a site at once.

use super::site::{Site, Start};

#[derive(Default)]
pub(super) struct Survey {
    /// Every start that can be won, the shortest wins first.
    starts: Vec<Start>,
    /// `starts[ends[n - 1]..ends[n]]` take exactly `n` tilts.
    ends: Vec<usize>,
    seen: Vec<bool>,
    cells: usize,
}

impl Survey {
    /// The most tilts that any start needs.
    pub(super) fn longest(&self) -> usize {
        self.ends.len() - 1
    }

    /// The starts that need exactly this many tilts, from 1 to the longest.
    pub(super) fn needing(&self, tilts: usize) -> &[Start] {
        &self.starts[self.ends[tilts - 1]..self.ends[tilts]]
    }

    /// Just the length of the longest win, by the quickest way.
    pub(super) fn score(&mut self, site: &Site) -> usize {
        super::bit_survey::longest(site).unwrap_or_else(|| self.run(site))
    }

    pub(super) fn run(&mut self, site: &Site) -> usize {
        self.cells = site.is_floor.len();
        self.seen.clear();
        self.seen.resize(self.cells * self.cells, false);
        self.starts.clear();
        self.ends.clear();
        self.ends.push(0);

        self.add_wins(site);
        let mut done = 0;
        while done < self.starts.len() {
            let end = self.starts.len();
            self.ends.push(end);
            for i in done..end {
                let [red, blue] = self.starts[i].map(usize::from);
                site.strides()
                    .into_iter()
                    .for_each(|ahead| self.add_origins(site, red, blue, ahead));
            }
            done = end;
        }
        self.longest()
    }

    /// Red has a clear run at the hole, and blue hasn't.
    fn add_wins(&mut self, site: &Site) {
        for ahead in site.strides() {
            let runway = || run_up(site, site.hole.wrapping_add_signed(-ahead), ahead);
            for blue in (0..self.cells)
                .filter(|&blue| site.is_floor[blue] && runway().all(|cell| cell != blue))
            {
                runway().for_each(|red| self.add(red, blue));
            }
        }
    }

    /// Every position that a tilt towards `ahead` turns into this one.
    #[inline]
    fn add_origins(&mut self, site: &Site, red: usize, blue: usize, ahead: isize) {
        let next = |cell: usize| cell.wrapping_add_signed(ahead);
        let at_wall = |cell| !site.is_floor[next(cell)] && next(cell) != site.hole;
        let behind = |cell: usize| run_up(site, cell.wrapping_add_signed(-ahead), ahead);
        match (at_wall(red), at_wall(blue)) {
            (true, true) => {
                for red in run_up(site, red, ahead) {
                    run_up(site, blue, ahead).for_each(|blue| self.add(red, blue));
                }
            }
            (true, false) if next(blue) == red => {
                for red in run_up(site, red, ahead) {
                    behind(red).for_each(|blue| self.add(red, blue));
                }
            }
            (false, true) if next(red) == blue => {
                for blue in run_up(site, blue, ahead) {
                    behind(blue).for_each(|red| self.add(red, blue));
                }
            }
            _ => {}
        }
    }

    #[inline]
    fn add(&mut self, red: usize, blue: usize) {
        if !std::mem::replace(&mut self.seen[red * self.cells + blue], true) {
            self.starts.push([red as u16, blue as u16]);
        }
    }
}

/// `cell` and the unbroken floor behind it: where a marble that rolls to `cell` may come from.
#[inline]
fn run_up(site: &Site, mut cell: usize, ahead: isize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let here = site.is_floor[cell].then_some(cell)?;
        cell = cell.wrapping_add_signed(-ahead);
        Some(here)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve_plainly;

    #[test]
    fn it_scores_every_start_as_the_plain_search_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut site, mut survey) = (Site::open(6, 7, 8), Survey::default());
        for _ in 0..60 {
            site.mutate(&mut rng);
            survey.run(&site);
            let floor: Vec<u16> =
                (0..42).filter(|&cell| site.is_floor[usize::from(cell)]).collect();
            for start in floor
                .iter()
                .flat_map(|&red| floor.iter().map(move |&blue| [red, blue]))
                .filter(|[red, blue]| red != blue)
            {
                let scored =
                    (1..=survey.longest()).find(|&tilts| survey.needing(tilts).contains(&start));
                assert_eq!(
                    scored,
                    solve_plainly(&site.board(start).unwrap()).map(|moves| moves.len())
                );
            }
        }
    }
}
