//! A run that goes past the limit on tilts, or stops short of it.

use super::{Investigation, clue, plain};
use crate::analysis::diagnosis::{Clue, Deed, Diagnosis, Event};
use crate::analysis::origin::Origin;
use crate::log::{Name, Value};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// What a limit of ten is written as, rightly or wrongly. No coordinate on a staircase is this large.
const NEAR_LIMIT: RangeInclusive<i32> = 9..=12;
/// A count may be tested before it goes up, so it may be one short.
const COUNT_NEAR_LIMIT: RangeInclusive<i32> = *NEAR_LIMIT.start() - 1..=*NEAR_LIMIT.end();
/// Finding what an entry reads takes time, and a long search has very many.
const MOST_TESTS_READ: usize = 5000;

impl Investigation<'_> {
    pub(super) fn past_limit(&self) -> Option<Diagnosis> {
        let tilts = self.run.truth.shortest()?;
        let limit = self.program.problem.limit()?;
        let trail = self.trail();
        let taken =
            trail.iter().find(|clue| self.is_decided_in_search(clue.at)).or(trail.last()).cloned();
        let too_deep = self.search.tilts.iter().find(|tilt| tilt.depth == limit);
        let before =
            too_deep.map(|tilt| tilt.start).or(taken.as_ref().and_then(|clue| clue.at.entry()));
        let tests = self.tests_of_count();
        let test = tests.iter().rfind(|&&test| Some(test) <= before).or(tests.last());
        let first = match (test, too_deep) {
            (Some(&test), _) => Some(self.test(test)),
            (None, Some(tilt)) => self
                .taking_up(tilt.start, tilt.site.start.holders[0].names()[0])
                .map(|entry| clue(entry, Deed::TookUp)),
            (None, None) => None,
        };
        plain(Event::PastLimit { tilts }, first.into_iter().chain(taken).collect())
    }

    pub(super) fn short_of_limit(&self) -> Option<Diagnosis> {
        let tests = self.tests_of_count();
        let deepest = self.search.tilts.iter().min_by_key(|tilt| Reverse(tilt.depth));
        // The last test in the search is what stopped it, unless the deepest tilt was the win.
        let has_won =
            deepest.is_some_and(|tilt| tilt.depth + 1 == self.run.truth.shortest().unwrap_or(0));
        let later = if has_won {
            None
        } else {
            tests.iter().rfind(|&&test| self.is_decided_in_search(Origin::At(test)))
        };
        let test = later.or(tests.last()).map(|&test| self.test(test));
        plain(Event::ShortOfLimit, vec![test.or_else(|| self.only_test_of_limit())?])
    }

    /// For a recording that ends before the count gets near. Its values there would tell nothing.
    fn only_test_of_limit(&self) -> Option<Clue> {
        self.run.cut?;
        let [entries] = &self.limit_tests_by_line()[..] else { return None };
        Some(clue(*entries.last()?, Deed::Tested(String::new())))
    }

    /// The entry that put a state into the variables that a tilt starts from.
    fn taking_up(&self, start: usize, name: Name) -> Option<usize> {
        let origin = self.program.setter(self.run, start, name)?.entry()?;
        let is_own_call = self.run.entries[origin].call == self.run.entries[start].call;
        Some(if is_own_call { origin } else { self.run.links[start].first })
    }

    /// The entries of each line of the search that compares something with a number near the limit.
    fn limit_tests_by_line(&self) -> Vec<Vec<usize>> {
        let syntax = &self.program.syntax;
        let search_start =
            self.search.tilts.first().map_or(0, |tilt| self.run.links[tilt.start].first);
        let mut by_line: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for entry in search_start..self.run.entries.len() {
            by_line.entry(self.run.line(entry)).or_default().push(entry);
        }
        by_line.retain(|&line, _| {
            let compares = ["<", ">", "=", "range"].iter().any(|sign| syntax.line(line).has(sign));
            let decides =
                syntax.is_test(line) || syntax.line(line).has("?") || syntax.line(line).has("if");
            decides && compares && self.has_limit(line)
        });
        // A loop over a table's ten rows goes round once for each of them, again and again.
        by_line.retain(|&line, entries| {
            let is_for = !syntax.is_branch(line) && syntax.line(line).has("for");
            !is_for || entries.len() <= 3 * *NEAR_LIMIT.end() as usize
        });
        by_line.into_values().collect()
    }

    /// The entries at which such a line reads a variable that has counted up to near the limit.
    fn tests_of_count(&self) -> Vec<usize> {
        let syntax = &self.program.syntax;
        let is_near = |&entry: &usize| {
            let is_count = |&(name, value): &(Name, Value)| {
                matches!(value, Value::Number(number) if COUNT_NEAR_LIMIT.contains(&number))
                    && !self.is_constant(name)
            };
            // The count may be the length of the moves so far, which no variable holds.
            let mentions = &syntax.line(self.run.line(entry)).mentions;
            let takes_length = mentions.iter().any(|mention| {
                let function = mention.path.rsplit('.').next();
                matches!(function, Some("len" | "size" | "length"))
            });
            takes_length || self.program.read_at(self.run, entry).iter().any(is_count)
        };
        let entries = self.limit_tests_by_line().into_iter().flatten();
        let mut tests: Vec<_> = entries.take(MOST_TESTS_READ).filter(is_near).collect();
        tests.sort_unstable();
        tests
    }

    /// Whether a line has a number near the limit, written out or by a name that is given it.
    fn has_limit(&self, line: usize) -> bool {
        let syntax = &self.program.syntax;
        let is_near_limit =
            |word: &str| word.parse().is_ok_and(|number| NEAR_LIMIT.contains(&number));
        let is_given_one = |name: &str| {
            let gives = |line: usize| {
                let words = &syntax.line(line).words;
                let mut after_name = words.iter().skip_while(|word| *word != name).skip(1);
                let value = after_name.find(|word| *word != "=");
                value.is_some_and(|word| is_near_limit(word))
            };
            syntax.numbers().any(gives)
        };
        let has_number = syntax.line(line).words.iter().any(|word| is_near_limit(word));
        has_number || syntax.line(line).mentions.iter().any(|mention| is_given_one(&mention.path))
    }

    fn is_constant(&self, name: Name) -> bool {
        /// Enough to see a count go up.
        const SAMPLES: usize = 200;
        /// A variable that is seldom seen may be the same each time by chance.
        const TOO_FEW: usize = SAMPLES / 20;
        let stride = self.run.entries.len() / SAMPLES + 1;
        let entries = self.run.entries.iter().step_by(stride).chain(self.run.entries.last());
        let mut values =
            entries.filter_map(|entry| entry.get(name)).filter(|&value| value != Value::Number(0));
        let first = values.next();
        values.clone().count() > TOO_FEW && values.all(|value| Some(value) == first)
    }
}
