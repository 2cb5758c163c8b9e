//! `marble-escape check`, on a real program with one bug after another.

mod support;

use std::path::Path;
use support::{Ran, command};

/// `cargo test` builds the program as an example. With a filter, run `cargo build --examples` first.
fn check(bug: &str, problem: &str, options: &[&str]) -> Ran {
    let learner =
        Path::new(env!("CARGO_BIN_EXE_marble-escape")).with_file_name("examples").join("learner");
    command(
        &[
            &["check", "--random", "20", "--problem", problem],
            options,
            &["--", learner.to_str().unwrap(), bug, problem],
        ]
        .concat(),
        "",
    )
}

fn assert_fails(ran: &Ran, phrases: &[&str]) {
    assert_eq!(ran.code, 1, "{}{}", ran.out, ran.err);
    for phrase in phrases {
        assert!(ran.out.contains(phrase), "no {phrase:?} in:\n{}", ran.out);
    }
}

#[test]
fn a_correct_program_passes_every_problem_with_its_own_choice_of_path() {
    for problem in ["13459", "13460", "15644", "15653"] {
        let ran = check("none", problem, &[]);
        assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
        assert!(ran.out.starts_with("Passed") && ran.err.contains("Checking board 101 of"));
    }
}

/// `.ci/slow/check.test.js` tries every bug.
#[test]
fn a_mistake_is_caught_and_named() {
    for (bug, problem) in
        [("early-win", "13459"), ("eleventh-tilt", "13460"), ("red-only-visited", "13460")]
    {
        let named = format!("The cause:\n  {bug} (");
        assert_fails(
            &check(bug, problem, &[]),
            &["Wrong answer", "Expected:", &named, "8000/#board=me1-"],
        );
    }
}

#[test]
fn the_failing_board_is_shrunk_and_linked() {
    let ran = check("wide", "13460", &["--site", "./site/"]);
    assert_fails(&ran, &["\n3 9\n", "it misses some", "./site/#board=me1-3x9-"]);
}

#[test]
fn a_wrong_path_or_stray_output_fails() {
    assert_fails(&check("backwards", "15644", &[]), &["The count is right", "&moves="]);
    let learner = Path::new(env!("CARGO_BIN_EXE_marble-escape"));
    assert_fails(
        &command(&["check", "--", learner.to_str().unwrap(), "--problem", "15644"], ""),
        &["would be right for problem 15644"],
    );
}

#[test]
fn misbehaviour_is_reported_plainly() {
    assert_fails(&check("crash", "13460", &[]), &["Runtime error", "index out of range"]);
    assert_fails(&check("chatty", "13460", &[]), &["so is more"]);
    assert_fails(
        &check("sleep", "13460", &["--timeout", "0.2"]),
        &["Time limit exceeded", "sleeping or waiting"],
    );
    assert_fails(&check("flood", "13460", &[]), &["Output limit exceeded"]);
    let own = env!("CARGO_BIN_EXE_marble-escape");
    assert_fails(
        &command(&["check", "--", own, "missing.txt"], ""),
        &["Is the command right?", "missing.txt"],
    );
    for (args, phrase) in [
        (&["check", "--", "./no-such-program"][..], "no program was found"),
        (&["check"], "needs a program"),
    ] {
        let ran = command(args, "");
        assert!(ran.code == 2 && ran.err.contains(phrase), "{}", ran.err);
    }
}
