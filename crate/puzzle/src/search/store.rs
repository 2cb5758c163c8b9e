//! The visited set: positions as fixed-width keys, each with the tilt that first led to it.

use super::pair_set::PairSet;
use super::steppers::unpack;
use crate::rules::Direction;

/// Wasm memory never shrinks, so records go in pages that are never copied to a larger home.
const PAGE: usize = 1 << 12;
/// A link has 30 bits for its parent.
const MOST_STATES: usize = 1 << 30;

/// There is no room for another position.
pub(super) struct Full;

pub(super) struct Store {
    /// The words in a key.
    width: usize,
    len: usize,
    capacity: usize,
    pages: Vec<Page>,
    /// An open-addressing table of `hash << 32 | index + 1`, where 0 is empty. Keeping the hash
    /// lets the table grow, and most probes fail, without a look at the keys.
    slots: Vec<u64>,
    /// Takes the table's place for one red and one blue.
    pairs: Option<PairSet>,
}

#[derive(Default)]
struct Page {
    keys: Vec<u64>,
    /// `parent << 2 | direction`
    links: Vec<u32>,
}

impl Store {
    pub(super) fn new(start: &[u64], capacity: usize, pairs: Option<PairSet>) -> Self {
        let pages = vec![Page::default()];
        let slots = vec![0; 256];
        let mut store = Self { width: start.len(), len: 0, capacity: 1, pages, slots, pairs };
        // There is always room for the start, and its link is never followed.
        let _ = store.insert(start, 0, Direction::Left);
        store.capacity = capacity.min(MOST_STATES);
        store
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn key(&self, index: usize) -> &[u64] {
        &self.pages[index / PAGE].keys[index % PAGE * self.width..][..self.width]
    }

    pub(super) fn moves_to(&self, mut index: usize) -> Vec<Direction> {
        let mut moves = Vec::new();
        while index != 0 {
            let link = self.pages[index / PAGE].links[index % PAGE] as usize;
            moves.push(Direction::ALL[link & 3]);
            index = link >> 2;
        }
        moves.reverse();
        moves
    }

    /// Adds `key` unless it is there already.
    #[inline]
    pub(super) fn insert(
        &mut self,
        key: &[u64],
        parent: usize,
        direction: Direction,
    ) -> Result<(), Full> {
        if cfg!(feature = "fast")
            && let Some(pairs) = &mut self.pairs
        {
            let (red, blue) = unpack(key);
            return if pairs.insert(red, blue) {
                self.push(key, parent, direction)
            } else {
                Ok(())
            };
        }
        let hash = hash(key);
        let mut at = home(hash, self.slots.len());
        while self.slots[at] != 0 {
            let slot = self.slots[at];
            if slot >> 32 == hash && same(key, self.key(slot as u32 as usize - 1)) {
                return Ok(());
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
        self.push(key, parent, direction)?;
        self.slots[at] = hash << 32 | self.len as u64;
        if self.len > self.slots.len() / 8 * 5 { self.grow() } else { Ok(()) }
    }

    #[inline]
    fn push(&mut self, key: &[u64], parent: usize, direction: Direction) -> Result<(), Full> {
        if self.len >= self.capacity {
            return Err(Full);
        }
        if self.len == self.pages.len() * PAGE {
            self.pages.push(Page { keys: reserve(PAGE * self.width)?, links: reserve(PAGE)? });
        }
        let page = &mut self.pages[self.len / PAGE];
        page.keys.extend(key.iter().copied());
        page.links.push((parent as u32) << 2 | direction as u32);
        self.len += 1;
        Ok(())
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Full> {
        let size = self.slots.len() * 2;
        let mut slots = reserve(size)?;
        slots.resize(size, 0);
        for &slot in self.slots.iter().filter(|&&slot| slot != 0) {
            let mut at = home(slot >> 32, size);
            while slots[at] != 0 {
                at = (at + 1) & (size - 1);
            }
            slots[at] = slot;
        }
        self.slots = slots;
        Ok(())
    }
}

/// Word by word, because `==` on slices calls a bytewise `memcmp` in wasm.
#[inline]
pub(super) fn same(key: &[u64], other: &[u64]) -> bool {
    key.iter().zip(other).all(|(a, b)| a == b)
}

/// Running out of memory ends the search, where a plain allocation would end the program.
fn reserve<T>(len: usize) -> Result<Vec<T>, Full> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Full)?;
    Ok(items)
}

/// 32 well-mixed bits.
#[inline]
fn hash(key: &[u64]) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO);
    let folded = key.iter().fold(0, |hash, &word| mix(hash, word));
    mix(0, folded ^ folded >> 32) >> 32
}

/// Scaling keeps slots in order of hash, so growing walks both tables from front to back.
#[inline]
fn home(hash: u64, size: usize) -> usize {
    ((hash * size as u64) >> 32) as usize
}
