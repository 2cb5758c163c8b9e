//! Whether an output is right for a board, and if not, how it is wrong.

use crate::rules::{Board, Outcome, Problem, Timeline, unspell};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    WrongAnswer,
    /// Wrong, and no board at all has it as its answer.
    NeverPrinted,
    /// The right answer, with something before or after it.
    ExtraOutput,
    // For 15644, when the count is right:
    NoMoves,
    /// Not that many of the four letters.
    MalformedMoves,
    BlueDrops {
        at: usize,
    },
    RedStays,
}

impl Mismatch {
    /// Whether the program searched wrongly, as opposed to printing badly.
    pub fn is_in_search(self) -> bool {
        !matches!(self, Self::ExtraOutput | Self::NoMoves | Self::MalformedMoves)
    }
}

/// `None` if `output` is right. Spacing is ignored, and any shortest sequence will do.
pub fn compare(board: &Board, problem: Problem, expected: &str, output: &str) -> Option<Mismatch> {
    let ends_right =
        output.trim().lines().count() > 1 && output.trim().lines().last() == Some(expected);
    let mut expected = expected.lines();
    let mut output = output.split_whitespace();
    let number = output.next();
    if number != expected.next() {
        return Some(match number {
            _ if ends_right => Mismatch::ExtraOutput,
            Some(number) if can_print(problem, number) => Mismatch::WrongAnswer,
            _ => Mismatch::NeverPrinted,
        });
    }
    let wrong_moves = expected.next().and_then(|ours| compare_moves(board, ours, output.next()));
    wrong_moves.or_else(|| output.next().map(|_| Mismatch::ExtraOutput))
}

/// How an answer that someone stated stands to the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Agreement {
    Right,
    Wrong,
    NeverPrinted,
    OnlyCountRight,
    WrongMoves,
}

impl Agreement {
    /// Moves after the count matter only where the problem prints them.
    pub fn of(board: &Board, problem: Problem, expected: &str, stated: &str) -> Self {
        let adds_only_moves = stated.split_whitespace().skip(1).all(|word| unspell(word).is_some());
        match compare(board, problem, expected, stated) {
            None => Self::Right,
            Some(Mismatch::ExtraOutput) if adds_only_moves && !problem.prints_moves() => {
                Self::Right
            }
            Some(Mismatch::WrongAnswer | Mismatch::ExtraOutput) => Self::Wrong,
            Some(Mismatch::NeverPrinted) => Self::NeverPrinted,
            Some(Mismatch::NoMoves) => Self::OnlyCountRight,
            Some(_) => Self::WrongMoves,
        }
    }
}

fn can_print(problem: Problem, word: &str) -> bool {
    let tilts = word.parse().ok().filter(|&tilts| tilts > 0 && problem.allows(tilts));
    problem.number(tilts).to_string() == word
}

fn compare_moves(board: &Board, ours: &str, theirs: Option<&str>) -> Option<Mismatch> {
    let Some(theirs) = theirs else { return Some(Mismatch::NoMoves) };
    let Some(moves) = unspell(theirs).filter(|moves| moves.len() == ours.len()) else {
        return Some(Mismatch::MalformedMoves);
    };
    let game = Timeline::new(board, &moves);
    match game.outcome() {
        Outcome::Won => None,
        Outcome::Lost => Some(Mismatch::BlueDrops { at: game.tilts.len() }),
        Outcome::Moved | Outcome::Still => Some(Mismatch::RedStays),
    }
}

#[cfg(test)]
mod tests {
    use super::Mismatch::*;
    use super::*;
    use crate::{answer, parse};

    #[test]
    fn only_moves_may_follow_a_stated_count() {
        let board = parse("####\n#RO#\n####").unwrap().board;
        let marks =
            ["1", "1 L", "1 5"].map(|stated| Agreement::of(&board, Problem::P13460, "1", stated));
        assert_eq!(marks, [Agreement::Right, Agreement::Right, Agreement::Wrong]);
    }

    #[test]
    fn each_way_of_being_wrong_is_told_apart() {
        // Won by LU alone. UL drops both marbles.
        let board = parse("#####\n#O..#\n#...#\n#.RB#\n##..#\n#####").unwrap().board;
        for (number, output, mismatch) in [
            (13460, " 2\r\n", None),
            (13460, "3", Some(WrongAnswer)),
            (13460, "-1", Some(WrongAnswer)),
            (13460, "11", Some(NeverPrinted)),
            (13460, "0", Some(NeverPrinted)),
            (13460, "", Some(NeverPrinted)),
            (13460, "visited 4\n2", Some(ExtraOutput)),
            (13459, "0", Some(WrongAnswer)),
            (13459, "-1", Some(NeverPrinted)),
            (13459, "2", Some(NeverPrinted)),
            (15653, "11", Some(WrongAnswer)),
            (15644, "2\nLU", None),
            (15644, "2", Some(NoMoves)),
            (15644, "2 LUL", Some(MalformedMoves)),
            (15644, "2 UL", Some(BlueDrops { at: 2 })),
            (15644, "2 DD", Some(RedStays)),
            (15644, "2 LU 0", Some(ExtraOutput)),
        ] {
            let problem = Problem::from_number(number).unwrap();
            let expected = answer(&board, problem).unwrap();
            assert_eq!(compare(&board, problem, &expected, output), mismatch, "{number} {output}");
        }
    }
}
