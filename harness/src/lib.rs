//! Measures how compiler passes' memory and time grow as debug values pile up.
//!
//! The product is the `dbgstress` command. This library exports only its entry point, and the
//! allocator that the command and the benchmarks run on.

/// Stands in for the standard macro, which panics if standard error is full. A lost line of progress
/// must not end a sweep.
macro_rules! eprintln {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($text)*);
    }};
}

mod analysis;
mod blame;
mod cli;
mod compare;
mod compile;
mod dwarf;
mod heap;
mod hunt;
mod meter;
mod model;
mod object_files;
mod output;
mod process;
mod profile;
mod report;
mod runner;
mod selection;
mod store;
mod subject;
mod sweep;
mod toolchain;
mod verify;
mod workload;

pub use cli::main;
pub use heap::{CountingAllocator, HeapWindow};
#[doc(hidden)]
pub use selection::named_variants;
