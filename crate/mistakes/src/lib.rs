//! The mistakes that solutions commonly make, each as a model that can be run on a board.
//!
//! A [`Mistake`] is one record in `catalogue/`. It says how a wrong [`Program`] differs from the
//! correct one, and `breadth_first` and `depth_first` run any such program.

mod breadth_first;
mod catalogue;
mod depth_first;
mod graph;
mod model;
mod program;
mod rules;
#[cfg(test)]
mod tests;

pub use catalogue::CATALOGUE;
pub use graph::MOST_POSITIONS;
pub use model::Model;

use i18n::{Lang, Message, say};
use program::Program;
use puzzle::rules::{Order, Problem, orders};
use serde::Serialize;
use tsify::Tsify;

pub struct Mistake {
    /// Links and embeds hold it, so it never changes.
    pub id: &'static str,
    pub title: Message,
    advice: Message,
    pub group: MistakeGroup,
    pub extent: Extent,
    needs: Needs,
    /// The code of a small board that exposes it, whatever the order of directions.
    pub board: &'static str,
    /// The ordinary ways to write a program that has it, the plainest first.
    /// Links hold their places in the list, so new ones go at its end.
    programs: fn() -> Vec<Program>,
    /// Whether a source could have it at all.
    pub is_possible_in: fn(&str) -> bool,
    pub code: SampleCode,
    /// What to replace, and with what, to put it into the problem package's Python solution.
    pub package_edit: Option<(&'static str, &'static str)>,
}

/// The part of a program that the gallery lists a mistake under.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum MistakeGroup {
    Tilt,
    Ending,
    Limit,
    Search,
}

/// How much of a run it takes for a mistake to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    OneTilt,
    /// What it prints then depends on the order in which it tries the directions.
    Search,
    /// The search is sound, and only its limit or its output is wrong.
    Answer,
}

/// What a problem must have for a mistake to be possible in it.
#[derive(Clone, Copy)]
enum Needs {
    Nothing,
    Limit,
    Count,
}

/// A few lines in each language. Wrong ones start with a minus sign, and right ones with a plus.
#[derive(Clone, Copy, Serialize, Tsify)]
pub struct SampleCode {
    pub python: &'static [&'static str],
    pub cpp: &'static [&'static str],
    pub java: &'static [&'static str],
}

impl SampleCode {
    /// For lines that are the same in C++ and in Java.
    const fn new(python: &'static [&'static str], both: &'static [&'static str]) -> Self {
        Self { python, cpp: both, java: both }
    }
}

impl Mistake {
    pub fn find(id: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|mistake| mistake.id == id)
    }

    pub fn applies_to(&self, problem: Problem) -> bool {
        match self.needs {
            Needs::Nothing => true,
            Needs::Limit => problem.limit().is_some(),
            Needs::Count => problem != Problem::P13459,
        }
    }

    pub fn advice(&self, problem: Problem, lang: Lang) -> String {
        match self.needs {
            _ if self.applies_to(problem) => (self.advice)(lang),
            Needs::Limit => say!(lang, mistakeNoLimit, problem = problem as u32),
            _ => say!(lang, mistakeNoCount, problem = problem as u32),
        }
    }

    /// One for each of its programs. In a problem that it doesn't apply to, there is just the correct one.
    pub fn models(&self, order: Order, problem: Problem) -> impl Iterator<Item = Model> + use<> {
        let mut programs = vec![Program::CORRECT];
        if self.applies_to(problem) {
            programs = (self.programs)();
        }
        if self.extent == Extent::OneTilt {
            programs.extend(program::pruned_recursions(&programs));
        }
        programs.retain(|program| program.ends_in(problem));
        programs.into_iter().zip(0..).map(move |(program, variant)| Model {
            program,
            variant,
            order,
            problem,
        })
    }

    /// Its models in each order that could change the count that it prints.
    pub fn every_model(&self, problem: Problem) -> impl Iterator<Item = Model> {
        let orders = orders().take(if self.extent == Extent::Search { usize::MAX } else { 1 });
        orders.flat_map(move |order| self.models(order, problem))
    }
}
