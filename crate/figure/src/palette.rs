//! Figures name their colours, and a palette gives the names values.

use puzzle::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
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
    Mark,
}

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        match color {
            Color::Red => Self::Red,
            Color::Blue => Self::Blue,
        }
    }
}

/// The light or the dark colours, and any that the host page has chosen.
#[derive(Default)]
pub struct Palette {
    is_dark: bool,
    /// A line for each of [`NAMED`](Self::NAMED). An empty one isn't chosen.
    chosen: String,
}

impl Palette {
    /// The inks that a host page may choose, by their names in CSS.
    pub const NAMED: [(&str, Ink); 9] = [
        ("floor", Ink::Floor),
        ("wall", Ink::Wall),
        ("hole", Ink::Hole),
        ("red", Ink::Red),
        ("blue", Ink::Blue),
        ("accent", Ink::Accent),
        ("route", Ink::Route),
        ("background", Ink::Paper),
        ("text", Ink::Text),
    ];

    pub fn new(is_dark: bool) -> Self {
        Self { is_dark, chosen: String::new() }
    }

    pub fn with_colors(self, chosen: String) -> Self {
        Self { chosen, ..self }
    }

    /// As CSS writes it.
    pub fn color(&self, ink: Ink) -> &str {
        let usual = ink.light_and_dark()[usize::from(self.is_dark)];
        let mut lines = self.chosen.split(['\n']).zip(Self::NAMED);
        lines
            .find(|&(color, (_, named))| named == ink && !color.is_empty())
            .map_or(usual, |(color, _)| color)
    }
}

impl Ink {
    fn light_and_dark(self) -> [&'static str; 2] {
        match self {
            Self::Floor => ["#f8f1e1", "#1f2831"],
            Self::Wall => ["#3e5361", "#566b7c"],
            Self::Hole => ["#131a20", "#04060a"],
            Self::Red => ["#e0382d", "#f04a40"],
            Self::Blue => ["#2470e0", "#3584f5"],
            Self::Accent => ["#ffb81f", "#ffc33d"],
            Self::Route => ["#55646f", "#b4c2cd"],
            Self::Paper => ["#ffffff", "#151c23"],
            Self::Text => ["#1d2730", "#e7edf2"],
            Self::White => ["#ffffff", "#ffffff"],
            Self::Black => ["#000000", "#000000"],
            Self::Good => ["#17753f", "#62d394"],
            Self::Bad => ["#c22a20", "#ff8c82"],
            Self::Warn => ["#945600", "#ffc94f"],
            Self::Mark => ["#9127b5", "#dd9bff"],
            Self::Line => ["#aab3ba", "#5a6873"],
        }
    }
}
