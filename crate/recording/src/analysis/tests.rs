//! The analysis of stored logs. Each file in `logs/` is zlib-compressed JSON: a program with one bug,
//! and what the page's recorder gave for it. `.ci/slow/recorders.test.js` tests the recorders themselves.

use super::*;
use crate::Recording;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle::job::Job;
use serde::Deserialize;

const SYMPTOMS: [Symptom; 12] = [
    Symptom::FalseWin,
    Symptom::MissedWin,
    Symptom::NoWinValue,
    Symptom::Miscount,
    Symptom::PastLimit,
    Symptom::ShortOfLimit,
    Symptom::Crash,
    Symptom::Undefined,
    Symptom::Endless,
    Symptom::Flood,
    Symptom::ExtraOutput,
    Symptom::Other,
];

#[derive(Deserialize)]
struct Stored {
    language: String,
    source: String,
    runs: Vec<StoredRun>,
}

#[derive(Deserialize)]
struct StoredRun {
    input: String,
    log: String,
    symptom: Option<String>,
    answer: String,
    crash_line: Option<usize>,
    is_example: bool,
}

fn analysis_of(language: String, source: String, logs: Vec<Logged>) -> Analysis {
    Job::new(async move { Analysis::new(&language, &source, Problem::P13460, logs).await }).finish()
}

fn stored(name: &str) -> Analysis {
    let path = format!("{}/logs/{name}.json.zz", env!("CARGO_MANIFEST_DIR"));
    let json = miniz_oxide::inflate::decompress_to_vec_zlib(&std::fs::read(path).unwrap()).unwrap();
    let Stored { language, source, runs } = serde_json::from_slice(&json).unwrap();
    let logged = |run: StoredRun| Logged {
        board: puzzle::parse(&run.input).unwrap().board,
        log: run.log,
        symptom: SYMPTOMS.into_iter().find(|known| run.symptom == Some(format!("{known:?}"))),
        answer: run.answer,
        crash_line: run.crash_line,
        is_example: run.is_example,
        is_chosen: false,
    };
    analysis_of(language, source, runs.into_iter().map(logged).collect())
}

#[test]
fn each_bug_is_told_once_at_its_line() {
    for (name, code, words) in [
        ("step-back.py", "nbx -= dx[d]", "should leave blue at (2, 1)"),
        ("step-back.cpp", "ry -= dy[d]", "should leave red at (2, 3)"),
        ("step-back.c", "red_count < blue_count", "should leave blue at (1, 1)"),
        ("step-back.js", "else [by, bx] =", "should leave blue at (2, 1)"),
        ("same-cell.py", "if nry == nby and nrx == nbx", "leaves it at (2, 3)"),
        ("order.py", "* dx < 0", "the one behind rolled first"),
        ("over-the-hole.py", "while board", "rolls it over the hole, to (1, 1)"),
        ("loss-as-win.py", "if board[by][bx]", "drops blue, which loses"),
        ("gives-up.py", "            break", "without trying it"),
        ("three-directions.py", "in range(3)", "Tilting right"),
        ("table.py", "in range(4)", "Tilting left from R (1, 3) B (1, 1) is on a shortest win"),
        ("red-only.py", "if not visited", "gives R (1, 2) B (2, 1)"),
        ("ends-early.py", "        break", "the search ends before"),
        ("count.py", "return count - 1", "counts 0"),
        ("nine.py", "len(path) >= 9", "within the limit"),
        ("eleven.py", "len(path) > 10", "takes 11 tilts"),
        ("no-win.py", "else 0", "prints 0 for that"),
        ("debugging.py", "print(ry, rx)", "prints more beside it"),
        ("endless.py", "while board", "no longer change: y = 1, d = 2, x = 8"),
        ("crash.py", "visited[ry][rx][by][bx] = True", "set bx = 3"),
    ] {
        let analysis = stored(name);
        let stories = analysis.stories(Lang::default());
        let told: Vec<_> = stories[0].facts.iter().map(|(sentence, _)| &**sentence).collect();
        let line = analysis.source().lines().nth(stories[0].place.unwrap().line - 1).unwrap();
        assert!(line.contains(code) && told.join(" ").contains(words), "{name}: {line}\n{told:?}");
        assert_eq!(stories.len(), 1, "{name}");
    }
}

