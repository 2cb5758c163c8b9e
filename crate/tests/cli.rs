//! The command line, run as a user would run it.

mod support;

use support::command;

const BOARD: &str = "4 6\n######\n#R..B#\n#.O###\n######\n";

#[test]
fn prints_exactly_what_the_judge_expects() {
    for (problem, expected) in
        [("13459", "1\n"), ("13460", "2\n"), ("15644", "2\nDR\n"), ("15653", "2\n")]
    {
        let ran = command(&["--problem", problem], BOARD);
        assert_eq!((ran.code, &*ran.out, &*ran.err), (0, expected, ""));
    }
}

#[test]
fn notes_go_to_standard_error() {
    let ran = command(&[], BOARD.replace('O', "0") + "answer: 3");
    assert_eq!((ran.code, &*ran.out), (0, "2\n"));
    assert!(ran.err.contains("Line 4, column 3: Read the digit 0") && ran.err.contains("says 3"));
}

#[test]
fn a_bad_board_fails_without_hiding_the_rest() {
    let ran = command(&[], [BOARD, &BOARD.replace('B', "?"), BOARD].concat());
    assert_eq!((ran.code, &*ran.out), (1, "2\n2\n"));
    assert!(ran.err.starts_with("board 2: error (unknown-cell): Line 8, column 5"), "{}", ran.err);
}

#[test]
fn giving_up_is_an_error_and_never_an_answer() {
    let ran = command(&["--max-states", "1"], BOARD);
    assert_eq!((ran.code, &*ran.out), (1, ""));
    assert!(ran.err.contains("gave-up"));
}

#[test]
fn json_holds_the_answer_and_the_moves() {
    let json: serde_json::Value = serde_json::from_str(&command(&["--json"], BOARD).out).unwrap();
    assert_eq!(
        [&json["answer"], &json["moves"], &json["status"], &json["rows"][1]],
        ["2", "DR", "solved", "#R..B#"]
    );
}

#[test]
fn reads_files_as_windows_saves_them() {
    let text = BOARD.replace('\n', "\r\n");
    let path = format!("{}/utf16.txt", env!("CARGO_TARGET_TMPDIR"));
    for (mark, output) in [("\u{FEFF}", "2\n"), ("", "")] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            std::fs::write(
                &path,
                format!("{mark}{text}").encode_utf16().flat_map(order).collect::<Vec<_>>(),
            )
            .unwrap();
            let ran = command(&[&path], "");
            assert_eq!((&*ran.out, ran.err.contains("UTF-8")), (output, output.is_empty()));
        }
    }
    let korean_code_page = [text.as_bytes(), b"\xB4\xE4: 5"].concat();
    assert!(command(&[], korean_code_page).err.contains("says 5"));
}

#[test]
fn misuse_is_named() {
    for (args, named) in [
        (&["--problem", "1"][..], "13459"),
        (&["--jsno"], "--jsno"),
        (&["missing.txt"], "missing.txt"),
    ] {
        let ran = command(args, BOARD);
        assert_eq!((ran.code, &*ran.out), (2, ""));
        assert!(ran.err.contains(named), "{}", ran.err);
    }
}

#[test]
fn an_svg_takes_the_options_of_an_image() {
    let svg = |flags: &str, input: &str| command(&flags.split(' ').collect::<Vec<_>>(), input);
    let ran = svg(
        r#"--svg --layout sheet --from 1 --to 2 --coordinates --order UDLR --captions 1=one --captions {"2":"<two>"} --lang ko"#,
        BOARD,
    );
    for part in
        [">one<", ">&lt;two&gt;<", ">[0] ↑ (−1, 0)<", ">성공: 2번<", ">R (2, 1) · B (1, 4)<"]
    {
        assert!(
            ran.out.contains(part) && !ran.out.contains("<animate"),
            "{part}: {}{}",
            ran.out,
            ran.err
        );
    }
    assert!(
        svg("--svg --mistake early-win --step 0", "").out.contains("With the mistake: prints 3")
    );
    assert!(svg("--svg --mode search --strategy dfs", BOARD).out.contains("Search tree · DFS"));
    for (flags, complaint) in [
        ("--svg --step 3", "step: 3 is not one of this figure's steps, which are 0 to 2."),
        ("--svg --mode fly", "watch, play, search, graph"),
        ("--svg --captions two", "2=text"),
        ("--step 1", "This also needs --svg."),
    ] {
        assert!(svg(flags, BOARD).err.contains(complaint), "{}", svg(flags, BOARD).err);
    }
}

