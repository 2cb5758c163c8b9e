//! What a player shows of a recording besides its board.

use crate::{Sent, language, to_js};
use figure::views::code::where_cut;
use puzzle::text::encode;
use recording::{Recording, Step, name_of, source};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    /// The board's code.
    board: String,
    /// Each token with its kind.
    #[tsify(type = "[kind: string, text: string][][]")]
    lines: Vec<Vec<(source::Kind, String)>>,
    /// The line that each step runs.
    step_lines: Vec<usize>,
    /// The steps at which a tilt starts.
    tilts: Vec<usize>,
    /// The steps at which a state starts.
    states: Vec<usize>,
    /// The step that goes wrong.
    fault: Option<usize>,
    /// Whether the board then shows where the marbles should be.
    has_rings: bool,
    has_marbles: bool,
    /// The names of all the variables.
    names: Vec<String>,
    /// Where the run was cut, if it was.
    remark: String,
}

#[wasm_bindgen]
pub fn listing(text: &str, lang: &str) -> Sent<Listing> {
    let recording = Recording::decode(text).map_err(|flaw| flaw.message(language(lang)))?;
    let Recording { steps, texts, .. } = &recording;
    let starts =
        |is_start: fn(&Step) -> bool| (0..steps.len()).filter(|&at| is_start(&steps[at])).collect();
    let tokens =
        |line: source::Line| line.0.into_iter().map(|(kind, text)| (kind, text.into())).collect();
    let mut names: Vec<&str> = Vec::new();
    for name in texts.iter().filter(|text| text.contains(" = ")).map(|text| name_of(text)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    Ok(to_js(&Listing {
        board: encode(&recording.board()),
        lines: source::lines(&recording.source, &recording.language)
            .into_iter()
            .map(tokens)
            .collect(),
        step_lines: steps.iter().map(|step| step.line).collect(),
        tilts: starts(|step| step.starts_tilt),
        states: starts(|step| step.starts_state),
        fault: recording.fault.map(|fault| fault.step),
        has_rings: recording.fault.is_some_and(|fault| fault.right.is_some()),
        has_marbles: steps.iter().any(|step| step.marbles.iter().all(Option::is_some)),
        names: names.into_iter().map(Into::into).collect(),
        remark: where_cut(&recording, language(lang)),
    }))
}
