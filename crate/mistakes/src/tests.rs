#[allow(dead_code, reason = "these tests use a part")]
#[path = "../../tests/support/arbitrary.rs"]
mod arbitrary;

use super::*;
use crate::program::{MARGINS, Marks, QUEUE_MARKS, REPEAT, RETURNS, START, STILL};
use arbitrary::{cases, judge_board};
use proptest::prelude::*;
use puzzle::{Direction, answer, parse, solve_plainly};

#[test]
fn each_board_exposes_its_mistake_in_every_order_and_problem() {
    assert_eq!(orders().count(), 24);
    for mistake in CATALOGUE {
        let board = parse(mistake.board).unwrap().board;
        assert!(board.fits_judge());
        for problem in [Problem::P13459, Problem::P13460, Problem::P15653] {
            for order in orders() {
                let printed = mistake.models(order, problem).next().unwrap().output(&board);
                let is_wrong = printed != answer(&board, problem);
                assert_eq!(is_wrong, mistake.applies_to(problem), "{} {problem:?}", mistake.id);
            }
        }
    }
}

#[test]
fn red_checked_first_wins_with_either_marble_in_front() {
    let outputs = |code| -> Vec<_> {
        let models = Mistake::find("early-win").unwrap().models(Direction::ALL, Problem::P13460);
        models.take(2).flat_map(|model| model.output(&parse(code).unwrap().board)).collect()
    };
    assert_eq!([outputs("me1-3x6-ORB1"), outputs("me1-3x6-OBR1")], [["1", "1"], ["1", "-1"]]);
}

/// Every style of queue and of recursion, with no mistake in it.
fn correct_programs() -> Vec<Program> {
    let recursive = Program { is_recursive: true, marks: Marks::Never, ..Program::CORRECT };
    let mut programs = Program::CORRECT.varied(&[QUEUE_MARKS, START, STILL]);
    programs.extend(recursive.varied(&[MARGINS, RETURNS, STILL, REPEAT]));
    programs
}

proptest! {
    #![proptest_config(cases(120))]
    /// Otherwise a style would be blamed on whichever mistake it came with.
    #[test]
    fn style_alone_never_changes_the_count(board in judge_board(), nth in 0..24usize) {
        let (order, fewest) = (orders().nth(nth).unwrap(), solve_plainly(&board).map(|win| win.len()));
        for problem in [Problem::P13460, Problem::P15653] {
            for program in correct_programs().into_iter().filter(|program| program.ends_in(problem)) {
                let win = Model { program, variant: 0, order, problem }.win(&board).unwrap();
                prop_assert_eq!(win.map(|moves| moves.len()), fewest.filter(|&tilts| problem.allows(tilts)));
            }
        }
    }
}

#[test]
fn every_mistake_has_wrong_and_right_code_in_each_language() {
    for Mistake { id, code, .. } in CATALOGUE {
        for lines in [code.python, code.cpp, code.java] {
            let mut from_wrong = lines.iter().skip_while(|line| !line.starts_with('-'));
            assert!(from_wrong.any(|line| line.starts_with('+')), "{id}");
        }
    }
}

/// Links and embeds hold these.
#[test]
fn ids_are_stable() {
    let ids = "early-win red-first same-cell wrong-step-back rest-on-hole ghost-walls eleventh-tilt nine-tilts stop-on-blue continue-after-blue red-only-visited separate-visited skip-still-red silent-no-win count-less-one never-unmarked first-win not-restored erased-hole";
    for id in ids.split(' ') {
        assert!(Mistake::find(id).is_some(), "{id}");
    }
}
