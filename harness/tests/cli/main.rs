//! Tests of the `dbgstress` binary, as a user runs it.

mod attribution;
mod blame;
mod builtin;
mod check;
mod compilers;
mod failures;
mod families;
mod formats;
mod hunt;
mod layers;
mod links;
mod llvm;
mod manual;
mod mistakes;
mod one_answer;
mod plugin;
mod probe;
mod released;
mod remedies;
mod resume;
mod sandbox;
mod suites;
mod time;
mod usage;
mod verify;
mod visibility;
