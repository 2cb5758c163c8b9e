//! Where did this value come from? Each answer follows it back through calls and returns.

use super::Program;
use super::run::Run;
use crate::log::{Name, Value};
use std::cmp::Reverse;

/// A chain of copies is never this long, unless a loop passes a value round and round.
const MOST_HOPS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// The entry whose line did it.
    At(usize),
    /// It had the value from the start, as a global of C or Java does.
    Declared { line: usize },
}

impl Origin {
    pub(super) fn entry(self) -> Option<usize> {
        if let Self::At(entry) = self { Some(entry) } else { None }
    }

    pub(super) fn line(self, run: &Run) -> usize {
        match self {
            Self::At(entry) => run.line(entry),
            Self::Declared { line } => line,
        }
    }
}

impl Program {
    /// Of the value that a variable has at an entry.
    pub(super) fn origin(&self, run: &Run, entry: usize, name: Name) -> Option<Origin> {
        self.trace(run, entry, name, true).map(|(origin, _)| origin)
    }

    /// Like `origin`, but it stops at a line that takes a function's result.
    pub(super) fn setter(&self, run: &Run, entry: usize, name: Name) -> Option<Origin> {
        self.trace(run, entry, name, false).map(|(origin, _)| origin)
    }

    /// Like `origin`, but it goes on through lines that only copy the value, as far back as the entry `since`.
    pub(super) fn first_origin(
        &self,
        run: &Run,
        entry: usize,
        name: Name,
        since: usize,
    ) -> Option<Origin> {
        let value = run.entries[entry].get(name)?;
        let mut found = self.trace(run, entry, name, true)?;
        for _ in 0..MOST_HOPS {
            let (Origin::At(entry), name) = found else { break };
            let words = &self.syntax.line(run.line(entry)).words;
            let is_sum = |pair: &[String]| ["+", "-", "*"].contains(&&*pair[0]) && pair[1] != ">";
            if entry < since || words.windows(2).any(is_sum) {
                break;
            }
            let Some(copied) = self.source_on_line(run, entry, name, value) else { break };
            found = self.trace(run, entry, copied, true)?;
        }
        Some(found.0)
    }

    /// With the name that the value has there.
    fn trace(
        &self,
        run: &Run,
        mut entry: usize,
        mut name: Name,
        enters_returns: bool,
    ) -> Option<(Origin, Name)> {
        let value = run.entries[entry].get(name)?;
        for _ in 0..MOST_HOPS {
            (entry, name) = match self.setter_in_call(run, entry, name, value) {
                Some(setter) => {
                    let is_assigned = self.syntax.line(run.line(setter)).sets(self.texts.get(name));
                    let inner = match is_assigned {
                        true if enters_returns => self.source_in_return(run, setter, name, value),
                        true => None,
                        false => self.source_in_callee(run, setter, name, value),
                    };
                    let Some(inner) = inner else { return Some((Origin::At(setter), name)) };
                    inner
                }
                None => match self.source_in_caller(run, entry, name, value) {
                    Ok(outer) => outer,
                    Err(origin) => return Some((origin?, name)),
                },
            };
        }
        None
    }

    /// The variables that an entry's line reads, with their values, in the order in which it names them.
    pub(super) fn read_at(&self, run: &Run, entry: usize) -> Vec<(Name, Value)> {
        let mut read = Vec::new();
        for line in self.syntax.whole_test(run.line(entry)) {
            for mention in
                self.syntax.line(line).mentions.iter().filter(|mention| !mention.is_indexed)
            {
                let values = run.entries[entry].values.iter();
                for &variable in values.filter(|(name, _)| mention.covers(self.texts.get(*name))) {
                    if !read.contains(&variable) {
                        read.push(variable);
                    }
                }
            }
        }
        read
    }

    /// The last entry of the same call whose line set the variable, or called what did.
    fn setter_in_call(&self, run: &Run, entry: usize, name: Name, value: Value) -> Option<usize> {
        let sets = |entry: usize| self.syntax.line(run.line(entry)).sets(self.texts.get(name));
        let mut later = entry;
        for earlier in run.back_from(entry).skip(1) {
            let has_changed = run.entries[earlier].get(name) != Some(value);
            // What a test governs on its own line may not have run, and then nothing has changed.
            let line = run.line(earlier);
            let is_set_again = self.syntax.line(line).surely_sets(self.texts.get(name))
                && !self.syntax.is_test(line);
            if !has_changed && is_set_again {
                return Some(earlier);
            }
            if has_changed && run.entries[later].follows_gap && later == earlier + 1 {
                // It was set in a round that was left out, by a line that was logged in an earlier one.
                return run.back_from(earlier).find(|&entry| sets(entry));
            }
            if has_changed {
                return Some(earlier);
            }
            later = earlier;
        }
        None
    }

