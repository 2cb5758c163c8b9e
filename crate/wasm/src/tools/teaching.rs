//! For a teacher: the statement, a problem package, and a class's grades.

use super::from_js;
use super::session::task;
use crate::job::Job;
use crate::{Sent, Thrown, language, problem, to_js};
use judge::package::{self, PackageOptions};
use judge::report::class::{self, Grade, Passes};
use judge::statement::Statement;
use judge::{Group, Language};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn statement(rung: &str, lang: &str) -> Sent<Statement> {
    Ok(to_js(&Statement::new(task(rung)?, language(lang))))
}

#[wasm_bindgen(js_name = packageFiles, unchecked_return_type = "JobOf<PackageFile[]>")]
pub fn package_files(number: u32, seed: u32, is_flat: bool, lang: &str) -> Result<Job, Thrown> {
    let files = package::files(PackageOptions {
        problem: problem(number)?,
        seed: seed.into(),
        is_flat,
        lang: language(lang),
    });
    Job::of(async { Ok(files.await.iter().map(|file| to_js(file).js_value()).collect::<Vec<_>>()) })
}

#[wasm_bindgen]
pub fn unjudged(
    file: String,
    written_in: Option<String>,
    remark: String,
    lang: &str,
) -> Sent<Grade> {
    Ok(to_js(&Grade::unjudged(
        file,
        written_in.as_deref().and_then(Language::from_id),
        remark,
        language(lang),
    )))
}

/// In the group that has this name, or else in all.
#[wasm_bindgen]
pub fn score(grade: &Ts<Grade>, group: Option<Ts<Group>>) -> Result<Option<Ts<Passes>>, Thrown> {
    let group = group.as_ref().map(from_js).transpose()?;
    Ok(from_js(grade)?.score(group).as_ref().map(to_js))
}

#[wasm_bindgen]
pub fn csv(grades: Vec<Ts<Grade>>, lang: &str) -> Result<Vec<u8>, Thrown> {
    let grades: Result<Vec<_>, _> = grades.iter().map(from_js).collect();
    Ok(class::csv(&grades?, language(lang)).into_bytes())
}
