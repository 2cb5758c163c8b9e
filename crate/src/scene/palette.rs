//! Scenes name their colours, and a palette gives the names values.

use crate::board::Color;

/// The first seven are in the order of the CSS variables that can replace them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        match color {
            Color::Red => Self::Red,
            Color::Blue => Self::Blue,
        }
    }
}

const LIGHT: &str = "#f8f1e1|#3e5361|#131a20|#e0382d|#2470e0|#ffb81f|#55646f|#ffffff|#000000";
const DARK: &str = "#1f2831|#566b7c|#04060a|#f04a40|#3584f5|#ffc33d|#b4c2cd|#ffffff|#000000";

/// A CSS colour for each ink.
#[derive(Clone, PartialEq)]
pub(crate) struct Palette(Vec<String>);

impl Palette {
    /// `overrides` lists colours in the order of [`Ink`], parted by `|`. An empty one changes nothing.
    pub(crate) fn new(dark: bool, overrides: &str) -> Self {
        let mut overrides = overrides.split(['|']);
        let pick =
            |default| overrides.next().filter(|color| !color.is_empty()).unwrap_or(default).into();
        Self(if dark { DARK } else { LIGHT }.split(['|']).map(pick).collect())
    }

    pub(crate) fn color(&self, ink: Ink) -> &str {
        &self.0[ink as usize]
    }
}
