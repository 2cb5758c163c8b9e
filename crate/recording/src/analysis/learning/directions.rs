//! Where a program starts its tilts, and which way each goes. The marbles show that, by the way they set off.

use super::{Key, LONGEST_TILT, Label, Probe, Site, Span, longest_of_each};
use crate::Cell;
use crate::analysis::holder::Holder;
use crate::analysis::run::Run;
use crate::analysis::truth::{MARBLES, ahead};
use crate::log::Value;
use puzzle::job::pause;
use puzzle::rules::{Direction, Outcome, orders};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// These bound the work, for a program with many variables or a long run.
const MOST_SITES: usize = 40;
const MOST_VISITS: usize = 400;
const MOST_ENTRIES: usize = 8000;
/// A marble or two arrive somewhere by chance.
const FEWEST_VOTES: usize = 3;

/// For L, R, U and D.
type Votes = [usize; 4];
type Found = (Vec<Site>, BTreeMap<Label, Direction>);

/// When each cell comes to be held, and by what.
struct Arrivals<'a> {
    run: &'a Run,
    by_cell: BTreeMap<Cell, Vec<(usize, Holder)>>,
    end: usize,
}

impl<'a> Arrivals<'a> {
    async fn new(run: &'a Run, probe: Probe) -> Self {
        let first = run.visits(probe.line).first().copied().unwrap_or(0);
        let end = run.whole().end.min(first + MOST_ENTRIES);
        let mut by_cell: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for entry in first..end {
            for (holder, cell) in run.new_readings(entry, probe.holders[0].base()) {
                by_cell.entry(cell).or_default().push((entry, holder));
            }
            if entry % 200 == 0 {
                pause().await;
            }
        }
        Self { run, by_cell, end }
    }

    /// Of those that hold something else as `entries` start.
    fn holders(&self, marble: usize, cell: Cell, entries: &Range<usize>) -> BTreeSet<Holder> {
        let all = self.by_cell.get(&cell).map_or(&[][..], Vec::as_slice);
        let before = |end| all.partition_point(|&(entry, _)| entry < end);
        let arrivals =
            &all[before(entries.start)..before(entries.end.min(entries.start + LONGEST_TILT))];
        let mut holders: BTreeSet<_> = arrivals.iter().map(|&(_, holder)| holder).collect();
        holders.retain(|&holder| {
            holder.can_hold(marble) && self.run.cell(entries.start, holder) != Some(cell)
        });
        holders
    }
}

pub(super) async fn find(runs: &[&Run], candidates: &[Probe]) -> Option<Found> {
    let mut arrivals = Vec::new();
    for run in runs {
        arrivals.push(Arrivals::new(run, *candidates.first()?).await);
    }
    let mut rated = Vec::new();
    for &start in candidates {
        for key in keys(runs, start).into_iter().take(MOST_SITES - rated.len()) {
            let sites = vec![Site { start, key: Some(key), result: None }];
            let (score, directions) = assign(&vote(&arrivals, &sites));
            rated.push((score, (sites, directions)));
        }
        pause().await;
    }
    rated.extend(one_site_for_each(&arrivals, candidates));
    // A line further into the tilt explains about as much, so the first that does well enough is taken.
    let enough = rated.iter().map(|(score, _)| score * 2 / 3).fold(FEWEST_VOTES, usize::max);
    rated.retain(|(score, _)| *score >= enough);
    // With three labels, one of them may stand for two directions.
    let lacks_label = |(_, directions): &Found| directions.len() < Direction::ALL.len();
    rated.into_iter().map(|(_, found)| found).min_by_key(lacks_label)
}

