//! The whole sequence as numbered arrows.
//!
//! Three things keep a long one readable: arrows over the same cells take separate lanes, a move
//! that is made again shares one arrow, and only the next few are numbered.

use super::sprite::RADIUS;
use super::{Form, Ink, Point, Shape};
use puzzle::rules::{Color, Slide, Tilt, Timeline};

const LANES: [f32; 5] = [0.0, 0.3, -0.3, 0.15, -0.15];
/// How far beside its arrow a number may be, in its own radii, best first.
const ASIDES: [f32; 7] = [0.0, -1.1, 1.1, -2.2, 2.2, -3.3, 3.3];
/// How many steps beyond the lit one are numbered.
const NEARBY: usize = 7;
/// A sequence this short is numbered throughout.
const SHORT: usize = 14;
/// Longer sequences are drawn this many steps at a time.
const PAGE: usize = 200;

struct Arrow {
    slide: Slide,
    lane: usize,
    /// The step whose number it shows: its next use, or else its last.
    step: usize,
    tail: Point,
    tip: Point,
    ahead: Point,
}

/// Draws the first `drawn` tilts, with the one into `current` strong.
pub(super) fn draw(
    timeline: &Timeline,
    drawn: usize,
    current: usize,
    zoom: f32,
    shapes: &mut Vec<Shape>,
) {
    let mut arrows = Vec::new();
    let first = current.saturating_sub(1) / PAGE * PAGE;
    for (i, tilt) in timeline.tilts.iter().take(drawn).enumerate().skip(first).take(PAGE) {
        add(&mut arrows, tilt, i + 1, current);
    }
    // The nearest get first pick of the places for numbers, and are drawn last, on top.
    // A short route has room for all, so there they keep their order, and with it their places.
    let is_short = drawn <= SHORT;
    let remoteness = |arrow: &Arrow| {
        if is_short {
            return 0;
        }
        if arrow.step >= current { arrow.step - current } else { NEARBY + current - arrow.step }
    };
    let mut by_remoteness: Vec<&Arrow> = Vec::new();
    for arrow in &arrows {
        let at =
            by_remoteness.iter().take_while(|other| remoteness(other) <= remoteness(arrow)).count();
        by_remoteness.insert(at, arrow);
    }
    let radius = 0.21 * zoom.max(1.0);
    // A marble that has dropped shows in its hole.
    let slides = timeline.tilts.iter().take(drawn).flat_map(|tilt| &tilt.slides);
    let mut occupied: Vec<_> =
        slides.filter(|slide| slide.dropped()).map(|slide| Point::center(slide.to)).collect();
    let mut occupy = |step| {
        occupied.extend(timeline.marbles_at(step).iter().map(|marble| Point::center(marble.pos)));
        occupied.len()
    };
    occupy(current.saturating_sub(1));
    let now = occupy(current);
    // Numbers that keep clear of every place where a marble will rest needn't move as it does.
    if is_short {
        for step in 0..=drawn {
            occupy(step);
        }
    }
    let mut spots = Vec::new();
    for arrow in by_remoteness.iter().take_while(|arrow| remoteness(arrow) <= NEARBY) {
        let clear_of = |marbles, asides| free_spot(arrow, asides, &spots, marbles, radius);
        spots.push(
            clear_of(&occupied, &ASIDES[..3]).or_else(|| clear_of(&occupied[..now], &ASIDES)),
        );
    }

    // A short route looks the same at every step, under its lit arrow. An SVG then holds it once.
    let strength = |arrow: &Arrow| {
        let is_near = arrow.step > current && remoteness(arrow) <= NEARBY;
        if is_short || is_near { 0.45 } else { 0.2 }
    };
    for is_lit in [false, true] {
        let is_drawn = |arrow: &Arrow| !is_lit || arrow.step == current;
        let look = |arrow: &Arrow| match arrow.slide.color {
            _ if is_lit => Look { ink: Ink::Accent, strength: 1.0, is_lit },
            Color::Red => Look { ink: Ink::Route, strength: strength(arrow), is_lit },
            Color::Blue => Look { ink: Ink::Blue, strength: strength(arrow), is_lit },
        };
        for arrow in by_remoteness.iter().rev().filter(|arrow| is_drawn(arrow)) {
            paint_line(arrow, look(arrow), zoom, shapes);
        }
        for (arrow, spot) in by_remoteness.iter().zip(&spots).rev() {
            if is_drawn(arrow)
                && let &Some(center) = spot
            {
                paint_number(arrow, look(arrow), center, radius, zoom, shapes);
            }
        }
    }
}

