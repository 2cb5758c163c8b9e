//! Studying a program's recorded runs, for the page.

use super::from_js;
use super::session::task;
use crate::{Sent, Thrown, language, to_js};
use judge::observation::{self, Recorded, RecordingRequest};
use judge::{Language, Run};
use recording::Recording;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Observer(pub(super) observation::Observer);

#[wasm_bindgen]
impl Observer {
    /// Nothing if the real judge couldn't give that input.
    #[wasm_bindgen(js_name = ofRun)]
    pub fn of_run(
        rung: &str,
        written_in: &str,
        input: &str,
        run: Ts<Run>,
    ) -> Result<Option<Self>, Thrown> {
        let written_in = Language::from_id(written_in).ok_or("unknown language")?;
        Ok(observation::Observer::of_run(written_in, task(rung)?.problem(), input, from_js(&run)?)
            .map(Self))
    }

    pub fn requests(&self) -> Vec<Ts<RecordingRequest>> {
        self.0.requests().iter().map(to_js).collect()
    }

    pub fn study(&self, source: &str, recorded: Vec<Ts<Recorded>>) -> Result<Study, Thrown> {
        Ok(Study::new(&self.0, source, recorded.iter().map(from_js).collect::<Result<_, _>>()?))
    }
}

#[wasm_bindgen]
pub struct Study(observation::Observation);

#[derive(Serialize, Tsify)]
pub struct Walks {
    /// One for each separate fault, or else one with none.
    walks: Vec<Walk>,
    /// The variables that could be a coordinate, and those that are taken for the four.
    numbers: Vec<String>,
    coordinates: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Walk {
    recording: String,
    /// Of its fault.
    line: Option<usize>,
    is_of_limit: bool,
    /// Whether it is on one of the fixed boards, and not on one that the program failed.
    is_of_example: bool,
}

impl Study {
    pub(super) fn new(
        observer: &observation::Observer,
        source: &str,
        recorded: Vec<Recorded>,
    ) -> Self {
        Self(observer.study(source, recorded))
    }
}

#[wasm_bindgen]
impl Study {
    pub fn choose(&mut self, names: Vec<String>) {
        self.0.study.choose(&names);
    }

    pub fn walks(&self) -> Sent<Walks> {
        let walk = |recording: Recording| {
            Some(Walk {
                recording: recording.encode().ok()?,
                line: recording.fault.map(|fault| recording.steps[fault.step].line),
                is_of_example: recording.is_of_example(),
                is_of_limit: recording.fault.is_some_and(|fault| fault.kind.is_of_limit()),
            })
        };
        let walks = self.0.recordings().into_iter().filter_map(walk).collect();
        let owned = |names: Vec<&str>| names.into_iter().map(Into::into).collect();
        let numbers = owned(self.0.study.numbers());
        let coordinates = owned(self.0.study.coordinates());
        Ok(to_js(&Walks { walks, numbers, coordinates }))
    }
}

/// What an author keeps of a recording, and adds to it.
#[derive(Deserialize, Tsify)]
pub struct Excerpt {
    from: usize,
    to: usize,
    variables: Vec<String>,
    /// By step of the whole.
    #[tsify(type = "Record<string, string>")]
    notes: BTreeMap<String, String>,
}

#[wasm_bindgen]
pub fn excerpt(text: &str, wanted: Ts<Excerpt>, lang: &str) -> Result<String, Thrown> {
    let Excerpt { from, to, variables, notes } = from_js(&wanted)?;
    let edit = |mut whole: Recording| {
        whole
            .notes
            .extend(notes.into_iter().filter_map(|(step, note)| Some((step.parse().ok()?, note))));
        whole.excerpt(from..=to, |name| variables.iter().any(|wanted| wanted == name)).encode()
    };
    Ok(Recording::decode(text).and_then(edit).map_err(|flaw| flaw.message(language(lang)))?)
}

/// Nothing if the real judge couldn't give that input.
#[wasm_bindgen(js_name = rightOutput)]
pub fn right_output(rung: &str, input: &str) -> Result<Option<String>, Thrown> {
    Ok(observation::right_output(task(rung)?, input))
}
