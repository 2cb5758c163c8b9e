//! One sentence for what a tilt did.

use super::{Lang, Phrase};
use crate::board::Color;
use crate::tilt::{Outcome, Slide, Stop, Tilt};

const DIRECTIONS: [Phrase; 4] =
    [["Left: ", "왼쪽: "], ["Right: ", "오른쪽: "], ["Up: ", "위: "], ["Down: ", "아래: "]];
const SUBJECTS: [Phrase; 2] = [["red", "빨강"], ["blue", "파랑"]];

/// For example "Left: blue stops at the wall, red stops against blue."
pub(crate) fn narrate(tilt: &Tilt, lang: Lang) -> String {
    let mut text = String::from(lang.pick(DIRECTIONS[tilt.direction as usize]));
    match tilt.slides.as_slice() {
        _ if tilt.outcome == Outcome::Still => {
            text += lang.pick(["nothing moves", "아무것도 움직이지 않습니다"]);
        }
        [only] => text += &clause(only, true, lang),
        [first, second] if first.color != second.color => {
            text += &clause(first, false, lang);
            text += ", ";
            let is_alike = first.stop == second.stop && first.moved() == second.moved();
            text += lang.pick(SUBJECTS[second.color as usize]);
            text += lang.pick([" ", if is_alike { "도 " } else { "은 " }]);
            text += predicate(second, true, lang);
        }
        many => text += &summary(many, lang),
    }
    text + lang.pick(match tilt.outcome {
        Outcome::Won => [". Solved!", ". 성공!"],
        Outcome::Lost => [". That loses.", ". 실패입니다."],
        _ => [".", "."],
    })
}

fn clause(slide: &Slide, is_last: bool, lang: Lang) -> String {
    String::from(lang.pick(SUBJECTS[slide.color as usize]))
        + lang.pick([" ", "은 "])
        + predicate(slide, is_last, lang)
}

/// A Korean verb ends differently when another clause follows it.
fn predicate(slide: &Slide, is_last: bool, lang: Lang) -> &'static str {
    let [english, continuing, closing] = match slide.stop {
        _ if !slide.moved() => ["stays put", "제자리에 있고", "제자리에 있습니다"],
        Stop::Wall => ["stops at the wall", "벽 앞에서 멈추고", "벽 앞에서 멈춥니다"],
        Stop::Hole => ["drops into the hole", "구멍에 빠지고", "구멍에 빠집니다"],
        Stop::Marble(Color::Red) => {
            ["stops against red", "빨강에 막혀 멈추고", "빨강에 막혀 멈춥니다"]
        }
        Stop::Marble(Color::Blue) => {
            ["stops against blue", "파랑에 막혀 멈추고", "파랑에 막혀 멈춥니다"]
        }
    };
    lang.pick([english, if is_last { closing } else { continuing }])
}

fn summary(slides: &[Slide], lang: Lang) -> String {
    let rolled = slides.iter().filter(|slide| slide.moved()).count();
    let english = if rolled == 1 { "% marble rolls" } else { "% marbles roll" };
    let mut text = lang.fill([english, "구슬 %개가 구릅니다"], &[rolled]);
    for (color, one, several, korean) in [
        (Color::Red, ", % red drops", ", % reds drop", ". 빨강 %개가 빠집니다"),
        (Color::Blue, ", % blue drops", ", % blues drop", ". 파랑 %개가 빠집니다"),
    ] {
        let dropped = slides.iter().filter(|slide| slide.color == color && slide.dropped()).count();
        if dropped > 0 {
            text += &lang.fill([if dropped == 1 { one } else { several }, korean], &[dropped]);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Direction, parse, tilt};

    fn left(row: &str, lang: Lang) -> String {
        let board = parse(&format!("#######\n{row}\n#####O#\n#######")).unwrap().board;
        narrate(&tilt(board.layout(), board.marbles(), Direction::Left), lang)
    }

    #[test]
    fn tells_of_the_leader_first() {
        let english = "Left: blue stops at the wall, red stops against blue.";
        assert_eq!(left("#.B.R.#", Lang::English), english);
        let korean = "왼쪽: 파랑은 벽 앞에서 멈추고, 빨강은 파랑에 막혀 멈춥니다.";
        assert_eq!(left("#.B.R.#", Lang::Korean), korean);
        assert!(left("#ORB..#", Lang::Korean).contains("파랑도 구멍에 빠집니다"));
    }

    #[test]
    fn counts_a_crowd_and_names_the_outcome() {
        assert_eq!(left("#RB...#", Lang::English), "Left: nothing moves.");
        let crowd = "Left: 3 marbles roll, 2 reds drop, 1 blue drops. That loses.";
        assert_eq!(left("#ORRB.#", Lang::English), crowd);
    }
}