#[test]
fn writes_an_svg_of_one_board() {
    let ran = command(&["--svg", "--size", "300"], BOARD);
    assert!(
        ran.out.starts_with("<svg ") && ran.out.contains(r#"width="300" height="246""#),
        "{}",
        ran.out
    );
    assert!(
        ran.out.contains(
            "<title>Marble escape on a board of 4 rows and 6 columns. Solved in 2 tilts."
        ) && ran.out.contains("<animateTransform")
    );
    assert!(command(&["--svg"], [BOARD, BOARD].concat()).err.contains("the input has 2"));
}

#[test]
fn generates_what_was_asked_for_or_says_how_far_it_got() {
    let args = ["generate", "--rows", "8", "--cols", "9", "--tilts", "14", "--seed", "3"];
    let board = command(&args, "").out;
    assert!(board.starts_with("8 9\n"));
    assert_eq!(command(&["--problem", "15653"], &board).out, "14\n");
    assert_eq!(command(&args, "").out, board);

    let ran = command(
        &["generate", "--rows", "5", "--cols", "5", "--tilts", "8", "--max-layouts", "20000"],
        "",
    );
    assert_eq!((ran.code, &*ran.out), (1, ""));
    assert!(
        ran.err.contains("20000 layouts gave no board of 8 tilts. The longest takes"),
        "{}",
        ran.err
    );
}

#[test]
fn the_small_sizes_are_proved_again() {
    for (size, tilts) in [("5", "7"), ("6", "17")] {
        let ran = command(&["hardest", "--size", size], "");
        assert!(ran.err.contains(&format!("proved longest: {tilts} tilts")), "{}", ran.err);
        assert_eq!(command(&["--problem", "15653"], &ran.out).out.trim(), tilts);
    }
}

#[test]
fn a_crowd_of_walkers_finds_a_long_board_and_the_same_one_each_time() {
    let args = ["hardest", "--size", "8", "--runs", "1", "--walkers", "16", "--layouts", "2500"];
    let ran = command(&args, "");
    let tilts: usize = command(&["--problem", "15653"], &ran.out).out.trim().parse().unwrap();
    assert!(ran.err.contains(&format!("longest found: {tilts} tilts")), "{}", ran.err);
    assert!(tilts > 34, "no 7×7 board is longer than 34, and this has {tilts}");
    assert_eq!(command(&args, "").out, ran.out);
}

#[test]
fn each_command_has_its_own_help() {
    let [all, check] = [&["help"][..], &["check", "--help"]].map(|args| command(args, "").out);
    assert!(all.contains("hardest") && all.contains("--max-states"), "{all}");
    assert!(check.contains("--timeout") && !check.contains("--max-states"), "{check}");
}

#[test]
fn it_speaks_korean_wherever_the_flag_stands() {
    assert!(command(&["--lang", "ko"], BOARD.replace('O', ".")).err.contains("구멍(O)이 없습니다"));
    for args in
        [&["--lang", "ko", "check"][..], &["--lang=ko", "check"], &["check", "--lang", "ko"]]
    {
        assert!(command(args, "").err.contains("실행할 프로그램을 적어 주세요"), "{args:?}");
    }
}

#[test]
fn stated_moves_are_checked_where_they_are_printed() {
    let note =
        |problem, moves| command(&["--problem", problem], format!("{BOARD}답: 2 ({moves})")).err;
    assert_eq!(note("15644", "R -> D"), "note: The text says 2 RD, but the answer is 2 DR.\n");
    assert_eq!([note("15644", "D -> R"), note("13460", "R -> D")], ["", ""]);
}

#[test]
fn a_bare_number_that_differs_is_only_asked_about() {
    let note = command(&[], format!("{BOARD}5")).err;
    assert_eq!(note, "note: Is the 5 on line 6 meant as the answer? The answer is 2.\n");
}

#[test]
fn help_and_complaints_are_korean_too() {
    let has_korean = |line: &str| line.chars().any(|ch| ('가'..='힣').contains(&ch));
    for name in [&[][..], &["check"], &["generate"], &["hardest"]] {
        let help = command(&[name, &["--lang", "ko", "--help"]].concat(), "").out;
        let options: Vec<_> = help.lines().filter(|line| line.contains("  --")).collect();
        assert!(options.len() > 3 && options.iter().all(|line| has_korean(line)), "{help}");
    }
    assert!(command(&["--lang", "ko", "--jsno"], "").err.lines().all(has_korean));
}
