//! Simulated annealing of a terrain, towards one with a long win.

use super::backward::BackwardSearch;
use super::terrain::Terrain;
use fastrand::Rng;

/// A change that shortens the longest win to a part `p` of itself is kept with chance `p^k`.
/// Over each cycle `k` rises through this range, from loose to strict.
const STRICTNESS: [u32; 2] = [18, 30];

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
        let mut terrain = Terrain::open(rows, cols, cols + 1);
        terrain = Terrain::open(rows, cols, terrain.random_cell(&mut rng));
        for _ in 0..(rows - 2) * (cols - 2) / 4 {
            terrain.mutate(&mut rng);
        }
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

        let [loose, strict] = STRICTNESS;
        let strictness = loose
            + (u64::from(strict - loose) * u64::from(self.steps) / u64::from(self.cycle)) as u32;
        self.steps = (self.steps + 1) % self.cycle;
        // Only products, whose rounding is the same on every machine.
        let part = (longest + 1) as f64 / (self.kept_longest + 1) as f64;
        if self.rng.f64() < (0..strictness).fold(1.0, |chance, _| chance * part) {
            self.kept.clone_from(&self.tried);
            self.kept_longest = longest;
        }
        longest
    }
}
