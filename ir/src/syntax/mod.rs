//! The surface of LLVM's text format: tokens, bracketed groups and top-level definitions.

mod attachments;
mod cursor;
mod definition;
mod lexer;

pub(crate) use cursor::{Cursor, Fault, Parse};
pub(crate) use definition::{Definition, DefinitionKind};
pub(crate) use lexer::{Kind, Token};

/// The deepest nesting of brackets that the reader accepts.
pub const MAX_NESTING: usize = 256;
