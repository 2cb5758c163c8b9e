//! A search that JavaScript runs a slice at a time.

use super::{read, to_js};
use crate::problem::Problem;
use crate::report::SolutionReport;
use crate::search::{self, Limits, Solution};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Search {
    search: search::Search,
    solution: Option<Solution>,
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &str,
        limit: Option<usize>,
        max_states: Option<usize>,
    ) -> Result<Self, JsValue> {
        let search = search::Search::new(&read(board)?, Limits { tilts: limit, max_states });
        Ok(Self { search, solution: None })
    }

    /// Works for about a millisecond at most. Returns whether the search has ended.
    pub fn run(&mut self) -> bool {
        self.solution = self.solution.take().or_else(|| self.search.run(200));
        self.solution.is_some()
    }

    pub fn states(&self) -> usize {
        self.search.states()
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../www/src/types').Solution")]
    pub fn solution(&self) -> JsValue {
        to_js(&self.solution.as_ref().map(SolutionReport::from))
    }

    /// What the judge expects for `problem`, if the search got far enough to know.
    pub fn output(&self, problem: u32) -> Option<String> {
        Problem::from_number(problem)?.output(self.solution.as_ref()?)
    }
}
