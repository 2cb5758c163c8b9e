//! Reading a file or standard input as text.

use i18n::{Lang, say};
use puzzle::text::MAX_TEXT_BYTES;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

pub(super) fn read(path: Option<&Path>, lang: Lang) -> Result<String, String> {
    // Enough for the parser to see that UTF-16 is too long, without reading an endless stream.
    let limit = 2 * MAX_TEXT_BYTES as u64 + 8;
    let mut bytes = Vec::new();
    match path.filter(|&path| path != Path::new("-")) {
        Some(path) => File::open(path)
            .and_then(|file| file.take(limit).read_to_end(&mut bytes))
            .map_err(|error| say!(lang, cliUnreadableFile, path = path.display(), error))?,
        None => {
            if io::stdin().is_terminal() {
                super::warn(say!(lang, cliPaste));
            }
            let read = io::stdin().take(limit).read_to_end(&mut bytes);
            read.map_err(|error| say!(lang, cliUnreadableInput, error))?
        }
    };
    let text = judge::encoding::decode_file(&bytes);
    let name = path.unwrap_or(Path::new("-")).display();
    if text.contains('\0') { Err(say!(lang, fileNotText, name)) } else { Ok(text) }
}
