//! Interned text: every name and every string value is stored once.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// An interned string. Equal strings have equal symbols.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

impl Symbol {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Symbols {
    text: String,
    /// Symbol `n` is `text[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<u32>,
    table: HashTable<Symbol>,
}

impl Symbols {
    pub fn new() -> Self {
        Self { text: String::new(), bounds: vec![0], table: HashTable::new() }
    }

    pub fn intern(&mut self, text: &str) -> Symbol {
        let hash = FxBuildHasher.hash_one(text);
        if let Some(&symbol) = self.table.find(hash, |&symbol| &self[symbol] == text) {
            return symbol;
        }
        let symbol = Symbol(self.bounds.len() as u32 - 1);
        self.text.push_str(text);
        self.bounds.push(self.text.len() as u32);
        self.table.insert_unique(hash, symbol, |&other| FxBuildHasher.hash_one(slice(&self.text, &self.bounds, other)));
        symbol
    }

    /// The symbol of a string that has been interned.
    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.table.find(FxBuildHasher.hash_one(text), |&symbol| &self[symbol] == text).copied()
    }

    pub fn count(&self) -> usize {
        self.table.len()
    }

    pub fn bytes(&self) -> usize {
        self.text.len() + 12 * self.bounds.len()
    }
}

fn slice<'a>(text: &'a str, bounds: &[u32], symbol: Symbol) -> &'a str {
    &text[bounds[symbol.index()] as usize..bounds[symbol.index() + 1] as usize]
}

impl std::ops::Index<Symbol> for Symbols {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        slice(&self.text, &self.bounds, symbol)
    }
}