/// For a program that writes out its four directions: of the lines that run once for each state, the first for each way.
fn one_site_for_each(arrivals: &[Arrivals], candidates: &[Probe]) -> Option<(usize, Found)> {
    let count = |probe: &Probe| {
        arrivals.iter().map(|of_run| of_run.run.visits(probe.line).len()).sum::<usize>()
    };
    let run = arrivals.iter().map(|of_run| of_run.run).max_by_key(|run| run.lines().count())?;
    let mut candidates = candidates.to_vec();
    candidates.sort_by_key(|probe| run.visits(probe.line).first().copied());
    let states = count(candidates.first()?);
    // Some end before their last direction, or leave out the way that they came by.
    candidates.retain(|probe| (states / 3..=states).contains(&count(probe)));
    let site = |&start: &Probe| Site { start, key: None, result: None };
    let votes = vote(arrivals, &candidates.iter().map(site).collect::<Vec<_>>());

    let is_for = |probe: &&Probe, direction: Direction| {
        let Some(tally) = votes.get(&(probe.line, None)) else { return false };
        let own = tally[direction as usize];
        own >= FEWEST_VOTES && 2 * own > tally.iter().sum()
    };
    let first_for = |direction| candidates.iter().find(|probe| is_for(probe, direction));
    let mut sites: Vec<_> = Direction::ALL.into_iter().filter_map(first_for).map(site).collect();
    sites.sort_by_key(|site| run.visits(site.start.line).first().copied());
    let (score, directions) = assign(&vote(arrivals, &sites));
    // One of the four may be wrong beyond recognition.
    (sites.len() >= 3).then_some((score, (sites, directions)))
}

/// A variable of C that isn't set yet may have four values too. A direction is an index, a step or a letter.
fn is_garbage(value: &Value) -> bool {
    matches!(value, Value::Number(number) if number.unsigned_abs() > u8::MAX.into())
}

/// The variables that have as many values at a line as there are directions, or one fewer.
fn keys(runs: &[&Run], start: Probe) -> Vec<Key> {
    let visits =
        |run: &Run| run.visits(start.line).iter().copied().take(MOST_VISITS).collect::<Vec<_>>();
    let count_values = |key: Key| {
        let values = runs
            .iter()
            .flat_map(|run| visits(run).into_iter().map(move |entry| run.key(entry, key)));
        let values = values.collect::<Option<BTreeSet<_>>>().unwrap_or_default();
        if values.iter().flatten().any(is_garbage) { 0 } else { values.len() }
    };
    // One call tries several directions from one state, unless each tilt is a call of its own.
    let fans_out = |key: Key, run: &Run| {
        let entries = visits(run);
        let is_recursive =
            entries.windows(2).any(|pair| run.entries[pair[0]].depth != run.entries[pair[1]].depth);
        let is_by_call =
            is_recursive && run.is_looped(&Site { start, key: Some(key), result: None });
        let mut tried: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for entry in entries {
            let call = is_by_call.then_some(run.entries[entry].call);
            tried
                .entry((call, run.state(entry, start.holders)))
                .or_default()
                .insert(run.key(entry, key));
        }
        // A depth-first search that is cut short has come back to few of its calls.
        tried.values().any(|values| values.len() >= if is_recursive { 2 } else { 3 })
    };
    // A line inside a roll comes round many times in one tilt.
    let is_once_a_tilt = |key: Key, run: &Run| {
        let tilts: Vec<_> = visits(run)
            .into_iter()
            .map(|entry| (run.entries[entry].call, run.key(entry, key)))
            .collect();
        tilts.windows(2).filter(|pair| pair[0] == pair[1]).count() * 10 <= tilts.len()
    };

    let Some(entry) =
        runs.iter().find_map(|run| Some(&run.entries[*run.visits(start.line).first()?]))
    else {
        return Vec::new();
    };
    let names = entry.values.iter().map(|&(name, _)| name);
    // Two with two values each may be an axis and a sign.
    let few: Vec<_> = names.filter(|&name| (2..=4).contains(&count_values([name; 2]))).collect();
    let pairs = few.windows(2).map(|pair| [pair[0], pair[1]]);
    let mut keys: Vec<_> = few.iter().map(|&name| [name; 2]).chain(pairs).collect();
    keys.retain(|&key| {
        runs.iter().any(|run| fans_out(key, run)) && runs.iter().all(|run| is_once_a_tilt(key, run))
    });
    let most =
        keys.iter().map(|&key| count_values(key)).filter(|count| (3..=4).contains(count)).max();
    keys.into_iter().filter(|&key| Some(count_values(key)) == most).take(3).collect()
}

