//! The words that posts put round an answer, in English and Korean.

use std::collections::HashMap;
use std::sync::LazyLock;

/// Of a Korean word below, in bytes.
const LONGEST_PART: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    /// Marks the right answer beyond doubt: "expected".
    Right,
    /// "Answer", which someone may also call their own.
    Answer,
    /// "Output", which may be anyone's.
    Output,
    /// Marks what the poster's program did: "my", "got".
    Own,
    /// "Code", which is the poster's unless it is called right.
    Code,
    /// Makes the number before it the right one: 나와야, "must come out".
    Must,
    /// Ends a clause about the number before it: 입니다, "but".
    Closing,
    /// Denies, supposes, or points at a board that may not be the nearest.
    Doubt,
    /// Points at the board above.
    Above,
    /// Takes back something that was said.
    Retraction,
    /// Begins another case: "example".
    Heading,
    /// Adds nothing: particles, counters, "is".
    Glue,
}

#[rustfmt::skip]
const WORDS: [(Sense, &str); 12] = [
    (Sense::Right, "expected expect correct right should ac o 정답 기대 기댓 예상 올바른 맞는 원래 옳은"),
    (Sense::Answer, "answer ans 답"),
    (Sense::Output, "output out 출력"),
    (Sense::Own, "my mine your yours i got get gets actual prints printed gives returns wrong incorrect wa x 틀림 내 제 나의 저 님 본인 오답 틀린 실행 실제 현재 나온 나오는"),
    (Sense::Code, "code program solution 코드 프로그램"),
    (Sense::Must, "나와야 되어야 돼야 이어야 여야 해야 나와야함"),
    (Sense::Closing, "but while because since 입니다 이다 임 이고 이며 인데 이지만 지만 예요 에요 요 죠 네요 맞습니다 만에"),
    (Sense::Doubt, "not isn t never if unless without when says said first second third previous next below following 아닌 아님 아니라 아니고 아닙니다 안 첫 번째 이전 다음 아래 밑"),
    (Sense::Above, "above 위"),
    (Sense::Retraction, "edit edited update correction 수정 정정"),
    (Sense::Heading, "case test example sample input tc 반례 예제 테스트 케이스 테케 입력 예시"),
    (Sense::Glue, "the is be was value result this that here for in of so board 결과 여기 경우 보드 해당 tilt tilts move moves times copy 은 는 이 가 을 를 의 도 값 회 번 에서 복사"),
];

/// What complaints are made of, in any of their endings.
const COMPLAINTS: &str = "틀리 틀려 틀립 틀렸 나와요 나옵 나오 나왔 뜹니 왜 why fails";

/// The senses in a word, or `None` if any part of it is unknown. A Korean word may be several
/// run together: 기댓값은 is `Right`, `Glue`, `Glue`, and 답글, a reply, is unknown.
pub(super) fn senses(word: &str) -> Option<Vec<Sense>> {
    static KNOWN: LazyLock<HashMap<&str, Sense>> = LazyLock::new(|| {
        WORDS
            .iter()
            .flat_map(|&(sense, words)| words.split(' ').map(move |word| (word, sense)))
            .collect()
    });
    if word.is_ascii() {
        return KNOWN.get(word.to_ascii_lowercase().as_str()).map(|&sense| vec![sense]);
    }
    // "If", as the ending of any verb.
    if word.ends_with('면') {
        return Some(vec![Sense::Doubt]);
    }
    let (mut senses, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        let (end, sense) =
            (1..=LONGEST_PART).rev().find_map(|end| Some((end, *KNOWN.get(rest.get(..end)?)?)))?;
        senses.push(sense);
        rest = &rest[end..];
    }
    Some(senses)
}

pub(super) fn is_complaint(word: &str) -> bool {
    COMPLAINTS
        .split(' ')
        .any(|stem| word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem)))
}