    /// Where a function that `setter` called set the value in place, under whatever name.
    fn source_in_callee(
        &self,
        run: &Run,
        setter: usize,
        name: Name,
        value: Value,
    ) -> Option<(usize, Name)> {
        let set_by = |entry: usize| {
            let before = &run.entries[run.links[entry].previous?];
            let is_new = |&&(other, held): &&(Name, Value)| {
                held == value && before.get(other).is_some_and(|old| old != value)
            };
            let names = run.entries[entry].values.iter().filter(is_new).map(|&(other, _)| other);
            Some((entry, names.max_by_key(|&other| self.likeness(other, name))?))
        };
        let inside = (setter + 1..run.links[setter].next?).filter_map(set_by);
        inside.max_by_key(|&(_, other)| self.likeness(other, name))
    }

    /// The variable whose value a function returned to `setter`.
    fn source_in_return(
        &self,
        run: &Run,
        setter: usize,
        name: Name,
        value: Value,
    ) -> Option<(usize, Name)> {
        let line = self.syntax.line(run.line(setter));
        let inside = setter + 1..run.links[setter].next?;
        let is_return = |&entry: &usize| {
            run.links[entry].caller == Some(setter) && run.links[entry].next.is_none()
        };
        let last = inside.rev().find(is_return)?;
        if !self.syntax.line(run.line(last)).has("return") {
            return None;
        }
        let returned = self.read_at(run, last);
        let targets = line.mentions.iter().filter(|mention| mention.is_set);
        let position = targets.take_while(|mention| !mention.covers(self.texts.get(name))).count();
        let in_place = returned.get(position).filter(|&&(_, held)| held == value);
        let same_part = || {
            returned.iter().find(|&&(other, held)| held == value && self.has_same_part(other, name))
        };
        let any = || returned.iter().find(|&&(_, held)| held == value);
        Some((last, same_part().filter(|_| self.is_part(name)).or(in_place).or_else(any)?.0))
    }

    /// For a variable that the call hasn't set: the argument or the global that it came from, or else its origin.
    fn source_in_caller(
        &self,
        run: &Run,
        entry: usize,
        name: Name,
        value: Value,
    ) -> Result<(usize, Name), Option<Origin>> {
        let first = run.links[entry].first;
        let Some(caller) = run.links[first].caller else {
            let text = self.texts.get(name);
            let is_declaration =
                |&line: &usize| run.visits(line).is_empty() && self.syntax.line(line).reads(text);
            let is_set = |&line: &usize| self.syntax.line(line).sets(text);
            let line = self
                .syntax
                .numbers()
                .find(is_declaration)
                .filter(|line| is_set(line) || value == Value::Number(0));
            return Err(line.map(|line| Origin::Declared { line }));
        };
        if let Some(argument) = self.source_on_line(run, caller, name, value) {
            return Ok((caller, argument));
        }
        let is_global = |&entry: &usize| run.entries[entry].get(name) == Some(value);
        let is_argument = self.syntax.line(run.line(caller)).reads(self.texts.get(name));
        match (0..first).rfind(|&entry| run.entries[entry].get(name).is_some()).filter(is_global) {
            Some(earlier) if !is_argument => Ok((earlier, name)),
            None if !is_argument && self.is_declared_outside(run, name, first) => {
                self.source_in_caller(run, 0, name, value)
            }
            _ => Err(Some(Origin::At(caller))),
        }
    }

    /// Whether a variable is named above the function that starts at `first`, on a line that never runs.
    fn is_declared_outside(&self, run: &Run, name: Name, first: usize) -> bool {
        let declares = |line: usize| {
            let own = self.syntax.line(line);
            run.visits(line).is_empty() && own.sets(self.texts.get(name)) && !own.has("(")
        };
        (1..run.line(first)).any(declares)
    }

    /// A variable that an entry's line reads, and that has this value. The one most like `name` comes first.
    fn source_on_line(&self, run: &Run, entry: usize, name: Name, value: Value) -> Option<Name> {
        let line = self.syntax.line(run.line(entry));
        let mut read = self.read_at(run, entry);
        read.retain(|&(other, held)| held == value && !line.sets(self.texts.get(other)));
        let names = read.into_iter().map(|(other, _)| other);
        names.min_by_key(|&other| Reverse(self.likeness(other, name)))
    }

    /// The same name is the surest sign of the same value, and then the same field.
    fn likeness(&self, one: Name, other: Name) -> (bool, bool) {
        (one == other, self.has_same_part(one, other))
    }

    fn is_part(&self, name: Name) -> bool {
        !crate::log::split_name(self.texts.get(name)).1.is_empty()
    }

    /// As `red.x` and `marble.x` have.
    fn has_same_part(&self, one: Name, other: Name) -> bool {
        let last_part = |name| self.texts.get(name).rsplit(['.', '[']).next();
        last_part(one) == last_part(other)
    }
}
