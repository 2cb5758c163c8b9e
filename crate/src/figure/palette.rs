//! Figures name their colours, and a palette gives the names values.

use crate::rules::Color;

/// In the order of `INKS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "teach"), allow(dead_code, reason = "some are only for lessons"))]
pub(crate) enum Ink {
    Floor,
    Wall,
    Hole,
    Red,
    Blue,
    Accent,
    Route,
    White,
    Black,
    Paper,
    Text,
    Good,
    Bad,
    Warn,
    Line,
}

/// Each ink's name, and its colour in the light and in the dark.
const INKS: [[&str; 3]; 15] = [
    ["floor", "#f8f1e1", "#1f2831"],
    ["wall", "#3e5361", "#566b7c"],
    ["hole", "#131a20", "#04060a"],
    ["red", "#e0382d", "#f04a40"],
    ["blue", "#2470e0", "#3584f5"],
    ["accent", "#ffb81f", "#ffc33d"],
    ["route", "#55646f", "#b4c2cd"],
    ["", "#ffffff", "#ffffff"],
    ["", "#000000", "#000000"],
    ["background", "#ffffff", "#151c23"],
    ["text", "#1d2730", "#e7edf2"],
    ["", "#17753f", "#62d394"],
    ["", "#c22a20", "#ff8c82"],
    ["", "#945600", "#ffc94f"],
    ["", "#aab3ba", "#5a6873"],
];

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        match color {
            Color::Red => Self::Red,
            Color::Blue => Self::Blue,
        }
    }
}

/// A CSS colour for each ink.
#[derive(Default)]
pub(crate) struct Palette(Vec<String>);

impl Palette {
    /// `chosen` gives a colour by its ink's name, or nothing to leave it as it is.
    pub(crate) fn new(is_dark: bool, chosen: &dyn Fn(&str) -> String) -> Self {
        let pick = |[name, light, dark]: &[&str; 3]| match chosen(name) {
            color if name.is_empty() || color.is_empty() => {
                String::from(*if is_dark { dark } else { light })
            }
            color => color,
        };
        Self(INKS.iter().map(pick).collect())
    }

    pub(crate) fn color(&self, ink: Ink) -> &str {
        &self.0[ink as usize]
    }
}
