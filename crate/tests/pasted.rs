//! Reading boards in the forms that people paste.

mod support;

use fastrand::Rng;
use marble_escape::{Entry, Place, encode, parse, parse_all};
use serde_json::{Value, json};
use support::{board, random_grid, random_grids, rows};

const BOARD: &str = "######\n#R..B#\n#.O#.#\n######";

fn boards(text: &str) -> Vec<Result<String, &'static str>> {
    let rows = |entry: Entry| {
        entry.parsed.map(|parsed| parsed.board.rows().join("\n")).map_err(|error| error.code())
    };
    parse_all(text).into_iter().map(rows).collect()
}

fn good() -> Result<String, &'static str> {
    Ok(BOARD.into())
}

fn fault(text: &str) -> (&'static str, u32, u32) {
    let error = parse(text).expect_err(text);
    let Place { line, column } = error.place().expect(text);
    (error.code(), line, column)
}

#[test]
fn every_example_is_read_as_listed() {
    let examples: Vec<Value> = serde_json::from_str(include_str!("data/pasted.json")).unwrap();
    for example in examples {
        let (name, text) = (&example["name"], example["text"].as_str().unwrap());
        if let Some(code) = example["error"].as_str() {
            let error = parse(text).expect_err(text);
            assert_eq!(error.code(), code, "{name}");
            for (key, found) in [
                ("line", error.place().map(|at| at.line)),
                ("column", error.place().map(|at| at.column)),
            ] {
                assert!(example[key].is_null() || example[key] == json!(found), "{name}: {error}");
            }
            continue;
        }
        let entries = parse_all(text);
        let parsed: Vec<_> =
            entries.iter().map(|entry| entry.parsed.as_ref().expect(text)).collect();
        assert_eq!(
            json!(parsed.iter().map(|parsed| parsed.board.rows()).collect::<Vec<_>>()),
            example["boards"],
            "{name}"
        );
        assert_eq!(
            json!(parsed[0].notes.first().map(|note| note.code())),
            example["note"],
            "{name}"
        );
        assert_eq!(json!(entries[0].stated), example["stated"][0], "{name}");
    }
}

/// The rows in a random mixture of the forms: a way to write cells, lines, and what is around them.
fn disguise(rng: &mut Rng, rows: &[String]) -> String {
    let cells = rng.usize(0..7);
    let write = |row: &String| {
        let spaced =
            |between: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between);
        match cells {
            0 => spaced(" "),
            1 => spaced(","),
            2 => format!("['{}'],", spaced("', '")),
            3 => format!("\"{row}\","),
            4 => row.to_lowercase(),
            _ => row.clone(),
        }
    };
    let prefix = rng.choice(["", "", "  ", "// ", "//", "# ", " * ", "> ", "\t", "-- "]).unwrap();
    // Spaced cells in a `#` comment look just like a wider board, unless a size line settles it.
    let has_size = rng.bool() || (prefix == "# " && cells == 0);
    let size = has_size.then(|| format!("{} {}", rows.len(), rows[0].len()));
    let lines: Vec<_> = size
        .into_iter()
        .chain(rows.iter().map(write))
        .map(|line| format!("{prefix}{line}"))
        .collect();
    let body = lines.join(rng.choice(["\n", "\n", "\r\n", "\n\n", "<br>", " \n"]).unwrap());
    let (above, below) = rng
        .choice([
            ("", ""),
            ("### Case 1\n```\n", "\n```"),
            ("반례입니다...\n\n", "\n\n감사합니다."),
            ("/*\n", "\n*/"),
            ("<pre>", "</pre>"),
            ("#include <cstdio>\n", "\nint main() {}"),
        ])
        .unwrap();
    format!("{above}{body}{below}")
}

#[test]
fn the_forms_combine() {
    let mut rng = Rng::with_seed(5);
    for grid in random_grids(6, 4000) {
        let rows = rows(&grid);
        let text = disguise(&mut rng, &rows);
        assert_eq!(boards(&text), [Ok(rows.join("\n"))], "{text}");
    }
}

