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
//! | `$break`, `$continue` | That statement in a loop, and a return elsewhere |

mod calls;
mod control;
mod memory;
mod values;

use super::Language;

pub const GROUPS: [&[Definition]; 4] = [values::ALL, memory::ALL, control::ALL, calls::ALL];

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
}

/// Whether the rest of the step is the body of a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Looping {
    No,
    Yes,
    /// So few times that a compiler copies the body.
    Briefly,
}

const fn piece(name: &'static str, c: &'static str, rust: &'static str) -> Definition {
    Definition {
        name,
        c,
        cpp: c,
        rust,
        looping: Looping::No,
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
}

impl Kind {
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

    pub fn looping(self) -> Looping {
        self.0.looping
    }
}
