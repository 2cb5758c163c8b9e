//! One tilt taken apart, a marble at a time, to show why the leader must go first.

use puzzle::rules::{Direction, Layout, Marbles, Outcome, Slide, Tilt, Timeline, roll, tilt};

/// The same tilt with the leaders moved first, and with them moved last.
pub struct Contrast {
    pub right: Timeline,
    pub wrong: Timeline,
}

impl Contrast {
    pub fn of(layout: &Layout, start: &Marbles, direction: Direction) -> Self {
        let leaders_first = tilt(layout, start, direction).slides;
        let leaders_last = leaders_first.iter().rev().copied().collect();
        let [right, wrong] =
            [leaders_first, leaders_last].map(|order| turns(layout, order, direction));
        let timeline = |tilts| Timeline { layout: layout.clone(), start: start.clone(), tilts };
        Self { right: timeline(right), wrong: timeline(wrong) }
    }

    pub fn differs(&self) -> bool {
        let end = |run: &Timeline| run.tilts.last().map(Tilt::marbles);
        end(&self.right) != end(&self.wrong)
    }
}

/// One step for each marble of `order`, in which all the others stand still.
fn turns(layout: &Layout, order: Vec<Slide>, direction: Direction) -> Vec<Tilt> {
    let mut waiting: Vec<Slide> = order.iter().map(Slide::not_yet_moved).collect();
    let mut take_turn = |_| {
        let moved = roll(layout, waiting.remove(0).marble(), direction, &waiting);
        let slides = [&[moved], waiting.as_slice()].concat();
        if !moved.dropped() {
            waiting.push(Slide { from: moved.to, ..moved });
        }
        Tilt { direction, slides, outcome: Outcome::Moved }
    };
    (0..order.len()).map(&mut take_turn).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use puzzle::parse;

    #[test]
    fn a_follower_that_goes_first_stops_short() {
        let board = parse("########\n#..B..R#\n######O#\n########").unwrap().board;
        let towards = |direction| Contrast::of(board.layout(), board.marbles(), direction);
        let Contrast { right, wrong } = towards(Direction::Left);
        let ends = [right, wrong].map(|run| run.layout.draw(&run.marbles_at(2)).remove(1));
        assert_eq!(ends, ["#BR....#", "#B..R..#"]);
        assert!(!towards(Direction::Up).differs());
    }
}
