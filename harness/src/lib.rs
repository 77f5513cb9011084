//! Measures how compiler passes' memory and time grow as debug values pile up.
//!
//! The product is the `dbgstress` command. This library exports only its entry point, and the
//! allocator that the command and the benchmarks run on.

mod cli;
mod export;
mod fit;
mod gate;
mod heap;
mod process;
mod profile;
mod report;
mod selection;
mod store;
mod subject;
mod suggest;
mod sweep;
mod verify;

pub use cli::main;
pub use heap::{CountingAllocator, HeapWindow};
