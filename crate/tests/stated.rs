//! The answers that posts state for their boards: read rightly, or not read.

use marble_escape::parse_all;
use serde_json::{Value, json};

/// A text with a board in place of each `@`.
fn with_boards(text: &str) -> String {
    text.replace('@', "4 6\n######\n#R..B#\n#.O#.#\n######")
}

fn stated(text: &str) -> Vec<Option<i32>> {
    let entries = parse_all(&with_boards(text));
    assert_eq!(entries.len(), text.matches('@').count(), "{text}");
    assert!(entries.iter().all(|entry| entry.parsed.is_ok()), "{text}");
    entries.iter().map(|entry| entry.stated).collect()
}

fn assert_all(cases: &[(&str, &[Option<i32>])]) {
    for (text, expected) in cases {
        assert_eq!(stated(text), *expected, "{text}");
    }
}

#[test]
fn every_post_is_read_as_listed() {
    let posts: Vec<Value> = serde_json::from_str(include_str!("data/posts.json")).unwrap();
    assert_eq!(posts.len(), 40);
    for post in posts {
        let name = &post["name"];
        let entries = parse_all(post["text"].as_str().unwrap());
        if let Some(code) = post["error"].as_str() {
            assert_eq!(entries[0].parsed.as_ref().unwrap_err().code(), code, "{name}");
            continue;
        }
        let boards: Vec<_> = entries
            .iter()
            .map(|entry| entry.parsed.as_ref().ok().map(|parsed| parsed.board.rows()))
            .collect();
        let stated: Vec<_> = entries.iter().map(|entry| entry.stated).collect();
        assert_eq!(json!(boards), post["boards"], "{name}");
        for (read, listed) in stated.iter().zip(post["stated"].as_array().unwrap()) {
            let is_excused = read.is_none() && post["mayBeUnread"] == true;
            assert!(is_excused || json!(read) == *listed, "{name}: {stated:?}");
        }
    }
}

/// `N` is the board's number.
const HEADINGS: [&str; 22] = [
    "",
    "N",
    "N.",
    "N)",
    "(N)",
    "[N]",
    "<N>",
    "#N",
    "### N",
    "**N**",
    "--- N ---",
    "== N ==",
    "N번",
    "반례 N",
    "예제 입력 N",
    "Case N:",
    "Test case #N",
    "N. 제가 틀렸던 것",
    "// N",
    "TC-N",
    "반례",
    "---",
];
/// `V` is the answer.
const LABELS: [&str; 18] = [
    "답: V",
    "정답 V",
    "answer V",
    "ans=V",
    "output: V",
    "출력\nV",
    "Expected:\nV",
    "정답은 V입니다.",
    "**정답:** V",
    "// 답 V",
    "정답N: V",
    "예제 출력 N\nV",
    "Output #N\nV",
    "[출력 N]\nV",
    "N번 정답\nV",
    "내 출력: 9\n정답: V",
    "V",
    "=> V",
];
/// What parts the lines of a case, and what parts two cases.
const SPACINGS: [[&str; 2]; 5] =
    [["\n", "\n"], ["\n", "\n\n"], ["\n\n", "\n\n"], ["\n\n", "\n\n\n"], ["\n", "\n\n---\n\n"]];
const ANSWERS: [&[Option<i32>]; 12] = [
    &[Some(5)],
    &[Some(1)],
    &[Some(5), Some(7), Some(-1)],
    &[Some(1), Some(5), Some(-1)],
    &[Some(4), Some(2), Some(3), Some(10)],
    &[Some(2), Some(2)],
    &[Some(1), Some(2), Some(3)],
    &[Some(2), Some(3), Some(4)],
    &[None, Some(2), Some(7)],
    &[Some(1), None, Some(-1)],
    &[Some(2), Some(6), None],
    &[None, Some(3), None],
];

struct Style {
    heading: &'static str,
    label: &'static str,
    spacing: [&'static str; 2],
    has_answers_above: bool,
}

impl Style {
    fn all() -> Vec<Self> {
        let mut styles = Vec::new();
        for heading in HEADINGS {
            for label in LABELS {
                for spacing in SPACINGS {
                    styles.push(Self { heading, label, spacing, has_answers_above: false });
                    // A bare number is an answer only after its board.
                    if label.contains(|ch: char| ch.is_alphabetic() && ch != 'V') {
                        styles.push(Self { heading, label, spacing, has_answers_above: true });
                    }
                }
            }
        }
        styles
    }

