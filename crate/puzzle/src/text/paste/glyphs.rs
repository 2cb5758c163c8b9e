//! Stage 1: plain characters, each with its place in the text as given.

use crate::text::Place;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub(super) ch: char,
    pub(super) place: Place,
}

impl Glyph {
    /// The judge's symbol for this character, if it stands for a cell.
    pub(super) fn symbol(self) -> Option<u8> {
        match self.ch {
            '#' | '.' | 'O' | 'R' | 'B' => Some(self.ch as u8),
            'o' | 'r' | 'b' => Some(self.ch as u8 - b'a' + b'A'),
            '0' => Some(b'O'),
            _ => None,
        }
    }

    pub(super) fn is_wall(self) -> bool {
        self.ch == '#'
    }

    /// Letters, digits and Hangul, without the weight of Unicode's tables.
    pub(super) fn is_wordy(self) -> bool {
        self.ch.is_ascii_alphanumeric() || ('가'..='힣').contains(&self.ch)
    }

    pub(super) fn is_any_of(self, ascii: &[u8]) -> bool {
        self.ch.is_ascii() && ascii.iter().any(|&byte| char::from(byte) == self.ch)
    }

    pub(super) fn place_after(self) -> Place {
        Place { column: self.place.column + 1, ..self.place }
    }
}

pub(super) fn starts_with(glyphs: &[Glyph], text: &str) -> bool {
    let mut glyphs = glyphs.iter();
    text.chars().all(|ch| glyphs.next().is_some_and(|glyph| glyph.ch.to_ascii_lowercase() == ch))
}

/// The value of a run of digits, or `usize::MAX` if there are more than nine.
pub(super) fn number(digits: &[Glyph]) -> Option<usize> {
    let add = |number: usize, digit: &Glyph| {
        Some(number.wrapping_mul(10).wrapping_add(digit.ch.to_digit(10)? as usize))
    };
    if digits.is_empty() {
        return None;
    }
    let number = digits.iter().try_fold(0, add)?;
    Some(if digits.len() > 9 { usize::MAX } else { number })
}

/// Every kind of line break comes out as `\n`, and every kind of space as a space or a tab.
pub(super) fn read(text: &str) -> Vec<Glyph> {
    let mut glyphs = Vec::with_capacity(text.len());
    let mut place = Place { line: 1, column: 1 };
    let mut markup_end = 0;
    for (at, ch) in text.char_indices() {
        let rest = &text.as_bytes()[at..];
        let mut push = |ch| glyphs.push(Glyph { ch, place });
        let ends_line = ch == '\n' || (ch == '\r' && !rest.starts_with(b"\r\n"));
        if ends_line {
            push('\n');
            place = Place { line: place.line + 1, column: 1 };
            continue;
        }
        if at < markup_end {
            // Part of an escape or a tag that has been read.
        } else if let Some((len, meaning)) = markup(rest) {
            markup_end = at + len;
            meaning.into_iter().for_each(push);
        } else {
            let (plain, count) = plain(ch);
            (0..count).for_each(|_| push(plain));
        }
        place.column += 1;
    }
    glyphs
}

/// The character that `ch` looks like, and how many of them.
fn plain(ch: char) -> (char, usize) {
    let plain = match ch {
        ' '..='~' => ch,
        '\r' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}' => {
            return (ch, 0);
        }
        '…' | '⋯' => return ('.', 3),
        '‥' => return ('.', 2),
        '！'..='～' => char::from((ch as u32 - '！' as u32) as u8 + b'!'),
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' | '\u{1A}' => ' ',
        '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '·' | '․' | '∙' | '・' | 'ㆍ' => '.',
        '♯' | '﹟' => '#',
        '\u{39F}' | '\u{41E}' | '\u{3BF}' | '\u{43E}' => 'O', // Greek and Cyrillic
        '\u{392}' | '\u{412}' => 'B',
        '“' | '”' | '‘' | '’' => '"',
        '−' | '–' | '—' => '-',
        '→' | '⇒' => '>',
        '←' => '<',
        _ => ch,
    };
    (plain, 1)
}

/// An escape, entity or tag at the start of `text`: its length and what it stands for.
fn markup(text: &[u8]) -> Option<(usize, Option<char>)> {
    const SPELLINGS: [(&[u8], char); 12] = [
        (b"\\r\\n", '\n'),
        (b"\\n", '\n'),
        (b"\\t", '\t'),
        (b"\\\"", '"'),
        (b"\\#", '#'),
        (b"&nbsp;", ' '),
        (b"&quot;", '"'),
        (b"&gt;", '>'),
        (b"&lt;", '<'),
        (b"&#35;", '#'),
        (b"&#39;", '"'),
        (b"&#10;", '\n'),
    ];
    match text[0] {
        b'<' => tag(text),
        b'\\' | b'&' => (SPELLINGS.iter())
            .find(|(spelling, _)| text.starts_with(spelling))
            .map(|&(spelling, meaning)| (spelling.len(), Some(meaning))),
        _ => None,
    }
}

/// Only known tags, so that a typo such as `#<R>#` is never swallowed.
fn tag(text: &[u8]) -> Option<(usize, Option<char>)> {
    // Stopping at the next `<` keeps the scans from overlapping.
    let len = 2 + text[1..].iter().position(|byte| b"<>\n\r".contains(byte))?;
    let inside = text[1..len].strip_suffix(b">")?;
    let is_closing = inside.starts_with(b"/");
    let name = inside[is_closing.into()..].split(|byte| b" /".contains(byte)).next()?;
    let among = |names: &[u8]| {
        names.split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(name))
    };
    if among(b"br") || (is_closing && among(b"p div pre tr li")) {
        Some((len, Some('\n')))
    } else {
        among(b"p div pre tr li td th code span strong em table tbody").then_some((len, None))
    }
}
