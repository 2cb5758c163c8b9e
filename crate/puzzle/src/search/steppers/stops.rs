//! Where a lone marble ends up, worked out once for every cell.

use crate::rules::{Direction, Layout, Tile};

/// Set in a stop that is a hole. Cell indices need only the 14 bits below it.
pub(super) const HOLE: u16 = 1 << 14;

pub(super) struct Stops {
    /// By cell, then by direction.
    pub(super) table: Vec<[u16; 4]>,
    /// The change of cell index for one step in each direction.
    pub(super) strides: [i16; 4],
}

impl Stops {
    pub(super) fn new(layout: &Layout) -> Self {
        let tiles = layout.tiles();
        let cols = layout.cols() as i16;
        let strides = [-1, 1, -cols, cols];
        let mut table = vec![[0; 4]; tiles.len()];
        for direction in Direction::ALL {
            let way = direction as usize;
            // A cell's stop is its neighbour's, so the neighbour is filled in first.
            for i in 0..tiles.len() {
                let cell = if direction.is_forward() { tiles.len() - 1 - i } else { i };
                let ahead = cell.wrapping_add_signed(strides[way].into());
                table[cell][way] = match tiles[cell] {
                    Tile::Hole => cell as u16 | HOLE,
                    Tile::Floor if tiles[ahead] != Tile::Wall => table[ahead][way],
                    _ => cell as u16,
                };
            }
        }
        Self { table, strides }
    }
}
