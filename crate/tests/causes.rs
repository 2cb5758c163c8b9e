//! A cause that is chosen from the list shows a run that prints what the user's program printed.

#[allow(dead_code, reason = "this test uses a part")]
#[path = "support/arbitrary.rs"]
mod arbitrary;

use figure::options::Options;
use figure::views::{self, Request};
use judge::diagnosis::{Printout, explanations};
use mistakes::CATALOGUE;
use proptest::prelude::*;
use proptest::sample::Index;
use puzzle::job::Job;
use puzzle::rules::{Board, Problem, orders};

/// The heading over the wrong run of each cause that is listed for `output`.
fn shown(board: &Board, problem: Problem, output: &str) -> Vec<(&'static str, String)> {
    let lang = Default::default();
    let seen = Printout { board: board.clone(), output: output.into() };
    let causes = Job::new(async move { explanations(&[seen], problem, lang).await.1 }).finish();
    let heading = |cause: judge::diagnosis::Explanation| {
        let variant = cause.variant.to_string();
        let given = [("mistake", cause.mistake), ("variant", &variant), ("order", &cause.order)];
        let options = Options { problem, ..Options::read(given).unwrap() };
        let request = Request::new(board.clone(), options);
        let mut figure = views::find("mistake").unwrap().draw(request).finish().unwrap();
        assert_eq!(figure.panels[1].tone, figure::Tone::Bad, "{}", cause.mistake);
        (cause.mistake, figure.panels.remove(1).heading)
    };
    causes.into_iter().map(heading).collect()
}

#[test]
fn a_late_variant_is_shown_as_it_matched() {
    let board = puzzle::parse("#####/#O.##/#B..#/#..##/##R.#/#...#/#####").unwrap().board;
    let separate = ("separate-visited", "✗ With the mistake: prints -1".to_owned());
    assert!(shown(&board, Problem::P13460, "-1").contains(&separate));
}

proptest! {
    #![proptest_config(arbitrary::cases(2))]
    #[test]
    fn each_cause_prints_what_the_program_printed(
        others in prop::collection::vec(arbitrary::grid_with(4..=6, 5..=6, b"ROB"), 12),
        (variant, order) in any::<(Index, Index)>(),
    ) {
        for (mistake, problem) in CATALOGUE.iter().flat_map(|mistake| Problem::ALL.map(|problem| (mistake, problem))) {
            let models: Vec<_> = mistake.models(orders().nth(order.index(24)).unwrap(), problem).collect();
            let own = puzzle::parse(mistake.board).unwrap().board;
            let first_line = |output: Option<String>| output?.lines().next().map(str::to_owned);
            let model = variant.get(&models);
            let is_wrong = |board: &Board| first_line(model.output(board)) != first_line(puzzle::answer(board, problem));
            let Some(board) = others.iter().map(arbitrary::board).chain([own]).find(is_wrong) else { continue };

            let output = model.output(&board).unwrap();
            let shown = shown(&board, problem, &output);
            prop_assert!(shown.iter().any(|(id, _)| *id == mistake.id));
            for (id, heading) in shown {
                // Another mistake may take another path of the same length.
                let words = if id == mistake.id { 2 } else { 1 };
                let printed = heading.split_once("prints ").unwrap().1.replace("(nothing)", "");
                let [ours, theirs] = [&printed, &output].map(|text| text.split_whitespace().take(words).collect::<Vec<_>>());
                prop_assert_eq!(ours, theirs, "{} for {} in {:?}", id, mistake.id, problem);
            }
        }
    }
}
