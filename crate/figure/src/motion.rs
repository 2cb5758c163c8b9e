//! What moves during one tilt: the board tips, the marbles roll, bump or sink, and the board comes level.
//!
//! They all start together with the same acceleration and each stops at its own end. A follower
//! ends behind its leader, so it can't catch up any earlier.

use super::{Point, Pose, Sprite};
use puzzle::rules::{Color, Outcome, Slide, Stop, Tilt};

/// Seconds that the board takes to tip, before the marbles start, and to come level again.
const TIP: f32 = 0.18;
const BUMP: f32 = 0.24;
/// The moment that a win or a loss gets.
const FINALE: f32 = 0.7;
/// Cells per second per second.
const ACCELERATION: f32 = 22.0;
const LONGEST_ROLL: f32 = 1.1;
const SINK: f32 = 0.36;

pub struct Motion<'a> {
    tilt: &'a Tilt,
    acceleration: f32,
    /// The seconds that one marble takes to sink, and then for the next to take its place.
    sink: f32,
    /// For each slide, when its marble reaches its end.
    arrivals: Vec<f32>,
    /// When the last has stopped or sunk. Like those, it counts from when they start.
    end: f32,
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
        let rest = if tilt.outcome.is_final() { FINALE } else { BUMP + TIP / 2.0 };
        Self { tilt, acceleration, sink, arrivals, end, seconds: TIP + end + rest }
    }

    /// `progress` runs from 0 to 1 through the tilt.
    fn time(&self, progress: f32) -> f32 {
        progress * self.seconds - TIP
    }

    /// Towards the low side. Its length is 1 while the marbles roll, and 0 at both ends.
    pub fn lean(&self, progress: f32) -> Point {
        let time = self.time(progress);
        let level_again = self.end + BUMP + TIP / 2.0;
        let part = ease((time + TIP) / TIP) * ease((level_again - time) / TIP);
        Point::unit(self.tilt.direction) * if progress < 1.0 { part } else { 0.0 }
    }

    /// A ball and a face for each slide. In slow motion a step's end is no obstacle, so nothing `bumps`.
    pub fn marbles(&self, progress: f32, bumps: bool) -> Vec<Pose> {
        let time = self.time(progress).max(0.0);
        let ahead = Point::unit(self.tilt.direction);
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
            let gap = if bumps && slide.moved() { gap(slide.stop) } else { 0.0 };
            let beyond = gap * bounce((time - self.arrivals[i]) / BUMP);
            let depth = if slide.dropped() { unit(sunk(i)) } else { 0.0 };
            let center = Point::center(slide.to) + ahead * (beyond - left_to_roll);
            let turn = ahead * turn(length(slide), left_to_roll);
            Pose::marble(slide.color, center, 1.0 - depth * depth, turn)
        };
        slides.iter().enumerate().flat_map(pose).collect()
    }

    /// The sign that swells from the hole once all has come to rest, if the game is over.
    pub fn finale(&self, progress: f32) -> Option<Pose> {
        let (sprite, color) = match self.tilt.outcome {
            Outcome::Won => (Sprite::Cheer, Color::Red),
            Outcome::Lost => (Sprite::Cross, Color::Blue),
            _ => return None,
        };
        let slide =
            self.tilt.slides.iter().rfind(|slide| slide.dropped() && slide.color == color)?;
        let part = (self.time(progress) - self.end) / FINALE;
        let scale = 2.6 * ease(part / 0.3) * ease((0.98 - part) / 0.2);
        Some(Pose { sprite, center: Point::center(slide.to), scale })
    }
}

/// How far past the middle of its cell a marble goes, to touch what stops it.
fn gap(stop: Stop) -> f32 {
    match stop {
        Stop::Wall => 0.13,
        Stop::Marble(_) => 0.19,
        Stop::Hole => 0.0,
    }
}

/// Quickly up to 1, back to below 0, and to rest.
fn bounce(part: f32) -> f32 {
    let arch = |part: f32| 4.0 * unit(part) * (1.0 - unit(part));
    arch(part / 0.3) - 0.35 * arch((part - 0.3) / 0.7)
}

