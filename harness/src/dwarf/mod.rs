//! Reads the DWARF in everything that a compile wrote into a folder.
//!
//! ```text
//! folder ─► objects, also in archives ─► relocated sections ─► units, split ones too ─► counts
//! ```

mod contents;
mod functions;
mod macros;
mod objects;
mod relocation;
mod spelling;
mod types;
mod units;
mod visibility;
mod walk;

pub(crate) use contents::{DebugContents, ReadContents, contents};
pub(crate) use objects::objects_in;
pub(crate) use visibility::{CountVisible, visibility};

type Bytes<'a> = gimli::EndianSlice<'a, gimli::RunTimeEndian>;
type Entry<'a> = gimli::DebuggingInformationEntry<Bytes<'a>>;
type UnitRef<'u, 'a> = gimli::UnitRef<'u, Bytes<'a>>;