fn vote(arrivals: &[Arrivals], sites: &[Site]) -> BTreeMap<Label, Votes> {
    let mut votes: BTreeMap<Label, Votes> = BTreeMap::new();
    for arrivals in arrivals {
        let run = arrivals.run;
        let depth = |entry: usize| run.entries.get(entry).map(|entry| entry.depth);
        let spans = run.spans(sites).into_iter().take_while(|span| span.start < arrivals.end);
        let tilts = spans.filter_map(|span| {
            let end = (span.start..span.end)
                .find(|&entry| depth(entry) < depth(span.start))
                .unwrap_or(span.end);
            let from = run.state(span.start, span.site.start.holders)?;
            Some(((from, run.label(span.start, &span.site)?), Span { end, ..span }))
        });
        // A tilt that recurses is the most telling.
        let is_recursion = |span: &Span| depth(span.end) > depth(span.start);
        let telling =
            |span: &Span| span.end - span.start + LONGEST_TILT * usize::from(is_recursion(span));
        let mut by_line: BTreeMap<_, Vec<_>> = BTreeMap::new();
        tilts.for_each(|tilt| by_line.entry(tilt.1.site.start.line).or_default().push(tilt));
        for ((from, label), span) in
            by_line.into_values().flat_map(|tilts| longest_of_each(tilts.into_iter(), telling))
        {
            let tally = votes.entry(label).or_default();
            let Some(node) = run.truth.nodes.get(&from) else { continue };
            // A wrong roll may still set off the right way, so its first cell counts as well as its last.
            let signs = Direction::ALL.map(|direction| {
                let to = node.edges[direction as usize].to;
                let moving = MARBLES.into_iter().filter(|&marble| to[marble] != from[marble]);
                let cells = moving.flat_map(|marble| {
                    [(marble, ahead(from[marble], direction, 1)), (marble, to[marble])]
                });
                cells
                    .map(|(marble, cell)| arrivals.holders(marble, cell, &(span.start..span.end)))
                    .collect::<Vec<_>>()
            });
            for (direction, edge) in node.edges.iter().enumerate() {
                // A loop over all the cells goes both across and down.
                let crosswise = if direction < 2 { &signs[2..] } else { &signs[..2] };
                let is_own = |holder: &Holder| {
                    crosswise.iter().flatten().all(|others| !others.contains(holder))
                };
                let seen =
                    signs[direction].iter().filter(|holders| holders.iter().any(is_own)).count();
                let goes_on_from_there = is_recursion(&span)
                    && edge.outcome == Outcome::Moved
                    && run.state(span.end, span.site.start.holders) == Some(edge.to);
                // Signs that agree are worth more than their number, and the next state is worth all four.
                tally[direction] += seen.pow(2) + 16 * usize::from(goes_on_from_there);
            }
        }
    }
    votes
}

/// A different direction for each label, and how much better that fits than chance.
fn assign(votes: &BTreeMap<Label, Votes>) -> (usize, BTreeMap<Label, Direction>) {
    let score = |order: &[Direction; 4]| {
        votes.values().zip(order).map(|(tally, &way)| tally[way as usize]).sum::<usize>()
    };
    let best = orders().max_by_key(score).unwrap_or(Direction::ALL);
    let chance = orders().map(|order| score(&order)).sum::<usize>() / orders().count();
    (score(&best) - chance, votes.keys().copied().zip(best).collect())
}
