#[allow(dead_code, reason = "these tests use a part")]
#[path = "../../../../tests/support/arbitrary.rs"]
mod arbitrary;
use super::layout::NODE;
use super::*;
use crate::{Form, Point};
use mistakes::Mistake;
use proptest::prelude::*;
use puzzle::rules::{Board, Direction, Problem, Timeline};
use std::collections::HashSet;

fn figure(board: &Board, remembers_only_red: bool) -> Figure {
    let visited = if remembers_only_red { Visited::Red } else { Visited::Pair };
    let options = Options { visited, ..Default::default() };
    StateGraph.draw(Request::new(board.clone(), options)).finish().unwrap()
}

#[test]
fn the_queue_and_the_visited_set_are_a_program_s() {
    let figure = figure(&puzzle::parse("me1-4x6-R2B-1Oww").unwrap().board, false);
    let held = |step| {
        let caption = figure.panels[0].scene.caption(step);
        [caption.memory, caption.visited]
            .map(|chips| chips.into_iter().map(|chip| chip.text).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(held(0), ["(1, 1, 1, 4, 0)", "(1, 1, 1, 4)"]);
    assert_eq!(
        held(5),
        [
            "(1, 1, 1, 2, 1) (1, 3, 1, 4, 1) (2, 1, 1, 4, 1)",
            "(2, 1, 1, 4) (1, 3, 1, 4) (1, 1, 1, 2) (1, 1, 1, 4)"
        ]
    );
}

#[test]
fn remembering_only_red_shows_the_win_that_is_missed() {
    let board = puzzle::parse(Mistake::find("red-only-visited").unwrap().board).unwrap().board;
    let figure = figure(&board, true);
    let end = figure.panels[0].scene.caption(figure.beats.len());
    assert!(
        end.sentence.contains("prints -1") && end.sentence.contains("is ↓→."),
        "{}",
        end.sentence
    );
    assert_eq!(Some(end.moves.len()), puzzle::solve_plainly(&board).map(|win| win.len()));
}

proptest! {
    #![proptest_config(arbitrary::cases(150))]
    #[test]
    fn each_state_is_there_once_and_the_searches_end_as_the_others_do(board in arbitrary::judge_board()) {
        let (problem, order) = (Problem::P13460, Direction::ALL);
        let run = Exploration::new(&board, problem, order, false);
        prop_assume!(!run.is_cut);
        prop_assert_eq!(&run.win, &puzzle::solve_plainly(&board).filter(|win| win.len() <= 10));
        let ends: HashSet<_> = run.nodes.iter().map(|node| Timeline::new(&board, &node.moves).marbles_at(node.moves.len())).collect();
        prop_assert_eq!(ends.len(), run.nodes.len());
        let model = Mistake::find("red-only-visited").unwrap().models(order, problem).next().unwrap();
        prop_assert_eq!(Some(Exploration::new(&board, problem, order, true).win), model.win(&board));
    }

    #[test]
    fn no_label_covers_another_or_leaves_its_room(board in arbitrary::judge_board(), only_red: bool, width in 7.0..20f32, step: prop::sample::Index) {
        let mut figure = figure(&board, only_red);
        let (room, step) = (Point::new(width, 6.0), step.index(figure.beats.len() + 1));
        figure.panels[1].scene.fit(room);
        let reds: Vec<_> = figure.panels[1].scene.overlay(step, true).into_iter().filter_map(|shape| match shape.form {
            Form::Label { center, text, .. } if text.starts_with("R ") => Some(center),
            _ => None,
        }).collect();
        prop_assert!(!reds.is_empty());
        for (i, a) in reds.iter().enumerate() {
            prop_assert!(a.x > NODE.x / 2.0 && a.x < room.x - NODE.x / 2.0 && a.y > 0.5 && a.y < room.y - 0.5);
            prop_assert!(reds[..i].iter().all(|b| (a.x - b.x).abs() > NODE.x || (a.y - b.y).abs() > NODE.y));
        }
    }
}