#[test]
fn a_typo_is_an_error_at_its_place_in_any_form() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..4000 {
        let (height, width) = (rng.usize(4..=10), rng.usize(5..=10));
        let mut grid = random_grid(&mut rng, height, width, b"RBO");
        let typo = rng.choice(*b"?q@~&").unwrap();
        grid[rng.usize(..height)][rng.usize(..width)] = typo;
        let text = disguise(&mut rng, &rows(&grid));
        let (line, content) =
            text.lines().enumerate().find(|(_, line)| line.contains(char::from(typo))).unwrap();
        let column = content.chars().position(|ch| ch == char::from(typo)).unwrap();
        assert_eq!(fault(&text), ("unknown-cell", line as u32 + 1, column as u32 + 1), "{text}");
    }
}

#[test]
fn no_single_slip_of_the_finger_is_read_silently() {
    for text in [BOARD.to_owned(), format!("4 6\n{BOARD}")] {
        for (at, _) in text.match_indices(['#', '.', 'R', 'B', 'O']) {
            for typo in (' '..='~')
                .filter(|&ch| !"#.RBOrbo0".contains(ch))
                .map(String::from)
                .chain([String::new()])
            {
                let typed = format!("{}{typo}{}", &text[..at], &text[at + 1..]);
                let line = text[..at].matches('\n').count() as u32 + 1;
                assert_eq!(fault(&typed).1, line, "{typed}");
            }
        }
    }
}

#[test]
fn a_garbled_row_is_never_passed_over() {
    assert_eq!(fault("######\n#R..B#\nhello!\n#.O#.#\n######"), ("unknown-cell", 3, 1));
    assert_eq!(fault("######\n#R..O#\n######\nxxxxxx\n#.B..#\n######"), ("unknown-cell", 4, 1));
    assert_eq!(fault("######\n#R.,B#\n#.O#.#\n######"), ("unknown-cell", 2, 4));
    assert_eq!(fault("######\n#R..B#\n......\n#.O#.#\n######"), ("open-border", 3, 1));
    assert_eq!(fault("###### #R..B# hello! #.O#.# ######"), ("unknown-cell", 1, 15));
    assert_eq!(fault("['######', '#R..B#', '#xyz', '#.O#.#', '######']"), ("unknown-cell", 1, 24));
    assert_eq!(fault("######\n#R..B#\n#\n#.O#.#\n######"), ("ragged-row", 3, 2));
    assert_eq!(fault("####  ####\n#RO#  #OR#\n####  ####"), ("unknown-cell", 1, 5));
    assert_eq!(fault("R..\n.B.\n..O"), ("open-border", 1, 1));
}

#[test]
fn things_that_resemble_rows_are_not_rows() {
    for (above, below) in [
        ("###### Title\n", ""),
        ("####################\n", "\n####################"),
        ("...\n", "\n..."),
        ("the row #R..B# is odd\n\n", "\nsee #R..B# above"),
        ("Each cell is one of '.', '#', 'O', 'R', 'B'.\n", "\nif (s == \"#.#\") return;"),
        ("'.', '#', 'O', 'R', 'B' 로 이루어져 있다.\n", "\nif c in '#.ORB':"),
        ("####################\n# BOJ 13460\n####################\n", ""),
        ("I tried 2 3 times\n", "\n#define BOB 0"),
    ] {
        assert_eq!(boards(&format!("{above}{BOARD}{below}")), [good()], "{above}");
    }
}

#[test]
fn rows_in_source_code_are_read_as_a_compiler_would() {
    let array =
        "\"######\",\n\"#R..B#\", // was \"#R.#B#\"\n// \"#....#\",\n\"#.O#.#\",\n\"######\"";
    let calls: String = BOARD.lines().map(|row| format!("rows.add(\"{row}\");\n")).collect();
    assert_eq!([boards(array), boards(&calls)], [[good()], [good()]]);
    assert_eq!(fault(&calls.replace("R..B", "R.B")), ("ragged-row", 2, 16));
}

#[test]
fn a_board_survives_losing_its_line_breaks() {
    for between in [" ", "", "/", "\\n", " | "] {
        assert_eq!(boards(&format!("4 6 {}", BOARD.replace('\n', between))), [good()], "{between}");
    }
}

