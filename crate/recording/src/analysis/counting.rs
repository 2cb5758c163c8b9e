//! The lines at which a program counts its tilts: where the count starts, is limited, and becomes the answer.

use super::Inquiry;
use crate::source::{Kind, Line};
use puzzle::rules::Outcome;

const LIMITS: [&str; 4] = ["9", "10", "11", "12"];
/// Parts of the names that learners give to the count, and to the answer.
const COUNT_WORDS: [&str; 9] =
    ["cnt", "count", "depth", "dist", "step", "time", "level", "turn", "tries"];
const ANSWER_WORDS: [&str; 3] = ["ans", "res", "min"];
const OUTPUT_WORDS: [&str; 7] = ["print", "println", "printf", "cout", "log", "write", "return"];

impl Inquiry<'_> {
    /// The last line before the search to give something the value 0 or 1, and by choice a count or a queue.
    pub(super) fn count_start(&self) -> Option<usize> {
        let (entries, search) = (&self.run.entries, self.attempts.first()?.start);
        let seeds = |&step: &usize| {
            let words: Vec<_> = self.line(step).words().chain([";"]).collect();
            let is_value = |it: &[&str]| {
                ["(", ",", "=", "{"].contains(&it[0])
                    && ["0", "1"].contains(&it[1])
                    && [")", ",", ";", "}", "]"].contains(&it[2])
            };
            let is_outside = entries[step].depth < entries[search].depth;
            (is_outside || self.run.visits(entries[step].line).iter().all(|&it| it < search))
                && !self.line(step).is_loop()
                && !self.line(step).has_any(&["tie", "sync_with_stdio"])
                && words.windows(3).any(is_value)
        };
        let is_likely = |&step: &usize| {
            self.line(step).mentions(&COUNT_WORDS)
                || self.line(step).mentions(&["push", "append", "deque", "offer", "add"])
                || entries.get(step + 1).is_some_and(|next| next.depth > entries[step].depth)
        };
        let mut candidates = (0..search).rev().filter(seeds);
        candidates.clone().find(is_likely).or(candidates.next())
    }

    /// The first line after the winning tilt to pass a number on as the answer.
    pub(super) fn count_end(&self) -> Option<usize> {
        let entries = &self.run.entries;
        let wins = |it: &&super::Attempt| {
            self.run.truth.lead(it.from, it.direction).is_some_and(|it| it.outcome == Outcome::Won)
        };
        let win = self.attempts.iter().find(wins)?.start;
        let answers = |&step: &usize| {
            let line = self.line(step);
            let has_name =
                line.0.iter().any(|it| it.0 == Kind::Name && !OUTPUT_WORDS.contains(&it.1));
            has_name && (line.has_any(&OUTPUT_WORDS) || line.mentions(&ANSWER_WORDS))
        };
        let is_new = |&step: &usize| self.run.visits(entries[step].line)[0] >= win;
        let mut after = (win..entries.len()).filter(answers);
        let own = after.clone().filter(|&step| entries[step].depth <= entries[win].depth);
        let last_of_call =
            |&step: &usize| entries.get(step + 1).is_none_or(|it| it.depth < entries[step].depth);
        own.clone()
            .find(|step| (is_new(step) && !self.line(*step).is_test()) || last_of_call(step))
            .or(after.next_back())
    }

    /// The comparison with the limit. One that the search makes again and again is likelier than one at the end.
    pub(super) fn limit_test(&self) -> Option<usize> {
        let constants: Vec<_> = self
            .lines
            .iter()
            .filter_map(|line| {
                let words: Vec<_> =
                    line.words().filter(|&word| !matches!(word, "=" | ";")).collect();
                let [.., name, value] = words[..] else { return None };
                let is_constant = name.chars().all(|ch| ch.is_ascii_uppercase() || ch == '_');
                (is_constant && LIMITS.contains(&value)).then_some(name)
            })
            .collect();
        let compares = |line: &Line| {
            let words: Vec<_> = line.words().collect();
            let is_limit = |word: &str| LIMITS.contains(&word) || constants.contains(&word);
            let is_sign = |word: &str| ["<", ">", "="].contains(&word);
            let is_compared = |it: &[&str]| {
                (is_sign(it[0]) && is_limit(it[1])) || (is_limit(it[0]) && is_sign(it[1]))
            };
            line.is_test() && words.windows(2).any(is_compared)
        };
        let tests = self.run.visits.iter().filter(|it| compares(&self.lines[it.0 - 1]));
        // A test of the board's edge comes round far more often than a tilt does.
        let tests =
            tests.filter(|it| self.attempts.is_empty() || it.1.len() <= 2 * self.attempts.len());
        tests.map(|it| it.1).max_by_key(|visits| (visits.len() > 1, visits.last()))?.last().copied()
    }
}
