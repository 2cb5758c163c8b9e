//! Every sentence that a user reads, from the catalogue in `messages/`, which JavaScript shares.

use std::fmt::Display;

#[doc(hidden)]
#[allow(non_camel_case_types, reason = "the keys are shared with JavaScript")]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}
pub use messages::TAGS;

/// A message of the catalogue: `say!(lang, errorRaggedRow, found, expected = row.len())`.
#[macro_export]
macro_rules! say {
    ($lang:expr, $key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::$key { $($name: &$crate::say!(@value $name $($value)?)),* }.say($lang)
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A message whose language is chosen later: `|lang| say!(lang, playerStart)`.
pub type Message = fn(Lang) -> String;

/// One of the catalogue's languages. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lang(usize);

impl Lang {
    pub fn from_tag(tag: &str) -> Option<Self> {
        TAGS.iter().position(|&known| known == tag).map(Self)
    }

    pub fn tag(self) -> &'static str {
        TAGS[self.0]
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TAGS.len()).map(Self)
    }

    /// `{0}` is the first value. `{0:one|# more}` is "one" if that value is 1, and else "2 more".
    fn fill(self, templates: &[&str], values: &[&dyn Display]) -> String {
        let mut text = String::new();
        // Plain text and placeholders take turns.
        for (i, part) in templates[self.0].split(['{', '}']).enumerate() {
            if i % 2 == 0 {
                text += part;
                continue;
            }
            let value = values[usize::from(part.as_bytes()[0] - b'0')].to_string();
            let form = part.split([':', '|']).nth(if value == "1" { 1 } else { 2 });
            for ch in form.unwrap_or("#").chars() {
                if ch == '#' { text += &value } else { text.push(ch) }
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_never_read_as_a_template() {
        let fill = |count: &dyn Display| Lang(0).fill(&["{0:one|# more} of {0}"], &[count]);
        assert_eq!(
            [fill(&1), fill(&2), fill(&"{#}")],
            ["one of 1", "2 more of 2", "{#} more of {#}"]
        );
    }
}
