//! The way of each sprite and relief through the whole image, sampled from the same figure as the player's.

use super::Schedule;
use super::markup::{short, units};
use crate::{Beat, Point, Pose, Relief, Scene, Sprite};

/// One for each frame of an ordinary screen.
const SAMPLES_PER_SECOND: f32 = 60.0;
/// How far, in its units, the scene may stray from the true pose between two keys: three pixels at the usual size.
const TOLERANCE: f32 = 0.06;

/// A value at a second. A scale is kept in `x`.
type Key = (f32, Point);

pub(super) struct Track {
    centers: Vec<Key>,
    scales: Vec<Key>,
}

/// How far into a step its first sample is. At the whole number, the step before is still shown.
const JUST_AFTER: f32 = 1e-3;

/// Many moments of a step: each one's second, and its time in the figure.
fn moments(step: usize, beat: &Beat, schedule: &Schedule) -> impl Iterator<Item = (f32, f32)> {
    let count = (beat.seconds * SAMPLES_PER_SECOND).ceil();
    let start = schedule.starts[step + 1];
    let seconds = beat.seconds;
    let progress = (0..=count as usize).map(move |i| i as f32 / count);
    progress.map(move |part| (start + part * seconds, step as f32 + part.max(JUST_AFTER)))
}

pub(super) fn shift(
    figure: &dyn Scene,
    relief: &Relief,
    beats: &[Beat],
    schedule: &Schedule,
) -> Track {
    let at = |time| figure.lean(relief.board, time) * relief.height;
    let mut centers = vec![(0.0, at(0.0))];
    for (step, beat) in beats.iter().enumerate() {
        extend(
            &mut centers,
            moments(step, beat, schedule).map(|(second, time)| (second, at(time))).collect(),
        );
    }
    Track { centers, scales: vec![(0.0, Point::new(1.0, 0.0))] }
}

pub(super) fn follow(
    figure: &dyn Scene,
    beats: &[Beat],
    schedule: &Schedule,
) -> Vec<(Sprite, Track)> {
    let scale = |pose: Pose| Point::new(pose.scale, 0.0);
    let start = |pose: Pose| {
        (pose.sprite, Track { centers: vec![(0.0, pose.center)], scales: vec![(0.0, scale(pose))] })
    };
    let mut tracks: Vec<_> = figure.poses(0.0).into_iter().map(start).collect();
    for (step, beat) in beats.iter().enumerate() {
        let samples: Vec<_> = moments(step, beat, schedule)
            .map(|(second, time)| (second, figure.poses(time)))
            .collect();

        // A pose goes on from the sprite of its kind that lies nearest.
        let mut unclaimed: Vec<usize> = (0..tracks.len()).collect();
        for (i, pose) in samples[0].1.iter().enumerate() {
            let gap = |track: &Track| {
                units(
                    last(&track.centers).distance(pose.center)
                        + last(&track.scales).distance(scale(*pose)),
                )
            };
            let alike = unclaimed.iter().copied().filter(|&at| tracks[at].0 == pose.sprite);
            let nearest = alike.min_by_key(|&at| gap(&tracks[at].1)).unwrap_or_else(|| {
                tracks.push(start(Pose { scale: 0.0, ..*pose }));
                tracks.len() - 1
            });
            unclaimed.retain(|&at| at != nearest);
            let track = &mut tracks[nearest].1;
            extend(
                &mut track.centers,
                samples.iter().map(|(at, poses)| (*at, poses[i].center)).collect(),
            );
            extend(
                &mut track.scales,
                samples.iter().map(|(at, poses)| (*at, scale(poses[i]))).collect(),
            );
        }
        // A search may jump to a position that has fewer marbles.
        for at in unclaimed {
            extend(&mut tracks[at].1.scales, vec![(samples[0].0, Point::new(0.0, 0.0))]);
        }
    }
    tracks.sort_by_key(|(sprite, _)| *sprite);
    tracks
}

fn last(keys: &[Key]) -> Point {
    keys[keys.len() - 1].1
}

/// Adds one step's samples, if anything changes in them. They may begin with a jump.
fn extend(keys: &mut Vec<Key>, samples: Vec<Key>) {
    let before = last(keys);
    let differs = |(_, value): &Key| value.distance(before) > TOLERANCE / 2.0;
    if differs(&samples[0]) {
        keys.extend([(samples[0].0, before), samples[0]]);
    }
    if samples.iter().any(differs) {
        keys.extend(thin(samples));
    }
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
        let first = keys[from];
        let next = keys.get(to + 1);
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
    pub(super) fn markup(&self, class: &str, sprite: &str, schedule: &Schedule) -> String {
        let place = |center: Point| format!("{} {}", units(center.x), units(center.y));
        let animate = |kind: &str, keys: &[Key], write: &dyn Fn(Point) -> String| {
            if keys.len() == 1 {
                return String::new();
            }
            let animation =
                schedule.animation(keys.iter().map(|&(at, value)| (at, write(value))).collect());
            format!(r#"<animateTransform attributeName="transform" type="{kind}" {animation}/>"#)
        };
        format!(
            r#"<g class="{class}" transform="translate({})">{}<g transform="scale({})">{}{sprite}</g></g>"#,
            place(self.centers[0].1),
            animate("translate", &self.centers, &place),
            short(self.scales[0].1.x),
            animate("scale", &self.scales, &|scale| short(scale.x)),
        )
    }
}
