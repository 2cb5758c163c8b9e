//! One tilt taken apart, a marble at a time, to show why the leader must go first.

use crate::board::Board;
use crate::grid::Direction;
use crate::tilt::{Outcome, Slide, Tilt, roll, tilt};
use crate::timeline::Timeline;

/// The same tilt with the leaders moved first, and with them moved last. It is the first tilt from
/// a position along `moves` for which the two differ, if there is one.
pub(crate) fn one_at_a_time(board: &Board, moves: &[Direction]) -> Option<[Timeline; 2]> {
    let game = Timeline::new(board, moves);
    let mut tilts = (0..moves.len().clamp(1, game.tilts.len().max(1))).flat_map(|step| {
        // The move that was played is the most telling, so it is tried first.
        moves
            .get(step)
            .copied()
            .into_iter()
            .chain(Direction::ALL)
            .map(move |direction| (step, direction))
    });
    tilts.find_map(|(step, direction)| {
        let start = game.marbles_at(step);
        let leaders_first = tilt(&game.layout, &start, direction).slides;
        let leaders_last = leaders_first.iter().rev().copied().collect();
        let pair = [leaders_first, leaders_last].map(|order| Timeline {
            layout: game.layout.clone(),
            start: start.clone(),
            tilts: turns(&game, order, direction),
        });
        (pair[0].marbles_at(start.len()) != pair[1].marbles_at(start.len())).then_some(pair)
    })
}

/// One step for each marble of `order`, in which all the others stand still.
fn turns(game: &Timeline, order: Vec<Slide>, direction: Direction) -> Vec<Tilt> {
    let mut waiting: Vec<Slide> = order.iter().map(Slide::not_yet_moved).collect();
    let mut take_turn = |_| {
        let moved = roll(&game.layout, waiting.remove(0).marble(), direction, &waiting);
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
    use crate::parse;

    #[test]
    fn a_follower_that_goes_first_stops_short() {
        let board = parse("########\n#..B..R#\n######O#\n########").unwrap().board;
        let ends = one_at_a_time(&board, &[])
            .unwrap()
            .map(|run| run.layout.draw(&run.marbles_at(2)).remove(1));
        assert_eq!(ends, ["#BR....#", "#B..R..#"]);
        assert!(one_at_a_time(&parse("#####\n#R.O#\n#####").unwrap().board, &[]).is_none());
    }
}
