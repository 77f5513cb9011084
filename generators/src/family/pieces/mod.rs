//! The grammar's pieces. A new piece is one row in one of these tables.
//!
//! A piece's text may use whatever `declarations` lists, and these marks:
//!
//! | Mark | Stands for |
//! |---|---|
//! | `$v` | Its operand |
//! | `$place` | Its operand if that is a variable, or else `acc` |
//! | `$k` | The number of the step, from 1 to n |
//! | `$new` | A fresh name for a `u64` variable, which later pieces may use |
//! | `$own` | A fresh name for anything else |
//! | `$rest` | The rest of the step, inside a block |
//! | `$return` | A return of `acc` |
//! | `$break`, `$continue` | That statement in a loop, and a return elsewhere |
//! | `$item`, `$index` | The name of the piece's own items, and the number of the one for this step |
//!
//! Items are lines at the top of the file. One that has `{{ k }}` in it is written n times.

mod calls;
mod control;
mod memory;
mod types;
mod values;

use super::Language;

pub const GROUPS: [&[Definition]; 5] = [
    values::ALL,
    memory::ALL,
    control::ALL,
    calls::ALL,
    types::ALL,
];

/// The text of a piece that the language lacks.
const NONE: &str = "";

/// A row of the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind(pub &'static Definition);

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Definition {
    name: &'static str,
    c: &'static str,
    cpp: &'static str,
    rust: &'static str,
    looping: Looping,
    /// For C and C++, then for Rust.
    items: [&'static [&'static str]; 2],
    /// The largest size, in the same order.
    max_size: [u32; 2],
    /// Whether each item is twice the last.
    is_doubling: bool,
}

/// Whether the rest of the step is the body of a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Looping {
    No,
    Yes,
    /// So few times that a compiler copies the body.
    Briefly,
    /// It is the body of a closure, which cannot leave a loop around it.
    Hidden,
}

const fn piece(name: &'static str, c: &'static str, rust: &'static str) -> Definition {
    Definition {
        name,
        c,
        cpp: c,
        rust,
        looping: Looping::No,
        items: [&[]; 2],
        max_size: [u32::MAX; 2],
        is_doubling: false,
    }
}

/// A piece that C lacks.
const fn cpp_piece(name: &'static str, cpp: &'static str, rust: &'static str) -> Definition {
    Definition {
        c: NONE,
        ..piece(name, cpp, rust)
    }
}

impl Definition {
    const fn looping(self, looping: Looping) -> Definition {
        Definition { looping, ..self }
    }

    const fn declaring(
        self,
        c: &'static [&'static str],
        rust: &'static [&'static str],
    ) -> Definition {
        Definition {
            items: [c, rust],
            ..self
        }
    }

    const fn at_most(self, max_size: [u32; 2]) -> Definition {
        Definition { max_size, ..self }
    }

    const fn doubling(self) -> Definition {
        Definition {
            is_doubling: true,
            ..self
        }
    }
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Kind> {
        GROUPS.into_iter().flatten().map(Kind)
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn text(self, language: Language) -> &'static str {
        match language {
            Language::C => self.0.c,
            Language::Cpp => self.0.cpp,
            Language::Rust => self.0.rust,
        }
    }

    pub fn exists_in(self, language: Language) -> bool {
        self.text(language) != NONE
    }

    pub fn opens_block(self, language: Language) -> bool {
        self.text(language).contains("$rest")
    }

    pub fn names_value(self, language: Language) -> bool {
        self.text(language).contains("$new")
    }

    pub fn items(self, language: Language) -> &'static [&'static str] {
        language.spell(self.0.items[0], self.0.items[1])
    }

    pub fn max_size(self, language: Language) -> u32 {
        language.spell(self.0.max_size[0], self.0.max_size[1])
    }

    pub fn is_doubling(self) -> bool {
        self.0.is_doubling
    }

    pub fn looping(self) -> Looping {
        self.0.looping
    }
}
