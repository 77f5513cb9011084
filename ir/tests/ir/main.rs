//! Tests of the reader, the writer and the interpreter.

mod agreement;
mod bad_input;
mod interpreter;
mod round_trip;

use dbgstress_ir::{Module, Syntax, read, write};

const VARIETY: &str = include_str!("variety.ll");

fn module(text: &str) -> Module {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn text_of(module: &Module, syntax: Syntax) -> String {
    let mut bytes = Vec::new();
    write(module, syntax, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn rewritten(text: &str) -> String {
    let module = module(text);
    text_of(&module, module.syntax())
}
