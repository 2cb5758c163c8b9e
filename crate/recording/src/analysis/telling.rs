//! A run as a reader steps through it: each line together with what it has done.

use super::Inquiry;
use crate::log::{Entry, Interner, Value, split_name};
use crate::{Fault, Recording, Step, TrackedMarble};
use puzzle::text::encode;

/// A longer run is cut to this many steps round its fault.
const KEPT_STEPS: usize = 1500;
/// Of which this many come after it.
const KEPT_AFTER: usize = 300;
const MOST_PARTS: usize = 10;

impl Inquiry<'_> {
    pub(super) fn tell(
        &self,
        fault: Option<Fault>,
        language: &str,
        source: &str,
    ) -> Option<Recording> {
        let moments = self.moments();
        let fault = fault.and_then(|fault| {
            Some(Fault {
                step: moments.iter().rposition(|moment| moment.0 == fault.step)?,
                ..fault
            })
        });
        let search = self
            .attempts
            .first()
            .and_then(|it| moments.iter().position(|moment| moment.0 >= it.start));
        let end =
            fault.map_or(search.unwrap_or(0) + KEPT_STEPS - KEPT_AFTER, |it| it.step + KEPT_AFTER);
        let first = end.min(moments.len()).saturating_sub(KEPT_STEPS);
        let kept = &moments[first..moments.len().min(first + KEPT_STEPS)];

        let (mut texts, mut steps, mut current) = (Interner::default(), Vec::new(), None);
        for &(ran, after) in kept {
            let index = self.attempts.partition_point(|it| it.start <= ran).checked_sub(1);
            let attempt = index.map(|index| &self.attempts[index]);
            let starts_tilt = index != current && attempt.is_some_and(|it| it.start == ran);
            let previous = index.and_then(|index| self.attempts.get(index.checked_sub(1)?));
            current = index;
            // A tilt is first shown at its start, and a fault never with the next tilt's marbles.
            let is_next_tilt = attempt.is_some_and(|it| it.end == after)
                && fault.is_some_and(|it| moments[it.step].0 == ran);
            let sighting = self.sightings[if is_next_tilt || starts_tilt { ran } else { after }];
            let marbles = sighting.map(|seen| {
                seen.map(|(cell, holder)| TrackedMarble {
                    cell,
                    names: texts.add(&holder.names(self.texts).join(", ")),
                })
            });
            let entry = &self.run.entries[after];
            steps.push(Step {
                line: self.run.entries[ran].line,
                depth: entry.depth.saturating_sub(self.run.entries[0].depth),
                variables: variables(entry, self.texts)
                    .iter()
                    .map(|text| texts.add(text))
                    .collect(),
                marbles,
                tilt: attempt.map(|it| it.direction as u8),
                starts_tilt,
                starts_state: starts_tilt
                    && previous.map(|it| it.from) != attempt.map(|it| it.from),
            });
        }
        (!steps.is_empty()).then(|| Recording {
            board: encode(&self.run.truth.board),
            language: language.into(),
            source: source.into(),
            base: self.known.start.map_or(0, |it| it.holders[0].base() as u8),
            texts: texts.into_texts(),
            is_cut: [first > 0, self.run.is_cut || first + kept.len() < moments.len()],
            steps,
            fault: fault.map(|fault| Fault { step: fault.step - first, ..fault }),
            notes: Default::default(),
        })
    }

    /// Pairs of steps of the log: one whose line has run, and the one that shows what came of it.
    /// A line that makes a call comes twice, before the call and after it.
    fn moments(&self) -> Vec<(usize, usize)> {
        let (entries, mut moments, mut waiting) =
            (&self.run.entries, Vec::new(), Vec::<usize>::new());
        for (step, entry) in entries.iter().enumerate() {
            let next = entries.get(step + 1);
            if next.is_some_and(|next| next.call == entry.call) {
                moments.push((step, step + 1));
                continue;
            }
            moments.push((step, step));
            waiting.push(step);
            let Some(next) = next else { break };
            while let Some(caller) = waiting.pop_if(|it| entries[*it].depth >= next.depth) {
                moments.extend((entries[caller].call == next.call).then_some((caller, step + 1)));
            }
        }
        moments
    }
}

/// Each variable with its parts, as `cur = (x: 2, y: 3)`. A grid is left to the board.
fn variables(entry: &Entry, texts: &Interner) -> Vec<String> {
    let parts: Vec<_> = entry
        .values
        .iter()
        .filter_map(|&(name, value)| {
            let [root, path] = split_name(texts.get(name));
            let value = match value {
                Value::Number(number) => number.to_string(),
                Value::Text(text) => texts.get(text).into(),
                Value::Grid(..) => return None,
            };
            Some((root, path, value))
        })
        .collect();
    let write = |parts: &[(&str, &str, String)]| {
        let part = |(_, path, value): &(&str, &str, String)| match path.strip_prefix('.') {
            Some(field) => format!("{}: {value}", field.chars().take(16).collect::<String>()),
            None => value.clone(),
        };
        let mut list: Vec<_> = parts.iter().take(MOST_PARTS).map(part).collect();
        list.extend((parts.len() > MOST_PARTS).then(|| "…".into()));
        let (root, path, value) = &parts[0];
        if path.is_empty() {
            format!("{root} = {value}")
        } else {
            format!("{root} = ({})", list.join(", "))
        }
    };
    parts.chunk_by(|a, b| a.0 == b.0).map(write).collect()
}
