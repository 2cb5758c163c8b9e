//! How long each part of an animation takes.

use crate::Beat;
use std::collections::BTreeSet;

/// Seconds that an animation rests at its start, and at its end.
const RESTS: [f32; 2] = [1.0, 1.2];
/// Seconds that it rests after each step, for the sentence to be read.
const READING_TIME: f32 = 0.6;
/// Unless its author says otherwise.
const LONGEST: f32 = 20.0;
/// A quicker step would be a flicker.
const SHORTEST_STEP: f32 = 0.15;

pub(super) struct Pace {
    duration: Option<f32>,
    rests: [f32; 2],
}

impl Pace {
    pub(super) fn new(duration: Option<f32>) -> Self {
        // They take no more than a third of a short one.
        let share = duration.map_or(1.0, |seconds| seconds / 3.0 / (RESTS[0] + RESTS[1]));
        Self { duration, rests: RESTS.map(|rest| rest * share.min(1.0)) }
    }

    pub(super) fn rests(&self) -> [f32; 2] {
        self.rests
    }

    /// The seconds between the rests.
    fn room(&self) -> f32 {
        self.duration.unwrap_or(LONGEST) - self.rests[0] - self.rests[1]
    }

    /// As many of `steps` as there is time for, evenly spread. The ends stay, and those that the author speaks of.
    pub(super) fn choose(&self, steps: Vec<usize>, is_told: impl Fn(usize) -> bool) -> Vec<usize> {
        let most = (self.room() / SHORTEST_STEP) as usize;
        let last = steps.len() - 1;
        if last <= most {
            return steps;
        }
        let told: BTreeSet<_> = steps.iter().copied().filter(|&step| is_told(step)).collect();
        let count = most.saturating_sub(told.len()).max(1);
        let even = (0..=count).map(|i| steps[i * last / count]);
        even.chain(told).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Each of `motions` with a rest after it, fitted to the time.
    pub(super) fn beats(&self, motions: Vec<Beat>) -> Vec<Beat> {
        let count = motions.len() as f32;
        let moving: f32 = motions.iter().map(|beat| beat.seconds).sum();
        let squeeze = (self.room() / (moving + count * READING_TIME)).min(1.0);
        // Spare time goes to reading, so that the marbles never crawl.
        let seconds = match self.duration {
            Some(_) => (self.room() - moving * squeeze) / count,
            None => READING_TIME * squeeze,
        };
        let rest = Beat { direction: None, outcome: None, seconds };
        let fitted = |beat: Beat| [Beat { seconds: beat.seconds * squeeze, ..beat }, rest];
        motions.into_iter().flat_map(fitted).collect()
    }
}
