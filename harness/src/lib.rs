//! Measures how compiler passes' memory and time grow as debug values pile up.
//!
//! The product is the `dbgstress` command. This library exports only its entry point, and the
//! allocator that the command and the benchmarks run on.

mod analysis;
mod blame;
mod cli;
mod heap;
mod hunt;
mod meter;
mod model;
mod output;
mod process;
mod profile;
mod runner;
mod selection;
mod store;
mod subject;
mod sweep;
mod verify;
mod workload;

pub use cli::main;
pub use heap::{CountingAllocator, HeapWindow};
#[doc(hidden)]
pub use selection::named_variants;
