//! One run's log, with the ways from each entry to its neighbours in the same call and to its caller.

use super::Symptom;
use super::truth::Truth;
use crate::log::{self, Entry, Interner, Name, TextId, split_name};
use puzzle::job::pause;
use puzzle::rules::Board;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

/// A recorder's log of one run. The board must fit the judge.
#[derive(Clone)]
pub struct Logged {
    pub board: Board,
    pub log: String,
    /// `None` if the answer was right, or isn't known.
    pub symptom: Option<Symptom>,
    pub answer: String,
    /// Where it crashed, or did something undefined.
    pub crash_line: Option<usize>,
    /// Whether it is on one of the [`EXAMPLES`](super::EXAMPLES).
    pub is_example: bool,
    /// Whether the user chose the board, which is then never swapped for a plainer one.
    pub is_chosen: bool,
}

/// Each is an entry's index.
#[derive(Clone, Copy, Default)]
pub(super) struct Links {
    pub(super) previous: Option<usize>,
    pub(super) next: Option<usize>,
    pub(super) caller: Option<usize>,
    /// The first of its call.
    pub(super) first: usize,
}

pub(super) struct Run {
    /// Without its text.
    pub(super) logged: Logged,
    pub(super) truth: Truth,
    pub(super) entries: Vec<Entry>,
    pub(super) links: Vec<Links>,
    /// How many entries came before the cut, if there is one.
    pub(super) cut: Option<usize>,
    pub(super) printed: Vec<(usize, String)>,
    /// By line, up to the cut.
    visits: BTreeMap<usize, Vec<usize>>,
    /// For each name, its variable and the way to its part, such as `cur` and `.x`.
    name_parts: HashMap<Name, [TextId; 2]>,
}

impl Run {
    pub(super) async fn new(mut logged: Logged, lines: usize, texts: &mut Interner) -> Self {
        let text = std::mem::take(&mut logged.log);
        let log::Log { entries, cut, printed } =
            log::read(&text, lines, logged.board.layout(), texts).await;
        let mut visits: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut name_parts = HashMap::new();
        for (index, entry) in entries.iter().enumerate().take(cut.unwrap_or(usize::MAX)) {
            let of_line = visits.entry(entry.line).or_default();
            of_line.push(index);
            // A line seldom has new variables after its first few visits.
            if of_line.len() > 3 {
                continue;
            }
            for &(name, _) in entry.values.iter() {
                name_parts.entry(name).or_insert_with(|| {
                    let whole = texts.get(name).to_owned();
                    <[_; 2]>::from(split_name(&whole)).map(|part| texts.add(part))
                });
            }
        }
        pause().await;
        let truth = Truth::new(logged.board.clone());
        Self { links: link(&entries), logged, truth, entries, cut, printed, visits, name_parts }
    }

    /// The entries that follow one another with nothing cut out.
    pub(super) fn whole(&self) -> Range<usize> {
        0..self.cut.unwrap_or(self.entries.len())
    }

    pub(super) fn line(&self, entry: usize) -> usize {
        self.entries[entry].line
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = usize> {
        self.visits.keys().copied()
    }

    pub(super) fn visits(&self, line: usize) -> &[usize] {
        self.visits.get(&line).map_or(&[], Vec::as_slice)
    }

    /// An entry, and those before it in the same call.
    pub(super) fn back_from(&self, entry: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(entry), |&entry| self.links[entry].previous)
    }

    /// An entry, and those after it in the same call.
    pub(super) fn on_from(&self, entry: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(entry), |&entry| self.links[entry].next)
    }

    /// An entry, and the last entry of each call that it is within.
    pub(super) fn stack(&self, entry: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(entry), |&entry| self.links[entry].caller)
    }

    /// Whether two names are parts of one variable, or the same part of two.
    pub(super) fn are_akin(&self, one: Name, other: Name) -> bool {
        let parts = self.name_parts.get(&one).zip(self.name_parts.get(&other));
        parts.is_some_and(|(one, other)| one[0] == other[0] || one[1] == other[1])
    }
}

fn link(entries: &[Entry]) -> Vec<Links> {
    let mut links = vec![Links::default(); entries.len()];
    // The last entry of each call that is under way.
    let mut stack: Vec<usize> = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let has_ended = |last: &mut usize| {
            entries[*last].depth >= entry.depth && entries[*last].call != entry.call
        };
        while stack.pop_if(has_ended).is_some() {}
        let previous = stack.pop_if(|last| entries[*last].call == entry.call);
        let first = previous.map_or(index, |previous| links[previous].first);
        links[index] = Links { previous, next: None, caller: stack.last().copied(), first };
        if let Some(previous) = previous {
            links[previous].next = Some(index);
        }
        stack.push(index);
    }
    links
}
