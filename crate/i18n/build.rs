//! Turns the catalogue in `messages/` into one struct for each message, whose fields are its
//! placeholders. A misspelt key or placeholder then fails to compile, and an unused message is
//! left out of the binary. `www/build/messages.js` does the same for JavaScript.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=messages");
    let mut languages = Vec::new();
    for file in fs::read_dir("messages")? {
        let path = file?.path();
        let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json"))
        else {
            continue;
        };
        let messages: BTreeMap<String, String> = serde_json::from_str(&fs::read_to_string(&path)?)?;
        languages.push((tag.to_owned(), messages));
    }
    languages.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));

    let tags: Vec<_> = languages.iter().map(|(tag, _)| tag).collect();
    let mut code = format!("pub const TAGS: &[&str] = &{tags:?};\n");
    for (key, english) in &languages[0].1 {
        let names = placeholders(english);
        let mut templates = Vec::new();
        for (tag, messages) in &languages {
            let template = messages.get(key).ok_or(format!("{tag}.json lacks {key}"))?;
            templates.push(numbered(template, &names));
        }
        let fields: String =
            names.iter().map(|name| format!("pub r#{name}: &'a dyn std::fmt::Display,")).collect();
        let values: String = names.iter().map(|name| format!("self.r#{name},")).collect();
        let lifetime = if names.is_empty() { "" } else { "<'a>" };
        let elided = lifetime.replace('a', "_");
        writeln!(code, "pub struct {key}{lifetime} {{ {fields} }}")?;
        writeln!(
            code,
            "impl {key}{elided} {{ #[inline] pub fn say(&self, lang: crate::Lang) -> String {{"
        )?;
        writeln!(code, "    lang.fill(&{templates:?}, &[{values}])\n}} }}")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

fn placeholders(template: &str) -> BTreeSet<&str> {
    template.split('{').skip(1).filter_map(|rest| rest.split([':', '}']).next()).collect()
}

/// The template with each placeholder's position among `names` in place of its name.
fn numbered(template: &str, names: &BTreeSet<&str>) -> String {
    names.iter().enumerate().fold(template.into(), |template, (i, name)| {
        template
            .replace(&format!("{{{name}}}"), &format!("{{{i}}}"))
            .replace(&format!("{{{name}:"), &format!("{{{i}:"))
    })
}
