//! The short cut for `answer`. JavaScript writes the text straight into a buffer here, since
//! passing a string the usual way would take a third of the time.

use puzzle::rules::Problem;
use puzzle::search::quick::{QuickSearch, SIDE};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct TextBuffer {
    text: Vec<u8>,
    search: QuickSearch,
}

#[wasm_bindgen]
impl TextBuffer {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: usize) -> Self {
        Self { text: vec![0; bytes + SIDE], search: QuickSearch::default() }
    }

    /// Where the buffer lies in the wasm's memory.
    pub fn address(&mut self) -> *mut u8 {
        self.text.as_mut_ptr()
    }

    /// The output for the text in the first `bytes`, if that is flawless and the output is one number.
    pub fn answer(&mut self, bytes: usize, problem: u32) -> Option<i32> {
        let problem = Problem::from_number(problem).filter(|problem| !problem.prints_moves())?;
        let length = self.search.length(&self.text, bytes, problem.limit())?;
        Some(problem.number(length.map(usize::from)))
    }
}
