//! The short cut for `answer`. JavaScript writes the text straight into a buffer here, since
//! passing a string the usual way would take a third of the time.

use crate::rules::Problem;
use crate::search::quick::quick_length;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct TextBuffer(Vec<u8>);

#[wasm_bindgen]
impl TextBuffer {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: usize) -> Self {
        Self(vec![0; bytes])
    }

    /// Where the buffer lies in the wasm's memory.
    pub fn address(&mut self) -> *mut u8 {
        self.0.as_mut_ptr()
    }

    /// The output for the text in the first `bytes`, if that is flawless and the output is one number.
    pub fn answer(&self, bytes: usize, problem: u32) -> Option<i32> {
        let problem = Problem::from_number(problem).filter(|problem| !problem.prints_moves())?;
        let length = quick_length(self.0.get(..bytes)?, problem.limit())?;
        Some(problem.number(length.map(usize::from)))
    }
}