/// Where the face is, from -1 behind to 1 in front. A roll is a whole number of half turns, so it ends upright.
fn turn(length: f32, left_to_roll: f32) -> f32 {
    let half_turns = (length / 2.0).ceil() * (1.0 - left_to_roll / length.max(1.0));
    let angle = 2.0 * (half_turns - half_turns.round());
    // Close to the sine of that many right angles.
    angle * (1.5 - 0.5 * angle * angle)
}

fn unit(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

pub(super) fn ease(part: f32) -> f32 {
    unit(part) * unit(part) * (3.0 - 2.0 * unit(part))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sprite::RADIUS;
    use puzzle::{Direction, parse, tilt};

    fn left(row: &str) -> Tilt {
        let board = parse(&format!("##########\n{row}\n########O#\n##########")).unwrap().board;
        tilt(board.layout(), board.marbles(), Direction::Left)
    }

    fn sampled<T>(row: &str, sample: impl Fn(&Motion, f32) -> T) -> Vec<T> {
        let tilt = left(row);
        (0..=400).map(|frame| sample(&Motion::new(&tilt), frame as f32 / 400.0)).collect()
    }

    /// The balls alone.
    fn frames(row: &str) -> Vec<Vec<Pose>> {
        sampled(row, |motion, at| motion.marbles(at, true).into_iter().step_by(2).collect())
    }

    #[test]
    fn a_marble_stays_in_the_cells_that_it_rolls_through() {
        for row in ["#...BR..R#", "#BR.....R#", "#ORBR.RRB#", "#.O.R...B#", "#R.#..R.B#"] {
            for poses in frames(row) {
                for (Pose { center, .. }, slide) in poses.iter().zip(left(row).slides) {
                    let [near, far] = [slide.to, slide.from].map(|cell| Point::center(cell).x);
                    assert!(
                        center.y == 1.5 && (near - 0.2..far + 0.001).contains(&center.x),
                        "{row}"
                    );
                }
            }
        }
    }

    #[test]
    fn marbles_touch_what_stops_them_and_come_back() {
        let frames = frames("#....B..R#");
        let farthest = |i: usize| frames.iter().map(|poses| poses[i].center.x).fold(9.0, f32::min);
        assert!((farthest(0) - RADIUS - 1.0).abs() < 0.01 && farthest(1) < 2.35);
    }

    #[test]
    fn the_letter_goes_round_and_ends_upright() {
        let faces = sampled("#.......R#", |motion, at| motion.marbles(at, true));
        let offsets: Vec<_> =
            faces.iter().map(|pair| pair[1].center.x - pair[0].center.x).collect();
        assert!(offsets.iter().any(|&x| x < -0.2) && offsets.iter().any(|&x| x > 0.2));
        assert_eq!((offsets[0], offsets[400], faces[400][1].scale), (0.0, 0.0, 1.0));
    }

    #[test]
    fn the_board_is_tipped_while_anything_rolls_and_level_at_both_ends() {
        let leans = sampled("#.O.R...B#", |motion, at| motion.lean(at).x);
        let frames = frames("#.O.R...B#");
        assert!((1..400).all(|i| frames[i] == frames[i - 1] || leans[i] < -0.99));
        assert_eq!([leans[0], leans[400]], [0.0, 0.0]);
    }

    #[test]
    fn a_win_or_a_loss_is_shown_only_when_the_last_marble_has_sunk() {
        for (row, sprite) in [("#.O.R.#.B#", Sprite::Cheer), ("#.O.R...B#", Sprite::Cross)] {
            let signs = sampled(row, |motion, at| motion.finale(at).unwrap());
            let frames = frames(row);
            let first = signs.iter().position(|sign| sign.scale > 0.0).unwrap();
            assert!(frames[first].iter().all(|pose| pose.scale == 0.0 || pose.center.x > 7.0));
            assert_eq!((signs[first].sprite, signs[400].scale), (sprite, 0.0));
        }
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
