//! Finding the answer in an output that holds more. `Check.java` has the same patterns.

use puzzle::rules::{Problem, unspell};

/// Where a program puts its answer. A program is read in one way throughout: whichever makes it
/// right most often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extraction {
    /// The answer is all that it prints.
    Whole,
    LastBareLine,
    FirstBareLine,
    LastNumber,
    FirstNumber,
}

impl Extraction {
    pub const ALL: [Self; 5] =
        [Self::Whole, Self::LastBareLine, Self::FirstBareLine, Self::LastNumber, Self::FirstNumber];

    /// The number, and the moves after it if the problem wants them.
    pub fn answer(self, output: &str, problem: Problem) -> String {
        let is_bare = |&(start, end): &(usize, usize)| {
            let before = output[..start].rsplit('\n').next().unwrap_or_default();
            let after = output[end..].split('\n').next().unwrap_or_default();
            before.trim().is_empty() && after.trim().is_empty()
        };
        let found = match self {
            Self::Whole => return output.trim().into(),
            Self::LastBareLine => numbers(output).into_iter().rfind(is_bare),
            Self::FirstBareLine => numbers(output).into_iter().find(is_bare),
            Self::LastNumber => numbers(output).pop(),
            Self::FirstNumber => numbers(output).first().copied(),
        };
        let Some((start, end)) = found else { return String::new() };
        let next = output[end..].split_whitespace().next();
        match next.filter(|word| problem.prints_moves() && unspell(word).is_some()) {
            Some(moves) => format!("{}\n{moves}", &output[start..end]),
            None => output[start..end].into(),
        }
    }
}

/// Where each whole number starts and ends, its minus sign included.
fn numbers(text: &str) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    let mut start = 0;
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            found.push((start - usize::from(text[..start].ends_with('-')), start + run.len()));
        }
        start += run.len();
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_reading_finds_its_own_number() {
        let output = "크기 4\r\n5\r\nLRUDL\r\n-1\r\ntook 30ms";
        let answers =
            |problem| Extraction::ALL.map(|extraction| extraction.answer(output, problem));
        assert_eq!(answers(Problem::P13460)[1..], ["-1", "5", "30", "4"]);
        assert_eq!(answers(Problem::P15644)[2], "5\nLRUDL");
    }
}