#[test]
fn one_broken_board_hides_no_other() {
    let typo = BOARD.replace('B', "?");
    assert_eq!(
        boards(&format!("{BOARD}\n\n{typo}\n\n{BOARD}")),
        [good(), Err("unknown-cell"), good()]
    );
    assert_eq!(boards(&format!("5 6\n{BOARD}\n4 6\n{BOARD}")), [Err("size-mismatch"), good()]);
    assert_eq!(boards(&format!("{}\n\n{BOARD}", &BOARD[..20])), [Err("open-border"), good()]);
    assert_eq!(boards(&format!("{}\nCase 2\n{BOARD}", &BOARD[..20])), [Err("open-border"), good()]);
}

#[test]
fn a_size_line_decides_where_a_board_ends() {
    let two = format!("{BOARD}\n{BOARD}");
    assert_eq!(boards(&two), [good(), good()]);
    assert_eq!(boards(&format!("4 6\n{two}")), [good(), good()]);
    assert_eq!(boards(&format!("8 6\n{two}")), [Ok(two)]);
    assert_eq!(boards(&format!("3 6\n{BOARD}")), [Err("size-mismatch")]);
}

#[test]
fn stated_answers_go_with_the_right_board() {
    let stated =
        |text: String| parse_all(&text).iter().map(|entry| entry.stated).collect::<Vec<_>>();
    for (below, expected) in [
        (" => 2", Some(2)),
        ("\n내 출력: 3\n정답: 2", Some(2)),
        ("\noutput: 3, expected: 2", Some(2)),
        ("\n```\nOutput 1\n```\n2\n```", Some(2)),
        ("\n// answer = -1", Some(-1)),
        ("\n2\nDR", Some(2)),
        ("\n정답은 2입니다.", Some(2)),
        ("\n정답 : 5 출력 : 4", Some(5)),
        ("\n틀린 답: 4\n맞는 답: 5", Some(5)),
        ("\noutput:\n1\n5", None),
        ("\n2.", None),
        ("\nCase 2", None),
        ("\nIt fails after 63", None),
    ] {
        assert_eq!(stated(format!("{BOARD}{below}\n\n{BOARD}")), [expected, None], "{below}");
    }
    assert_eq!(stated(format!("답: 1\n{BOARD}\n답: 2\n{BOARD}")), [Some(1), Some(2)]);
    assert_eq!(stated(format!("1\n{BOARD}\n2\n{BOARD}")), [None, None]);
    let line = BOARD.replace('\n', " ");
    assert_eq!(stated(format!("4 6 {line} 답: 1 4 6 {line} 답: 2")), [Some(1), Some(2)]);
}

#[test]
fn limits_are_errors() {
    let wide = "#".repeat(129);
    assert_eq!(boards(&format!("{wide}\n#RO{}\n{wide}", &wide[3..])), [Err("too-large")]);
    assert_eq!(
        boards(&format!("{0}\n#O{1}#\n{0}", &wide[..68], "R".repeat(65))),
        [Err("too-many-marbles")]
    );
    assert_eq!(boards(&format!("{BOARD}{}", " ".repeat(1 << 20))), [Err("too-large")]);
}

/// Links that people have saved hold these. They must never change.
#[test]
fn board_code_format_1_is_pinned() {
    for (code, rows) in [
        ("me1-4x6-R2B-1Ow1", BOARD),
        ("me1-3x4-RO", "####\n#RO#\n####"),
        ("me1-4x14-12-BwwR7O", "##############\n#............#\n#B##R.......O#\n##############"),
    ] {
        assert_eq!(boards(code), [Ok(rows.into())]);
        assert_eq!(encode(&parse(rows).unwrap().board), code);
    }
}

#[test]
fn codes_round_trip_and_damage_is_caught() {
    for grid in random_grids(8, 300) {
        let code = encode(&board(&grid));
        assert!(
            code.chars().all(|ch| ch.is_ascii_alphanumeric() || ch == '-') && !code.contains("--")
        );
        assert_eq!(
            parse(&format!("see [this](./#board={code}&step=2).")).unwrap().board,
            board(&grid)
        );
        assert!((0..code.len()).all(|len| parse(&code[..len]).is_err()), "{code}");
    }
    assert_eq!(fault("me1-4x6-R3B-1Ow1"), ("bad-code", 1, 11));
    assert!(parse("me2-4x6-R2B-1Ow1").unwrap_err().to_string().contains("newer"));
}
