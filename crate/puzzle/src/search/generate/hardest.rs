//! The longest square board with one red, one blue and one hole, sought on all cores.

use super::anneal::Annealer;
use super::backward::BackwardSearch;
use super::crowd::cool;
use super::terrain::Terrain;
use crate::rules::Board;
use std::cmp::Reverse;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

/// 7×7 has 2^24 patterns of walls for each hole. 8×8 would have 2^35.
pub const LARGEST_ENUMERATED: usize = 7;

#[derive(Default)]
pub struct Record {
    pub tilts: usize,
    pub board: Option<Board>,
}

impl Record {
    fn offer(&mut self, terrain: &Terrain, longest: usize) {
        if longest > self.tilts {
            let mut backward = BackwardSearch::default();
            self.tilts = backward.run(terrain);
            self.board = terrain.board(backward.needing(self.tilts)[0]);
        }
    }
}

/// Tries every layout, so the result is the longest that there is.
pub fn enumerate(side: usize, report: impl Fn(u32, u32, &Record) + Sync) -> Record {
    // Turning and mirroring take any hole into this eighth of the board.
    let holes: Vec<usize> =
        (1..=(side - 1) / 2).flat_map(|col| (1..=col).map(move |row| row * side + col)).collect();
    let job = |number: u32| {
        let mut terrain = Terrain::open(side, side, holes[number as usize]);
        let cells: Vec<usize> = (0..side * side).filter(|&cell| terrain.is_floor[cell]).collect();
        let mut record = Record::default();
        let mut backward = BackwardSearch::default();
        // A Gray code: each pattern differs from the one before in a single cell.
        for pattern in 1..=1u32 << cells.len() {
            record.offer(&terrain, backward.score(&terrain));
            if let Some(&cell) = cells.get(pattern.trailing_zeros() as usize) {
                terrain.is_floor[cell] ^= true;
            }
        }
        record
    };
    best_of(holes.len() as u32, job, report)
}

/// The best of `runs` coolings, each of `layouts` steps a walker. Run `n` has the seed `seed + n`.
pub fn anneal(
    side: usize,
    seed: u64,
    runs: u32,
    walkers: usize,
    layouts: u32,
    report: impl Fn(u32, u32, &Record) + Sync,
) -> Record {
    let job = |number: u32| {
        let seed = seed.wrapping_add(number.into());
        let mut record = Record::default();
        if walkers > 1 {
            cool(side, seed, walkers, layouts, |terrain, longest| record.offer(terrain, longest));
        } else {
            let mut annealer = Annealer::new(side, side, seed, layouts);
            for _ in 0..layouts {
                let longest = annealer.step();
                record.offer(&annealer.tried, longest);
            }
        }
        record
    };
    best_of(runs, job, report)
}

/// Ties go to the earliest job, so the result doesn't depend on the number of cores.
fn best_of(
    jobs: u32,
    job: impl Fn(u32) -> Record + Sync,
    report: impl Fn(u32, u32, &Record) + Sync,
) -> Record {
    let next = AtomicU32::new(0);
    let rank = |(number, record): &(u32, Record)| (record.tilts, Reverse(*number));
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&number| number < jobs);
        numbers
            .map(|number| (number, job(number)))
            .inspect(|(number, record)| report(*number, jobs, record))
            .max_by_key(rank)
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..thread::available_parallelism().map_or(1, usize::from))
            .map(|_| scope.spawn(work))
            .collect();
        let bests =
            workers.into_iter().filter_map(|worker| worker.join().expect("a worker failed"));
        bests.max_by_key(rank).unwrap_or_default().1
    })
}
