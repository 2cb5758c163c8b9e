//! Cells and the four directions between them.

use serde::Serialize;
use tsify::Tsify;

/// A cell, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Tsify)]
pub struct Pos {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub col: u8,
}

impl Pos {
    pub fn new(row: usize, col: usize) -> Self {
        Self { row: row as u8, col: col as u8 }
    }

    /// The neighbouring cell. The outer wall keeps a marble from ever stepping off the grid.
    pub fn next(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }

    pub fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// The side of the board that a tilt lowers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
pub enum Direction {
    /// `L`
    #[serde(rename = "L")]
    Left,
    /// `R`
    #[serde(rename = "R")]
    Right,
    /// `U`
    #[serde(rename = "U")]
    Up,
    /// `D`
    #[serde(rename = "D")]
    Down,
}

impl Direction {
    /// The order in which every search tries them, which settles ties between equally short wins.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The letter that problem 15644 prints.
    pub fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }

    /// The reverse of [`letter`](Self::letter).
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    /// The change in (row, column) for one cell of travel.
    pub fn delta(self) -> (i8, i8) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }

    /// For wherever R could be taken for red.
    #[doc(hidden)]
    pub fn arrow(self) -> char {
        ['←', '→', '↑', '↓'][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Whether travel goes towards later cells in reading order.
    pub fn is_forward(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }
}

/// Writes moves as letters, such as `LDRDL`.
pub fn spell(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

/// For wherever R could be taken for red.
pub fn arrows(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.arrow()).collect()
}

/// The order in which a search tries the directions.
pub type Order = [Direction; 4];

/// All 24, starting with L, R, U, D.
pub fn orders() -> impl Iterator<Item = Order> {
    let is_order = |order: &Order| Direction::ALL.iter().all(|direction| order.contains(direction));
    (0..256)
        .map(|digits: usize| [6, 4, 2, 0].map(|shift| Direction::ALL[digits >> shift & 3]))
        .filter(is_order)
}

/// The order that `letters` spells, if it has each direction once.
pub fn read_order(letters: &str) -> Option<Order> {
    let order: Order = unspell(letters)?.try_into().ok()?;
    Direction::ALL.iter().all(|direction| order.contains(direction)).then_some(order)
}

/// The moves that `letters` spells, or `None` if it holds anything else.
pub fn unspell(letters: &str) -> Option<Vec<Direction>> {
    letters.chars().map(Direction::from_letter).collect()
}
