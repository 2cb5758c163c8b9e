//! The types that options have, and how each is read from text.

use super::table::{Kind, Rules, UNLIMITED, Value, Wrong};
use crate::marks::{self, Mark};
use crate::skin::SkinChoice;
use i18n::{Lang, say};
use mistakes::{CATALOGUE, Mistake};
use puzzle::rules::{Direction, Order, Problem, orders, read_order, spell};
use puzzle::search::strategies::Strategy;
use puzzle::text::moves::read_moves;

/// An enum whose variants have these names in text. The first is the default.
macro_rules! choice {
    ($type:ident { $first:ident = $first_name:literal $(, $variant:ident = $name:literal)* }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $type {
            #[default]
            $first,
            $($variant),*
        }

        impl $type {
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            const NAMES: &[&str] = &[$first_name, $($name),*];
        }

        impl Value for $type {
            fn kind() -> Kind {
                Kind::Choice
            }

            fn choices() -> Vec<String> {
                Self::NAMES.iter().map(ToString::to_string).collect()
            }

            fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
                *self = [Self::$first, $(Self::$variant),*][position(text, Self::NAMES, lang)?];
                Ok(())
            }
        }
    };
}

choice!(Mode { Watch = "watch", Play = "play", Search = "search", Graph = "graph", Code = "code", Tilt = "tilt", Cells = "cells", Choices = "choices" });
choice!(Method { Leader = "leader", StepBack = "step-back" });
choice!(Words { All = "all", Few = "few" });
choice!(Route { All = "all", Trail = "trail", None = "none" });
choice!(Answer { Shown = "shown", Hidden = "hidden" });
choice!(Visited { Pair = "pair", Red = "red" });
choice!(Theme { Auto = "auto", Light = "light", Dark = "dark" });
choice!(Controls { All = "all", None = "none" });
choice!(ImageLayout { Animation = "animation", Still = "still", Sheet = "sheet" });

/// Where `text` is among `names`.
fn position(text: &str, names: &[&str], lang: Lang) -> Result<usize, Wrong> {
    let wanted = || Wrong::Wanted(say!(lang, wantedOneOf, choices = names.join(", ")));
    names.iter().position(|&name| name == text).ok_or_else(wanted)
}

/// The same among a type's own choices.
fn chosen<T: Value>(text: &str, lang: Lang) -> Result<usize, Wrong> {
    let choices = T::choices();
    position(text, &choices.iter().map(String::as_str).collect::<Vec<_>>(), lang)
}

/// `None` until the option is given.
impl<T: Value + Default> Value for Option<T> {
    fn kind() -> Kind {
        T::kind()
    }

    fn choices() -> Vec<String> {
        T::choices()
    }

    fn read(&mut self, text: &str, rules: &Rules, lang: Lang) -> Result<(), Wrong> {
        let mut value = T::default();
        value.read(text, rules, lang)?;
        *self = Some(value);
        Ok(())
    }
}

impl Value for bool {
    fn kind() -> Kind {
        Kind::Switch
    }

    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        *self = position(text, &["true", "false", "1", "0"], lang)? % 2 == 0;
        Ok(())
    }
}

impl Value for u32 {
    fn kind() -> Kind {
        Kind::Number
    }

    fn read(&mut self, text: &str, rules: &Rules, lang: Lang) -> Result<(), Wrong> {
        let number = text.parse().ok().filter(|&number| rules.range.contains(&(number as f32)));
        let wanted = || Wrong::Wanted(say!(lang, wantedWhole, range = range(rules, lang)));
        *self = number.ok_or_else(wanted)?;
        Ok(())
    }
}

impl Value for f32 {
    fn kind() -> Kind {
        Kind::Number
    }

    fn read(&mut self, text: &str, rules: &Rules, lang: Lang) -> Result<(), Wrong> {
        let number = decimal(text).filter(|number| rules.range.contains(number));
        let wanted = || Wrong::Wanted(say!(lang, wantedNumber, range = range(rules, lang)));
        *self = number.ok_or_else(wanted)?;
        Ok(())
    }
}

