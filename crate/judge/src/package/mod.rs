//! A problem package in the legacy ICPC (Kattis) format, or its tests alone as plain numbered files.

mod programs;
mod statements;

use crate::boards::selection::select;
use crate::statement::Statement;
use crate::{Case, Group, Language, Task};
use i18n::Lang;
use puzzle::rules::Problem;
use serde::Serialize;
use tsify::Tsify;

pub struct PackageOptions {
    pub problem: Problem,
    pub seed: u64,
    pub is_flat: bool,
    /// Of the problem's name and the plain statement. The LaTeX ones are in every language.
    pub lang: Lang,
}

#[derive(Serialize, Tsify)]
pub struct PackageFile {
    /// With forward slashes.
    pub path: String,
    pub text: String,
}

fn file(path: impl Into<String>, text: impl Into<String>) -> PackageFile {
    PackageFile { path: path.into(), text: text.into() }
}

pub async fn files(
    PackageOptions { problem, seed, is_flat, lang }: PackageOptions,
) -> Vec<PackageFile> {
    let statement = Statement::new(Task::Solve(problem), lang);
    let samples =
        statement.samples.iter().zip(1..).map(|(sample, i)| {
            (format!("sample/{i}"), sample.input.clone(), sample.output.clone())
        });
    let mut secret = select(problem, seed).await;
    secret.retain(|case| statement.samples.iter().all(|sample| sample.input != case.input()));
    let named = |(case, i): (&Case, usize)| {
        let group = case.group.unwrap_or(Group::Random).name();
        (format!("secret/{group}/{i:03}"), case.input(), case.expected(problem) + "\n")
    };
    let tests = samples.chain(secret.iter().zip(1..).map(named));
    let recipe = file("seed.txt", format!("{seed}\n"));
    if is_flat {
        let numbered = tests.zip(1..).flat_map(|((_, input, output), i)| {
            [file(format!("{i}.in"), input), file(format!("{i}.out"), output)]
        });
        let checker =
            problem.prints_moves().then(|| file("checker.cpp", programs::checker(problem)));
        return numbered.chain(checker).chain([recipe]).collect();
    }

    let mut files = settings(problem, &statement);
    files.extend(Lang::all().map(|lang| {
        let latex = statements::latex(&Statement::new(Task::Solve(problem), lang), lang);
        file(format!("problem_statement/problem.{}.tex", lang.tag()), latex)
    }));
    files.push(recipe);
    files.push(file("problem.txt", statements::plain(&statement, lang)));
    files.extend(tests.flat_map(|(name, input, output)| {
        [file(format!("data/{name}.in"), input), file(format!("data/{name}.ans"), output)]
    }));
    files.extend(programs::all(problem));
    files
}

fn settings(problem: Problem, statement: &Statement) -> Vec<PackageFile> {
    let cpp = Language::named("cpp");
    let number = problem as u32;
    let seconds = cpp.time_limit().as_secs();
    let megabytes = cpp.megabytes;
    let validation = if problem.prints_moves() { "custom" } else { "default" };
    let yaml = format!(
        "name: {}\nsource: After Baekjoon Online Judge {number}\nsource_url: {}\n\
         license: permission\nrights_owner: The marble-escape project (MIT licence)\n\
         validation: {validation}\nlimits:\n  memory: {megabytes}\n",
        serde_json::json!(statements::name(statement)),
        statement.original,
    );
    // The format leaves the time limit to the judge. DOMjudge reads either file, and `zip *` skips a dotfile.
    vec![
        file("problem.yaml", yaml),
        file(".timelimit", format!("{seconds}\n")),
        file("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
    ]
}
