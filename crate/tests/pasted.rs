//! Reading boards in the forms that people paste.

mod support;

use marble_escape::{Entry, Place, encode, parse, parse_all};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use support::arbitrary::{board, cases, grid, grid_with, rows};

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
        let name = &example["name"];
        let text = example["text"].as_str().unwrap();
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

/// A mixture of the forms: a way to write cells, lines, and what is around them.
#[derive(Clone, Debug)]
struct Disguise {
    cells: usize,
    prefix: &'static str,
    has_size: bool,
    line_break: &'static str,
    around: (&'static str, &'static str),
}

prop_compose! {
    fn disguises()(
        cells in 0..7usize,
        prefix in select(&["", "", "  ", "// ", "//", "# ", " * ", "> ", "\t", "-- "][..]),
        has_size: bool,
        line_break in select(&["\n", "\n", "\r\n", "\n\n", "<br>", " \n"][..]),
        around in select(&[
            ("", ""),
            ("### Case 1\n```\n", "\n```"),
            ("반례입니다...\n\n", "\n\n감사합니다."),
            ("/*\n", "\n*/"),
            ("<pre>", "</pre>"),
            ("#include <cstdio>\n", "\nint main() {}"),
        ][..]),
    ) -> Disguise {
        Disguise { cells, prefix, has_size, line_break, around }
    }
}

fn disguise(rows: &[String], form: Disguise) -> String {
    let Disguise { cells, prefix, has_size, line_break, around: (above, below) } = form;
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
    // Spaced cells with a thick left wall look just like a `#` comment, unless a size line settles it.
    let has_size = has_size || (cells < 2 && rows.iter().all(|row| row.starts_with("##")));
    let size = has_size.then(|| format!("{} {}", rows.len(), rows[0].len()));
    let lines: Vec<_> = size
        .into_iter()
        .chain(rows.iter().map(write))
        .map(|line| format!("{prefix}{line}"))
        .collect();
    format!("{above}{}{below}", lines.join(line_break))
}

proptest! {
    #![proptest_config(cases(4000))]
    #[test]
    fn the_forms_combine(grid in grid(), form in disguises()) {
        let text = disguise(&rows(&grid), form);
        prop_assert_eq!(boards(&text), [Ok(rows(&grid).join("\n"))], "{}", text);
    }

    #[test]
    fn a_typo_is_an_error_at_its_place_in_any_form(
        mut grid in grid_with(4..=10, 5..=10, b"RBO"),
        typo in select(&b"?q@~&"[..]),
        row: Index,
        col: Index,
        form in disguises(),
    ) {
        *col.get_mut(row.get_mut(&mut grid).as_mut_slice()) = typo;
        let text = disguise(&rows(&grid), form);
        let (content, line) = text.lines().zip(1..).find(|line| line.0.contains(char::from(typo))).unwrap();
        let column = content.chars().position(|ch| ch == char::from(typo)).unwrap();
        prop_assert_eq!(fault(&text), ("unknown-cell", line, column as u32 + 1), "{}", text);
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
    assert_eq!(fault("####  ####\n#RO####OR#\n####  ####"), ("unknown-cell", 1, 5));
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
fn every_guess_has_a_note() {
    let notes = |text: &str| {
        let codes = |entry: Entry| {
            entry.parsed.unwrap().notes.iter().map(|note| note.code()).collect::<Vec<_>>()
        };
        parse_all(text).into_iter().map(codes).collect::<Vec<_>>()
    };
    let two = format!("{BOARD}\n{BOARD}");
    assert_eq!(notes(&two), [["split-boards"]; 2]);
    assert_eq!(notes(&format!("4 6\n{two}")), [[""; 0]; 2]);
    assert_eq!(notes("# # # # # #\n# # R O B #\n# # # # # #"), [["comment-mark"]]);
    assert_eq!(notes("#####  #####\n#ROB#  #BOR#\n#####  #####"), [["side-by-side"]; 2]);
}

#[test]
fn boards_side_by_side_may_differ_in_size() {
    let text = "####    ###   ####\n#RO# => #R#   #OR#\n####    #O#   ####\n        ###";
    let expected = ["####\n#RO#\n####", "###\n#R#\n#O#\n###", "####\n#OR#\n####"];
    assert_eq!(boards(text), expected.map(|rows| Ok(rows.into())));
    assert_eq!(boards(&text.replace("#OR#", "#O?#"))[2], Err("unknown-cell"));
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

proptest! {
    #![proptest_config(cases(300))]
    #[test]
    fn codes_round_trip_and_a_cut_is_caught(grid in grid()) {
        let code = encode(&board(&grid));
        prop_assert!(code.chars().all(|ch| ch.is_ascii_alphanumeric() || ch == '-') && !code.contains("--"));
        let linked = parse(&format!("see [this](./#board={code}&step=2).")).unwrap();
        prop_assert_eq!(linked.board, board(&grid));
        prop_assert!((0..code.len()).all(|len| parse(&code[..len]).is_err()));
    }
}

#[test]
fn a_damaged_or_newer_code_is_named() {
    assert_eq!(fault("me1-4x6-R3B-1Ow1"), ("bad-code", 1, 11));
    assert!(parse("me2-4x6-R2B-1Ow1").unwrap_err().to_string().contains("newer"));
}

#[test]
fn a_character_typed_into_a_row_is_pointed_at() {
    let rows = ["########", "#..R...#", "#.#.##.#", "#O...B.#", "########"];
    for (size, margin) in [("5 8\n", ""), ("", ""), ("// 5 8\n", "// ")] {
        for (row, col) in (0..5).flat_map(|row| (1..8).map(move |col| (row, col))) {
            for typo in " ,;/|'\"([x?-\t".chars() {
                let mut lines = rows.map(|row| format!("{margin}{row}"));
                lines[row].insert(margin.len() + col, typo);
                let text = format!("{size}{}", lines.join("\n"));
                let line = size.lines().count() + row + 1;
                let column = margin.len() + col + 1;
                assert_eq!(fault(&text), ("unknown-cell", line as u32, column as u32), "{text}");
                assert_eq!(parse_all(&text).len(), 1, "{text}");
            }
        }
    }
}
