//! The session, with closures for programs and a clock that they wind.

use super::*;
use crate::Verdict;
use puzzle::rules::{Board, Problem};
use puzzle::search::answer;

const PLAN: Plan = Plan { per_group: 40, random: 40, seed: 1 };

/// `program` is also told whether its process is fresh.
fn judge(ms_each: u64, program: impl Fn(&Board, bool) -> Run) -> Session {
    judge_until_explained(Platform::Native, ms_each, program)
}

/// Only a browser is ever asked to explain.
fn judge_until_explained(
    platform: Platform,
    ms_each: u64,
    program: impl Fn(&Board, bool) -> Run,
) -> Session {
    let mut session = Session::new(Settings {
        task: Task::Solve(Problem::P13460),
        wants_findings: true,
        source: Some((Language::named("python"), String::new())),
        plan: PLAN,
        limit: Duration::from_secs(8),
        patience: PATIENCE,
        patience_after_failure: PATIENCE_AFTER_FAILURE,
        platform,
    });
    let mut now = Duration::ZERO;
    loop {
        match session.next_request() {
            None => {}
            Some(Request::Build { .. }) => session.built(Run::default()),
            Some(Request::Run { inputs, isolation }) => {
                let is_fresh = isolation != Isolation::Shared;
                for (index, input) in inputs.iter().enumerate() {
                    let run = program(&puzzle::parse(input).unwrap().board, is_fresh);
                    now += Duration::from_millis(ms_each);
                    if !session.record(index, Run { ms: ms_each as f64, ..run }, now) {
                        break;
                    }
                }
            }
            Some(Request::Explain | Request::Done) => return session,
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
fn a_slow_program_is_accepted_only_after_the_whole_core() {
    let session = judge(7000, |board, _| right(board));
    let core = Task::Solve(Problem::P13460).core_size() as u32;
    let notes = vec!["out-of-time", "may-be-slow", "try-pypy"];
    assert_eq!(gist(&session), (Verdict::Accepted, core, notes));

    let last = boards::fixed::core().last().unwrap();
    let session =
        judge(7000, |board, _| if *board == last { printing("77") } else { right(board) });
    assert_eq!(gist(&session).0, Verdict::WrongAnswer);
}

#[test]
fn a_slow_program_is_explained_before_it_is_given_a_board_with_no_win() {
    let session = judge_until_explained(Platform::Browser, 50, |board, _| {
        assert_ne!(right(board).output.trim(), "-1");
        printing("1")
    });
    let evidence = session.evidence();
    assert_eq!(evidence.stage, Stage::Trying);
    assert!(evidence.trials.len() < 20 && evidence.recording_plan(&[]).is_some());
}

#[test]
fn right_answers_among_other_lines_are_explained_within_seconds() {
    let noisy = |board: &Board, _| printing(format!("go\n{}", right(board).output));
    let session = judge_until_explained(Platform::Browser, 50, noisy);
    let evidence = session.evidence();
    assert_eq!(evidence.stage, Stage::Trying);
    assert!(evidence.trials.len() < 70 && evidence.recording_plan(&[]).is_some());
}

#[test]
fn a_browser_too_asks_about_each_planned_board_once() {
    let session = judge_until_explained(Platform::Browser, 1, |board, _| right(board));
    assert_eq!(session.evidence().trials.len(), session.evidence().planned as usize);
}

#[test]
fn only_trailing_white_space_is_ignored() {
    let spaced = |before: &str, after: &str| {
        let program =
            |board: &Board, _| printing(format!("{before}{}{after}", right(board).output));
        let (verdict, _, notes) = gist(&judge(1, program));
        (verdict, notes)
    };
    assert_eq!(spaced("", " \r\n\n"), (Verdict::Accepted, vec![]));
    for before in [" ", "\n", "\t"] {
        assert_eq!(spaced(before, ""), (Verdict::WrongAnswer, vec!["spacing", "answers-right"]));
    }
}

#[test]
fn what_the_harness_passes_or_cannot_run_is_left_to_a_real_process() {
    let flattered = judge(1, |board, is_fresh| if is_fresh { printing("") } else { right(board) });
    assert_eq!(gist(&flattered).0, Verdict::WrongAnswer);
    let beyond = Run { ending: End::Unsupported, ..Default::default() };
    let session = judge(1, |board, is_fresh| if is_fresh { right(board) } else { beyond.clone() });
    assert_eq!(gist(&session).0, Verdict::Accepted);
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

/// The findings on a program that answers -1 wherever `is_blind` says so.
fn findings(is_blind: impl Fn(&Board) -> bool) -> Vec<String> {
    let session = judge(1, |board, _| if is_blind(board) { printing("-1") } else { right(board) });
    let evidence = session.evidence();
    let describe =
        |finding: &findings::Finding| findings::describe(&finding.fact, Default::default()).1;
    evidence.findings.iter().map(describe).collect()
}

#[test]
fn a_finding_names_the_tilt_that_the_failure_needs() {
    let needs_up = |board: &Board| {
        puzzle::solve_plainly(board).unwrap_or_default().contains(&puzzle::Direction::Up)
    };
    let found = findings(needs_up);
    assert!(found[0].contains("Up"), "{found:?}");
}

#[test]
fn a_model_that_misses_one_output_is_not_named() {
    let model = mistakes::Mistake::find("same-cell")
        .unwrap()
        .models(puzzle::Direction::ALL, Problem::P13460)
        .next()
        .unwrap();
    let cause = |odd_one: &str| {
        let odd_one = puzzle::parse(odd_one).unwrap().board;
        let session = judge(1, |board, _| {
            printing(if *board == odd_one { "7".into() } else { model.output(board).unwrap() })
        });
        session.evidence().cause().map(|cause| cause.mistake.id)
    };
    assert_eq!([cause("me1-3x12-ROB7"), cause("me1-3x10-R3O2B")], [Some("same-cell"), None]);
}
