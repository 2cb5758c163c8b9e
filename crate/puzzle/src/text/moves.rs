//! A list of moves, as people write it.

use crate::rules::Direction;

/// Far more than any known board needs, and few enough to play at once.
pub(crate) const MOST_MOVES: usize = 10_000;

/// For L, R, U and D. A spelling comes before any that it starts with. The jamo are what the four
/// keys give while a Korean keyboard is on.
const SPELLINGS: [&str; 4] = [
    "← ⬅ left l 왼쪽으로 왼쪽 왼 좌 ㅣ",
    "→ ➡ right r 오른쪽으로 오른쪽 오른 우 ㄱ ㄲ",
    "↑ ⬆ up u 위로 위쪽 위 상 ㅕ",
    "↓ ⬇ down d 아래로 아래쪽 아래 하 ㅇ",
];
/// The first two spellings of each are arrows, in two styles. The rest have this one.
const WORD: u8 = 2;
const SEPARATORS: &str = " \t\r\n\u{A0}\u{3000}\u{FE0F},.;/|-=>⇒[](){}'\"`‘’“”";

/// Places count characters, from 1.
#[derive(Debug, PartialEq, Eq)]
pub enum MovesError {
    NotAMove(char, usize),
    /// People number the directions in every order, so a digit can't be read as one.
    Digit(char, usize),
    TooMany,
}

/// Letters, words or arrows, and before them the count that 15644 prints, if that is right.
pub fn read_moves(text: &str) -> Result<Vec<Direction>, MovesError> {
    // Each move is `style * 4 + direction`.
    let mut moves: Vec<u8> = Vec::new();
    let mut count = 0usize;
    let mut first_digit = None;
    let mut last_digit_at = 0;
    let mut chars = text.chars();
    let mut at = 0;
    let mut spelt_to = 0;
    while let (rest, Some(typed)) = (chars.as_str(), chars.next()) {
        let ch = plain(typed);
        at += 1;
        if at <= spelt_to {
            // The rest of a word that has been read.
        } else if let Some((found, length)) = spelling(rest) {
            moves.push(found);
            spelt_to = at + length - 1;
        } else if ch.is_ascii_digit() {
            if !moves.is_empty() || (first_digit.is_some() && last_digit_at + 1 < at) {
                return Err(MovesError::Digit(ch, at));
            }
            first_digit.get_or_insert(MovesError::Digit(ch, at));
            count = count.min(MOST_MOVES) * 10 + usize::from(ch as u8 - b'0');
            last_digit_at = at;
        } else if let Some(keys) = syllable_keys(ch) {
            keys.iter().flatten().for_each(|&key| moves.push(WORD * 4 + key as u8));
        } else if !SEPARATORS.chars().any(|separator| separator == ch) {
            return Err(MovesError::NotAMove(typed, at));
        }
    }

    let mut directions = Vec::new();
    for found in moves.iter().step_by(if are_joined(&moves) { 2 } else { 1 }) {
        directions.push(Direction::ALL[usize::from(found % 4)]);
    }
    match first_digit {
        Some(error) if count != directions.len() || count == 0 => Err(error),
        _ if directions.len() > MOST_MOVES => Err(MovesError::TooMany),
        _ => Ok(directions),
    }
}

/// Whether every other one is a right arrow that only joins moves of another style, as in `R→D→L`.
fn are_joined(moves: &[u8]) -> bool {
    let &[_, arrow, ..] = moves else { return false };
    let fits = |(i, &found): (usize, &u8)| {
        if i % 2 == 1 { found == arrow } else { found / 4 != arrow / 4 }
    };
    arrow % 4 == Direction::Right as u8
        && arrow / 4 < WORD
        && moves.len() % 2 == 1
        && moves.iter().enumerate().all(fits)
}

/// Lower case, and not full-width.
fn plain(ch: char) -> char {
    let is_wide = ('！'..='～').contains(&ch);
    if is_wide { char::from((ch as u32 - '！' as u32) as u8 + b'!') } else { ch }
        .to_ascii_lowercase()
}

/// The move that `text` opens with, and how many characters it takes.
fn spelling(text: &str) -> Option<(u8, usize)> {
    for (spellings, direction) in SPELLINGS.iter().zip(0..) {
        for (word, style) in spellings.split(' ').zip(0u8..) {
            let mut typed = text.chars();
            let mut length = 0;
            if word.chars().inspect(|_| length += 1).all(|ch| typed.next().map(plain) == Some(ch)) {
                return Some((style.min(WORD) * 4 + direction, length));
            }
        }
    }
    None
}

/// A Korean keyboard joins jamo as they are typed, so R, U and D come out as 경.
fn syllable_keys(ch: char) -> Option<[Option<Direction>; 3]> {
    use Direction::{Down, Left, Right, Up};
    let index = (ch as u32).checked_sub('가' as u32)?;
    let initial = match index / 588 {
        0 | 1 => Right,
        11 => Down,
        _ => return None,
    };
    let vowel = match index / 28 % 21 {
        6 => Up,
        20 => Left,
        _ => return None,
    };
    let last = match index % 28 {
        0 => None,
        1 | 2 => Some(Right),
        21 => Some(Down),
        _ => return None,
    };
    Some([Some(initial), Some(vowel), last])
}

#[cfg(test)]
mod tests {
    use super::MovesError::{Digit, NotAMove, TooMany};
    use super::*;

    fn read(text: &str) -> Result<String, MovesError> {
        read_moves(text).map(|moves| crate::spell(&moves))
    }

    #[test]
    fn moves_are_read_as_people_write_them() {
        for text in [
            "RDL",
            "r, d, l",
            "3\nRDL",
            "3/RDL",
            "우 하 좌",
            "우하좌",
            "오른쪽으로 아래로 왼쪽으로",
            "오른쪽 아래 왼쪽",
            "Right down LEFT.",
            "R -> D -> L",
            "R→D→L",
            "우 → 하 → 좌",
            "['R', 'D', 'L']",
            "→↓←",
            "➡️⬇️⬅️",
            "➡️ → ⬇️ → ⬅️",
            "ＲＤＬ",
            "ㄱㅇㅣ",
            "ㄱ이",
            "R D ←",
        ] {
            assert_eq!(read(text).as_deref(), Ok("RDL"), "{text}");
        }
        for (text, moves) in
            [("←→←", "LRL"), ("L→", "LR"), ("경ㅣ", "RUDL"), ("위 상 up ↑", "UUUU"), (" ", "")]
        {
            assert_eq!(read(text).as_deref(), Ok(moves), "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused_by_name() {
        for (text, error) in [
            ("0312", Digit('0', 1)),
            ("3L", Digit('3', 1)),
            ("L3", Digit('3', 2)),
            ("0 1 L", Digit('1', 3)),
            ("-1", Digit('1', 2)),
            ("RUX", NotAMove('X', 3)),
            ("우 가", NotAMove('가', 3)),
            (&"L".repeat(MOST_MOVES + 1), TooMany),
        ] {
            assert_eq!(read(text), Err(error), "{text}");
        }
    }
}
