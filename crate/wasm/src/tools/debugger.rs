//! A program's recorded runs, for the page to step through and to ask about.

use super::from_js;
use super::session::task;
use crate::figures::FigureHandle;
use crate::job::Job;
use crate::{Sent, Thrown, language, to_js};
use i18n::Lang;
use judge::recordings::{self, Recorded, RecordedRun, RecordingRequest};
use judge::report::Counterexample;
use judge::{Language, Run};
use recording::analysis::{Analysis, Excerpt, Outline, Place, StepView, Style};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct RecordingPlan(pub(super) recordings::RecordingPlan);

#[wasm_bindgen]
impl RecordingPlan {
    /// Nothing if the real judge couldn't give that input.
    #[wasm_bindgen(js_name = ofRun)]
    pub fn of_run(
        rung: &str,
        written_in: &str,
        input: &str,
        run: Ts<Run>,
    ) -> Result<Option<Self>, Thrown> {
        let written_in = Language::from_id(written_in).ok_or("unknown language")?;
        let plan = recordings::RecordingPlan::of_run(
            written_in,
            task(rung)?.problem(),
            input,
            from_js(&run)?,
        );
        Ok(plan.map(Self))
    }

    pub fn requests(&self) -> Vec<Ts<RecordingRequest>> {
        self.0.requests().iter().map(to_js).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "JobOf<Debugger>")]
    pub fn analyse(self, source: String, recorded: Vec<Ts<Recorded>>) -> Result<Job, Thrown> {
        Debugger::job(self.0, source, recorded.iter().map(from_js).collect::<Result<_, _>>()?)
    }
}

/// Of the runs that `Check.java` recorded, if its link has any.
#[wasm_bindgen(js_name = linkedRuns, unchecked_return_type = "JobOf<Debugger> | undefined")]
pub fn linked_runs(json: &str) -> Result<Option<Job>, Thrown> {
    let found = judge::link::recorded(json);
    found.map(|(plan, source, recorded)| Debugger::job(plan, source, recorded)).transpose()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Story {
    run: usize,
    /// The step to open at: the fault's, or else the first tilt's.
    step: usize,
    /// Of the fault.
    line: Option<usize>,
    title: String,
    facts: Vec<Fact>,
    example: Counterexample,
    is_right: bool,
}

#[derive(Serialize, Tsify)]
pub struct Fact {
    sentence: String,
    place: Option<Place>,
}

/// A run is named by its place in a list, to which the further parts of runs are added.
#[wasm_bindgen]
pub struct Debugger {
    analysis: Analysis,
    runs: Vec<Rc<RecordedRun>>,
}

impl Debugger {
    fn job(
        plan: recordings::RecordingPlan,
        source: String,
        recorded: Vec<Recorded>,
    ) -> Result<Job, Thrown> {
        Job::of(async {
            let (analysis, runs) = plan.analyse(source, recorded).await;
            Ok(Self { analysis, runs: runs.into_iter().map(Rc::new).collect() })
        })
    }
}

#[wasm_bindgen]
impl Debugger {
    pub fn source(&self) -> String {
        self.analysis.source().into()
    }

    pub fn language(&self) -> String {
        self.analysis.language().into()
    }

    /// The most telling first.
    pub fn stories(&self, lang: &str) -> Vec<Ts<Story>> {
        let lang = language(lang);
        let story = |story: recording::analysis::Story| {
            let run = &self.runs[story.run];
            let mut steps = story.facts.iter().filter_map(|(_, place)| (*place)?.step);
            let first_tilt = || self.analysis.outline(story.run).tilts.first().copied();
            to_js(&Story {
                run: story.run,
                step: steps.next().or_else(first_tilt).unwrap_or(0),
                line: story.place.map(|place| place.line),
                title: story.title,
                facts: story
                    .facts
                    .into_iter()
                    .map(|(sentence, place)| Fact { sentence, place })
                    .collect(),
                example: run.examples[Lang::all().position(|known| known == lang).unwrap_or(0)]
                    .clone(),
                is_right: run.is_right,
            })
        };
        self.analysis.stories(lang).into_iter().map(story).collect()
    }

    pub fn outline(&self, run: usize) -> Sent<Outline> {
        Ok(to_js(&self.analysis.outline(run)))
    }

    #[wasm_bindgen(js_name = lineAt)]
    pub fn line_at(&self, run: usize, step: usize) -> usize {
        self.analysis.line_at(run, step)
    }

    pub fn view(&self, run: usize, step: usize) -> Sent<StepView> {
        Ok(to_js(&self.analysis.view(run, step)))
    }

    /// The board at a step.
    pub fn figure(&self, run: usize, step: usize) -> FigureHandle {
        let wanted =
            Excerpt { from: step, to: step, variables: Vec::new(), notes: Default::default() };
        let recording = self.analysis.excerpt(run, &wanted, Lang::default());
        FigureHandle::new(figure::views::code::board(recording), Default::default())
    }

    pub fn origin(
        &self,
        run: usize,
        step: usize,
        frame: usize,
        variable: &str,
    ) -> Result<Option<Ts<Place>>, Thrown> {
        Ok(self.analysis.origin(run, step, frame, variable).as_ref().map(to_js))
    }

    #[wasm_bindgen(js_name = marbleOrigin)]
    pub fn marble_origin(
        &self,
        run: usize,
        step: usize,
        marble: usize,
    ) -> Result<Option<Ts<Place>>, Thrown> {
        Ok(self.analysis.marble_origin(run, step, marble).as_ref().map(to_js))
    }

    #[wasm_bindgen(js_name = nextVisit)]
    pub fn next_visit(&self, run: usize, step: usize, line: usize) -> Option<usize> {
        self.analysis.next_visit(run, step, line)
    }

    pub fn numbers(&self) -> Vec<String> {
        self.analysis.numbers()
    }

    pub fn style(&self) -> Sent<Style> {
        Ok(to_js(&self.analysis.style()))
    }

    /// As `mr1-…`.
    pub fn excerpt(&self, run: usize, wanted: Ts<Excerpt>, lang: &str) -> Result<String, Thrown> {
        let lang = language(lang);
        Ok(self
            .analysis
            .excerpt(run, &from_js(&wanted)?, lang)
            .encode()
            .map_err(|flaw| flaw.message(lang))?)
    }

    pub fn request(&self, run: usize) -> Sent<RecordingRequest> {
        Ok(to_js(&self.runs[run].request))
    }

    #[wasm_bindgen(js_name = lastRun)]
    pub fn last_run(&self) -> usize {
        self.runs.len() - 1
    }

    /// Its last run is the part of `run` that starts after `first` steps. It fails if the run has no such steps.
    #[wasm_bindgen(js_name = withPart, unchecked_return_type = "JobOf<Debugger>")]
    pub fn with_part(&self, run: usize, log: String, first: usize) -> Result<Job, Thrown> {
        let analysis = self.analysis.clone().with_part(run, log, first);
        let runs = [&self.runs[..], &self.runs[run..=run]].concat();
        Job::of(async { Ok(Self { analysis: analysis.await.ok_or("no such steps")?, runs }) })
    }

    /// `names` are red's row and column, and blue's.
    #[wasm_bindgen(js_name = withMarbles, unchecked_return_type = "JobOf<Debugger>")]
    pub fn with_marbles(&self, names: Vec<String>) -> Result<Job, Thrown> {
        let analysis = self.analysis.clone();
        let runs = self.runs.clone();
        Job::of(async move {
            Ok(Self {
                analysis: analysis.with_marbles(&names).await.ok_or("no such variables")?,
                runs,
            })
        })
    }
}
