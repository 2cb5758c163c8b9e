//! From a program's logs to what went wrong in them.
//!
//! [`learning`] finds the variables that hold the marbles, by comparing them with the rules. [`faults`] finds the
//! first point at which a run parts from the rules. A line is named only because it was seen to set a value, to make
//! a test or to print, and [`origin`] is what follows a value back to its line.

mod diagnosis;
mod excerpt;
mod faults;
mod following;
mod holder;
mod learning;
mod origin;
mod run;
mod search;
mod stepping;
mod steps;
mod syntax;
#[cfg(test)]
mod tests;
mod truth;

pub use excerpt::Excerpt;
pub use run::Logged;
pub use stepping::{Frame, Outline, Place, StepView, Style};

use crate::log::Interner;
use diagnosis::{Diagnosis, Event, Wording};
use faults::Investigation;
use holder::Holder;
use i18n::{Lang, say};
use learning::Knowledge;
use puzzle::job::pause;
use puzzle::rules::Problem;
use run::Run;
use search::Search;
use std::rc::Rc;
use syntax::Syntax;

/// Boards to learn from. Each marble starts on a row and a column of its own, and within two tilts
/// both roll every way, each runs into the other, and blue can drop.
pub const EXAMPLES: [&str; 2] = ["me1-7x8-1O2w1-2B3-5w-6-3R2", "me1-8x7-w3w-2ww1-3w1-w3R-O4-1B3"];

/// How a run's output is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It prints a win that there isn't, or a shorter one than there is.
    FalseWin,
    MissedWin,
    /// There is no win, and it says so in another way than the problem asks.
    NoWinValue,
    /// Its count is out by one, as most of its counts are.
    Miscount,
    PastLimit,
    ShortOfLimit,
    Crash,
    Undefined,
    /// It ran out of time or of memory.
    Endless,
    /// It printed more than there is room for.
    Flood,
    /// The answer is right, and there is more beside it.
    ExtraOutput,
    Other,
}

/// What holds of a program in all of its runs.
#[derive(Clone)]
struct Program {
    language: String,
    source: String,
    problem: Problem,
    syntax: Rc<Syntax>,
    texts: Interner,
    known: Knowledge,
}

/// One program's runs, and what went wrong in them. A run is named by its place in the list of logs.
#[derive(Clone)]
pub struct Analysis {
    program: Program,
    searches: Vec<Rc<Search>>,
    /// The runs that are worth telling, the most telling first.
    stories: Vec<(usize, Option<Diagnosis>)>,
    /// The marbles' variables, if the user has named them.
    chosen: Option<[Holder; 2]>,
}

/// What went wrong in one run.
pub struct Story {
    pub run: usize,
    pub title: String,
    /// The first says what went wrong, and each of the others what a line did. There are none if we can't tell.
    pub facts: Vec<(String, Option<Place>)>,
    /// Of the fault.
    pub place: Option<Place>,
}

impl Analysis {
    pub async fn new(language: &str, source: &str, problem: Problem, logs: Vec<Logged>) -> Self {
        let mut texts = Interner::default();
        let mut runs = Vec::new();
        for logged in logs {
            runs.push(Rc::new(Run::new(logged, source.split('\n').count(), &mut texts).await));
        }
        let syntax = Rc::new(Syntax::new(source, language));
        let known = Knowledge::learn(&runs.iter().map(|run| &**run).collect::<Vec<_>>()).await;
        let program = Program {
            language: language.into(),
            source: source.into(),
            problem,
            syntax,
            texts,
            known,
        };

        let mut searches = Vec::new();
        for run in runs {
            searches.push(Rc::new(Search::new(&program, run, None).await));
        }
        let stories = diagnose(&program, &searches).await;
        Self { program, searches, stories, chosen: None }
    }

    pub fn source(&self) -> &str {
        &self.program.source
    }

    pub fn language(&self) -> &str {
        &self.program.language
    }

    pub fn stories(&self, lang: Lang) -> Vec<Story> {
        let story = |(run, diagnosis): &(usize, Option<Diagnosis>)| {
            let search = &self.searches[*run];
            let wording = Wording {
                lang,
                base: self.program.known.base(),
                answer: &search.run.logged.answer,
            };
            let Some(diagnosis) = diagnosis else {
                return Story {
                    run: *run,
                    title: say!(lang, walkOther),
                    facts: Vec::new(),
                    place: None,
                };
            };
            let mut facts = vec![(wording.event(diagnosis), None)];
            for clue in &diagnosis.clues {
                let place = search.place_of(clue.at);
                facts.push((wording.clue(&clue.deed, place.line), Some(place)));
            }
            let place = search.place_of(diagnosis.clues[0].at);
            let title = say!(lang, bugAtLine, bug = diagnosis.event.title(lang), line = place.line);
            Story { run: *run, title, facts, place: Some(place) }
        };
        self.stories.iter().map(story).collect()
    }

