//! For a teacher: the statement, a problem package, and a class's grades. Only the judge's own engine has these.

use super::session::{from_js, task};
use super::{Sent, Thrown, language, problem, to_js};
use crate::report::class::{self, Grade};
use crate::report::package::{self, Order, PackageFile};
use crate::report::statement::Statement;
use crate::search::job::Job;
use crate::session::Language;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn statement(rung: &str, lang: &str) -> Sent<Statement> {
    Ok(to_js(&Statement::new(task(rung)?, language(lang))))
}

#[wasm_bindgen]
pub struct Packer(Job<Vec<PackageFile>>);

#[wasm_bindgen]
impl Packer {
    #[wasm_bindgen(constructor)]
    pub fn new(number: u32, seed: u32, is_flat: bool, lang: &str) -> Result<Self, Thrown> {
        let order =
            Order { problem: problem(number)?, seed: seed.into(), is_flat, lang: language(lang) };
        Ok(Self(Job::new(package::files(order))))
    }

    /// Works for a moment. Gives the files once, when it is done.
    pub fn run(&mut self) -> Option<Vec<Ts<PackageFile>>> {
        Some(self.0.run()?.iter().map(to_js).collect())
    }
}

#[wasm_bindgen]
pub fn unjudged(
    file: String,
    written_in: Option<Ts<Language>>,
    remark: String,
    lang: &str,
) -> Sent<Grade> {
    Ok(to_js(&Grade::unjudged(
        file,
        written_in.as_ref().map(from_js).transpose()?,
        remark,
        language(lang),
    )))
}

#[wasm_bindgen]
pub fn csv(grades: Vec<Ts<Grade>>, lang: &str) -> Result<Vec<u8>, Thrown> {
    let grades: Result<Vec<_>, _> = grades.iter().map(from_js).collect();
    Ok(class::csv(&grades?, language(lang)).into_bytes())
}
