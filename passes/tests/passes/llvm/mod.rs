//! Comparisons with real LLVM. Each test names the tools that it needs on PATH.

mod agreement;
mod compiled;
mod corpus;
mod interpreter;
mod left_alone;
mod locations;
mod real_module;
mod shapes;

use std::io::{Seek, Write};
use std::process::Command;

/// What `program` prints for `input`. It must succeed without a word on standard error.
fn tool(program: &str, args: &[&str], input: &str) -> String {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes())
        .and_then(|()| file.rewind())
        .unwrap();
    let output = Command::new(program)
        .args(args)
        .stdin(file)
        .output()
        .unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{program}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// `input` as opt-22 prints it after `passes`.
fn opt(passes: &str, input: &str) -> String {
    tool("opt-22", &["-S", &format!("-passes={passes}")], input)
}
