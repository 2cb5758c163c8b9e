use crate::{Fault, FaultKind, Flaw, Recording};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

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

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(25), ..Default::default() })]

    #[test]
    fn damaged_bytes_never_panic(damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let mut short = released();
        short.steps.truncate(10);
        short.fault = short.fault.map(|fault| Fault { step: 5, ..fault });
        let mut bytes = postcard::to_allocvec(&short).unwrap();
        // The source's own bytes could be anything.
        let tail = bytes.len() - 400;
        for (at, byte) in damage {
            bytes[tail + at.index(400)] = byte;
        }
        if let Ok(recording) = Recording::from_bytes(&bytes) {
            recording.describe_fault(Default::default());
            prop_assert!(recording.encode().is_ok());
        }
    }
}
