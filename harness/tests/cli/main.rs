//! Tests of the `dbgstress` binary, as a user runs it.

mod builtin;
mod check;
mod failures;
mod formats;
mod llvm;
mod probe;
mod released;
mod resume;
mod sandbox;
mod suites;
mod usage;
mod verify;
