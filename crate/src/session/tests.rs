//! The session, with closures for programs and a clock that they wind.

use super::*;
use crate::rules::Board;
use crate::search::answer;

const PLAN: Plan = Plan { per_group: 10, random: 10, seed: 1 };

/// `program` is also told whether its process is fresh.
fn judge(ms_each: u64, program: impl Fn(&Board, bool) -> Run) -> Session {
    let mut session = Session::new(Settings {
        problem: Problem::P13460,
        source: Some((Language::Python, String::new())),
        plan: PLAN,
        limit: Duration::from_secs(8),
        patience: PATIENCE,
        has_grace: false,
    });
    let mut now = Duration::ZERO;
    loop {
        match session.next() {
            None => {}
            Some(Request::Build { .. }) => session.built(Run::default()),
            Some(Request::Run { inputs, is_fresh }) => {
                for (index, input) in inputs.iter().enumerate() {
                    let run = program(&crate::parse(input).unwrap().board, is_fresh);
                    now += Duration::from_millis(ms_each);
                    if !session.record(index, Run { ms: ms_each as f64, ..run }, now) {
                        break;
                    }
                }
            }
            Some(Request::Done) => return session,
        }
    }
}

fn printing(output: impl Into<String>) -> Run {
    Run { output: output.into(), ..Default::default() }
}

fn right(board: &Board) -> Run {
    printing(answer(board, Problem::P13460).unwrap())
}

/// The verdict, the boards tried, and the notes.
fn gist(session: &Session) -> (Verdict, u32, Vec<&'static str>) {
    let evidence = session.evidence();
    let notes = evidence.notes().iter().map(Note::code).collect();
    (evidence.verdict().unwrap(), evidence.total(|score| score.boards), notes)
}

#[test]
fn a_right_program_is_asked_about_each_planned_board_once() {
    let session = judge(1, |board, _| right(board));
    let planned = session.evidence().planned;
    assert_eq!(gist(&session), (Verdict::Accepted, planned, vec![]));
    assert_eq!(session.evidence().trials.len(), planned as usize);
}

#[test]
fn a_slow_program_is_told_how_far_it_got_and_gets_no_verdict_on_its_speed() {
    let session = judge(7000, |board, _| right(board));
    assert_eq!(gist(&session), (Verdict::Accepted, 9, vec!["out-of-time", "may-be-slow"]));
}

#[test]
fn a_failure_is_shrunk_to_the_fewest_tilts_and_cells() {
    let session = judge(1, |board, _| match (board.layout().rows(), board.layout().cols()) {
        (7.., 6..) => printing("10"),
        _ => right(board),
    });
    let evidence = session.evidence();
    let case = &evidence.counterexample().unwrap().case;
    assert_eq!(case.complexity()[..2], [1, 7 * 6]);
}

#[test]
fn a_time_out_ends_the_trying() {
    let session = judge(1, |_, _| Run { ending: End::TimedOut, ..Default::default() });
    assert_eq!(gist(&session), (Verdict::TimeLimit, 1, vec![]));
}

#[test]
fn a_failure_that_a_fresh_process_does_not_repeat_is_not_reported() {
    let session = judge(1, |board, is_fresh| if is_fresh { right(board) } else { printing("7") });
    assert_eq!(gist(&session), (Verdict::Accepted, session.evidence().planned, vec!["unsteady"]));
}

#[test]
fn a_number_in_debugging_lines_is_not_taken_for_the_answer() {
    let session = judge(1, |board, _| printing(format!("rows {}", board.layout().rows())));
    assert_eq!(gist(&session).2, [""; 0]);
}
