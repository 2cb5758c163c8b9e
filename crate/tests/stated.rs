//! The answers that posts state for their boards: read rightly, or not read.

use marble_escape::parse_all;
use serde_json::{Value, json};

/// The answers in a text that has a board in place of each `@`.
fn stated(text: &str) -> Vec<Option<i32>> {
    let entries = parse_all(&text.replace('@', "4 6\n######\n#R..B#\n#.O#.#\n######"));
    assert!(entries.iter().all(|entry| entry.parsed.is_ok()), "{text}");
    entries.iter().map(|entry| entry.stated).collect()
}

fn assert_all(cases: &[(&str, &[Option<i32>])]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|case| (case, stated(case.0)))
        .filter(|(case, read)| case.1 != read)
        .collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn every_post_is_read_as_listed() {
    let posts: Vec<Value> = serde_json::from_str(include_str!("data/posts.json")).unwrap();
    assert_eq!(posts.len(), 34);
    for post in posts {
        let (name, entries) = (&post["name"], parse_all(post["text"].as_str().unwrap()));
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

#[test]
fn the_right_answer_is_told_from_the_poster_s_own() {
    for below in [
        " => 2",
        "\n2",
        "\n2\nDR",
        "\n2 DR",
        "\n내 출력: 3\n정답: 2",
        "\noutput: 3, expected: 2",
        "\n```\nOutput 1\n```\n2\n```",
        "\n// answer = 2",
        "\n정답은 2입니다.",
        "\n정답 : 2 출력 : 4",
        "\n틀린 답: 4\n맞는 답: 2",
        "\nExpected 2 but got 3",
        "\nThe answer should be 2, but my code prints -1.",
        "\n2가 나와야 하는데 3이 나와요",
        "\n제 코드는 3인데 정답은 2예요",
        "\n2가 정답인데 3이 나옵니다",
        "\n예상 출력\n2\n실제 출력\n3",
        "\n실행결과 3 / 기대값 2",
        "\n3 (내 출력)\n2 (정답)",
        "\n정답 코드 출력: 2\n제 코드 출력: 3",
        "\n\n예제 출력 1 복사\n2",
        "\n답: 2번\n\n댓글 3\n좋아요 5",
        "\nactual: 3\nexpected: 2",
        "\n정답: 2 (내 코드: 3)",
        "\nans: 2 moves",
        "\nexpected = 2",
        "\n6이 나오는데 2가 나와야 합니다",
        "\n이 경우 답은 2입니다",
        "\nFor this case the answer is 2.",
        "\n제 답: 6\n실제 답: 2",
        "\nWA: 6\nAC: 2",
        "\n답 - 2",
        "\n2 L U",
        "\n**정답:** `2`",
        "\n답 2\n2024-03-01 12:30",
    ] {
        assert_all(&[
            (&format!("@{below}"), &[Some(2)]),
            (&format!("@{below}\n\n\n@"), &[Some(2), None]),
        ]);
    }
}

#[test]
fn in_doubt_nothing_is_read() {
    for below in [
        "output:\n1\n5",
        "2.",
        "Case 2",
        "It fails after 63",
        "내 답: 5",
        "my answer is 5",
        "답이 5가 나옵니다",
        "답이 5로 나와요",
        "답이 4인가요?",
        "답: 4?",
        "정답은 4가 아닙니다",
        "the answer is not 4",
        "답: 3 또는 4",
        "답: 3, 4",
        "답: 3\n답: 4",
        "정답률 28%",
        "정답 비율 28.5%",
        "3 answers",
        "답글 2",
        "첫 번째 답은 4",
        "1번 답: 4",
        "ans = 0",
        "result = -1;",
        "if (ans == 11) ans = -1;",
        "return -1;",
        "이 입력에서 틀립니다\n출력: 5",
        "5\n이렇게 나와요",
        "실행 결과\n5",
        "Wrong answer: 5",
        "답: 13460",
        "답: 5 (제 코드)",
        "정답 | 내 출력\n4 | 5",
        "a\nb1\nc\nd\ne\nf\ng\n답: 4",
        "answer: 2.5",
        "출력: 5 <- 오답",
        "답: - 1",
        "답: ㅡ1",
        "// 10번 넘으면 답은 -1",
        "파란 구슬이 빠지면 정답은 -1입니다",
        "If blue falls in, the answer is -1.",
        "Without the visited check the answer is 7",
        "답: 6 (틀림)",
        "정답: 6 (X)",
        "결과: 6",
        "answer: 4\nEDIT: sorry, it's 5",
        "13459에서는 답이 1이고 13460에서는 5입니다",
        "구슬 탈출 1 정답: 1",
        "예제 1의 답은 1입니다",
        "1 Answer",
        "정답 코드 1",
        "\n3\n좋아요",
        "My friend thinks the answer is 4",
    ] {
        assert_all(&[(&format!("@\n{below}"), &[None])]);
    }
}

#[test]
fn an_answer_goes_with_the_right_board_or_with_none() {
    assert_all(&[
        ("답: 1\n@\n답: 2\n@", &[Some(1), Some(2)]),
        ("@\n답: 1\n@\n답: 2", &[Some(1), Some(2)]),
        ("@\n1\n@\n2", &[Some(1), Some(2)]),
        ("1\n@\n2\n@", &[None, None]),
        ("@\n2\n@\n3\n@", &[None, None, None]),
        ("@\n답: 1\n\n답: 2\n@", &[Some(1), Some(2)]),
        ("@\n반례 2\n답: 2\n@", &[None, Some(2)]),
        ("@\n\n답: 1\n---\n@", &[Some(1), None]),
        ("@\n\n답: 1\n@\n\n답: 2\n@\n\n답: 3", &[None, None, Some(3)]),
        ("@\n@\nCase #1: 3\nCase #2: -1", &[Some(3), Some(-1)]),
        ("@\n@\n@\n#1 3\n#2 4", &[None, None, None]),
        ("@\n@\n출력\n3\n4", &[None, None]),
        ("$ ./a.out\n@\n5", &[None]),
        ("제 코드 결과입니다\n@\n5", &[None]),
        ("3 4 #### #RO# #### 답: 1 3 4 #### #RO# #### 답: 2", &[Some(1), Some(2)]),
    ]);
}

#[test]
fn a_label_s_own_number_is_never_its_value() {
    let labels = "Sample Output N:|Output #N|[출력 N]|정답 N|예제 출력 N|Answer N:|Expected output (N)|### Output N|**출력 N**|<답 N>|Ans N)|정답 N번|Output N.";
    for label in labels.split('|') {
        let post = |values: [&str; 2], gap: &str| {
            let case = |n: usize| {
                format!("문제 {n}\n@\n{}{gap}{}", label.replace('N', &n.to_string()), values[n - 1])
            };
            stated(&[case(1), case(2)].join("\n\n"))
        };
        assert_eq!(post(["7", "-1"], "\n"), [Some(7), Some(-1)], "{label}");
        assert_eq!(post(["없음", "(see picture)"], "\n"), [None, None], "{label}");
        for read in [" ", "\n\n", "\n```\n"].map(|gap| post(["7", "-1"], gap)) {
            assert!(matches!(read[..], [None | Some(7), None | Some(-1)]), "{label}: {read:?}");
        }
    }
}

#[test]
fn a_sentence_about_the_next_board_is_never_pinned_on_the_one_before() {
    for sentence in [
        "다음 반례는 답이 7입니다",
        "아래는 7이 나와야 합니다",
        "이것도 해 보세요. 정답은 7입니다:",
        "The next one should be 7.",
        "Expected 7 for the board below",
        "And this should be 7:",
        "Another board, whose answer is 7",
        "다른 반례 정답은 7",
    ] {
        for [above, below] in [["\n", "\n"], ["\n\n", "\n\n"], ["\n", "\n\n"], ["\n\n", "\n"]] {
            let text = format!("@{above}{sentence}{below}@");
            assert_eq!(stated(&text)[0], None, "{text}");
        }
    }
    assert_all(&[
        ("@\n\n이 경우 정답은 7입니다\n\n@", &[None, None]),
        ("@\n\n하나 더\n정답: 7\n\n@", &[None, None]),
        ("@\n\n위 보드의 정답은 7입니다\n@", &[Some(7), None]),
        ("@ # 1\n@ # 2", &[None, None]),
        ("@\n@\n정답1: 5", &[None, None]),
        ("@\n@\n정답1: 5\n정답2: 7", &[Some(5), Some(7)]),
    ]);
}
