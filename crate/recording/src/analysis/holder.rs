//! The ways in which a program's variables can hold a marble.

use super::Run;
use crate::log::{Entry, Interner, Name, Value};
use crate::{Cell, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Holder {
    /// `base` is what the program counts from.
    Pair {
        row: Name,
        col: Name,
        base: i32,
    },
    /// `row * radix + col`. With no radix it is the board's width.
    Packed {
        name: Name,
        radix: Option<i32>,
        half: Option<Half>,
    },
    Letter {
        grid: Name,
        marble: usize,
    },
}

/// Of a number that holds both marbles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Half {
    High,
    Low,
}

/// A marble's part of a number. The two halves are as far apart as a board has cells, or else 100.
fn unpack(number: i32, radix: Option<i32>, half: Option<Half>) -> Option<i32> {
    let cells = radix.map_or(100, |radix| radix * radix);
    match half {
        None => Some(number),
        Some(_) if !(cells..cells * cells).contains(&number) => None,
        Some(Half::High) => Some(number / cells),
        Some(Half::Low) => Some(number % cells),
    }
}

const RADICES: [Option<i32>; 4] = [None, Some(10), Some(16), Some(100)];
/// A row and its column are declared together. Any two numbers would match far too often by chance.
const MOST_APART: usize = 3;
/// This bounds the work for a step that is full of one number.
const MOST_ROWS: usize = 24;
/// Anything further off the board is a variable with no value yet.
const FARTHEST: u32 = 1000;

impl Run {
    fn radix(&self, radix: Option<i32>) -> i32 {
        radix.unwrap_or(self.truth.board.layout().cols() as i32)
    }

    pub(super) fn cell(&self, step: usize, holder: Holder) -> Option<Cell> {
        let entry = &self.entries[step];
        let number = |name| entry.number(name).filter(|it| it.unsigned_abs() < FARTHEST);
        match holder {
            Holder::Pair { row, col, base } => Some([number(row)? - base, number(col)? - base]),
            Holder::Packed { name, radix, half } => {
                let packed = unpack(entry.number(name)?, radix, half)
                    .filter(|it| it.unsigned_abs() < FARTHEST)?;
                Some([packed / self.radix(radix), packed % self.radix(radix)])
            }
            Holder::Letter { grid, marble } => entry.letter(grid, marble),
        }
    }

    pub(super) fn state(&self, step: usize, [red, blue]: [Holder; 2]) -> Option<State> {
        Some([self.cell(step, red)?, self.cell(step, blue)?])
    }

    /// Every way in which a step's variables put a marble on a cell, the likeliest first.
    pub(super) fn holders_of(
        &self,
        step: usize,
        marble: usize,
        cell: Cell,
        base: i32,
    ) -> Vec<Holder> {
        let entry: &Entry = &self.entries[step];
        let with = |number| {
            let names = entry
                .values
                .iter()
                .enumerate()
                .filter(move |(_, it)| it.1 == Value::Number(number));
            names.map(|(place, it)| (place, it.0))
        };
        let mut pairs = Vec::new();
        for (place, row) in with(cell[0] + base).take(MOST_ROWS) {
            let nearby = entry
                .values
                .iter()
                .enumerate()
                .take(place + MOST_APART + 1)
                .skip(place.saturating_sub(MOST_APART));
            for (other, &(col, value)) in nearby {
                // They are parts of one variable, or the same part of two.
                let is_akin = || {
                    self.name_parts[&row].iter().zip(self.name_parts[&col]).any(|(a, b)| *a == b)
                };
                if other != place && value == Value::Number(cell[1] + base) && is_akin() {
                    pairs.push((place.abs_diff(other), Holder::Pair { row, col, base }));
                }
            }
        }
        pairs.sort();
        let mut holders: Vec<_> = pairs.into_iter().map(|it| it.1).collect();
        for radix in RADICES {
            let packed = cell[0] * self.radix(radix) + cell[1];
            holders.extend(with(packed).map(|(_, name)| Holder::Packed {
                name,
                radix,
                half: None,
            }));
            for &(name, value) in &entry.values {
                let Value::Number(number @ 100..) = value else { continue };
                let halves = [Some(Half::High), Some(Half::Low)].into_iter();
                let matching = halves.filter(|&half| unpack(number, radix, half) == Some(packed));
                holders.extend(matching.map(|half| Holder::Packed { name, radix, half }));
            }
        }
        for &(grid, value) in &entry.values {
            if matches!(value, Value::Grid(..)) && entry.letter(grid, marble) == Some(cell) {
                holders.push(Holder::Letter { grid, marble });
            }
        }
        holders
    }
}

impl Holder {
    /// Whether one program could hold red in this way and blue in the other.
    pub(super) fn goes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Pair { row, col, .. }, Self::Pair { row: its_row, col: its_col, .. }) => {
                [row, col].iter().all(|name| ![its_row, its_col].contains(name))
            }
            (
                Self::Packed { name, radix, half },
                Self::Packed { name: its, radix: its_radix, half: its_half },
            ) => {
                let are_apart = match half.zip(its_half) {
                    Some((half, its_half)) => name == its && half != its_half,
                    None => name != its && half == its_half,
                };
                are_apart && radix == its_radix
            }
            (Self::Letter { grid, .. }, Self::Letter { grid: its, .. }) => grid == its,
            _ => false,
        }
    }

    pub(super) fn base(self) -> i32 {
        if let Self::Pair { base, .. } = self { base } else { 0 }
    }

    pub(super) fn names(self, texts: &Interner) -> Vec<&str> {
        match self {
            Self::Pair { row, col, .. } => vec![texts.get(row), texts.get(col)],
            Self::Packed { name, .. } | Self::Letter { grid: name, .. } => vec![texts.get(name)],
        }
    }
}
