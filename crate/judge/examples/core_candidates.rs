//! Prints the judge's boards, and for each model of a mistake the ones that it gets wrong.
//! `www/test/mutants/core.js` chooses the core from them.

use judge::{Plan, Task};
use puzzle::job::Job;
use puzzle::rules::Problem;
use serde_json::json;
use std::collections::BTreeSet;

/// Of the first boards, since a model with no visited set takes long over thousands.
const TRIED_ON_MODELS: usize = 400;

fn main() {
    let cases = Job::new(Task::Solve(Problem::P13460).cases(Plan::default())).finish();
    let mut catches = BTreeSet::new();
    for problem in Problem::ALL {
        let mistakes = mistakes::CATALOGUE.iter().filter(|mistake| mistake.applies_to(problem));
        for model in mistakes.flat_map(|mistake| mistake.every_model(problem)) {
            let small = (0..TRIED_ON_MODELS).filter(|&at| cases[at].board.symbols().len() <= 72);
            catches.insert(small.filter(|&at| cases[at].catches(model)).collect::<Vec<_>>());
        }
    }
    let boards = cases.iter().map(|case| {
        let code = puzzle::encode(&case.board);
        let expected = case.expected(Problem::P13460);
        json!({ "code": code, "input": case.input(), "expected": expected })
    });
    println!("{}", json!({ "boards": boards.collect::<Vec<_>>(), "catches": catches }));
}
