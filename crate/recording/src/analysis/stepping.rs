//! What a learner sees and asks while stepping through a run.

use super::Analysis;
use super::following::Sighting;
use super::origin::Origin;
use super::search::Search;
use super::truth::{MARBLES, RED};
use crate::Cell;
use crate::log::{Value, split_name};
use puzzle::rules::{Direction, arrows, spell};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use tsify::Tsify;

/// A recursion that is deeper than this has gone wrong, and its first frames tell nothing more.
const MOST_FRAMES: usize = 30;
const MOST_NAMES: usize = 300;
/// Enough entries to see which variables change.
const SAMPLES: usize = 200;

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Place {
    pub line: usize,
    /// Absent for a declaration, which no step runs.
    pub step: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    /// Its code.
    pub board: String,
    pub steps: usize,
    /// The steps at which each starts.
    pub tilts: Vec<usize>,
    pub states: Vec<usize>,
    /// How many of the recorder's steps came before these, and with these.
    pub first: usize,
    pub next: usize,
    pub is_cut: bool,
    /// Whether the user has named the marbles' variables.
    pub is_chosen: bool,
    /// Of all the variables.
    pub names: Vec<String>,
    /// Of those that are seen with more than one value.
    pub changing: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StepView {
    pub line: usize,
    /// The innermost first.
    pub frames: Vec<Frame>,
    pub marbles: [Option<HeldMarble>; 2],
    /// As arrows: the tilt under way, and those that led to its state.
    pub tilt: String,
    pub path: String,
    pub has_rings: bool,
    pub follows_gap: bool,
}

#[derive(Serialize, Tsify)]
pub struct Frame {
    /// Empty at a script's top level.
    pub name: String,
    pub line: usize,
    pub variables: Vec<ShownVariable>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownVariable {
    pub name: String,
    pub text: String,
    /// Whether the step has changed it.
    pub is_new: bool,
}

#[derive(Serialize, Tsify)]
pub struct HeldMarble {
    pub cell: Cell,
    /// Such as `R ry, rx = (1, 2)`.
    pub text: String,
}

/// How its author writes, for figures to match. A text is empty where the runs don't show it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Style {
    pub is_recursive: bool,
    pub order: String,
    pub axes: String,
}

impl Search {
    /// The step at which an entry's line has finished.
    pub(super) fn place_of(&self, origin: Origin) -> Place {
        let step = origin.entry().and_then(|entry| {
            let shown = self.steps.iter().rposition(|step| step.ran == entry);
            shown.or(self.steps.iter().position(|step| step.after == entry))
        });
        Place { line: origin.line(&self.run), step }
    }

    /// The entry whose marbles a step shows. A tilt is first shown at its start, and no step with the next tilt's marbles.
    pub(super) fn sighting_entry(&self, step: usize) -> usize {
        let step = self.steps[step];
        let is_start = |entry| self.tilt_at(entry).is_some_and(|tilt| tilt.start == entry);
        let is_first_of_tilt = is_start(step.ran) && step.after <= step.ran + 1;
        if is_first_of_tilt || is_start(step.after) { step.ran } else { step.after }
    }

    /// The steps that start a tilt, and those of them that start one from another state than the last.
    pub(super) fn starts(&self) -> (Vec<usize>, Vec<usize>) {
        let mut starts = self.tilts.iter().map(|tilt| tilt.start).peekable();
        let is_start =
            |&step: &usize| starts.next_if(|&start| start <= self.steps[step].ran).is_some();
        let tilts: Vec<_> = (0..self.steps.len()).filter(is_start).collect();
        let is_new_state = |&at: &usize| at == 0 || self.tilts[at].from != self.tilts[at - 1].from;
        let states = (0..tilts.len()).filter(is_new_state).map(|at| tilts[at]).collect();
        (tilts, states)
    }
}

impl Analysis {
    pub fn outline(&self, run: usize) -> Outline {
        let search = &self.searches[run];
        let (tilts, states) = search.starts();
        let firsts = search.run.lines().flat_map(|line| search.run.visits(line).iter().take(2));
        let sample = (0..search.run.entries.len()).step_by(search.run.entries.len() / SAMPLES + 1);
        let mut values: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for entry in firsts.copied().chain(sample) {
            for variable in self.program.variables(&search.run.entries[entry]) {
                values.entry(variable.name).or_default().insert(variable.text);
            }
        }
        let names: Vec<_> = values.keys().take(MOST_NAMES).cloned().collect();
        let changing = names.iter().filter(|name| values[*name].len() > 1).cloned().collect();
        Outline {
            board: puzzle::text::encode(&search.run.logged.board),
            steps: search.steps.len(),
            tilts,
            states,
            first: search.first_step,
            next: search.first_step + search.run.whole().end,
            is_cut: search.run.cut.is_some(),
            is_chosen: self.chosen.is_some(),
            names,
            changing,
        }
    }

    pub fn line_at(&self, run: usize, step: usize) -> usize {
        let search = &self.searches[run];
        search.run.line(search.steps[step].ran)
    }

    pub fn view(&self, index: usize, step: usize) -> StepView {
        let search = &self.searches[index];
        let run = &search.run;
        let super::steps::Step { ran, after } = search.steps[step];
        let mut frames: Vec<_> =
            run.stack(after).take(MOST_FRAMES).map(|entry| self.frame(search, entry)).collect();
        let before = self.program.variables(&run.entries[ran]);
        frames[0].line = run.line(ran);
        for variable in &mut frames[0].variables {
            variable.is_new = before.iter().all(|old| old.text != variable.text);
        }
        let is_whole = run.whole().contains(&ran);
        let tilt = search.tilt_at(ran).filter(|tilt| is_whole && tilt.own.contains(&ran));
        StepView {
            line: run.line(ran),
            frames,
            marbles: MARBLES.map(|marble| self.held_marble(search, step, marble)),
            tilt: arrows(&Vec::from_iter(tilt.map(|tilt| tilt.direction))),
            path: arrows(&tilt.map(|tilt| search.way_to(tilt)).unwrap_or_default()),
            has_rings: self
                .fault_at(index, step)
                .is_some_and(|diagnosis| diagnosis.right.is_some()),
            follows_gap: run.entries[ran].follows_gap || run.entries[after].follows_gap,
        }
    }

    fn frame(&self, search: &Search, entry: usize) -> Frame {
        let run = &search.run;
        let variables = self.program.variables(&run.entries[entry]).into_iter();
        Frame {
            name: self.program.syntax.function_at(run.line(run.links[entry].first)).into(),
            line: run.line(entry),
            variables: variables
                .map(|variable| ShownVariable {
                    name: variable.name,
                    text: variable.text,
                    is_new: false,
                })
                .collect(),
        }
    }

    fn held_marble(&self, search: &Search, step: usize, marble: usize) -> Option<HeldMarble> {
        let entry = search.sighting_entry(step);
        let sighting = search.sightings[entry][marble]?;
        let [row, col] = sighting.cell.map(|at| at + sighting.holder.base());
        let letter = if marble == RED { 'R' } else { 'B' };
        Some(HeldMarble {
            cell: sighting.cell,
            text: match &*self.names_of(search, entry, sighting) {
                "" => format!("{letter} ({row}, {col})"),
                names => format!("{letter} {names} = ({row}, {col})"),
            },
        })
    }

    /// It is empty once those variables have gone, or hold something else.
    pub(super) fn names_of(&self, search: &Search, entry: usize, sighting: Sighting) -> String {
        let Sighting { cell, holder, .. } = sighting;
        if search.run.cell(entry, holder) != Some(cell) {
            return String::new();
        }
        let names: Vec<_> =
            holder.names().into_iter().map(|name| self.program.texts.get(name)).collect();
        // `cur.red[0], cur.red[1]` is too long for a phone, and `cur.red` says as much.
        let whole = |name: &str| name.rfind(['.', '[']).map(|end| name[..end].to_owned());
        let is_pair = |parent: &String| {
            let parts = search.run.entries[entry].values.iter();
            let is_part =
                |&&(name, _): &&_| whole(self.program.texts.get(name)).as_ref() == Some(parent);
            names.len() == 2
                && whole(names[1]).as_ref() == Some(parent)
                && parts.filter(is_part).count() == 2
        };
        whole(names[0]).filter(is_pair).unwrap_or_else(|| names.join(", "))
    }

    /// Where a variable of a frame got its value. Of one with several parts, it is the part that was set last.
    pub fn origin(&self, run: usize, step: usize, frame: usize, variable: &str) -> Option<Place> {
        let search = &self.searches[run];
        let entry = search.run.stack(search.steps[step].after).nth(frame)?;
        let names = search.run.entries[entry].values.iter().map(|&(name, _)| name);
        let parts = names.filter(|&name| split_name(self.program.texts.get(name)).0 == variable);
        let origins = parts.filter_map(|name| self.program.origin(&search.run, entry, name));
        Some(search.place_of(origins.max_by_key(|origin| origin.entry())?))
    }

    /// The step that last moved a marble.
    pub fn marble_origin(&self, run: usize, step: usize, marble: usize) -> Option<Place> {
        let search = &self.searches[run];
        let cell_at =
            |step: usize| Some(search.sightings[search.sighting_entry(step)][marble]?.cell);
        let arrival =
            (0..=step).rev().take_while(|&earlier| cell_at(earlier) == cell_at(step)).last()?;
        // Asked again, it goes on to the move before.
        if arrival == step && step > 0 {
            let before = cell_at(step - 1)?;
            let earlier =
                (0..step).rev().take_while(|&earlier| cell_at(earlier) == Some(before)).last()?;
            return Some(Place { line: self.line_at(run, earlier), step: Some(earlier) });
        }
        Some(Place { line: self.line_at(run, arrival), step: Some(arrival) })
    }

    /// The next step at a line, or else its first.
    pub fn next_visit(&self, run: usize, step: usize, line: usize) -> Option<usize> {
        let count = self.searches[run].steps.len();
        (step + 1..count).chain(0..=step).find(|&other| self.line_at(run, other) == line)
    }

    /// The variables that could be a row or a column.
    pub fn numbers(&self) -> Vec<String> {
        let entries = self.searches.iter().take(1).flat_map(|search| &search.run.entries);
        let values = entries.flat_map(|entry| entry.values.iter());
        let names: BTreeSet<_> = values
            .filter(|(_, value)| matches!(value, Value::Number(2..=10)))
            .map(|&(name, _)| name)
            .collect();
        names.into_iter().take(MOST_NAMES).map(|name| self.program.texts.get(name).into()).collect()
    }

    pub fn style(&self) -> Style {
        let search = &self.searches[0];
        let from_start = search.tilts.iter().filter(|tilt| tilt.parent.is_none());
        let mut order: Vec<_> = from_start.map(|tilt| tilt.direction).take(4).collect();
        // A depth-first search may not get back to its start, but one of its deepest calls tries all four.
        if order.len() < 4 {
            let siblings = search
                .tilts
                .windows(4)
                .find(|four| four.iter().all(|tilt| tilt.parent == four[0].parent));
            order = siblings.unwrap_or_default().iter().map(|tilt| tilt.direction).collect();
        }
        let is_order = Direction::ALL.iter().all(|direction| order.contains(direction));
        Style {
            is_recursive: search.is_recursive,
            order: if is_order { spell(&order) } else { String::new() },
            axes: self.axes().unwrap_or_default(),
        }
    }

    /// What is left of the names of red's row and column, without what the two share: `y,x` of `cur.ry` and `cur.rx`.
    fn axes(&self) -> Option<String> {
        let [row, col] = self.program.known.state?.holders[RED].names().try_into().ok()?;
        let [row, col] = [row, col].map(|name| self.program.texts.get(name).to_ascii_lowercase());
        let shared = row.bytes().zip(col.bytes()).take_while(|(a, b)| a == b).count();
        let [row, col] = [row.get(shared..)?, col.get(shared..)?];
        let are_words = [row, col].iter().all(|name| {
            (1..=6).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphabetic())
        });
        (are_words && row != "first" && col != "first").then(|| format!("{row},{col}"))
    }
}
