//! The tilt and the solver, against a naive simulator and against known answers.

mod support;

use marble_escape::*;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use puzzle::job::Job;
use puzzle::search::choices::{Prospect, choices};
use support::arbitrary::{Grid, board, cases, grid, rows};
use support::naive;

fn read(text: &str) -> Board {
    parse(text).unwrap().board
}

fn length(grid: &Grid) -> Option<usize> {
    solve(&board(grid), Limits::default()).moves().map(<[_]>::len)
}

proptest! {
    #![proptest_config(cases(2000))]
    #[test]
    fn tilts_match_the_naive_simulator(grid in grid()) {
        let board = board(&grid);
        for direction in Direction::ALL {
            let ours = tilt(board.layout(), board.marbles(), direction);
            let (after, end) = naive::tilt(&grid, direction.letter());
            let expected = match end {
                Some(true) => Outcome::Won,
                Some(false) => Outcome::Lost,
                None if after == grid => Outcome::Still,
                None => Outcome::Moved,
            };
            prop_assert_eq!(board.layout().draw(&ours.marbles()), rows(&after));
            prop_assert_eq!(ours.outcome, expected);
        }
    }

    #[test]
    fn the_tuned_search_gives_the_plain_search_s_moves(grid in grid()) {
        let tuned = solve(&board(&grid), Limits::default());
        prop_assert_eq!(tuned.moves().map(<[_]>::to_vec), solve_plainly(&board(&grid)));
    }
}

proptest! {
    #![proptest_config(cases(800))]
    #[test]
    fn each_choice_has_the_shortest_win_that_starts_with_it(grid in grid()) {
        let board = board(&grid);
        for choice in Job::new(async move { choices(&board, None).await }).finish() {
            let expected = match naive::tilt(&grid, choice.direction.letter()) {
                (_, Some(won)) => won.then_some(1),
                (next, None) => naive::shortest(&next).ok().map(|rest| rest + 1),
            };
            let found = match choice.prospect {
                Prospect::Win(moves) => Some(moves.len()),
                _ => None,
            };
            prop_assert_eq!(found, expected);
        }
    }

    #[test]
    fn solutions_are_optimal_and_replay_to_a_win(grid in grid()) {
        let solution = solve(&board(&grid), Limits::default());
        let found = solution.moves().map(<[_]>::len).ok_or(solution.states);
        prop_assert_eq!(found, naive::shortest(&grid));
        if let Some(moves) = solution.moves() {
            let end = moves.iter().fold((grid, None), |(grid, end), direction| {
                assert_eq!(end, None);
                naive::tilt(&grid, direction.letter())
            });
            prop_assert_eq!(end.1, Some(true));
        }
    }

    #[test]
    fn mirrored_and_transposed_boards_agree(grid in grid()) {
        let mirrored = grid.iter().map(|row| row.iter().rev().copied().collect()).collect();
        let transposed = (0..grid[0].len()).map(|x| grid.iter().map(|row| row[x]).collect());
        prop_assert_eq!([length(&mirrored), length(&transposed.collect())], [length(&grid); 2]);
    }
}

#[test]
fn the_random_boards_are_a_mixture() {
    let mut runner = TestRunner::new(cases(0));
    let grids = grid();
    let lengths: Vec<_> =
        (0..800).map(|_| length(&grids.new_tree(&mut runner).unwrap().current())).collect();
    assert!((200..700).contains(&lengths.iter().flatten().count()));
    assert!(lengths.iter().flatten().any(|&length| length > 10));
}

#[test]
fn ten_tilts_are_allowed_and_eleven_are_not() {
    let outputs = |code| {
        [13459, 13460, 15644, 15653]
            .map(|number| answer(&read(code), Problem::from_number(number).unwrap()).unwrap())
    };
    assert_eq!(outputs("me1-8x9-R2w1B1-w2w3-7-7-7-2w2O1"), ["1", "10", "10\nRDRULDLURD", "10"]);
    assert_eq!(outputs("me1-8x9-7-1w3ww-5wR-5O1-3w2B-2w4"), ["0", "-1", "-1", "11"]);
}

#[test]
fn a_search_that_stops_early_never_says_unsolvable() {
    let board = read("me1-8x9-7-1w3ww-5wR-5O1-3w2B-2w4");
    let status =
        |tilts, max_states| solve(&board, Limits { tilts, max_states: Some(max_states) }).status;
    assert_eq!(status(Some(10), 1000), Status::OverLimit);
    assert_eq!(status(Some(0), 1000), Status::OverLimit);
    assert_eq!(status(None, 5), Status::GaveUp);
    assert!(matches!(status(Some(11), 1000), Status::Solved(_)));
}

#[test]
fn an_unsolvable_board_says_why() {
    for (row, obstacle) in [
        ("#R.B#O#", Obstacle::RedNeverDrops),
        ("#R#.BO#", Obstacle::OnlyBlueDrops),
        ("#R#.RO#", Obstacle::SomeRedStays),
        ("#O..RB#", Obstacle::BlueAlwaysDrops),
    ] {
        let board = read(&format!("#######\n{row}\n#######"));
        assert_eq!(solve(&board, Limits::default()).status, Status::Unsolvable(obstacle), "{row}");
    }
}

#[test]
fn the_largest_board_with_the_most_marbles_is_solved() {
    let mut grid = vec![vec![b'#'; 128]; 128];
    grid[126][1..127].fill(b'.');
    grid[126][2..66].fill(b'R');
    grid[126][126] = b'O';
    assert_eq!(answer(&board(&grid), Problem::P15644).unwrap(), "1\nR");
}
