//! The problems that a text says it is about.

use crate::rules::Problem;

/// Each problem's place in the series 구슬 탈출. The first has no number, so its name settles nothing.
const SEQUELS: [(Problem, char); 3] =
    [(Problem::P13460, '2'), (Problem::P15644, '3'), (Problem::P15653, '4')];

/// Those whose number or title is in `text`, in the order of their numbers.
pub fn named_problems(text: &str) -> Vec<Problem> {
    let numbers = text.split(|ch: char| !ch.is_ascii_digit());
    let mut named: Vec<_> =
        numbers.filter_map(|digits| Problem::from_number(digits.parse().ok()?)).collect();
    for after_title in text.split("탈출").skip(1) {
        let is_named =
            |&(_, digit): &(Problem, char)| after_title.trim_start_matches(' ').starts_with(digit);
        named.extend(SEQUELS.into_iter().find(is_named).map(|(problem, _)| problem));
    }
    Problem::ALL.into_iter().filter(|problem| named.contains(problem)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_is_named_by_its_number_or_its_title() {
        assert_eq!(named_problems("13460번 반례입니다"), [Problem::P13460]);
        assert_eq!(named_problems("구슬탈출 4, boj.kr/13459"), [Problem::P13459, Problem::P15653]);
        assert_eq!(named_problems("113460 구슬 탈출\n4 6"), []);
    }
}
