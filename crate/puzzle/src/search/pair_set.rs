//! The visited set for one red and one blue: a bit for each pair of cells.
//!
//! Marbles rest on only some cells. Those are numbered as they turn up, which keeps the bits in
//! use close together, and so in the processor's cache.

pub(super) struct PairSet {
    /// For each cell, its number from 1, or 0 if blue has never rested there.
    blue_numbers: Vec<u16>,
    blues: u16,
    /// For each cell of red, a bit for each number of blue. A row grows as it is needed.
    rows: Vec<Vec<u64>>,
}

impl PairSet {
    pub(super) fn new(cells: usize) -> Self {
        Self { blue_numbers: vec![0; cells], blues: 0, rows: vec![Vec::new(); cells] }
    }

    /// Returns whether the pair is new.
    #[inline]
    pub(super) fn insert(&mut self, red: u16, blue: u16) -> bool {
        let number = &mut self.blue_numbers[usize::from(blue)];
        if *number == 0 {
            self.blues += 1;
            *number = self.blues;
        }
        let word = usize::from(*number / 64);
        let bit = 1 << (*number % 64);
        let row = &mut self.rows[usize::from(red)];
        if word >= row.len() {
            row.resize(usize::from(self.blues / 64) + 1, 0);
        }
        let is_new = row[word] & bit == 0;
        row[word] |= bit;
        is_new
    }
}
