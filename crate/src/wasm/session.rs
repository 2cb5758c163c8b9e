//! Judging a program, for the page's runners. Only the judge's own engine has this.

use super::judge::observations;
use super::{Sent, SentWhenDone, Thrown, language, to_js};
use crate::report::check_java;
use crate::report::class::Grade;
use crate::report::judgement::Judgement;
use crate::search::job::Job;
use crate::session::{
    self, Evidence, Language, PATIENCE, PATIENCE_AFTER_FAILURE, Plan, Request, Run, Settings, Task,
};
use serde::de::DeserializeOwned;
use std::time::Duration;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub(super) fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(
    value: &Ts<T>,
) -> Result<T, Thrown> {
    value.to_rust().map_err(|error| error.to_string().into())
}

/// "tilt", or a problem's number.
pub(super) fn task(rung: &str) -> Result<Task, Thrown> {
    Ok(Task::from_name(rung).ok_or("unknown rung")?)
}

#[wasm_bindgen]
pub struct Session(session::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(
        rung: &str,
        written_in: Ts<Language>,
        source: String,
        is_patient: bool,
        wants_findings: bool,
    ) -> Result<Self, Thrown> {
        let written_in = from_js(&written_in)?;
        Ok(Self(session::Session::new(Settings {
            task: task(rung)?,
            source: Some((written_in, source)),
            plan: Plan::default(),
            limit: written_in.time_limit(),
            patience: if is_patient { Duration::MAX } else { PATIENCE },
            patience_after_failure: if is_patient { Duration::MAX } else { PATIENCE_AFTER_FAILURE },
            has_grace: true,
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
        Ok(self.0.next().as_ref().map(to_js))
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

    /// As JSON, for Python's tracer.
    pub fn lesson(&self) -> Option<String> {
        serde_json::to_string(&self.0.evidence().lesson()?).ok()
    }

    pub fn report(&self, lang: &str) -> Sent<Judgement> {
        Ok(to_js(&Judgement::new(&self.0.evidence(), "", language(lang))))
    }
}

/// What `Check.java` put in a link.
#[wasm_bindgen]
pub struct Linked {
    reading: Job<Option<Evidence>>,
    evidence: Option<Evidence>,
}

#[wasm_bindgen]
impl Linked {
    /// `typed` is boards and their outputs, in turn.
    #[wasm_bindgen(constructor)]
    pub fn new(json: String, typed: Vec<String>) -> Result<Self, Thrown> {
        let typed = observations(&typed)?;
        let reading = Job::new(async move { Evidence::from_link(&json, typed).await });
        Ok(Self { reading, evidence: None })
    }

    /// Works for a moment. Returns whether the link has been read.
    pub fn run(&mut self) -> bool {
        self.reading.run().map(|found| self.evidence = found).is_some()
    }

    /// There is none if the link is damaged.
    pub fn report(&self, lang: &str) -> SentWhenDone<Judgement> {
        Ok(self.evidence.as_ref().map(|found| to_js(&Judgement::new(found, "", language(lang)))))
    }
}

#[wasm_bindgen]
pub struct CheckJava(Job<String>);

#[wasm_bindgen]
impl CheckJava {
    #[wasm_bindgen(constructor)]
    pub fn new(rung: &str, source: String, site: String, lang: &str) -> Result<Self, Thrown> {
        let order = check_java::Order { task: task(rung)?, source, site, lang: language(lang) };
        Ok(Self(Job::new(check_java::write(order))))
    }

    /// Works for a moment. Gives the file's text once, when it is done.
    pub fn run(&mut self) -> Option<String> {
        self.0.run()
    }
}
