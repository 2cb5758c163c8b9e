//! The short cut for `answer`. JavaScript writes the text straight into a buffer here, since
//! passing a string the usual way would take a third of the time.

use crate::problem::Problem;
use crate::search::quick_length;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Inbox(Vec<u8>);

#[wasm_bindgen]
impl Inbox {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: usize) -> Self {
        Self(vec![0; bytes])
    }

    /// Where the buffer lies in the wasm's memory.
    pub fn address(&mut self) -> *mut u8 {
        self.0.as_mut_ptr()
    }

    /// For the text in the first `bytes`: the fewest tilts, -1 for none, or -2 if it isn't flawless.
    pub fn fewest(&self, bytes: usize, problem: u32) -> i32 {
        let length = || quick_length(self.0.get(..bytes)?, Problem::from_number(problem)?.limit());
        length().map_or(-2, |length| length.map_or(-1, i32::from))
    }
}
