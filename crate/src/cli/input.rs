//! Reading a file or standard input as text.

use crate::text::MAX_TEXT_BYTES;
use crate::words::{Lang, say};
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
    Ok(decode(&bytes))
}

/// UTF-16 as Windows writes it, with or without a byte-order mark; otherwise UTF-8; otherwise the
/// code page of Korean Windows.
fn decode(bytes: &[u8]) -> String {
    use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};
    let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match (zeros(0), zeros(1)) {
        (even, odd) if (even + odd) * 8 > bytes.len() => {
            [UTF_16LE, UTF_16BE][usize::from(even > odd)]
        }
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => EUC_KR,
    };
    // A byte-order mark overrules the guess.
    encoding.decode(bytes).0.into_owned()
}

/// What a program printed: UTF-8, or else the code page of Korean Windows. A byte-order mark stays,
/// since the judge would see it.
pub(super) fn decode_output(bytes: &[u8]) -> String {
    // The last character may have been cut short.
    let is_utf8 = str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none());
    let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}