    fn write(&self, answers: &[Option<i32>]) -> String {
        let [within, between] = self.spacing;
        let case = |(answer, number): (&Option<i32>, i32)| {
            let answer = answer.map(|count| self.label.replace('V', &count.to_string()));
            let answer = answer.unwrap_or_default();
            let mut parts = vec![self.heading, "@"];
            parts.insert(if self.has_answers_above { 1 } else { 2 }, &answer);
            parts.retain(|part| !part.is_empty());
            parts.join(within).replace('N', &number.to_string())
        };
        answers.iter().zip(1..).map(case).collect::<Vec<_>>().join(between)
    }
}

#[test]
fn in_generated_posts_no_answer_is_misread_and_most_are_read() {
    let mut given = 0;
    let mut read = 0;
    let mut misread = Vec::new();
    for style in Style::all() {
        for answers in ANSWERS {
            let text = style.write(answers);
            for (reading, answer) in stated(&text).iter().zip(answers) {
                given += usize::from(answer.is_some());
                read += usize::from(reading.is_some());
                if reading.is_some() && reading != answer {
                    misread.push(text.clone());
                }
            }
        }
    }
    println!("{read} of {given} answers were read");
    assert_eq!(misread.first(), None, "{} answers were misread", misread.len());
    assert!(read * 100 >= given * 80, "{read} of {given}");
}

#[test]
fn the_right_answer_is_told_from_the_poster_s_own() {
    for below in [
        " => 2",
        "\n2\nDR",
        "\n2 L U",
        "\n답: 2 (D -> R)",
        "\noutput: 3, expected: 2",
        "\n```\nOutput 1\n```\n2\n```",
        "\n// answer = 2",
        "\n정답 : 2 출력 : 4",
        "\n틀린 답: 4\n맞는 답: 2",
        "\nExpected 2 but got 3",
        "\nThe answer should be 2 but my code prints -1.",
        "\n예상 출력\n2\n실제 출력\n3",
        "\n실행결과 3 / 기대값 2",
        "\n3 (내 출력)\n2 (정답)",
        "\n\n예제 출력 1 복사\n2",
        "\n답: 2번\n\n댓글 3\n좋아요 5",
        "\n정답: 2 (내 코드: 3)",
        "\nans: 2 moves",
        "\n답: 2\n2024-03-01 12:30",
    ] {
        assert_all(&[
            (&format!("@{below}"), &[Some(2)]),
            (&format!("@{below}\n\n\n\n\n@"), &[Some(2), None]),
        ]);
    }
}

#[test]
fn what_the_grammar_lacks_is_not_read() {
    for below in [
        "output:\n1\n5",
        "2.",
        "Case 2",
        "내 답: 5",
        "my answer is 5",
        "답이 5가 나옵니다",
        "답: 4?",
        "정답은 4가 아닙니다",
        "the answer is not 4",
        "답: 3 또는 4",
        "답: 3, 4",
        "답: 3\n답: 4",
        "정답률 28%",
        "3 answers",
        "답글 2",
        "4번 답: 4",
        "ans = 0",
        "result = -1;",
        "이 입력에서 틀립니다\n출력: 5",
        "실행 결과\n5",
        "Wrong answer: 5",
        "답: 13460",
        "답: 5 (제 코드)",
        "정답 | 내 출력\n4 | 5",
        "answer: 2.5",
        "출력: 5 <- 오답",
        "답: - 1",
        "If blue falls in, the answer is -1.",
        "정답: 6 (X)",
        "구슬 탈출 1 정답: 1",
        "1 Answer",
    ] {
        assert_all(&[(&format!("@\n{below}"), &[None])]);
    }
}

#[test]
fn only_a_label_makes_an_answer_certain() {
    for (below, is_certain) in [
        ("답: 5", true),
        ("output\n5", true),
        ("5", false),
        ("=> 5", false),
        ("답: 5 <- 이렇게 나와요", false),
        ("출력: 5\n왜 틀렸나요", false),
    ] {
        let entry = parse_all(&with_boards(&format!("@\n{below}"))).remove(0);
        assert_eq!(entry.statement.unwrap().is_certain, is_certain, "{below}");
    }
}

#[test]
fn an_answer_goes_with_the_right_board_or_with_none() {
    assert_all(&[
        ("@\n답: 1\n@", &[None, None]),
        ("@\n2\n@\n3\n@", &[None, None, None]),
        ("@\n답: 1\n\n답: 2\n@", &[Some(1), Some(2)]),
        ("@\n\n답: 1\n@\n\n답: 2\n@\n\n답: 3", &[None, None, Some(3)]),
        ("@\n\n하나 더\n정답: 7\n\n@", &[None, None]),
        ("@ # 1\n@ # 2", &[None, None]),
        ("@\n@\nCase #1: 3\nCase #2: -1", &[Some(3), Some(-1)]),
        ("@\n@\n@\n#1 3\n#2 4", &[None, None, None]),
        ("@\n@\n정답1: 5", &[None, None]),
        ("@\n@\n출력\n3\n4", &[None, None]),
        ("문제 1\n@\n정답 1\n없음\n\n문제 2\n@\n정답 2\n없음", &[None, None]),
        ("예제 입력 4\n@\n예제 출력 4\n7\n예제 입력 7\n@\n예제 출력 7\n2", &[Some(7), Some(2)]),
    ]);
}