/// The standard library's reading of floats would add a tenth to the small script.
fn decimal(text: &str) -> Option<f32> {
    let mut digits: f64 = 0.0;
    let mut divisor = None;
    for ch in text.chars() {
        if ch == '.' && divisor.is_none() {
            divisor = Some(1.0);
            continue;
        }
        digits = digits * 10.0 + f64::from(ch.to_digit(10)?);
        divisor = divisor.map(|divisor| divisor * 10.0);
    }
    text.ends_with(|ch: char| ch.is_ascii_digit()).then(|| (digits / divisor.unwrap_or(1.0)) as f32)
}

/// For example "from 0.05 to 100". Its writing of floats would add as much again.
fn range(rules: &Rules, lang: Lang) -> String {
    let written = |number: f32| {
        let hundredths = (number * 100.0).round() as u32;
        match hundredths % 100 {
            0 => format!("{}", hundredths / 100),
            rest => format!("{}.{}{}", hundredths / 100, rest / 10, rest % 10),
        }
    };
    let least = written(*rules.range.start());
    if *rules.range.end() == UNLIMITED {
        return say!(lang, wantedAtLeast, least);
    }
    say!(lang, wantedBetween, least, most = written(*rules.range.end()))
}

fn has_allowed_length(text: &str, rules: &Rules) -> bool {
    rules.range.contains(&(text.chars().count() as f32))
}

fn longest(rules: &Rules) -> u32 {
    *rules.range.end() as u32
}

impl Value for String {
    fn kind() -> Kind {
        Kind::Text
    }

    fn read(&mut self, text: &str, rules: &Rules, lang: Lang) -> Result<(), Wrong> {
        if !has_allowed_length(text, rules) {
            return Err(Wrong::Wanted(say!(lang, wantedShorter, most = longest(rules))));
        }
        *self = text.trim().into();
        Ok(())
    }
}

impl Value for Problem {
    fn kind() -> Kind {
        Kind::Choice
    }

    fn choices() -> Vec<String> {
        Self::ALL.iter().map(|&problem| (problem as u32).to_string()).collect()
    }

    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        *self = Self::ALL[chosen::<Self>(text, lang)?];
        Ok(())
    }
}

impl Value for Lang {
    fn kind() -> Kind {
        Kind::Choice
    }

    fn choices() -> Vec<String> {
        i18n::TAGS.iter().map(ToString::to_string).collect()
    }

    /// A region, as in `ko-KR`, makes no difference.
    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        let tag = text.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
        *self = Self::from_tag(i18n::TAGS[position(&tag, i18n::TAGS, lang)?]).unwrap_or_default();
        Ok(())
    }
}

impl Value for Strategy {
    fn kind() -> Kind {
        Kind::Choice
    }

    fn choices() -> Vec<String> {
        Self::NAMED.iter().map(|(name, _)| name.to_string()).collect()
    }

    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        (_, *self) = Self::NAMED[chosen::<Self>(text, lang)?];
        Ok(())
    }
}

impl Value for SkinChoice {
    fn kind() -> Kind {
        Kind::Choice
    }

    fn choices() -> Vec<String> {
        Self::ALL.iter().map(|skin| skin.name().into()).collect()
    }

    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        *self = Self::ALL[chosen::<Self>(text, lang)?];
        Ok(())
    }
}

impl Value for Option<&'static Mistake> {
    fn kind() -> Kind {
        Kind::Choice
    }

    fn choices() -> Vec<String> {
        CATALOGUE.iter().map(|mistake| mistake.id.into()).collect()
    }

    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        *self = CATALOGUE.get(chosen::<Self>(text, lang)?);
        Ok(())
    }
}

impl Value for Option<Order> {
    fn kind() -> Kind {
        Kind::Choice
    }

    fn choices() -> Vec<String> {
        orders().map(|order| spell(&order)).collect()
    }

    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        *self = Some(read_order(text).ok_or_else(|| Wrong::Wanted(say!(lang, wantedOrder)))?);
        Ok(())
    }
}

