//! A board: the layout that never changes, and the marbles that do.

use super::Pos;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Deref;
use tsify::Tsify;

/// A row and a column then take seven bits each, so a cell packs into a `u16`.
pub(crate) const MAX_SIDE: usize = 128;
pub(crate) const MAX_MARBLES: usize = 64;
pub const JUDGE_MAX_SIDE: usize = 10;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// `.`
    Floor,
    /// `#`
    Wall,
    /// `O`
    Hole,
}

/// Red must drop; blue must not.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify,
)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    /// `R`
    Red,
    /// `B`
    Blue,
}

impl Color {
    pub fn letter(self) -> u8 {
        b"RB"[self as usize]
    }
}

/// One marble on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marble {
    /// Where it lies.
    pub pos: Pos,
    /// Which kind it is.
    pub color: Color,
}

/// Where every marble lies: one node of the search.
///
/// They are kept in reading order, so two reds that swap places make the same position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marbles(Vec<Marble>);

impl Marbles {
    pub fn insert(&mut self, marble: Marble) {
        let index = self.0.iter().take_while(|other| other.pos <= marble.pos).count();
        self.0.insert(index, marble);
    }

    /// How many have this colour.
    pub fn count(&self, color: Color) -> usize {
        self.iter().filter(|marble| marble.color == color).count()
    }
}

impl Deref for Marbles {
    type Target = [Marble];

    fn deref(&self) -> &[Marble] {
        &self.0
    }
}

/// The walls, floor and holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    cols: usize,
    tiles: Vec<Tile>,
}

impl Layout {
    /// The height, outer wall included.
    pub fn rows(&self) -> usize {
        self.tiles.len() / self.cols
    }

    /// The width, outer wall included.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The tile at `pos`. Everything beyond the board is wall.
    pub fn tile(&self, pos: Pos) -> Tile {
        let on_board = usize::from(pos.col) < self.cols;
        if !on_board {
            return Tile::Wall;
        }
        self.tiles.get(self.index(pos)).copied().unwrap_or(Tile::Wall)
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn index(&self, pos: Pos) -> usize {
        usize::from(pos.row) * self.cols + usize::from(pos.col)
    }

    pub fn pos(&self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    pub fn set(&mut self, pos: Pos, tile: Tile) {
        let index = self.index(pos);
        self.tiles[index] = tile;
    }

    pub fn holes(&self) -> impl Iterator<Item = Pos> {
        (0..self.tiles.len()).filter(|&at| self.tiles[at] == Tile::Hole).map(|at| self.pos(at))
    }

    /// The judge's symbol for every cell, in reading order.
    pub fn symbols(&self, marbles: &Marbles) -> Vec<u8> {
        let mut symbols: Vec<u8> = self.tiles.iter().map(|&tile| b".#O"[tile as usize]).collect();
        for marble in marbles.iter() {
            symbols[self.index(marble.pos)] = marble.color.letter();
        }
        symbols
    }

    /// The rows as the judge writes them, with `marbles` in place.
    pub fn draw(&self, marbles: &Marbles) -> Vec<String> {
        let text = |row: &[u8]| row.iter().map(|&symbol| char::from(symbol)).collect();
        self.symbols(marbles).chunks(self.cols).map(text).collect()
    }
}

/// Why a grid of symbols isn't a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooLarge { rows: usize, cols: usize },
    OpenBorder,
    TooManyMarbles,
    NoRed,
    NoHole,
}

/// A puzzle that can be played: walled all round, with a hole and a red marble.
///
/// It prints as the judge's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    layout: Layout,
    marbles: Marbles,
}

impl Board {
    /// `symbols` holds whole rows of `#.ORB`; an error comes with
    /// the index of the cell at fault, where there is one.
    #[doc(hidden)]
    pub fn new(cols: usize, symbols: &[u8]) -> Result<Self, (Flaw, Option<usize>)> {
        Self::sketch(cols, symbols)?.with_hole().map_err(|flaw| (flaw, None))
    }

    pub(crate) fn with_hole(self) -> Result<Self, Flaw> {
        if self.has_hole() { Ok(self) } else { Err(Flaw::NoHole) }
    }

    /// Only a sketch in a block can lack one.
    #[doc(hidden)]
    pub fn has_hole(&self) -> bool {
        self.layout.tiles.contains(&Tile::Hole)
    }

    /// The only way to make a board. Unlike `new`, it needs no hole.
    pub(crate) fn sketch(cols: usize, symbols: &[u8]) -> Result<Self, (Flaw, Option<usize>)> {
        let rows = symbols.len() / cols;
        if rows > MAX_SIDE || cols > MAX_SIDE {
            return Err((Flaw::TooLarge { rows, cols }, None));
        }
        let mut tiles = Vec::with_capacity(symbols.len());
        let mut marbles = Vec::new();
        for (row, line) in symbols.chunks(cols).enumerate() {
            for (col, &symbol) in line.iter().enumerate() {
                let on_border = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
                if on_border && symbol != b'#' {
                    return Err((Flaw::OpenBorder, Some(tiles.len())));
                }
                if matches!(symbol, b'R' | b'B') {
                    if marbles.len() == MAX_MARBLES {
                        return Err((Flaw::TooManyMarbles, Some(tiles.len())));
                    }
                    let color = if symbol == b'R' { Color::Red } else { Color::Blue };
                    marbles.push(Marble { pos: Pos::new(row, col), color });
                }
                tiles.push(match symbol {
                    b'#' => Tile::Wall,
                    b'O' => Tile::Hole,
                    _ => Tile::Floor,
                });
            }
        }
        let marbles = Marbles(marbles);
        if marbles.count(Color::Red) == 0 {
            return Err((Flaw::NoRed, None));
        }
        Ok(Self { layout: Layout { cols, tiles }, marbles })
    }

    /// The walls, floor and holes.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Where the marbles start.
    pub fn marbles(&self) -> &Marbles {
        &self.marbles
    }

    /// The rows as the judge writes them.
    pub fn rows(&self) -> Vec<String> {
        self.layout.draw(&self.marbles)
    }

    pub fn symbols(&self) -> Vec<u8> {
        self.layout.symbols(&self.marbles)
    }

    /// Whether there is exactly one red and one blue marble.
    pub fn is_pair(&self) -> bool {
        self.marbles.len() == 2 && self.marbles.count(Color::Red) == 1
    }

    /// Whether the judge could set this board: at most 10×10, with one `R`, one `B` and one `O`.
    pub fn fits_judge(&self) -> bool {
        self.layout.rows().max(self.layout.cols) <= JUDGE_MAX_SIDE
            && self.is_pair()
            && self.layout.holes().count() == 1
    }

    /// The judge's first line.
    pub(crate) fn size_line(&self) -> String {
        format!("{} {}", self.layout.rows(), self.layout.cols)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\n{}", self.size_line(), self.rows().join("\n"))
    }
}
