//! Tables by number and by name. Numbers are nearly always dense, so they index a vector.

use rustc_hash::FxHashMap;

use super::cursor::Name;

/// An entry for every number. Those that were never set have the default.
#[derive(Clone, Default)]
pub struct Numbered<T> {
    dense: Vec<T>,
    /// The entries whose numbers are too high for `dense`.
    sparse: FxHashMap<u32, T>,
    dense_limit: usize,
}

impl<T: Copy + Default> Numbered<T> {
    /// Empties the table for text of this size, which bounds the memory that a stray high number can take.
    pub fn reset(&mut self, text_size: usize) {
        self.dense.clear();
        self.sparse = FxHashMap::default();
        self.dense_limit = text_size / 8;
    }

    #[inline(always)]
    pub fn get(&self, number: u32) -> T {
        match self.dense.get(number as usize) {
            Some(&entry) => entry,
            None => self.sparse.get(&number).copied().unwrap_or_default(),
        }
    }

    #[inline(always)]
    pub fn entry(&mut self, number: u32) -> &mut T {
        if (number as usize) < self.dense.len() { &mut self.dense[number as usize] } else { self.new_entry(number) }
    }

    #[inline(never)]
    fn new_entry(&mut self, number: u32) -> &mut T {
        let index = number as usize;
        if index >= self.dense_limit {
            return self.sparse.entry(number).or_default();
        }
        self.dense.resize((index + 64).min(self.dense_limit), T::default());
        &mut self.dense[index]
    }
}

/// An entry for every name.
#[derive(Clone, Default)]
pub struct Named<'a, T> {
    numbered: Numbered<T>,
    texts: FxHashMap<&'a [u8], T>,
}

impl<'a, T: Copy + Default> Named<'a, T> {
    /// Empties the table for text of this size.
    pub fn reset(&mut self, text_size: usize) {
        self.numbered.reset(text_size);
        self.texts.clear();
        // Clearing takes time by capacity, which one large function must not make all later ones pay.
        self.texts.shrink_to(text_size);
    }

    /// The entry of a number if it is at hand, and else the default.
    #[inline(always)]
    pub fn dense(&self, number: u32) -> T {
        self.numbered.dense.get(number as usize).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub fn entry(&mut self, name: Name<'a>) -> &mut T {
        match name {
            Name::Number(number) => self.numbered.entry(number),
            Name::Text(text) => self.text_entry(text),
        }
    }

    #[inline(never)]
    fn text_entry(&mut self, text: &'a [u8]) -> &mut T {
        self.texts.entry(text).or_default()
    }
}