impl Value for Vec<Direction> {
    fn kind() -> Kind {
        Kind::Text
    }

    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        *self = read_moves(text).map_err(|error| Wrong::Because(error.message(lang)))?;
        Ok(())
    }
}

impl Value for Option<Direction> {
    fn kind() -> Kind {
        Kind::Choice
    }

    fn choices() -> Vec<String> {
        Direction::ALL.map(|direction| spell(&[direction])).into()
    }

    /// It may be spelt in any way that a move may.
    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        *self = Some(match read_moves(text).as_deref() {
            Ok(&[direction]) => direction,
            _ => Direction::ALL[chosen::<Self>(text, lang)?],
        });
        Ok(())
    }
}

/// Steps.
impl Value for Vec<usize> {
    fn kind() -> Kind {
        Kind::Numbers
    }

    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        let words = text.split([' ', ',', '[', ']']).filter(|word| !word.is_empty());
        let steps = words.map(|word| word.parse::<u32>().map(|step| step as usize));
        *self =
            steps.collect::<Result<_, _>>().map_err(|_| Wrong::Wanted(say!(lang, wantedSteps)))?;
        if self.is_empty() || !self.is_sorted_by(|one, next| one < next) {
            return Err(Wrong::Wanted(say!(lang, wantedSteps)));
        }
        Ok(())
    }
}

impl Value for Vec<Mark> {
    fn kind() -> Kind {
        Kind::Marks
    }

    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        *self = marks::read(text, lang).map_err(Wrong::Because)?;
        Ok(())
    }
}

/// The names of a row and a column.
#[derive(Clone, Debug, Default)]
pub struct Axes {
    pub row: String,
    pub column: String,
}

impl Value for Axes {
    fn kind() -> Kind {
        Kind::Text
    }

    fn read(&mut self, text: &str, rules: &Rules, lang: Lang) -> Result<(), Wrong> {
        let names: Vec<_> = text.split(',').map(str::trim).collect();
        let are_short = names.iter().all(|name| has_allowed_length(name, rules));
        match names[..] {
            [row, column] if are_short && row != column => {
                *self = Self { row: row.into(), column: column.into() };
                Ok(())
            }
            _ => Err(Wrong::Wanted(say!(lang, wantedAxes, most = longest(rules)))),
        }
    }
}

/// An author's sentences, by step.
#[derive(Clone, Default)]
pub struct Captions(Vec<(usize, String)>);

impl Captions {
    pub fn get(&self, step: usize) -> Option<&String> {
        self.0.iter().rfind(|&&(own, _)| own == step).map(|(_, sentence)| sentence)
    }

    pub fn steps(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&(step, _)| step)
    }
}

impl Value for Captions {
    fn kind() -> Kind {
        Kind::Captions
    }

    /// Each `2=text` adds one.
    fn read(&mut self, text: &str, rules: &Rules, lang: Lang) -> Result<(), Wrong> {
        let wanted = || Wrong::Wanted(say!(lang, wantedCaption));
        let (step, sentence) = text.split_once('=').ok_or_else(wanted)?;
        let step = step.parse().map_err(|_| wanted())?;
        if !has_allowed_length(sentence.trim_end(), rules) {
            return Err(Wrong::Because(say!(lang, errorImageCaption, step, most = longest(rules))));
        }
        self.0.push((step, sentence.into()));
        Ok(())
    }
}

/// It is only checked, since it is JavaScript's clock that repeats.
#[derive(Clone, Copy, Default)]
pub struct Loop;

impl Value for Loop {
    fn kind() -> Kind {
        Kind::Switch
    }

    fn read(&mut self, text: &str, _: &Rules, lang: Lang) -> Result<(), Wrong> {
        let is_step = |digits: &str| digits.parse::<u32>().is_ok();
        let is_stretch =
            text.split_once('-').is_some_and(|(from, to)| is_step(from) && is_step(to));
        if is_stretch || ["true", "false"].contains(&text) {
            Ok(())
        } else {
            Err(Wrong::Wanted(say!(lang, wantedLoop)))
        }
    }
}
