//! Population annealing: many terrains cool side by side, and the best crowd out the worst.
//!
//! A lone terrain stays in whichever valley it froze in. A crowd spends its steps on the good ones.

use super::anneal::{is_kept, strictness_at};
use super::backward::BackwardSearch;
use super::terrain::{Terrain, below};
use fastrand::Rng;
use std::cmp::Reverse;
use std::collections::HashMap;

/// Looser than for a lone terrain, as the culling also favours long wins.
const STRICTNESS: [u32; 2] = [14, 26];
const STEPS_BETWEEN_CULLS: u32 = 1000;
/// Each cull replaces one walker in this many.
const CULLED: usize = 16;
const MOST_SCORES_KEPT: usize = 50_000;

#[derive(Clone)]
struct Walker {
    terrain: Terrain,
    longest: usize,
}

/// A cold walker turns down most changes, and so tries the same ones again and again.
#[derive(Default)]
struct Scores {
    known: HashMap<Terrain, usize>,
    backward: BackwardSearch,
}

impl Scores {
    fn of(&mut self, terrain: &Terrain) -> usize {
        if let Some(&longest) = self.known.get(terrain) {
            return longest;
        }
        if self.known.len() == MOST_SCORES_KEPT {
            self.known.clear();
        }
        let longest = self.backward.score(terrain);
        self.known.insert(terrain.clone(), longest);
        longest
    }
}

/// Gives each of `walkers` terrains `steps` changes, and shows `offer` each with its longest win.
pub(super) fn cool(
    side: usize,
    seed: u64,
    walkers: usize,
    steps: u32,
    mut offer: impl FnMut(&Terrain, usize),
) {
    let mut rng = Rng::with_seed(seed);
    let mut crowd: Vec<_> = (0..walkers)
        .map(|_| Walker { terrain: Terrain::random(side, side, &mut rng), longest: 0 })
        .collect();
    let mut scores = Scores::default();
    for done in (0..steps).step_by(STEPS_BETWEEN_CULLS as usize) {
        let strictness = strictness_at(STRICTNESS, done, steps);
        for walker in &mut crowd {
            for _ in 0..STEPS_BETWEEN_CULLS.min(steps - done) {
                let terrain = changed(walker.terrain.clone(), &mut rng);
                let longest = scores.of(&terrain);
                offer(&terrain, longest);
                if is_kept(&mut rng, longest, walker.longest, strictness) {
                    *walker = Walker { terrain, longest };
                }
            }
        }
        crowd.sort_by_key(|walker| Reverse(walker.longest));
        for worst in walkers - walkers / CULLED..walkers {
            crowd[worst] = crowd[below(&mut rng, walkers / 2)].clone();
        }
    }
}

fn changed(mut terrain: Terrain, rng: &mut Rng) -> Terrain {
    if rng.u32(..10) == 0 {
        move_line(&mut terrain, rng);
    } else {
        terrain.mutate(rng);
    }
    while rng.u32(..3) == 0 {
        terrain.mutate(rng);
    }
    terrain
}

/// Takes a row or column of a square out and puts it back elsewhere, which keeps most paths whole.
fn move_line(terrain: &mut Terrain, rng: &mut Rng) {
    let side = terrain.cols;
    let mut lines: Vec<usize> = (0..side).collect();
    let line = lines.remove(1 + below(rng, side - 2));
    lines.insert(1 + below(rng, side - 2), line);
    let is_row = rng.bool();
    let before = terrain.clone();
    for cell in 0..side * side {
        let row = cell / side;
        let col = cell % side;
        let from = if is_row { lines[row] * side + col } else { row * side + lines[col] };
        terrain.is_floor[cell] = before.is_floor[from];
        if from == before.hole {
            terrain.hole = cell;
        }
    }
}
