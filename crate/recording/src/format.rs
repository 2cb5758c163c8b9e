//! A recording as text: `mr1-`, and then its fields in postcard, deflated, in base64url.

use crate::Recording;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use i18n::{Lang, say};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const PREFIX: &str = "mr1-";
pub const LONGEST_TEXT: usize = 200_000;
pub const MOST_STEPS: usize = 2000;
/// A short text can inflate to gigabytes.
const MOST_BYTES: usize = 1 << 20;
const LONGEST_SOURCE: usize = 100_000;
const MOST_VARIABLES: usize = 200;
/// In characters, for a variable or a note.
pub(crate) const LONGEST_WORDS: usize = 500;

/// Why a text isn't a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoPrefix,
    TooLarge,
    Damaged,
}

impl Flaw {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::NoPrefix => say!(lang, recordingNoPrefix),
            Self::TooLarge => say!(lang, recordingTooLarge, steps = MOST_STEPS),
            Self::Damaged => say!(lang, recordingDamaged),
        }
    }
}

impl Recording {
    /// It fails for one that `decode` would refuse.
    pub fn encode(&self) -> Result<String, Flaw> {
        let bytes = postcard::to_allocvec(self).map_err(|_| Flaw::Damaged)?;
        let text = format!("{PREFIX}{}", BASE64.encode(compress_to_vec_zlib(&bytes, 9)));
        Self::decode(&text).map(|_| text)
    }

    /// White space is ignored, since an editor may wrap so long a word.
    pub fn decode(text: &str) -> Result<Self, Flaw> {
        if text.len() > LONGEST_TEXT {
            return Err(Flaw::TooLarge);
        }
        let text: String = text.split_whitespace().collect();
        let packed = BASE64.decode(text.strip_prefix(PREFIX).ok_or(Flaw::NoPrefix)?);
        let bytes = decompress_to_vec_zlib_with_limit(&packed.or(Err(Flaw::Damaged))?, MOST_BYTES);
        Self::from_bytes(&bytes.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Flaw::TooLarge,
            _ => Flaw::Damaged,
        })?)
    }

    /// From what is left once the text is unpacked.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Flaw> {
        let recording: Self = postcard::from_bytes(bytes).or(Err(Flaw::Damaged))?;
        match (recording.is_within_limits(), recording.is_sound()) {
            (false, _) => Err(Flaw::TooLarge),
            (_, false) => Err(Flaw::Damaged),
            _ => Ok(recording),
        }
    }

    fn is_within_limits(&self) -> bool {
        let mut words = self.texts.iter().chain(self.notes.values());
        self.steps.len() <= MOST_STEPS
            && self.source.len() <= LONGEST_SOURCE
            && self.steps.iter().all(|step| step.variables.len() <= MOST_VARIABLES)
            && words.all(|text| text.chars().count() <= LONGEST_WORDS)
    }

    /// Whether everything that it refers to is there.
    fn is_sound(&self) -> bool {
        let lines = 1..=self.source.split('\n').count();
        let has_its_parts = |step: &crate::Step| {
            let names = step.marbles.iter().flatten().map(|held| &held.names);
            lines.contains(&step.line)
                && step.variables.iter().chain(names).all(|&text| text < self.texts.len())
        };
        let mut marked = self.notes.keys().copied().chain(self.fault.map(|fault| fault.step));
        puzzle::text::decode(self.board.as_bytes()).is_ok_and(|board| board.fits_judge())
            && !self.steps.is_empty()
            && self.steps.iter().all(has_its_parts)
            && marked.all(|step| step < self.steps.len())
    }
}
