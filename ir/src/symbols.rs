//! Strings stored back to back in one allocation.

use std::hash::BuildHasher;
use std::ops::Index;

use cranelift_entity::PrimaryMap;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::entities::Symbol;

/// The strings of a module.
#[derive(Clone, Default)]
pub struct Symbols {
    text: String,
    spans: PrimaryMap<Symbol, (usize, usize)>,
    interned: HashTable<Symbol>,
}

impl Symbols {
    /// The one symbol for `text`.
    pub(crate) fn intern(&mut self, text: &str) -> Symbol {
        let hash = FxBuildHasher.hash_one(text);
        if let Some(&symbol) = self.interned.find(hash, |&symbol| &self[symbol] == text) {
            return symbol;
        }
        let symbol = self.store(text);
        self.interned.insert_unique(hash, symbol, |&symbol| {
            let (start, end) = self.spans[symbol];
            FxBuildHasher.hash_one(&self.text[start..end])
        });
        symbol
    }

    /// A fresh symbol, for text that is never compared.
    pub(crate) fn store(&mut self, text: &str) -> Symbol {
        let start = self.text.len();
        self.text.push_str(text);
        self.spans.push((start, self.text.len()))
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.text.shrink_to_fit();
        self.spans.shrink_to_fit();
    }
}

impl Index<Symbol> for Symbols {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        let (start, end) = self.spans[symbol];
        &self.text[start..end]
    }
}
