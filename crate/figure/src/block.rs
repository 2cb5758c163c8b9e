//! A `marble` block: any lines of `name: value`, and then the boards. It is a stored format.

use crate::options::Options;
use i18n::{Lang, say};
use puzzle::rules::Board;
use puzzle::text::{MAX_TEXT_BYTES, Place, decode_sketch, encode, read_sketches};
use recording::Recording;
use serde::Serialize;
use tsify::Tsify;

/// More wouldn't be seen together on any screen.
pub const MOST_BOARDS: usize = 8;

/// Options whose names may also label a pasted board's answer.
const LABELS: [&str; 2] = ["answer", "correct"];

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Block {
    /// In the order in which they are written.
    pub entries: Vec<BlockEntry>,
    /// Their codes. There is at least one, since a recording and a mistake have their own.
    pub boards: Vec<String>,
    /// The name of the view that it asks for.
    pub view: &'static str,
    /// Where the boards start, or would.
    pub board_line: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub struct BlockEntry {
    /// An option's, or such as `caption-2`.
    pub name: String,
    pub value: String,
    /// From 1.
    pub line: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub struct BlockError {
    /// From 1, in the block.
    pub line: usize,
    /// It doesn't give the line, which a post counts from its own top.
    pub reason: String,
}

/// The name and the value, if the line has the form of an option.
fn split(line: &str) -> Option<(String, &str)> {
    // A Korean keyboard may give the full-width colon.
    let (name, value) = line.split_once([':', '：'])?;
    let name = name.trim();
    let is_name = name.starts_with(|ch: char| ch.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    is_name.then(|| (name.to_ascii_lowercase(), value.trim()))
}

/// Errors are in `lang`.
pub fn read(text: &str, lang: Lang) -> Result<Block, BlockError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(BlockError { line: 1, reason: say!(lang, errorTextTooLarge) });
    }
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
    let is_head = |line: &&&str| line.trim().is_empty() || split(line).is_some();
    let head = lines.iter().take_while(is_head).count();

    let mut options = Options::default();
    let mut entries: Vec<BlockEntry> = Vec::new();
    for (text, line) in lines.iter().zip(1..) {
        let Some((name, value)) = split(text) else { continue };
        let error = |reason| BlockError { line, reason };
        let step = name.strip_prefix("caption-");
        if line > head {
            // Other labels, such as "output:", come along with a pasted board.
            if step.is_some() || Options::NAMES.contains(&&*name) && !LABELS.contains(&&*name) {
                return Err(error(say!(lang, errorBlockOrder, name)));
            }
            continue;
        }
        let earlier = entries.iter().position(|entry| entry.name == name);
        let value = match (earlier, step) {
            // A caption goes on to a new line by being given again.
            (Some(at), Some(_)) => format!("{}\n{value}", entries.remove(at).value),
            (Some(_), None) => return Err(error(say!(lang, errorBlockTwice, name))),
            (None, _) => value.into(),
        };
        options.lang = lang;
        let is_blank = value.is_empty() && Options::NAMES.contains(&&*name);
        let set = match step {
            Some(step) => options.set::<true>("captions", &format!("{step}={value}")),
            None if is_blank => Ok(()),
            None => options.set::<true>(&name, &value),
        };
        set.map_err(|wrong| error(wrong.message))?;
        entries.push(BlockEntry { name, value, line });
    }

    let board_line = head + 1;
    let line_of =
        |name: &str| entries.iter().find(|entry| entry.name == name).map_or(1, |entry| entry.line);
    if let Err(error) = options.check_question() {
        let line = line_of("correct").max(line_of("question"));
        return Err(BlockError { line, reason: error.message });
    }
    let boards = if !options.recording.is_empty() {
        let recording = Recording::decode(&options.recording);
        let error = |flaw: recording::Flaw| BlockError {
            line: line_of("recording"),
            reason: flaw.message(lang),
        };
        vec![recording.map_err(error)?.board()]
    } else if let (Some(mistake), true) = (options.mistake, head == lines.len()) {
        decode_sketch(mistake.board.as_bytes()).into_iter().collect()
    } else {
        boards(&lines[head..], head, lang)?
    };
    for board in &boards {
        let checked = crate::marks::check_cells(&options.marks, board.layout(), lang);
        checked.map_err(|reason| BlockError { line: line_of("marks"), reason })?;
    }
    Ok(Block {
        entries,
        view: options.view_name(),
        boards: boards.iter().map(encode).collect(),
        board_line,
    })
}

/// `above` is the number of lines before these.
fn boards(lines: &[&str], above: usize, lang: Lang) -> Result<Vec<Board>, BlockError> {
    let boards = read_sketches(&lines.join("\n")).map_err(|mut error| {
        let Place { line, .. } = error.place.take().unwrap_or(Place { line: 1, column: 1 });
        // A block that ends before its board is at fault in its last line.
        let line = if lines.is_empty() { above.max(1) } else { above + line as usize };
        BlockError { line, reason: error.message(lang) }
    })?;
    if boards.len() > MOST_BOARDS {
        let reason = say!(lang, errorBlockBoards, most = MOST_BOARDS);
        return Err(BlockError { line: above + 1, reason });
    }
    Ok(boards)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_its_options_and_its_boards() {
        let text = "\u{feff}Mode： cells\r\n\r\ncaption-2: Red: in.\r\ncaption-2: Not over.\r\n\r\n#.O.RB#\r\n";
        let block = read(text, Lang::default()).unwrap();
        let entries: Vec<_> =
            block.entries.iter().map(|entry| (&*entry.name, &*entry.value)).collect();
        assert_eq!(entries, [("mode", "cells"), ("caption-2", "Red: in.\nNot over.")]);
        assert_eq!((block.boards, block.board_line), (vec!["me1-3x7-1O1RB".into()], 6));
    }

    #[test]
    fn a_mistake_in_it_has_its_line() {
        for (text, line, reason) in [
            ("mode: cells\nmvoes: L\n#RB#", 2, "Did you mean moves?"),
            ("step: two\n#RB#", 1, "step must be"),
            ("mode: cells\n\nmode: tilt\n#RB#", 3, "twice"),
            ("#RB.#\nmoves: L", 2, "above the board"),
            ("caption-x: a\n#RB#", 1, "2=text"),
            ("moves: L\n\n#R?B#", 3, "“?” is not a cell"),
            ("moves: L", 1, "No board found"),
            ("\nmarks: [{\"ring\": [5, 5]}]\n#RB#", 2, "off the board"),
            ("question: Where?\noptions: a | b\ncorrect: c\n#RB#", 3, "one of the options"),
            ("recording: mr1-x", 1, "damaged"),
            (&"#RB#\n".repeat(9), 1, "8 boards"),
        ] {
            let error = read(text, Lang::default()).unwrap_err();
            assert!(error.line == line && error.reason.contains(reason), "{text}: {error:?}");
        }
    }
}
