//! A generator that JavaScript runs a slice at a time.

use puzzle::search::generate::{self, Specification};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Generator(generate::Generator);

#[wasm_bindgen]
impl Generator {
    #[wasm_bindgen(constructor)]
    pub fn new(
        rows: usize,
        cols: usize,
        tilts: usize,
        seed: u32,
        max_layouts: Option<u32>,
    ) -> Result<Self, String> {
        generate::Generator::new(Specification {
            rows,
            cols,
            tilts,
            seed: seed.into(),
            max_layouts,
        })
        .map(Self)
        .map_err(|error| error.message(Default::default()))
    }

    /// Works for a moment. Returns whether the work has ended.
    pub fn run(&mut self) -> bool {
        (0..8).any(|_| self.0.advance())
    }

    /// The length of the closest board so far.
    pub fn tilts(&self) -> usize {
        self.0.tilts()
    }

    pub fn layouts(&self) -> u32 {
        self.0.layouts
    }

    pub fn budget(&self) -> u32 {
        self.0.budget
    }

    /// The code of the closest board so far.
    pub fn board(&self) -> String {
        self.0.best.as_ref().map(|(board, _)| puzzle::text::encode(board)).unwrap_or_default()
    }
}
