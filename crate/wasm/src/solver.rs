//! A search that JavaScript runs a slice at a time.

use super::{SentWhenDone, Thrown, read, to_js};
use puzzle::report;
use puzzle::rules::Problem;
use puzzle::search::{Limits, Search, Solution};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Solver {
    search: Search,
    solution: Option<Solution>,
}

#[wasm_bindgen]
impl Solver {
    /// It also takes text, since going by way of a code would add a quarter to a short search.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &str,
        limit: Option<usize>,
        max_states: Option<usize>,
    ) -> Result<Self, Thrown> {
        Ok(Self {
            search: Search::new(
                &read(board, Default::default())?,
                Limits { tilts: limit, max_states },
            ),
            solution: None,
        })
    }

    /// Works for about a millisecond at most. Gives the solution once the search has ended.
    pub fn run(&mut self) -> SentWhenDone<report::Solution> {
        self.solution = self.solution.take().or_else(|| self.search.run(200));
        Ok(self.solution.as_ref().map(|solution| to_js(&solution.into())))
    }

    pub fn states(&self) -> usize {
        self.search.states()
    }

    /// What the judge expects for `problem`, if the search got far enough to know.
    pub fn output(&self, problem: u32) -> Option<String> {
        self.solution.as_ref()?.output(Problem::from_number(problem)?)
    }
}
