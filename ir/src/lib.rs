//! The IR of dbgstress: as much of textual LLVM IR as jump threading and debug values need.
//!
//! ```
//! use dbgstress_ir::{Syntax, read, write};
//!
//! let module = read(b"define i32 @same(i32 %x) {\n  ret i32 %x\n}\n")?;
//! assert_eq!(module.census().instructions, 1);
//! write(&module, Syntax::Records, &mut std::io::sink())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arithmetic;
mod context;
mod debug_info;
mod dominators;
mod entities;
mod execute;
mod function;
mod instruction;
mod listing;
mod module;
mod node_map;
mod occupied_scopes;
mod read;
mod record;
mod record_sources;
mod strip;
mod symbols;
mod syntax;
mod validate;
mod write;

pub use execute::debugger_agreement;
pub use module::{Census, Module, Syntax};
pub use read::{MAX_INPUT_BYTES, ReadError, is_bitcode, read};
pub use syntax::MAX_NESTING;
pub use validate::{Invalid, validate};
pub use write::write;

/// The inside of a module, for the other dbgstress crates. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::arithmetic::{NoResult, binary, cast, compare, mask, signed};
    pub use crate::context::{Context, Literal, TypeKind};
    pub use crate::debug_info::{DebugInfo, Location};
    pub use crate::entities::*;
    pub use crate::execute::{
        Checked, Effect, Execution, Mismatch, Stop, World, check_executions, execute,
    };
    pub use crate::function::{End, Function, Instruction, RecordCopier, RecordHistory, Tally};
    pub use crate::instruction::{BinaryOp, CastOp, Flags, Op, Predicate, Role};
    pub use crate::listing::{Line, Listing, listings};
    pub use crate::occupied_scopes::OccupiedScopes;
    pub use crate::read::compression_of;
    pub use crate::record::{DebugOperandsData, Record, RecordKind};
    pub use crate::record_sources::{Declaration, RecordSource, RecordSources, record_sources};
    pub use crate::strip::strip_debug_info;
}
