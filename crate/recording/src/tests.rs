use crate::analysis::{Claim, EXAMPLES, Logged, Study};
use crate::{FaultKind, Flaw, Recording};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle::rules::Problem;

/// Frozen. It must open in every release.
const RELEASED: &str = include_str!("../released.txt");

fn released() -> Recording {
    Recording::decode(RELEASED).unwrap()
}

#[test]
fn a_released_recording_opens_whole() {
    let recording = released();
    assert_eq!((recording.steps.len(), recording.board().layout().cols()), (1060, 9));
    assert!(recording.source.ends_with("finish(\"\")\n"));
    assert_eq!(
        recording.fault.map(|fault| (fault.step, fault.kind)),
        Some((986, FaultKind::PastLimit))
    );
    assert_eq!(recording.describe_fault(Default::default()).unwrap().0, 44);
    let step = &recording.steps[986];
    assert_eq!(step.marbles.map(|marble| marble.unwrap().cell), [[6, 6], [6, 1]]);
    assert!(step.variables.iter().any(|&text| recording.texts[text] == "path = \"RDRDRDRDRD\""));
}

#[test]
fn an_excerpt_has_only_what_was_chosen() {
    let mut whole = released();
    whole.notes = [(3, "out".into()), (985, "in".into())].into();
    let text = whole.excerpt(980..=990, |name| name == "path").encode().unwrap();
    let part = Recording::decode(&text).unwrap();
    assert_eq!((part.steps.len(), part.is_cut, part.fault.unwrap().step), (11, [true; 2], 6));
    assert_eq!(part.notes, [(5, "in".into())].into());
    assert!(part.texts.iter().all(|text| text.starts_with("path = ") || !text.contains('=')));
}

#[test]
fn a_bad_text_is_told_what_is_wrong_with_it() {
    let mut huge = released();
    huge.source = " ".repeat(2 << 20);
    assert_eq!(huge.encode(), Err(Flaw::TooLarge));
    let mut astray = released();
    astray.steps[5].line = 999;
    assert_eq!(astray.encode(), Err(Flaw::Damaged));
    let flaws = ["me1-3x5-ROB", &RELEASED[..900]].map(|text| Recording::decode(text).unwrap_err());
    assert_eq!(flaws, [Flaw::NoPrefix, Flaw::Damaged]);
    assert_eq!(Recording::decode(&RELEASED.replace('A', "A\n")), Ok(released()));
}

/// Steps whose numbers are often a marble's, so that the analysis gets some way into them.
fn forged_log(start: [i32; 4]) -> impl Strategy<Value = String> {
    let number = |usual: i32| prop_oneof![6 => Just(usual), 3 => 0..7, 1 => any::<i32>()];
    let step = (0..7, 0..3, 0..3, start.map(number), start.map(number), 0..4);
    let write = |(line, depth, call, [a, b, c, d], [e, f, g, h], way): (
        i32,
        i32,
        i32,
        [i32; 4],
        [i32; 4],
        i32,
    )| {
        format!(
            "{line} {depth} {call}\ta={a}\tb={b}\tc={c}\td={d}\tway={way}\te={e}\tf={f}\tg={g}\th={h}\tmap=|#R|#B\n"
        )
    };
    prop::collection::vec(step.prop_map(write), 0..300).prop_map(|steps| steps.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(25), ..Default::default() })]

    #[test]
    fn damaged_bytes_never_panic(damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let mut bytes = postcard::to_allocvec(&released().excerpt(980..=990, |_| true)).unwrap();
        // The source's own bytes could be anything.
        let tail = bytes.len() - 400;
        for (at, byte) in damage {
            bytes[tail + at.index(400)] = byte;
        }
        if let Ok(recording) = Recording::from_bytes(&bytes) {
            recording.describe_fault(Default::default());
            prop_assert!(recording.excerpt(0..=5, |_| true).encode().is_ok());
        }
    }

    #[test]
    fn a_forged_log_gives_a_sound_recording_or_none(
        logs in prop::array::uniform2(forged_log([5, 4, 2, 3])),
        claim in prop::sample::select(&[Claim::NoWin, Claim::Win(Some(1)), Claim::Win(Some(9)), Claim::Crash, Claim::PastLimit][..]),
    ) {
        let board = puzzle::parse(EXAMPLES[0]).unwrap().board;
        let logs = logs.map(|log| Logged { board: board.clone(), log, claim });
        let mut study = Study::new("python", &"if a == 10: # hole\n".repeat(5), logs.into());
        for chosen in [vec![], ["e", "f", "g", "h"].map(String::from).into()] {
            study.choose(&chosen);
            prop_assert!(study.faults(1, Problem::P13460).iter().all(|fault| fault.encode().is_ok()));
        }
    }
}
