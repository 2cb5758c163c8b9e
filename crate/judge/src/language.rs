//! The languages that a solution may be in. Each is one record in `languages.json`, which the page shares.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::Deref;
use std::sync::LazyLock;
use std::time::Duration;

static RECORDS: LazyLock<Vec<Record>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../languages.json")).expect("languages.json is valid")
});

macro_rules! embedded {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../harnesses/", $name)))),*] };
}
const HARNESS_FILES: &[(&str, &str)] = embedded![
    "harness.py",
    "Harness.java",
    "harness.mjs",
    "node-api.mjs",
    "node-streams.mjs",
    "node.mjs",
    "stdc++.h"
];

/// It crosses to JSON and JavaScript as its id.
#[derive(Clone, Copy)]
pub struct Language(&'static Record);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    pub id: String,
    pub name: String,
    extensions: Vec<String>,
    /// What every harness calls the source, whatever its own name.
    pub file_name: String,
    /// The judge's limits: 2 s and 512 MB, and its allowance for slower languages.
    seconds: u64,
    pub megabytes: u32,
    /// The nearest language that a mistake has sample code in.
    sample: String,
    fault_line: FaultLine,
    /// How many steps of a run are recorded. Recorders differ greatly in speed.
    pub(crate) recorded_steps: usize,
    /// For `-std`, in a language that is compiled ahead.
    pub(crate) standard: Option<String>,
    /// One whose library has fewer names to clash with.
    pub(crate) older_standard: Option<String>,
    /// Warnings that GCC 11 lets pass, and that newer compilers make errors.
    #[serde(default)]
    pub(crate) tolerated: Vec<String>,
    pub local: LocalTools,
}

/// Which of the lines that an error cites is the one at fault.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum FaultLine {
    /// A stack trace starts at the fault.
    First,
    /// A traceback ends at it.
    Last,
    /// An error inside a template cites the header, and then the line that used it.
    FirstError,
}

/// How the command line runs a language with the user's own tools.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LocalTools {
    /// The interpreters or compilers to look for, the best first.
    pub tools: Vec<String>,
    /// Those to look for when PyPy is asked for.
    pub pypy: Vec<String>,
    /// Arguments with which a working one succeeds, and prints the paths that it needs.
    pub probe: Vec<String>,
    /// A pattern that finds those paths in a line. The first one found is `{home}` in what follows.
    paths: String,
    /// Where the tool really is, since the one on the path may be a launcher.
    pub tool_itself: Option<String>,
    /// The files of its harness.
    pub harness: Vec<String>,
    /// Arguments with which the tool compiles the harness.
    pub setup: Vec<String>,
    /// What comes before the source, to run it in the harness.
    pub command: Vec<String>,
    /// What comes before the source, to run it with no harness.
    pub alone: Option<Vec<String>>,
}

impl Deref for Language {
    type Target = Record;

    fn deref(&self) -> &Record {
        self.0
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.id)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::from_id(&id).ok_or_else(|| serde::de::Error::custom(format!("unknown language {id}")))
    }
}

impl Language {
    pub fn from_id(id: &str) -> Option<Self> {
        RECORDS.iter().find(|record| record.id == id).map(Self)
    }

    pub(crate) fn named(id: &'static str) -> Self {
        Self::from_id(id).expect("it is in languages.json")
    }

    pub fn from_extension(extension: &str) -> Option<Self> {
        RECORDS
            .iter()
            .find(|record| record.extensions.contains(&extension.to_lowercase()))
            .map(Self)
    }

    /// The text of a file in `harnesses/`.
    pub fn harness_file(name: &str) -> Option<&'static str> {
        HARNESS_FILES.iter().find(|&&(known, _)| known == name).map(|&(_, text)| text)
    }

    /// The paths, or lists of paths, in what a tool's probe printed.
    pub fn paths_in_probe(self, printed: &str) -> Vec<&str> {
        let pattern = regex_lite::Regex::new(&self.local.paths).expect("its pattern is valid");
        let path_in = |line| Some(pattern.captures(line)?.get(1)?.as_str());
        printed.lines().filter_map(path_in).collect()
    }

    pub fn time_limit(self) -> Duration {
        Duration::from_secs(self.seconds)
    }

    pub fn is_compiled(self) -> bool {
        self.standard.is_some()
    }

    pub fn sample_of(self, code: mistakes::SampleCode) -> &'static [&'static str] {
        match &*self.sample {
            "cpp" => code.cpp,
            "java" => code.java,
            _ => code.python,
        }
    }

    /// The line of the source that a compiler's or a runtime's complaint is about.
    pub(crate) fn line_of(self, errors: &str) -> Option<u32> {
        let cited = |line: &str| {
            let (_, rest) = line.split_once(&self.file_name)?;
            let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
            rest.split(|ch: char| !ch.is_ascii_digit()).next()?.parse().ok()
        };
        match self.fault_line {
            FaultLine::First => errors.lines().find_map(cited),
            FaultLine::Last => errors.lines().rev().find_map(cited),
            FaultLine::FirstError => {
                let mut own = errors.lines().filter(|line| !line.contains("warning: "));
                let first_error =
                    own.clone().filter(|line| line.contains("error: ")).find_map(cited);
                first_error.or_else(|| own.find_map(cited))
            }
        }
    }
}
