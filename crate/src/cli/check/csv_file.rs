//! The file that a class's table is saved in.

use super::workspace::language_of;
use i18n::{Lang, say};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

pub(super) struct CsvFile {
    /// With links followed.
    path: PathBuf,
    lang: Lang,
}

impl CsvFile {
    /// Fails now, and not after minutes of judging. It leaves any old file as it is.
    pub(super) fn new(given: &Path, lang: Lang) -> Result<Self, String> {
        let file = Self { path: given.canonicalize().unwrap_or(given.into()), lang };
        if language_of(given).or(language_of(&file.path)).is_some() {
            return Err(say!(lang, classCsvIsSource, path = given.display()));
        }
        let trial = match file.path.is_dir() {
            true => Err(io::ErrorKind::IsADirectory.into()),
            false => file.draft().map(drop),
        };
        trial.map_err(|error| file.explain(error))?;
        Ok(file)
    }

    /// The old file stays whole until the new one is.
    pub(super) fn write(&self, text: &str) -> Result<(), String> {
        let replace = |mut draft: NamedTempFile| {
            draft.write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path).map(drop).map_err(io::Error::from)
        };
        let written = self.draft().and_then(|draft| match draft {
            Some(draft) => replace(draft),
            None => std::fs::write(&self.path, text),
        });
        written.map_err(|error| self.explain(error))
    }

    /// Under another name, if there is an old file.
    pub(super) fn write_beside(mut self, text: &str) -> Result<(), String> {
        while self.path.is_file() {
            self.path.set_extension("partial.csv");
        }
        self.write(text)?;
        crate::cli::warn(say!(self.lang, classPartial, path = self.path.display()));
        Ok(())
    }

    /// `None` for a device or a pipe, which mustn't be replaced.
    fn draft(&self) -> io::Result<Option<NamedTempFile>> {
        if self.path.exists() && !self.path.is_file() {
            return Ok(None);
        }
        NamedTempFile::new_in(std::path::absolute(&self.path)?.with_file_name("")).map(Some)
    }

    fn explain(&self, error: io::Error) -> String {
        say!(self.lang, cliUnwritable, path = self.path.display(), error)
    }
}
