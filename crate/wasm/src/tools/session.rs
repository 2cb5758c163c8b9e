//! Judging a program, for the page's runners.

use super::debugger::RecordingPlan;
use super::from_js;
use crate::job::Job;
use crate::{Sent, SentWhenDone, Thrown, decode, language, problem, read, to_js};
use i18n::Lang;
use judge::diagnosis::{self, Printout};
use judge::report::Report;
use judge::report::class::Grade;
use judge::{
    Evidence, Language, PATIENCE, PATIENCE_AFTER_FAILURE, Plan, Platform, Request, Run, Settings,
    Task, check_java,
};
use std::time::Duration;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// "tilt", or a problem's number.
pub(super) fn task(rung: &str) -> Result<Task, Thrown> {
    Ok(Task::from_name(rung).ok_or("unknown rung")?)
}

#[wasm_bindgen]
pub struct Session(judge::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(
        rung: &str,
        written_in: &str,
        source: String,
        is_patient: bool,
        wants_findings: bool,
    ) -> Result<Self, Thrown> {
        let written_in = Language::from_id(written_in).ok_or("unknown language")?;
        Ok(Self(judge::Session::new(Settings {
            task: task(rung)?,
            source: Some((written_in, source)),
            plan: Plan::default(),
            limit: written_in.time_limit(),
            patience: if is_patient { Duration::MAX } else { PATIENCE },
            patience_after_failure: if is_patient { Duration::MAX } else { PATIENCE_AFTER_FAILURE },
            platform: Platform::Browser,
            wants_findings,
        })))
    }

    /// The judge's time for one board.
    #[wasm_bindgen(js_name = limitMs)]
    pub fn limit_ms(&self) -> u32 {
        self.0.evidence().limit.as_millis() as u32
    }

    /// Works for a moment, and gives a request if there is one yet.
    pub fn request(&mut self) -> SentWhenDone<Request> {
        Ok(self.0.next_request().as_ref().map(to_js))
    }

    pub fn built(&mut self, result: Ts<Run>) -> Result<(), Thrown> {
        self.0.built(from_js(&result)?);
        Ok(())
    }

    /// Returns whether the other inputs are still wanted.
    pub fn record(&mut self, index: usize, run: Ts<Run>, now_ms: u32) -> Result<bool, Thrown> {
        Ok(self.0.record(index, from_js(&run)?, Duration::from_millis(now_ms.into())))
    }

    pub fn grade(&self, file: String, site: &str, lang: &str) -> Sent<Grade> {
        Ok(to_js(&Grade::new(file, &self.0.evidence(), site, language(lang))))
    }

    /// For the runs that are worth recording, if any are. `recorded` are the inputs of those that have been.
    #[wasm_bindgen(js_name = recordingPlan)]
    pub fn recording_plan(&self, recorded: Vec<String>) -> Option<RecordingPlan> {
        self.0.evidence().recording_plan(&recorded).map(RecordingPlan)
    }

    pub fn report(&self, lang: &str) -> Sent<Report> {
        Ok(to_js(&Report::new(&self.0.evidence(), "", language(lang))))
    }
}

/// From boards and their outputs, in turn.
fn observations(pairs: &[String]) -> Result<Vec<Printout>, Thrown> {
    let observe = |pair: &[String]| {
        Ok(Printout { board: read(&pair[0], Lang::default())?, output: pair[1].clone() })
    };
    pairs.chunks_exact(2).map(observe).collect()
}

/// Judges one output. `others` is the same program's other boards and their outputs, in turn.
#[wasm_bindgen(unchecked_return_type = "JobOf<Assessment>")]
pub fn assess(
    code: &str,
    number: u32,
    expected: String,
    output: String,
    others: Vec<String>,
    lang: &str,
) -> Result<Job, Thrown> {
    let latest = Printout { board: decode(code)?, output };
    let others = observations(&others)?;
    let assessment = diagnosis::assess(latest, expected, others, problem(number)?, language(lang));
    Job::of(async { Ok(to_js(&assessment.await)) })
}

/// What `Check.java` put in a link, in each language. There are none if the link is damaged.
#[wasm_bindgen(js_name = linkedReports, unchecked_return_type = "JobOf<Report[]>")]
pub fn linked_reports(json: String, typed: Vec<String>) -> Result<Job, Thrown> {
    let typed = observations(&typed)?;
    Job::of(async move {
        let evidence = Evidence::from_link(&json, typed).await;
        Ok(Lang::all()
            .flat_map(|lang| Some(to_js(&Report::new(evidence.as_ref()?, "", lang)).js_value()))
            .collect::<Vec<_>>())
    })
}

/// Nothing if the real judge couldn't give that input.
#[wasm_bindgen(js_name = rightOutput)]
pub fn right_output(rung: &str, input: &str) -> Result<Option<String>, Thrown> {
    Ok(judge::recordings::right_output(task(rung)?, input))
}

#[wasm_bindgen(js_name = checkJava, unchecked_return_type = "JobOf<string>")]
pub fn check_java(
    rung: &str,
    source: String,
    site: String,
    lang: &str,
    input: Option<String>,
) -> Result<Job, Thrown> {
    let file = check_java::write(task(rung)?, source, site, language(lang), input);
    Job::of(async { Ok(file.await) })
}
