//! The ways in which a program's variables can hold a marble.

use super::run::Run;
use super::truth::MARBLES;
use crate::log::{Name, Value};
use crate::{Cell, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Half {
    High,
    Low,
}

const RADICES: [Option<i32>; 4] = [None, Some(10), Some(16), Some(100)];
/// A row and its column are declared together. Any two numbers would match far too often by chance.
const MOST_APART: usize = 4;
/// Anything further off the board is a variable with no value yet.
const FARTHEST: u32 = 1000;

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

fn near_board(number: i32) -> Option<i32> {
    (number.unsigned_abs() < FARTHEST).then_some(number)
}

impl Run {
    pub(super) fn cell(&self, entry: usize, holder: Holder) -> Option<Cell> {
        let entry = &self.entries[entry];
        match holder {
            Holder::Pair { row, col, base } => Some([
                near_board(entry.number(row)?)? - base,
                near_board(entry.number(col)?)? - base,
            ]),
            Holder::Packed { name, radix, half } => self.unpacked(entry.number(name)?, radix, half),
            Holder::Letter { grid, marble } => entry.letter(grid, marble),
        }
    }

    fn unpacked(&self, number: i32, radix: Option<i32>, half: Option<Half>) -> Option<Cell> {
        let packed = near_board(unpack(number, radix, half)?)?;
        let radix = radix.unwrap_or(self.truth.cols());
        Some([packed / radix, packed % radix])
    }

    pub(super) fn state(&self, entry: usize, [red, blue]: [Holder; 2]) -> Option<State> {
        Some([self.cell(entry, red)?, self.cell(entry, blue)?])
    }

    /// Every way to read a cell of the board from an entry's variables, the likeliest first.
    /// At least one of its variables is one that `counts`.
    pub(super) fn readings(
        &self,
        entry: usize,
        base: i32,
        counts: impl Fn(Name, Value) -> bool,
    ) -> Vec<(Holder, Cell)> {
        /// No coordinate is larger, even counted from 1.
        const LARGEST: i32 = 10;
        let values = &self.entries[entry].values;
        let coordinate = |at: usize| match values[at] {
            (name, Value::Number(number @ 0..=LARGEST)) => Some((name, number - base)),
            _ => None,
        };
        let counted: Vec<_> = values.iter().map(|&(name, value)| counts(name, value)).collect();
        let mut found = Vec::new();
        for apart in 1..=MOST_APART {
            for at in (apart..values.len()).filter(|&at| counted[at] || counted[at - apart]) {
                let Some(((first, down), (second, across))) =
                    coordinate(at - apart).zip(coordinate(at))
                else {
                    continue;
                };
                if self.are_akin(first, second) {
                    found.push((Holder::Pair { row: first, col: second, base }, [down, across]));
                    found.push((Holder::Pair { row: second, col: first, base }, [across, down]));
                }
            }
        }
        for (&(name, value), _) in values.iter().zip(counted).filter(|&(_, is_counted)| is_counted)
        {
            match value {
                Value::Number(number @ 4..) => {
                    for radix in RADICES {
                        for half in [None, Some(Half::High), Some(Half::Low)] {
                            let cell = self.unpacked(number, radix, half);
                            found.extend(
                                cell.map(|cell| (Holder::Packed { name, radix, half }, cell)),
                            );
                        }
                    }
                }
                Value::Grid { .. } => {
                    let letters = MARBLES.map(|marble| Holder::Letter { grid: name, marble });
                    found.extend(
                        letters
                            .into_iter()
                            .filter_map(|holder| Some((holder, self.cell(entry, holder)?))),
                    );
                }
                _ => {}
            }
        }
        found.retain(|&(_, cell)| self.truth.tile(cell).is_some());
        found
    }

    /// Those readings that the entry before it in the same call didn't have.
    pub(super) fn new_readings(&self, entry: usize, base: i32) -> Vec<(Holder, Cell)> {
        let Some(previous) = self.links[entry].previous else {
            return self.readings(entry, base, |_, _| true);
        };
        let before = &self.entries[previous];
        if std::rc::Rc::ptr_eq(&before.values, &self.entries[entry].values) {
            return Vec::new();
        }
        let mut readings =
            self.readings(entry, base, |name, value| before.get(name) != Some(value));
        readings.retain(|&(holder, cell)| self.cell(previous, holder) != Some(cell));
        readings
    }
}

impl Holder {
    pub(super) fn can_hold(self, marble: usize) -> bool {
        !matches!(self, Self::Letter { marble: own, .. } if own != marble)
    }

    /// Whether one program could hold red in this way and blue in the other.
    pub(super) fn goes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Pair { .. }, Self::Pair { .. }) => {
                self.names().iter().all(|name| !other.names().contains(name))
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

    /// The row's and the column's, or the one that has both.
    pub(super) fn names(self) -> Vec<Name> {
        match self {
            Self::Pair { row, col, .. } => vec![row, col],
            Self::Packed { name, .. } | Self::Letter { grid: name, .. } => vec![name],
        }
    }
}