struct Look {
    ink: Ink,
    strength: f32,
    is_lit: bool,
}

fn paint_line(
    arrow: &Arrow,
    Look { ink, strength, is_lit }: Look,
    zoom: f32,
    shapes: &mut Vec<Shape>,
) {
    let weight = if is_lit { 0.11 } else { 0.045 } * zoom;
    let head = 0.1 * zoom + weight * 0.6;
    let back = arrow.tip - arrow.ahead * head;
    let wing = arrow.ahead.turned() * (head * 0.8);
    let line = Form::line(&[arrow.tail, arrow.tip, back - wing, arrow.tip, back + wing]);
    if is_lit {
        shapes.push(line.clone().stroke(Ink::Hole, weight + 0.05 * zoom));
    }
    shapes.push(line.stroke(ink, weight).faded(strength));
}

fn paint_number(
    arrow: &Arrow,
    look: Look,
    center: Point,
    radius: f32,
    zoom: f32,
    shapes: &mut Vec<Shape>,
) {
    let Look { ink, strength, is_lit } = look;
    let text = arrow.step.to_string();
    let radius = if is_lit { radius * 1.2 } else { radius };
    // Blue's numbers are square, so that colour isn't all that tells them from red's.
    let badge = |radius: f32| match arrow.slide.color {
        Color::Red => Form::circle(center, radius),
        Color::Blue => {
            let corner = Point::new(radius, radius) * 0.88;
            Form::rounded_box(center - corner, center + corner, radius * 0.25)
        }
    };
    let (rim, paper, pen) =
        if is_lit { (Ink::Hole, Ink::Accent, Ink::Hole) } else { (ink, Ink::Floor, ink) };
    shapes.push(badge(radius).fill(rim).faded(strength));
    shapes.push(badge(radius - 0.025 * zoom).fill(paper));
    let size = radius * (1.75 - 0.26 * text.len() as f32);
    shapes.push(Form::label(center, size, text).fill(pen).faded(strength / 2.0 + 0.5));
}

/// A tilt's arrow follows red, or blue when red stays put.
fn add(arrows: &mut Vec<Arrow>, tilt: &Tilt, step: usize, current: usize) {
    let interest = |slide: &&Slide| {
        (slide.color == Color::Red, slide.dropped(), slide.from.distance(slide.to))
    };
    let Some(&slide) = tilt.slides.iter().filter(|slide| slide.moved()).max_by_key(interest) else {
        return;
    };
    let is_same =
        |other: &Slide| (other.from, other.to, other.color) == (slide.from, slide.to, slide.color);
    if let Some(earlier) = arrows.iter_mut().find(|arrow| is_same(&arrow.slide)) {
        if earlier.step < current {
            earlier.step = step;
        }
        return;
    }
    let crowd = |&lane: &usize| {
        arrows.iter().filter(|arrow| arrow.lane == lane && overlap(&arrow.slide, &slide)).count()
    };
    let lane = (0..LANES.len()).min_by_key(crowd).unwrap_or(0);
    let ahead = Point::unit(tilt.direction);
    let offset = Point::new(ahead.y.abs(), ahead.x.abs()) * LANES[lane];
    let tail = Point::center(slide.from) + offset + ahead * 0.08;
    let tip = Point::center(slide.to) + offset - ahead * 0.12;
    arrows.push(Arrow { slide, lane, step, tail, tip, ahead });
}

