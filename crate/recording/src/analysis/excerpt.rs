//! Some steps of a run as a [`Recording`], which can be stored and shown with no analysis.

use super::Analysis;
use super::diagnosis::{Diagnosis, Wording};
use crate::log::Interner;
use crate::{Fault, FaultKind, Recording, Step, TrackedMarble};
use i18n::Lang;
use serde::Deserialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// What an author keeps of a run, and adds to it.
#[derive(Deserialize, Tsify)]
pub struct Excerpt {
    pub from: usize,
    pub to: usize,
    pub variables: Vec<String>,
    /// By step of the whole.
    #[tsify(type = "Record<string, string>")]
    pub notes: BTreeMap<String, String>,
}

impl Analysis {
    pub(super) fn fault_at(&self, run: usize, step: usize) -> Option<&Diagnosis> {
        let (_, diagnosis) = self.stories.iter().find(|(index, _)| *index == run)?;
        diagnosis.as_ref().filter(|diagnosis| {
            self.searches[run].place_of(diagnosis.clues[0].at).step == Some(step)
        })
    }

    /// The fault's sentences are kept in `lang`, unless the author has their own for that step.
    pub fn excerpt(&self, index: usize, wanted: &Excerpt, lang: Lang) -> Recording {
        let search = &self.searches[index];
        let run = &search.run;
        let last = wanted.to.min(search.steps.len() - 1);
        let first = wanted.from.min(last);
        // One more than a recording may have, so that it is refused and never cut in silence.
        let range = first..=last.min(first + crate::MOST_STEPS);
        let (tilts, states) = search.starts();

        let mut texts = Interner::default();
        let mut steps = Vec::new();
        for at in range.clone() {
            let super::steps::Step { ran, after } = search.steps[at];
            let mut variables = self.program.variables(&run.entries[after]);
            variables.retain(|variable| wanted.variables.contains(&variable.name));
            let entry = search.sighting_entry(at);
            let marbles = search.sightings[entry].map(|sighting| {
                let sighting = sighting?;
                Some(TrackedMarble {
                    cell: sighting.cell,
                    names: texts.add(&self.names_of(search, entry, sighting)) as usize,
                })
            });
            let under_way = search.tilt_at(ran).filter(|tilt| tilt.own.contains(&ran));
            steps.push(Step {
                line: run.line(ran),
                depth: run.stack(after).skip(1).take(u16::MAX.into()).count() as u16,
                variables: variables
                    .iter()
                    .map(|variable| texts.add(&variable.text) as usize)
                    .collect(),
                marbles,
                tilt: under_way.map(|tilt| tilt.direction as u8),
                starts_tilt: tilts.binary_search(&at).is_ok(),
                starts_state: states.binary_search(&at).is_ok(),
            });
        }

        let mut notes = BTreeMap::new();
        let mut fault = None;
        let story = self
            .stories
            .iter()
            .find(|(run, _)| *run == index)
            .and_then(|(_, diagnosis)| diagnosis.as_ref());
        if let Some(diagnosis) = story
            && let place = search.place_of(diagnosis.clues[0].at)
            && let Some(step) = place.step.filter(|step| range.contains(step))
        {
            let wording =
                Wording { lang, base: self.program.known.base(), answer: &run.logged.answer };
            let sentences =
                [wording.event(diagnosis), wording.clue(&diagnosis.clues[0].deed, place.line)];
            notes.insert(
                step - first,
                sentences.join(" ").chars().take(crate::format::LONGEST_WORDS).collect(),
            );
            let tilt = diagnosis.tilt.map(|(from, direction)| (from, direction as u8));
            fault = Some(Fault {
                step: step - first,
                kind: FaultKind::Noted,
                tilt,
                right: diagnosis.right,
            });
        }
        for (step, note) in wanted.notes.iter().filter(|(_, note)| !note.trim().is_empty()) {
            let step = step.parse().ok().filter(|step| range.contains(step));
            notes.extend(step.map(|step: usize| (step - first, note.clone())));
        }
        Recording {
            board: puzzle::text::encode(&run.logged.board),
            language: self.program.language.clone(),
            source: self.program.source.clone(),
            base: self.program.known.base() as u8,
            texts: texts.into_texts(),
            steps,
            is_cut: [
                first + search.first_step > 0,
                last + 1 < search.steps.len() || run.cut.is_some(),
            ],
            fault,
            notes,
        }
    }
}