#[test]
fn a_recording_that_ends_early_names_the_limit_only_if_there_is_one_such_test() {
    let line_in = |source: &str| {
        let logged = Logged {
            board: puzzle::parse(EXAMPLES[0]).unwrap().board,
            log: "1 0 0\tn=1\n2 0 0\tn=1\n3 0 0\tn=1\n1 0 0\tn=2\ncut".into(),
            symptom: Some(Symptom::ShortOfLimit),
            answer: "-1".into(),
            crash_line: None,
            is_example: false,
            is_chosen: false,
        };
        let analysis = analysis_of("python".into(), source.into(), vec![logged]);
        analysis.stories(Lang::default())[0].place.map(|place| place.line)
    };
    assert_eq!(line_in("while n < 10:\n  if n > 0:\n    n += 1\n"), Some(1));
    assert_eq!(line_in("while n < 10:\n  if n != 9:\n    n += 1\n"), None);
}

#[test]
fn an_excerpt_has_only_what_was_chosen() {
    let analysis = stored("eleven.py");
    let story = &analysis.stories(Lang::default())[0];
    let fault = story.place.unwrap().step.unwrap();
    let notes = [(3, "out"), (fault - 1, "in")].map(|(step, text)| (step.to_string(), text.into()));
    let wanted = Excerpt {
        from: fault - 6,
        to: fault + 4,
        variables: vec!["path".into()],
        notes: notes.into(),
    };
    let text = analysis.excerpt(story.run, &wanted, Lang::default()).encode().unwrap();

    let part = Recording::decode(&text).unwrap();
    assert_eq!((part.steps.len(), part.is_cut, part.fault.unwrap().step), (11, [true; 2], 6));
    assert_eq!((part.notes.len(), &*part.notes[&5]), (2, "in"));
    assert!(part.texts.iter().all(|text| text.starts_with("path = ") || !text.contains('=')));
}

/// Steps whose numbers are often a marble's, so that the analysis gets some way into them.
fn forged_log(start: [i32; 4]) -> impl Strategy<Value = String> {
    let number = |usual: i32| prop_oneof![6 => Just(usual), 3 => 0..7, 1 => any::<i32>()];
    let place = (0..9, 0..3, 0..3).prop_map(|(line, depth, call)| format!("{line} {depth} {call}"));
    let values = (start.map(number), start.map(number), 0..4).prop_map(|(from, to, way)| {
        let named = "abcdefgh".chars().zip([from, to].concat());
        let fields: String = named.map(|(name, value)| format!("\t{name}={value}")).collect();
        format!("{fields}\tway={way}\tmap=|#R|#B")
    });
    let step = (place, values).prop_map(|(place, values)| place + &values);
    let remark = prop::sample::select(&["gap", "cut", "out 3 1", "out 99 x"][..]);
    let line = prop_oneof![60 => step, 1 => remark.prop_map(String::from)];
    prop::collection::vec(line, 0..300).prop_map(|lines| lines.join("\n"))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(25), ..Default::default() })]

    #[test]
    fn a_forged_log_gives_a_sound_recording_or_none(
        logs in prop::array::uniform2(forged_log([5, 4, 2, 3])),
        symptom in prop::sample::select(&SYMPTOMS[..]),
        crash_line in prop::option::of(0..12_usize),
    ) {
        let logged = |(index, log)| Logged {
            board: puzzle::parse(EXAMPLES[0]).unwrap().board,
            log,
            symptom: Some(symptom),
            answer: "1".into(),
            crash_line,
            is_example: index == 0,
            is_chosen: false,
        };
        let source = "while a:\n  if a == 10:\n    e = f(b)\n    return e\n  a += 1\nprint(e)\n";
        let logs = logs.into_iter().enumerate().map(logged).collect();
        let analysis = analysis_of("python".into(), source.into(), logs);
        for story in analysis.stories(Lang::default()) {
            let all = Excerpt { from: 0, to: 400, variables: vec![], notes: Default::default() };
            prop_assert!(analysis.excerpt(story.run, &all, Lang::default()).encode().is_ok());
        }
    }
}