    /// With one more run: the part of `run` that starts after `first` steps. `None` if the run has no such steps.
    pub async fn with_part(mut self, run: usize, log: String, first: usize) -> Option<Self> {
        let logged = Logged { log, symptom: None, ..self.searches[run].run.logged.clone() };
        let lines = self.program.source.split('\n').count();
        let part = Run::new(logged, lines, &mut self.program.texts).await;
        let search = Search::new(&self.program, Rc::new(part), self.chosen).await;
        let has_steps = !search.steps.is_empty();
        self.searches.push(Rc::new(Search { first_step: first, ..search }));
        has_steps.then_some(self)
    }

    /// With red's row and column and blue's taken from these variables. Rows count from 0, unless that puts them in walls.
    pub async fn with_marbles(mut self, names: &[String]) -> Option<Self> {
        let names: Vec<_> = names.iter().filter_map(|name| self.program.texts.find(name)).collect();
        let [red_row, red_col, blue_row, blue_col] = names.try_into().ok()?;
        let counting_from = |base| {
            [
                Holder::Pair { row: red_row, col: red_col, base },
                Holder::Pair { row: blue_row, col: blue_col, base },
            ]
        };
        let legal_states = |holders: &[Holder; 2]| {
            let run = &self.searches[0].run;
            let states = run.whole().filter_map(|entry| run.state(entry, *holders));
            states.filter(|state| run.truth.nodes.contains_key(state)).count()
        };
        self.chosen = [1, 0].map(counting_from).into_iter().max_by_key(legal_states);
        for search in &mut self.searches {
            let again = Search::new(&self.program, search.run.clone(), self.chosen).await;
            *search = Rc::new(Search { first_step: search.first_step, ..again });
        }
        Some(self)
    }
}

async fn diagnose(program: &Program, all: &[Rc<Search>]) -> Vec<(usize, Option<Diagnosis>)> {
    let mut stories = Vec::new();
    let mut spare = Vec::new();
    for (index, search) in all.iter().enumerate().filter(|(_, search)| !search.steps.is_empty()) {
        let investigation = Investigation { program, search, run: &search.run, all };
        match search.run.logged.is_example {
            true => {
                spare.extend(investigation.wrong_tilt().map(|diagnosis| (index, Some(diagnosis))))
            }
            false => stories.push((index, investigation.diagnose())),
        }
        pause().await;
    }
    // A small board may show only what came of a wrong tilt, where an example shows the tilt itself.
    let is_unexplained = |(index, diagnosis): &(usize, Option<Diagnosis>)| {
        diagnosis.is_none() && all[*index].run.logged.symptom.is_some()
    };
    if stories.iter().any(is_unexplained)
        && !stories.iter().all(|(index, _)| all[*index].run.logged.is_chosen)
    {
        stories.extend(spare.into_iter().take(1));
    }
    let stage_of = |(_, diagnosis): &(usize, Option<Diagnosis>)| {
        diagnosis.as_ref().map_or(Stage::Unknown, |diagnosis| stage(&diagnosis.event))
    };
    stories.sort_by_key(stage_of);
    let mut earlier: Vec<Stage> = Vec::new();
    stories.retain(|story| {
        let is_own_fault = !earlier.iter().any(|stage| stage.may_cause(stage_of(story)));
        earlier.push(stage_of(story));
        is_own_fault
    });

    // One bug often has several symptoms.
    let mut lines = Vec::new();
    stories.retain(|(index, diagnosis)| {
        let line = diagnosis.as_ref().map(|diagnosis| diagnosis.clues[0].at.line(&all[*index].run));
        let is_new = !lines.contains(&line);
        lines.push(line);
        is_new
    });
    stories
}

/// Where in a program a fault lies. An earlier one is told first, since mending it may mend the rest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Tilt,
    Undefined,
    Ending,
    Search,
    Answer,
    Output,
    Unknown,
}

impl Stage {
    /// If so, the later one's line may be right as it is, and isn't shown.
    fn may_cause(self, later: Self) -> bool {
        match self {
            Self::Tilt => matches!(later, Self::Tilt | Self::Search | Self::Unknown),
            Self::Search => matches!(later, Self::Search | Self::Unknown),
            Self::Undefined => matches!(later, Self::Ending | Self::Search | Self::Unknown),
            _ => false,
        }
    }
}

fn stage(event: &Event) -> Stage {
    match event {
        Event::WrongCell { .. }
        | Event::NotDropped { .. }
        | Event::RolledOverHole { .. }
        | Event::ChangedStart(_)
        | Event::HoleErased => Stage::Tilt,
        Event::Undefined => Stage::Undefined,
        Event::Crash | Event::Endless | Event::Flood => Stage::Ending,
        Event::PastLimit { .. } | Event::ShortOfLimit | Event::NoWinValue => Stage::Answer,
        Event::ExtraOutput | Event::WrongAnswer => Stage::Output,
        _ => Stage::Search,
    }
}
