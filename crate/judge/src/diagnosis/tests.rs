use super::assessment::MOST_BOARDS;
use super::*;
use mistakes::CATALOGUE;
use puzzle::job::Job;
use puzzle::rules::symmetries;
use puzzle::{answer, parse};
use std::collections::BTreeMap;

fn assessed(seen: &[Printout], problem: Problem) -> Assessment {
    let (latest, others) = seen.split_last().unwrap();
    let expected = answer(&latest.board, problem).unwrap();
    Job::new(assess(latest.clone(), expected, others.to_vec(), problem, Default::default()))
        .finish()
}

/// Plays a user for each of `models` on `board`, and on every board that is offered after it. Those
/// who have printed the same so far are asked the same, so they go together.
fn narrow(id: &str, models: Vec<Model>, board: &Board, earlier: &[Printout], listed: &[&str]) {
    let mut users: BTreeMap<String, Vec<Model>> = BTreeMap::new();
    for model in models {
        users.entry(model.output(board).unwrap()).or_default().push(model);
    }
    for (output, models) in users {
        let problem = models[0].problem;
        if earlier.is_empty() && Some(&output) == answer(board, problem).as_ref() {
            continue;
        }
        let seen = [earlier, &[Printout { board: board.clone(), output }]].concat();
        let Assessment { causes, next_board, conclusion, .. } = assessed(&seen, problem);
        let left: Vec<_> = causes.iter().map(|cause| cause.mistake).collect();
        assert!(left.contains(&id), "{id} is not among {left:?}");
        assert!(earlier.is_empty() || left.iter().all(|id| listed.contains(id)), "{id}: {left:?}");
        assert_ne!(next_board.is_some(), !conclusion.is_empty(), "{id}");
        let Some(next) = next_board.map(|code| parse(&code).unwrap().board) else { continue };
        assert!(seen.len() < MOST_BOARDS, "{id}");
        assert!(seen.iter().all(|printout| !symmetries(&printout.board).contains(&next)), "{id}");
        narrow(id, models, &next, &seen, &left);
    }
}

#[test]
#[ignore = "it takes a minute, so .ci/release runs it"]
fn narrowing_down_ends_for_every_variant_and_keeps_the_true_cause() {
    for mistake in CATALOGUE {
        let models = mistake.every_model(Problem::P13460).collect();
        narrow(mistake.id, models, &parse(mistake.board).unwrap().board, &[], &[]);
    }
}

#[test]
fn a_red_only_visited_set_is_singled_out() {
    let model = Mistake::find("red-only-visited").unwrap().every_model(Problem::P13460).next();
    let mut next = Some("#####/#.#.#/#...#/#...#/#..B#/#...#/#O.##/##.R#/#####".to_owned());
    let mut seen = Vec::new();
    let mut left = Vec::new();
    while let Some(text) = next {
        let board = parse(&text).unwrap().board;
        seen.push(Printout { output: model.unwrap().output(&board).unwrap(), board });
        Assessment { causes: left, next_board: next, .. } = assessed(&seen, Problem::P13460);
    }
    assert_eq!(left.iter().map(|cause| cause.mistake).collect::<Vec<_>>(), ["red-only-visited"]);
}
