//! Reads textual LLVM IR, of any release from 8 to 22 or of main, and in either debug syntax.
//!
//! The first pass outlines the file. The second reads the function bodies, by which time the
//! metadata and attributes that follow them in the file are known.

mod body;
mod carried;
mod edges;
mod instruction;
mod intrinsics;
mod locals;
mod metadata;
mod operand;
mod outline;
mod record;

use crate::context::Context;
use crate::module::{Item, Module, Syntax};
use crate::syntax::{Fault, Parse};
use body::BodyReader;
use metadata::Metadata;
use outline::Outline;

/// The largest input that [`read`] accepts: 2 GiB.
pub const MAX_INPUT_BYTES: u64 = 1 << 31;

/// Why a text is not a module.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: String,
}

/// Whether `bytes` start as LLVM bitcode does, bare or wrapped.
pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(b"BC\xC0\xDE") || bytes.starts_with(b"\xDE\xC0\x17\x0B")
}

/// The format that `bytes` are compressed in, if any. It is also the program that unpacks them.
pub fn compression_of(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xFD, b'7', b'z', b'X', b'Z', 0, ..] => Some("xz"),
        [0x1F, 0x8B, ..] => Some("gzip"),
        [0x28, 0xB5, 0x2F, 0xFD, ..] => Some("zstd"),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => Some("bzip2"),
        _ => None,
    }
}

/// Reads and validates the contents of a `.ll` file.
pub fn read(bytes: &[u8]) -> Result<Module, ReadError> {
    let refuse = |cause: &str| {
        Err(ReadError {
            line: 1,
            cause: cause.to_owned(),
        })
    };
    if is_bitcode(bytes) {
        return refuse("this is LLVM bitcode; run llvm-dis on it to get textual IR");
    }
    if let Some(format) = compression_of(bytes) {
        return refuse(&format!(
            "this file is compressed with {format}; run `{format} -dk` on it to unpack it"
        ));
    }
    if bytes.len() as u64 > MAX_INPUT_BYTES {
        return refuse("the input is larger than the limit of 2 GiB");
    }
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    read_text(&text, damaged).map_err(|fault| {
        let Fault { offset, cause } = *fault;
        ReadError {
            line: memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count() + 1,
            cause,
        }
    })
}

fn read_text(text: &str, damaged: bool) -> Parse<Module> {
    let mut outline = Outline::of(text, damaged)?;
    let mut context = Context::new();
    context.knows_poison = false;
    let mut metadata = Metadata::new(text, std::mem::take(&mut outline.nodes), &mut context);
    context.debug.tracks_assignments = outline.tracks_assignments;
    let mut syntax = None;
    let functions = outline
        .functions
        .iter()
        .map(|definition| {
            BodyReader::new(
                &outline,
                &mut metadata,
                &mut context,
                &mut syntax,
                definition,
            )
            .read()
        })
        .collect::<Parse<Vec<_>>>()?;
    context.shrink_to_fit();
    context.knows_poison |= syntax == Some(Syntax::Records) || context.has_opaque_pointers();
    let has_declarations = outline
        .items
        .iter()
        .any(|item| matches!(item, Item::DebugDeclaration(..)));
    let syntax = syntax.unwrap_or(if has_declarations {
        Syntax::Intrinsics
    } else {
        Syntax::Records
    });
    Ok(Module {
        context,
        functions,
        items: outline.items,
        syntax,
    })
}
