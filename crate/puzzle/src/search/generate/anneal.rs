//! Simulated annealing of a terrain, towards one with a long win.

use super::backward::BackwardSearch;
use super::terrain::Terrain;
use fastrand::Rng;

/// Over each cycle the strictness rises through this range.
const STRICTNESS: [u32; 2] = [18, 30];

pub(super) fn strictness_at([loose, strict]: [u32; 2], step: u32, steps: u32) -> u32 {
    loose + (u64::from(strict - loose) * u64::from(step) / u64::from(steps)) as u32
}

/// A change that shortens the longest win to a part `p` of itself is kept with chance `p^strictness`.
pub(super) fn is_kept(rng: &mut Rng, longest: usize, before: usize, strictness: u32) -> bool {
    // Only products, whose rounding is the same on every machine.
    let part = (longest + 1) as f64 / (before + 1) as f64;
    rng.f64() < (0..strictness).fold(1.0, |chance, _| chance * part)
}

pub(super) struct Annealer {
    pub(super) rng: Rng,
    /// The terrain tried last.
    pub(super) tried: Terrain,
    pub(super) backward: BackwardSearch,
    kept: Terrain,
    kept_longest: usize,
    steps: u32,
    cycle: u32,
}

impl Annealer {
    /// `cycle` is how many steps one cooling takes.
    pub(super) fn new(rows: usize, cols: usize, seed: u64, cycle: u32) -> Self {
        let mut rng = Rng::with_seed(seed);
        let terrain = Terrain::random(rows, cols, &mut rng);
        Self {
            rng,
            tried: terrain.clone(),
            backward: BackwardSearch::default(),
            kept: terrain,
            kept_longest: 0,
            steps: 0,
            cycle,
        }
    }

    /// Tries one change, and returns the longest win on the changed terrain.
    pub(super) fn step(&mut self) -> usize {
        self.tried.clone_from(&self.kept);
        self.tried.mutate(&mut self.rng);
        while self.rng.u32(..3) == 0 {
            self.tried.mutate(&mut self.rng);
        }
        let longest = self.backward.score(&self.tried);

        let strictness = strictness_at(STRICTNESS, self.steps, self.cycle);
        self.steps = (self.steps + 1) % self.cycle;
        if is_kept(&mut self.rng, longest, self.kept_longest, strictness) {
            self.kept.clone_from(&self.tried);
            self.kept_longest = longest;
        }
        longest
    }
}