/// Whether two slides share a stretch of one row or column.
fn overlap(a: &Slide, b: &Slide) -> bool {
    let ends = |slide: &Slide| (slide.from.min(slide.to), slide.from.max(slide.to));
    let (a_first, a_last) = ends(a);
    let (b_first, b_last) = ends(b);
    let in_one_row =
        a_first.row == a_last.row && b_first.row == b_last.row && a_first.row == b_first.row;
    let in_one_col =
        a_first.col == a_last.col && b_first.col == b_last.col && a_first.col == b_first.col;
    (in_one_row || in_one_col) && a_first < b_last && b_first < a_last
}

/// A place on the arrow, near its middle, or else beside it, that no number or marble has taken.
fn free_spot(
    arrow: &Arrow,
    asides: &[f32],
    taken: &[Option<Point>],
    marbles: &[Point],
    radius: f32,
) -> Option<Point> {
    let is_free = |spot: Point| {
        taken.iter().flatten().all(|other| other.distance(spot) >= radius * 2.4)
            && marbles.iter().all(|marble| marble.distance(spot) >= RADIUS + radius * 1.25)
    };
    for aside in asides {
        for part in [0.52, 0.35, 0.68, 0.18, 0.0] {
            let along = arrow.tail + (arrow.tip - arrow.tail) * part;
            let spot = along + arrow.ahead.turned() * (aside * radius);
            if is_free(spot) {
                return Some(spot);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use puzzle::{Limits, parse, solve};

    fn numbers(code: &str, step: usize) -> Vec<(usize, Point)> {
        let board = parse(code).unwrap().board;
        let timeline = Timeline::new(&board, solve(&board, Limits::default()).moves().unwrap());
        let mut shapes = Vec::new();
        draw(&timeline, timeline.tilts.len(), step.max(1), 1.0, &mut shapes);
        let number = |shape: Shape| match shape.form {
            Form::Label { center, text, .. } => Some((text.parse().unwrap(), center)),
            _ => None,
        };
        let mut numbers: Vec<_> = shapes.into_iter().filter_map(number).collect();
        // The lit number is drawn again, over its plain self.
        let lit = numbers.pop().unwrap();
        numbers.retain(|number| *number != lit);
        numbers.push(lit);
        numbers
    }

    #[test]
    fn no_number_is_under_a_marble() {
        let long = "me1-10x10-4w3-1ww3w1-2wwwww1-w3ww2-1ww1wO1w-7w-2w1ww1w-w1wwRB1w";
        for code in [
            long,
            "me1-4x6-R2B-1Oww",
            "me1-6x7-5-1w3-5-ORB2",
            "me1-5x7-w1wR1-B4-4O",
            "me1-5x5-2B-wR1-2O",
        ] {
            let board = parse(code).unwrap().board;
            let timeline = Timeline::new(&board, solve(&board, Limits::default()).moves().unwrap());
            for step in 0..=timeline.tilts.len() {
                let numbers = numbers(code, step);
                assert!(numbers.iter().any(|(number, _)| *number == step.max(1)), "{code} {step}");
                for marble in timeline.marbles_at(step).iter() {
                    let gap =
                        |(_, center): &(usize, Point)| center.distance(Point::center(marble.pos));
                    assert!(numbers.iter().all(|number| gap(number) >= 0.6), "{code} {step}");
                }
            }
        }
    }

    #[test]
    fn a_113_tilt_route_numbers_the_next_moves_and_never_piles_numbers_up() {
        let code = "me1-10x10-3w2ww-1w4ww-1wwOw2w-3ww2w-w2w1w2-2w5-3w1w1w-ww3wRB";
        for step in 1..=113 {
            let numbers = numbers(code, step);
            assert_eq!(numbers.last().unwrap().0, step);
            assert!(numbers.len() >= 5.min(114 - step), "{step}");
            for (i, (_, a)) in numbers.iter().enumerate() {
                assert!(numbers[..i].iter().all(|(_, b)| a.distance(*b) >= 0.5));
            }
        }
    }
}
