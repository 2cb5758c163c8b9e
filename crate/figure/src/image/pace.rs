//! How long each part of an animation takes.

use crate::Beat;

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
    /// The seconds that it may take, with no `duration`.
    longest: f32,
    rests: [f32; 2],
}

impl Pace {
    pub(super) fn new(duration: Option<f32>) -> Self {
        // They take no more than a third of a short one.
        let share = duration.map_or(1.0, |seconds| seconds / 3.0 / (RESTS[0] + RESTS[1]));
        Self { duration, longest: LONGEST, rests: RESTS.map(|rest| rest * share.min(1.0)) }
    }

    pub(super) fn rests(&self) -> [f32; 2] {
        self.rests
    }

    /// The seconds between the rests.
    fn room(&self) -> f32 {
        self.duration.unwrap_or(self.longest) - self.rests[0] - self.rests[1]
    }

    /// The shortest duration in which every one of so many steps is seen.
    pub(super) fn least_seconds(steps: usize) -> u32 {
        (steps as f32 * SHORTEST_STEP + RESTS[0] + RESTS[1]).ceil() as u32
    }

    /// Lets it run longer than usual if it must, and says whether there is then time for so many steps.
    pub(super) fn make_room(&mut self, steps: usize) -> bool {
        // Twice the least, since these steps were chosen to be read.
        self.longest = LONGEST.max(2.0 * Self::least_seconds(steps) as f32);
        steps - 1 <= (self.room() / SHORTEST_STEP) as usize
    }

    /// As many of `steps` as there is time for, evenly spread. The ends stay, and those that the author speaks of.
    pub(super) fn choose(&self, steps: Vec<usize>, is_told: impl Fn(usize) -> bool) -> Vec<usize> {
        let most = (self.room() / SHORTEST_STEP) as usize;
        let last = steps.len() - 1;
        if last <= most {
            return steps;
        }
        let told = steps.iter().filter(|&&step| is_told(step)).count();
        let count = most.saturating_sub(told).max(1);
        let even: Vec<_> = (0..=count).map(|i| steps[i * last / count]).collect();
        steps.into_iter().filter(|&step| even.contains(&step) || is_told(step)).collect()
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
