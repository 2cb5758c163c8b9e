//! What a class's folder may hold besides submissions. The page shares `clutter.json`.

use regex_lite::Regex;
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
struct Clutter {
    /// A pattern for the names of hidden files, installed packages and build output.
    names: String,
    /// A folder that holds one of these is an environment or a build's, whatever its name.
    markers: Vec<String>,
}

static CLUTTER: LazyLock<Clutter> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../clutter.json")).expect("clutter.json is valid")
});
static NAMES: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&CLUTTER.names).expect("clutter.json's pattern is valid"));

/// `holds` tells whether the thing with this name is a folder that holds a given file.
pub fn is_clutter(name: &str, holds: impl Fn(&str) -> bool) -> bool {
    NAMES.is_match(name) || CLUTTER.markers.iter().any(|marker| holds(marker))
}
