//! Families as data: small programs with parts that repeat n times.
//!
//! ```text
//! family ─► parts, in order ─► how it repeats, and the pieces of one step ─► a kind and an operand
//!
//! sequence(add previous, if-asked, call)      u64 a1 = a0 + 1; if (ask(x)) { tell(x); }
//!                                             u64 a2 = a1 + 2; if (ask(x)) { tell(x); } …
//! ```
//!
//! Any pieces go together: an operand that is out of reach stands for one that is in reach, and
//! only what the text mentions is declared. So every family compiles, for a 64-bit target.

mod declarations;
mod draw;
mod lines;
mod names;
mod pairs;
mod part;
mod pieces;
mod script;
mod shrink;
mod sizes;
mod step;
mod template;

pub use names::{PartNames, PieceNames};
pub use pairs::Pair;
use part::{Part, Repeat};
use pieces::Kind;
pub use script::script_of;

const MAX_PARTS: usize = 4;
use serde::{Deserialize, Serialize};

/// In one part, and in one that is not wide.
const MAX_PIECES: usize = 32;
const NARROW_PIECES: usize = 5;
const COROUTINES: &str = "-std=c++20";

/// A program for each size, and the flags to compile it with. Two families may have the same template.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Family {
    language: Language,
    parts: Vec<Part>,
    /// Those that it could do without.
    flags: Vec<String>,
}

/// The language of a family's programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// C with GNU extensions.
    C,
    /// C++14 or later, with GNU extensions.
    Cpp,
    /// A library of the edition 2018 or later, for Rust 1.82 or later.
    Rust,
}

impl Language {
    /// Every language.
    pub const ALL: [Language; 3] = [Language::C, Language::Cpp, Language::Rust];

    /// How the name of a source file ends, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::Rust => "rs",
        }
    }

    /// The spelling for this language, where C and C++ share one.
    fn spell<T>(self, c: T, rust: T) -> T {
        if self == Language::Rust { rust } else { c }
    }
}

impl Family {
    /// The language of its programs.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The names of its repetitions and pieces, each once, in the program's order.
    pub fn pieces(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for part in &self.parts {
            let repeat = (part.repeat != Repeat::Once).then(|| part.repeat.name());
            let pieces = part.pieces.iter().map(|piece| piece.kind.name());
            for name in repeat.into_iter().chain(pieces) {
                if !names.contains(&name) {
                    names.push(name);
                }
            }
        }
        names
    }

    /// The flags to compile it with.
    pub fn flags(&self) -> Vec<String> {
        let awaits = self.parts.iter().any(|part| part.repeat == Repeat::Awaits);
        let needed = (awaits && self.language == Language::Cpp).then(|| COROUTINES.to_owned());
        needed.into_iter().chain(self.flags.clone()).collect()
    }

    /// This family with `flags` in place of its own.
    pub fn with_flags(mut self, flags: Vec<String>) -> Family {
        self.flags = flags;
        self.flags.retain(|flag| flag != COROUTINES);
        self
    }

    /// What is the same in two families that give a compiler the same work.
    pub fn identity(&self) -> String {
        format!(
            "{} {:?} {}",
            self.language.extension(),
            self.flags,
            self.template()
        )
    }

    /// Whether a step has so many pieces that it is there to bring them together.
    pub fn is_wide(&self) -> bool {
        self.parts
            .iter()
            .any(|part| part.pieces.len() > NARROW_PIECES)
    }

    /// How many pieces it has, counting repeats of one.
    pub fn length(&self) -> usize {
        self.kinds().count()
    }

    fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.parts
            .iter()
            .flat_map(|part| &part.pieces)
            .map(|piece| piece.kind)
    }

    fn new(language: Language, parts: Vec<Part>) -> Result<Family, String> {
        if parts.len() > MAX_PARTS {
            return Err(format!("a family has at most {MAX_PARTS} parts"));
        } else if parts.iter().all(|part| part.repeat == Repeat::Once) {
            return Err("a family needs a part that repeats".into());
        }
        for part in &parts {
            let foreign = |name| format!("a .{} family cannot have `{name}`", language.extension());
            if !(1..=MAX_PIECES).contains(&part.pieces.len()) {
                return Err(format!("a part has 1 to {MAX_PIECES} pieces"));
            } else if !part.repeat.exists_in(language) {
                return Err(foreign(part.repeat.name()));
            }
            let mut kinds = part.pieces.iter().map(|piece| piece.kind);
            if let Some(kind) = kinds.find(|kind| !kind.exists_in(language)) {
                return Err(foreign(kind.name()));
            }
        }
        Ok(Family {
            language,
            parts,
            flags: Vec::new(),
        })
    }

    /// The family after an edit, unless that breaks a rule of the grammar.
    fn edited(&self, edit: impl FnOnce(&mut Vec<Part>)) -> Option<Family> {
        let mut parts = self.parts.clone();
        edit(&mut parts);
        Some(
            Family::new(self.language, parts)
                .ok()?
                .with_flags(self.flags.clone()),
        )
    }
}

/// The whole family on one line, such as `sequence(add previous, call); cases state(own-call)`.
impl std::fmt::Display for Family {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let parts: Vec<String> = self.parts.iter().map(Part::describe).collect();
        formatter.write_str(&parts.join("; "))
    }
}
