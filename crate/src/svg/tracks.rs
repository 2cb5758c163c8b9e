//! Each marble's way through the whole timeline, sampled from the same poses as the player's.

use super::Schedule;
use super::markup::units;
use crate::board::Color;
use crate::grid::Pos;
use crate::scene::{Motion, Point};
use crate::timeline::Timeline;

const SAMPLES_PER_SECOND: f32 = 60.0;
/// How far, in cells, the picture may stray from the true pose between two keys.
const TOLERANCE: f32 = 0.035;

/// A value at a second. A scale is kept in `x`.
type Key = (f32, Point);

pub(super) struct Track {
    pub(super) color: Color,
    /// Where it rests, until it drops.
    cell: Option<Pos>,
    centers: Vec<Key>,
    scales: Vec<Key>,
}

pub(super) fn follow(timeline: &Timeline, schedule: &Schedule) -> Vec<Track> {
    let mut tracks: Vec<Track> = (timeline.start.iter())
        .map(|marble| Track {
            color: marble.color,
            cell: Some(marble.pos),
            centers: vec![(0.0, Point::center(marble.pos))],
            scales: vec![(0.0, Point::new(1.0, 0.0))],
        })
        .collect();
    for (tilt, start) in timeline.tilts.iter().zip(&schedule.starts[1..]) {
        let motion = Motion::new(tilt);
        let count = (motion.seconds * SAMPLES_PER_SECOND).ceil();
        let samples: Vec<_> = (0..=count as usize)
            .map(|i| i as f32 / count)
            .map(|progress| (start + progress * motion.seconds, motion.poses(progress)))
            .collect();
        for track in &mut tracks {
            let Some(i) = tilt.slides.iter().position(|slide| Some(slide.from) == track.cell)
            else {
                continue;
            };
            let slide = tilt.slides[i];
            if slide.moved() {
                track.centers.extend(thin(
                    samples.iter().map(|(at, poses)| (*at, poses[i].center)).collect(),
                ));
            }
            if slide.dropped() {
                track.scales.extend(thin(
                    samples
                        .iter()
                        .map(|(at, poses)| (*at, Point::new(poses[i].scale, 0.0)))
                        .collect(),
                ));
            }
            track.cell = (!slide.dropped()).then_some(slide.to);
        }
    }
    tracks
}

/// Drops the keys that a straight line between their neighbours would give anyway.
fn thin(mut keys: Vec<Key>) -> Vec<Key> {
    // Standing still at either end needs one key, not many.
    let still = |keys: &[Key], at: usize| keys.get(at + 1).is_some_and(|next| next.1 == keys[at].1);
    while keys.len() > 1 && still(&keys, keys.len() - 2) {
        keys.pop();
    }
    let mut from = (0..keys.len()).find(|&at| !still(&keys, at)).unwrap_or(0);

    let mut kept = vec![keys[from]];
    for to in from + 1..keys.len() {
        let (first, next) = (keys[from], keys.get(to + 1));
        let fits = |last: &Key, &(at, value): &Key| {
            value.distance(first.1 + (last.1 - first.1) * ((at - first.0) / (last.0 - first.0)))
                <= TOLERANCE
        };
        if !next.is_some_and(|next| keys[from..=to].iter().all(|key| fits(next, key))) {
            kept.push(keys[to]);
            from = to;
        }
    }
    kept
}

impl Track {
    pub(super) fn markup(&self, sprite: &str, schedule: &Schedule) -> String {
        let place = |center: Point| format!("{} {}", units(center.x), units(center.y));
        let animate = |kind: &str, keys: &[Key], write: &dyn Fn(Point) -> String| {
            let [_, .., last] = keys else { return String::new() };
            let held = keys.iter().copied().chain([(schedule.total(), last.1)]);
            let animation =
                schedule.animation(&held.map(|(at, value)| (at, write(value))).collect::<Vec<_>>());
            format!(r#"<animateTransform attributeName="transform" type="{kind}" {animation}/>"#)
        };
        format!(
            r#"<g transform="translate({})">{}<g>{}{sprite}</g></g>"#,
            place(self.centers[0].1),
            animate("translate", &self.centers, &place),
            animate("scale", &self.scales, &|scale| format!("{:.2}", scale.x)),
        )
    }
}
