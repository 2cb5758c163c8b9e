#![no_main]

use marble_escape::{encode, parse, parse_all};
use recording::Recording;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    // Unpacked too, since the fuzzer would never get past the checksum.
    for recording in [Recording::decode(&text), Recording::from_bytes(bytes)].into_iter().flatten()
    {
        recording.describe_fault(Default::default());
        let again = recording.encode().and_then(|text| Recording::decode(&text));
        assert!(again.is_err() || again.as_ref() == Ok(&recording));
        recording.board();
    }
    if let Err(error) = figure::block::read(&text, Default::default()) {
        assert!((1..=text.lines().count().max(1)).contains(&error.line), "{error:?}");
    }
    let entries = parse_all(&text);
    assert_eq!(parse(&text), entries[0].parsed);
    for entry in entries {
        match entry.parsed {
            Ok(parsed) => {
                assert_eq!(parse(&parsed.board.to_string()).unwrap().board, parsed.board);
                assert_eq!(parse(&encode(&parsed.board)).unwrap().board, parsed.board);
            }
            Err(error) => {
                let Some(place) = error.place() else { continue };
                let lines = text.replace("\r\n", "\n");
                let line = lines.split(['\n', '\r']).nth(place.line as usize - 1).unwrap();
                assert!(place.column as usize <= line.chars().count() + 1, "{error}");
            }
        }
    }
});
