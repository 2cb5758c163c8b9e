use super::*;
use crate::arbitrary::{board, cases, grid, judge_board};
use crate::job::Job;
use crate::{Limits, parse, search, solve};
use proptest::prelude::{Just, Strategy as _};
use proptest::{prop_assert_eq, prop_assert_ne, proptest};

fn finished(board: &Board, strategy: Strategy, limit: usize, max_tilts: u32) -> Trace {
    let mut tracer = Tracer::new(board, strategy, Direction::ALL, limit, max_tilts);
    while !tracer.run(1000) {}
    tracer.trace()
}

proptest! {
    #![proptest_config(cases(300))]
    #[test]
    fn all_three_agree_with_solve(board in judge_board()) {
        let solution = solve(&board, Limits { tilts: Some(6), ..Limits::default() });
        for (_, strategy) in Strategy::NAMED {
            let trace = finished(&board, strategy, 6, u32::MAX);
            prop_assert_eq!(trace.moves, solution.moves().map(spell), "{:?}", strategy);
        }
        let status = match solution.status {
            search::Status::Solved(_) => Status::Solved,
            search::Status::Unsolvable(_) => Status::Unsolvable,
            search::Status::OverLimit => Status::OverLimit,
            search::Status::GaveUp => Status::GaveUp,
        };
        prop_assert_eq!(finished(&board, Strategy::Bfs, 6, u32::MAX).status, status);
    }
}

#[test]
fn each_search_takes_the_steps_that_it_should() {
    let board = parse("#####\n#R.##\n##O##\n#####").unwrap().board;
    let story = |strategy| {
        let tell = |event: &TraceEvent| format!("{} {:?}", event.moves, event.ending);
        finished(&board, strategy, 3, 99).events.iter().map(tell).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        story(Strategy::Bfs),
        "L Still, R Open, U Still, D Still, RL Seen, RR Still, RU Still, RD Won"
    );
    let dfs = "L Still, R Open, RL Open, RLL Still, RLR TooDeep, RLU Still, RLD Still, RR Still, RU Still, RD Won, U Still, D Still";
    assert_eq!(story(Strategy::Dfs), dfs);
    // Four sequences of one tilt, then all sixteen of two.
    assert_eq!(finished(&board, Strategy::BruteForce, 3, 99).simulated, 4 + 16 * 2);
}

#[test]
fn the_order_of_directions_settles_a_tie() {
    let board = parse("#####\n#R..#\n#...#\n#..O#\n#####").unwrap().board;
    for (_, strategy) in Strategy::NAMED {
        let order = crate::rules::read_order("UDRL").unwrap();
        let mut tracer = Tracer::new(&board, strategy, order, 3, 999);
        while !tracer.run(1000) {}
        let trace = tracer.trace();
        assert_eq!((trace.events[0].moves.as_str(), trace.moves.as_deref()), ("U", Some("DR")));
        assert_eq!(finished(&board, strategy, 3, 999).moves.as_deref(), Some("RD"));
    }
}

#[test]
fn counts_stay_exact_past_what_is_recorded() {
    let board = parse("######\n#RB#O#\n######").unwrap().board;
    let trace = finished(&board, Strategy::BruteForce, 7, u32::MAX);
    assert_eq!(trace.simulated, (1..=7).map(|k| k * 4u32.pow(k)).sum::<u32>());
    assert_eq!((trace.status, trace.events.len()), (Status::OverLimit, MOST_EVENTS));
    let cut_short = finished(&board, Strategy::BruteForce, 7, 50);
    assert_eq!((cut_short.status, cut_short.simulated), (Status::GaveUp, 50));
}

/// The two searches as a learner writes them, making every tilt. Each gives its count and its win.
mod textbook {
    use super::*;
    use crate::Outcome;

    pub(super) type Result = (u32, Option<Vec<Direction>>);

    pub(super) fn dfs(
        board: &Board,
        at: &Marbles,
        path: &[Direction],
        order: Order,
        limit: usize,
        so_far: &mut Result,
    ) {
        for direction in order {
            let after = tilt(board.layout(), at, direction);
            let path = [path, &[direction]].concat();
            so_far.0 += 1;
            let could_be_better = so_far.1.as_ref().is_none_or(|best| path.len() + 1 < best.len());
            match after.outcome {
                Outcome::Won => return so_far.1 = Some(path),
                Outcome::Moved if could_be_better && path.len() < limit => {
                    dfs(board, &after.marbles(), &path, order, limit, so_far)
                }
                _ => {}
            }
        }
    }

    pub(super) fn brute_force(board: &Board, order: Order, limit: usize) -> Result {
        let mut count = 0;
        let mut best = None;
        for length in 1..=limit {
            for number in 0..1 << (2 * length) {
                let moves: Vec<_> =
                    (0..length).rev().map(|i| order[number >> (2 * i) & 3]).collect();
                let mut marbles = board.marbles().clone();
                for &direction in &moves {
                    let after = tilt(board.layout(), &marbles, direction);
                    count += 1;
                    match after.outcome {
                        Outcome::Won => _ = best.get_or_insert(moves.clone()),
                        Outcome::Lost => break,
                        _ => marbles = after.marbles(),
                    }
                }
            }
            if best.is_some() {
                break;
            }
        }
        (count, best)
    }
}

proptest! {
    #![proptest_config(cases(250))]
    #[test]
    fn skipping_changes_no_count(grid in grid(), order in Just(Direction::ALL).prop_shuffle()) {
        let (board, mut by_dfs) = (board(&grid), (0, None));
        textbook::dfs(&board, board.marbles(), &[], order, 10, &mut by_dfs);
        let by_brute_force = textbook::brute_force(&board, order, 6);
        for (strategy, limit, (count, best)) in [(Strategy::Dfs, 10, by_dfs), (Strategy::BruteForce, 6, by_brute_force)] {
            let run = |most| Job::new(Tracer::new(&board, strategy, order, limit, most).finish()).finish();
            let trace = run(count);
            prop_assert_eq!((trace.simulated, trace.moves), (count, best.as_deref().map(spell)));
            prop_assert_ne!(trace.status, Status::GaveUp);
            for most in [count - 1, count / 2] {
                let trace = run(most);
                prop_assert_eq!((trace.status, trace.simulated), (Status::GaveUp, most));
            }
        }
    }
}

#[test]
fn millions_of_tilts_are_counted_by_making_a_few() {
    let board = parse("me1-6x7-2w1R-w1O1w-5-Bw1w1").unwrap().board;
    let mut tracer = Tracer::new(&board, Strategy::BruteForce, Direction::ALL, 10, u32::MAX);
    assert!(tracer.run(100_000));
    assert!(tracer.trace().simulated > 10_000_000);
}
