//! How marbles move during one tilt.
//!
//! They all start together with the same acceleration and each stops at its own end. A follower
//! ends behind its leader, so it can't catch up any earlier.

use super::Point;
use puzzle::rules::{Color, Marble, Slide, Tilt};

/// Seconds between the board tilting and the marbles starting to roll.
const LEAD_IN: f32 = 0.14;
/// Seconds of rest at the end.
const SETTLE: f32 = 0.26;
/// Cells per second per second.
const ACCELERATION: f32 = 22.0;
const LONGEST_ROLL: f32 = 1.1;
const SINK: f32 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub color: Color,
    pub center: Point,
    /// 1 on the floor, and down to 0 as it sinks.
    pub scale: f32,
}

impl Pose {
    pub(super) fn at_rest(marble: &Marble) -> Self {
        Self { color: marble.color, center: Point::center(marble.pos), scale: 1.0 }
    }
}

pub struct Motion<'a> {
    tilt: &'a Tilt,
    acceleration: f32,
    /// The seconds that one marble takes to sink, and then for the next to take its place.
    sink: f32,
    /// For each slide, when its marble reaches its end.
    arrivals: Vec<f32>,
    pub seconds: f32,
}

fn length(slide: &Slide) -> f32 {
    slide.from.distance(slide.to).into()
}

/// Whether `ahead` is before `slide` in the queue for one hole.
fn shares_hole(ahead: &Slide, slide: &Slide) -> bool {
    ahead.dropped() && slide.dropped() && ahead.to == slide.to
}

impl<'a> Motion<'a> {
    pub fn new(tilt: &'a Tilt) -> Self {
        let longest =
            tilt.slides.iter().map(|slide| slide.from.distance(slide.to)).max().unwrap_or(0);
        let acceleration =
            ACCELERATION.max(2.0 * f32::from(longest) / (LONGEST_ROLL * LONGEST_ROLL));
        let drops = tilt.slides.iter().filter(|slide| slide.dropped()).count();
        let sink = SINK * 3.0 / drops.max(3) as f32;

        let mut arrivals: Vec<f32> = Vec::new();
        let mut end: f32 = 0.0;
        for slide in &tilt.slides {
            let mut arrival = (2.0 * length(slide) / acceleration).sqrt();
            for (ahead, ahead_arrival) in tilt.slides.iter().zip(&arrivals) {
                if shares_hole(ahead, slide) {
                    arrival = arrival.max(ahead_arrival + sink * 1.3);
                }
            }
            arrivals.push(arrival);
            end = end.max(arrival + if slide.dropped() { sink } else { 0.0 });
        }
        Self { tilt, acceleration, sink, arrivals, seconds: LEAD_IN + end + SETTLE }
    }

    /// One pose for each slide, `progress` of the way (0 to 1) through the tilt.
    pub fn poses(&self, progress: f32) -> Vec<Pose> {
        let time = (progress * self.seconds - LEAD_IN).max(0.0);
        let rolled = 0.5 * self.acceleration * time * time;
        let slides = &self.tilt.slides;
        let sunk = |i: usize| (time - self.arrivals[i]) / self.sink;
        let pose = |(i, slide): (usize, &Slide)| {
            // Each marble ahead holds this one a cell back from the hole until it has sunk.
            let queue: f32 = (0..i)
                .filter(|&ahead| shares_hole(&slides[ahead], slide))
                .map(|ahead| unit((1.3 - sunk(ahead)) / 0.3))
                .sum();
            let left_to_roll = (length(slide) - rolled).max(queue);
            let (from, to) = (Point::center(slide.from), Point::center(slide.to));
            let depth = if slide.dropped() { unit(sunk(i)) } else { 0.0 };
            let center = to + (from - to) * (left_to_roll / length(slide).max(1.0));
            Pose { color: slide.color, center, scale: 1.0 - depth * depth }
        };
        slides.iter().enumerate().map(pose).collect()
    }
}

fn unit(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marble::RADIUS;
    use puzzle::{Direction, parse, tilt};

    fn frames(row: &str) -> Vec<Vec<Pose>> {
        let board = parse(&format!("##########\n{row}\n########O#\n##########")).unwrap().board;
        let tilt = tilt(board.layout(), board.marbles(), Direction::Left);
        (0..=400).map(|frame| Motion::new(&tilt).poses(frame as f32 / 400.0)).collect()
    }

    #[test]
    fn marbles_roll_together_and_gather_speed() {
        let frames = frames("#.....B.R#");
        let rolled = |frame: usize, i: usize| frames[0][i].center.x - frames[frame][i].center.x;
        assert!(rolled(120, 0) > 0.0);
        assert!((rolled(120, 0) - rolled(120, 1)).abs() < 1e-5);
        assert!(rolled(200, 1) - rolled(160, 1) > rolled(160, 1) - rolled(120, 1));
        assert_eq!([frames[400][0].center.x, frames[400][1].center.x], [1.5, 2.5]);
    }

    #[test]
    fn no_two_marbles_ever_overlap() {
        for row in ["#...BR..R#", "#BR.....R#", "#ORBR.RRB#", "#.O.R...B#", "#R.O.RO.B#"] {
            for poses in frames(row) {
                let visible: Vec<_> = poses.iter().filter(|pose| pose.scale > 0.001).collect();
                for pair in visible.windows(2) {
                    assert!(pair[1].center.x - pair[0].center.x >= 2.0 * RADIUS, "{row}: {pair:?}");
                }
            }
        }
    }

    #[test]
    fn a_marble_sinks_only_once_it_is_over_the_hole() {
        let frames = frames("#.O....RR#");
        for i in 0..2 {
            let sinking: Vec<_> =
                frames.iter().map(|poses| poses[i]).filter(|pose| pose.scale < 1.0).collect();
            assert!(sinking.iter().all(|pose| (pose.center.x - 2.5).abs() < 1e-3));
            assert!(sinking.iter().any(|pose| (0.3..0.7).contains(&pose.scale)));
            assert_eq!(frames[400][i].scale, 0.0);
        }
    }
}
