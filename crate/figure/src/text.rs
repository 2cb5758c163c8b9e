//! Lines of text. An SVG is read with fonts that we can't measure, so widths are generous guesses.

use crate::{Font, Form, Ink, Point, Shape};

/// In ems. Hangul needs more than Latin letters do.
const LINE_HEIGHT: f32 = 1.35;

#[derive(Clone, Copy)]
pub(crate) struct Type {
    pub(crate) size: f32,
    pub(crate) is_bold: bool,
    pub(crate) ink: Ink,
}

impl Type {
    pub(crate) fn plain(size: f32, ink: Ink) -> Self {
        Self { size, is_bold: false, ink }
    }

    pub(crate) fn bold(size: f32, ink: Ink) -> Self {
        Self { size, is_bold: true, ink }
    }

    /// About that in DejaVu Sans, the widest of the usual system fonts.
    pub(crate) fn width(self, text: &str) -> f32 {
        let em = |ch| match ch {
            ' ' | 'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | '\'' | '|' | 'I' | 'J' | '·' => 0.32,
            'f' | 'r' | 't' | '!' | '(' | ')' | '[' | ']' | '-' | '/' => 0.4,
            'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
            'a'..='z' | '0'..='9' => 0.64,
            '\0'..='~' | '−' => 0.8,
            // Hangul syllables.
            '\u{ac00}'..='\u{d7a3}' => 1.0,
            _ => 1.25,
        };
        let boldness = |ch: char| if self.is_bold && ch.is_ascii() { 1.12 } else { 1.0 };
        text.chars().map(|ch| em(ch) * boldness(ch)).sum::<f32>() * self.size
    }

    pub(crate) fn label(self, center: Point, text: String) -> Shape {
        let font = if self.is_bold { Font::Bold } else { Font::Plain };
        Form::Label { center, size: self.size, text, font }.fill(self.ink)
    }

    /// Lines break between words, as they do in Korean too, and within a word that is too long.
    fn break_lines(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for paragraph in text.trim().lines() {
            let mut line = String::new();
            for word in paragraph.split([' ', '\t']).filter(|word| !word.is_empty()) {
                if !line.is_empty() {
                    line.push(' ');
                    if self.width(&line) + self.width(word) > room {
                        lines.push(std::mem::take(&mut line).trim_end().into());
                    }
                }
                for ch in word.chars().filter(|ch| !ch.is_control()) {
                    if self.width(&line) + self.width(ch.encode_utf8(&mut [0; 4])) > room {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(if ch == UNBROKEN_SPACE { ' ' } else { ch });
                }
            }
            lines.push(line);
        }
        lines
    }

    /// The same number of lines, made as even as they can be.
    pub(crate) fn wrap(self, text: &str, room: f32) -> Block {
        let lines = self.break_lines(text, room);
        let longest_word = text.split([' ', '\n']).map(|word| self.width(word)).fold(0.0, f32::max);
        let narrower = (11..20)
            .map(|twentieths| room * twentieths as f32 / 20.0)
            .filter(|&room| lines.len() > 1 && room > longest_word);
        let even = narrower
            .map(|room| self.break_lines(text, room))
            .find(|even| even.len() == lines.len());
        Block(even.unwrap_or(lines).into_iter().map(|line| (self, line)).collect())
    }
}

const UNBROKEN_SPACE: char = '\u{a0}';

/// `text` with no place for a line to break but after `separator`.
pub(crate) fn unbroken(text: &str, separator: &str) -> String {
    let parts = text.split(separator).map(|part| part.replace(' ', "\u{a0}"));
    parts.collect::<Vec<_>>().join(separator)
}

/// Centred lines, one under another.
pub(crate) struct Block(Vec<(Type, String)>);

impl Block {
    pub(crate) fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub(crate) fn height(&self) -> f32 {
        self.0.iter().map(|(style, _)| style.size * LINE_HEIGHT).sum()
    }

    pub(crate) fn width(&self) -> f32 {
        self.0.iter().map(|(style, line)| style.width(line)).fold(0.0, f32::max)
    }

    /// `top` is the middle of its top edge.
    pub(crate) fn shapes(self, mut top: Point) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (style, line) in self.0 {
            let half = Point::new(0.0, style.size * LINE_HEIGHT / 2.0);
            shapes.extend((!line.is_empty()).then(|| style.label(top + half, line)));
            top = top + half * 2.0;
        }
        shapes
    }
}
