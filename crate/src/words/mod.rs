//! Typed causes as sentences, from the catalogue in `messages/`, which JavaScript shares.

mod errors;
#[cfg(feature = "session")]
pub(crate) mod findings;
#[cfg(feature = "teach")]
pub(crate) mod mistakes;
#[cfg(feature = "teach")]
pub(crate) mod searches;
#[cfg(feature = "session")]
pub(crate) mod sessions;
#[cfg(feature = "figure")]
pub(crate) mod steps;
mod value;
#[cfg(feature = "judge")]
pub(crate) mod verdicts;

use value::Value;

#[allow(dead_code, non_camel_case_types, reason = "the keys are shared with JavaScript")]
pub(crate) mod messages {
    use crate::words::{Lang, Value};
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message of the catalogue: `say!(lang, errorRaggedRow, found, expected = row.len())`.
macro_rules! say {
    ($lang:expr, $key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::messages::$key { $($name: &$crate::words::say!(@value $name $($value)?)),* }
            .say($lang)
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// One of the catalogue's languages. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lang(usize);

impl Lang {
    #[cfg(any(test, feature = "figure"))]
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        messages::TAGS.iter().position(|&known| known == tag).map(Self)
    }

    #[cfg(any(feature = "svg", feature = "session"))]
    pub(crate) fn tag(self) -> &'static str {
        messages::TAGS[self.0]
    }

    #[cfg(feature = "session")]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..messages::TAGS.len()).map(Self)
    }

    /// `{0}` is the first value. `{0:one|# more}` is "one" if that value is 1, and else "2 more".
    fn fill(self, templates: &[&str], values: &[&dyn Value]) -> String {
        let mut text = String::new();
        for (i, part) in templates[self.0].split(['{', '}']).enumerate() {
            if i % 2 == 0 {
                text += part;
                continue;
            }
            let value = values[usize::from(part.as_bytes()[0] - b'0')].text();
            let form = part.split([':', '|']).nth(if value == "1" { 1 } else { 2 });
            for ch in form.unwrap_or("#").chars() {
                if ch == '#' { text += &value } else { text.push(ch) }
            }
        }
        text
    }
}
