//! Long work that JavaScript runs a slice at a time.

use crate::Thrown;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPE: &str = "export type JobOf<T> = { run(): T | undefined; free(): void };";

/// Each function that starts one declares its result as a `JobOf`.
#[wasm_bindgen]
pub struct Job(puzzle::job::Job<Result<JsValue, String>>);

impl Job {
    pub(crate) fn of<T: Into<JsValue>>(
        work: impl Future<Output = Result<T, String>> + 'static,
    ) -> Result<Self, Thrown> {
        Ok(Self(puzzle::job::Job::new(async { work.await.map(Into::into) })))
    }
}

#[wasm_bindgen]
impl Job {
    /// Works for a moment. Gives the result once, when it is done.
    pub fn run(&mut self) -> Result<JsValue, Thrown> {
        Ok(self.0.run().transpose()?.unwrap_or(JsValue::UNDEFINED))
    }
}
