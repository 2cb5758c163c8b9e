//! The evidence that `Check.java` puts in a link: its scores, and a sample of its runs.
//!
//! The boards are written out, so a link still opens when the planned boards have changed.

use super::{Case, Evidence, Group, Language, Run, Score, Stage};
use crate::diagnosis::{Printout, next_board, suspects};
use crate::recordings::{Recorded, RecordingPlan};
use mistakes::CATALOGUE;
use puzzle::rules::{Problem, unspell};
use puzzle::text::decode;
use serde::Deserialize;
use std::collections::BTreeMap;

/// More than Check.java ever sends. It bounds the work that a link can ask for.
const MOST_RUNS: usize = 400;
/// Each is run on every board in the link.
const MOST_VARIANTS: usize = 24;
const MOST_BOARDS: u32 = 1_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Linked {
    problem: u32,
    planned: u32,
    file_name: Option<String>,
    failed_build: Option<Run>,
    scores: BTreeMap<Group, Score>,
    /// Each with its board's code, and for one tilt a space and the direction.
    runs: Vec<(String, Run)>,
    /// Only in a link that holds a recording.
    #[serde(default)]
    source: String,
    #[serde(default)]
    recorded: Vec<Recorded>,
}

/// The source and the recorded runs in a link, with what to make of them.
pub fn recorded(json: &str) -> Option<(RecordingPlan, String, Vec<Recorded>)> {
    let mut linked: Linked = serde_json::from_str(json).ok()?;
    let source = std::mem::take(&mut linked.source);
    let recorded = std::mem::take(&mut linked.recorded);
    if recorded.is_empty() {
        return None;
    }
    let inputs: Vec<_> = recorded.iter().map(|log| log.input.clone()).collect();
    let problem = Problem::from_number(linked.problem)?;
    let of_last_run = || {
        let Recorded { input, run, .. } = recorded.last()?;
        RecordingPlan::of_run(Language::named("java"), problem, input, run.clone())
    };
    // A link to one board's run has no scores.
    let plan = Evidence::from_linked(linked).and_then(|evidence| evidence.recording_plan(&inputs));
    Some((plan.or_else(of_last_run)?, source, recorded))
}

impl Evidence {
    /// `None` if it is damaged, or doesn't add up. `typed` are outputs that the learner has added.
    pub async fn from_link(json: &str, typed: Vec<Printout>) -> Option<Self> {
        let mut evidence = Self::from_linked(serde_json::from_str(json).ok()?)?;
        if let Some(mut observations) = evidence.observations() {
            observations.extend(typed);
            evidence.suspects =
                suspects(CATALOGUE, evidence.problem, &observations, MOST_VARIANTS).await;
            evidence.next_board = next_board(&evidence.suspects, &observations).await;
        }
        Some(evidence)
    }

    fn from_linked(
        Linked { problem, planned, file_name, failed_build, scores, runs, .. }: Linked,
    ) -> Option<Self> {
        let adds_up = |score: &Score| {
            let mut parts = score.wrong.into_iter().chain([score.noisy]);
            score.failed <= score.boards.min(MOST_BOARDS) && parts.all(|part| part <= score.failed)
        };
        if !(runs.len() <= MOST_RUNS && scores.values().all(adds_up)) {
            return None;
        }
        let mut evidence = Self {
            problem: Problem::from_number(problem)?,
            language: Some(Language::named("java")),
            limit: Language::named("java").time_limit(),
            stage: Stage::Done,
            is_sample: true,
            planned,
            file_name,
            failed_build,
            scores,
            ..Default::default()
        };
        let has_failed = evidence.total(|score| score.failed) > 0;
        for (code, mut run) in runs {
            // The link's own scores decide, and the first Check.java ignored all spacing.
            if !has_failed {
                run.output = run.output.split_whitespace().collect::<Vec<_>>().join("\n");
            }
            let (code, tilt) = code.split_once(' ').unwrap_or((&code, ""));
            let board = decode(code.as_bytes()).ok().filter(|board| board.fits_judge())?;
            evidence.is_one_tilt = !tilt.is_empty();
            evidence.add(unspell(tilt)?.into_iter().fold(Case::new(board), Case::tilted), run);
        }
        let has_verdict = evidence.verdict().is_some() || evidence.unsupported().is_some();
        (has_verdict && has_failed != evidence.failures().is_empty()).then_some(evidence)
    }
}
