//! What a row of the table holds, and the macro that makes the `Options` type from the rows.

use i18n::{Lang, Message, say};
use serde::Serialize;
use std::ops::RangeInclusive;
use tsify::Tsify;

/// Where an option can be given.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// An attribute of the element.
    Player,
    /// A parameter that a link to the playground keeps.
    Link,
    /// An option of `toSvg` and its kin, and a flag of `--svg`.
    Image,
}

/// What sort of value an option has, for those who build fields and types for it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Choice,
    Switch,
    Number,
    Numbers,
    Text,
    Marks,
    Captions,
}

/// What a row may say besides its name, its type and its default.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// Of a number, or of a text's length.
    pub range: RangeInclusive<f32>,
    /// The only views that it applies to. Empty means all.
    pub views: &'static [&'static str],
    pub places: &'static [Place],
    /// Whether a player only warns of a wrong value, since it can show the board all the same.
    pub is_lenient: bool,
    /// The small script has no room for the code that reads it.
    pub needs_full_script: bool,
}

/// More than any figure has steps or characters.
pub(super) const UNLIMITED: f32 = 1e9;

impl Rules {
    pub(super) const USUAL: Self = Self {
        range: 0.0..=UNLIMITED,
        views: &[],
        places: &[Place::Player, Place::Link, Place::Image],
        is_lenient: false,
        needs_full_script: false,
    };
}

/// One option, as the command's flags and the build's JavaScript and types are made from it.
#[derive(Serialize)]
pub struct Row {
    pub name: &'static str,
    pub kind: Kind,
    pub choices: Vec<String>,
    /// As text. It is empty if there is none, or if it depends on the rest.
    pub default: &'static str,
    /// For programmers, in the package's types.
    pub description: &'static str,
    /// For users, in their language.
    #[serde(skip)]
    pub help: Message,
    #[serde(flatten)]
    pub rules: Rules,
}

/// A type that an option can have.
pub(crate) trait Value {
    fn kind() -> Kind
    where
        Self: Sized;

    fn choices() -> Vec<String>
    where
        Self: Sized,
    {
        Vec::new()
    }

    /// Takes its value from `text`.
    fn read(&mut self, text: &str, rules: &Rules, lang: Lang) -> Result<(), Wrong>;
}

/// Why a text isn't a value.
pub(crate) enum Wrong {
    /// What it should have been, such as "one of all, trail, none".
    Wanted(String),
    /// A whole sentence.
    Because(String),
}

#[derive(Debug, Serialize, Tsify)]
pub struct OptionError {
    /// The name of the one at fault.
    pub option: String,
    pub message: String,
}

impl OptionError {
    pub(crate) fn new(option: &str, text: &str, wrong: Wrong, lang: Lang) -> Self {
        /// Enough to know the value by.
        const QUOTED: usize = 40;
        let value: String = text.chars().take(QUOTED).collect();
        let message = match wrong {
            Wrong::Wanted(wanted) => say!(lang, errorOption, name = option, wanted, value),
            Wrong::Because(sentence) => sentence,
        };
        Self { option: option.into(), message }
    }

    pub(super) fn unknown(name: &str, known: &[&str], lang: Lang) -> Self {
        let distance = |other: &&&str| strsim::levenshtein(&name.to_ascii_lowercase(), other);
        let nearest = known.iter().min_by_key(distance).unwrap_or(&"");
        Self { option: name.into(), message: say!(lang, errorUnknownOption, name, nearest) }
    }
}

/// `loop` is a keyword, so its field is `r#loop`.
pub(super) const fn plain_name(field: &'static str) -> &'static str {
    match field.as_bytes() {
        [b'r', b'#', ..] => field.split_at(2).1,
        _ => field,
    }
}

/// Each row is a description, and then `name: Type = "default", helpMessage { rules }`.
macro_rules! table {
    ($(
        #[doc = $description:literal]
        $field:ident: $type:ty = $default:literal, $help:ident { $($rule:ident: $value:expr),* }
    )*) => {
        /// The value of every option.
        #[derive(Clone, Default)]
        pub struct Options {
            $(#[doc = $description] pub $field: $type,)*
            /// Every name and value that was set, which tells these options from others.
            pub given: String,
        }

        impl Options {
            pub const NAMES: &[&str] = &[$(table::plain_name(stringify!($field))),*];

            pub fn rows() -> Vec<Row> {
                vec![$(Row {
                    name: table::plain_name(stringify!($field)),
                    kind: <$type as table::Value>::kind(),
                    choices: <$type as table::Value>::choices(),
                    default: $default,
                    description: $description.trim(),
                    help: |lang| i18n::say!(lang, $help),
                    rules: table::Rules { $($rule: $value,)* ..table::Rules::USUAL },
                }),*]
            }

            /// Reads names with their values. Errors are in the language that has been read so far.
            pub fn read<'a>(
                pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
            ) -> Result<Self, OptionError> {
                let mut options = Self::default();
                for (name, text) in pairs {
                    options.set::<true>(name, text)?;
                }
                Ok(options)
            }

            /// Without `IS_FULL` it passes over the options that need the full script, and the
            /// compiler leaves out their code.
            pub fn set<const IS_FULL: bool>(&mut self, name: &str, text: &str) -> Result<(), OptionError> {
                let lang = self.lang;
                if IS_FULL {
                    self.given.extend([name, "=", text, "\n"]);
                }
                match self.field::<IS_FULL>(name) {
                    Some((value, rules)) => value
                        .read(text, rules, lang)
                        .map_err(|wrong| OptionError::new(name, text, wrong, lang)),
                    None if IS_FULL => Err(OptionError::unknown(name, Self::NAMES, lang)),
                    None => Ok(()),
                }
            }

            fn field<const IS_FULL: bool>(
                &mut self,
                name: &str,
            ) -> Option<(&mut dyn table::Value, &'static table::Rules)> {
                $({
                    const NAME: &str = table::plain_name(stringify!($field));
                    const RULES: table::Rules = table::Rules { $($rule: $value,)* ..table::Rules::USUAL };
                    if (IS_FULL || !RULES.needs_full_script) && name == NAME {
                        return Some((&mut self.$field, &RULES));
                    }
                })*
                None
            }
        }
    };
}
pub(super) use table;
