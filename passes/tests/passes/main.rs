//! Tests of the passes. Those under `llvm` compare them with the real thing.

mod file_tests;
mod growth;
mod left_alone;
mod llvm;
mod properties;
mod pruning;

use dbgstress_generators::{Params, Shape};
use dbgstress_ir::{Module, read, write};
use dbgstress_passes::{Options, Pass, run};

fn module(text: &str) -> Module {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn text_of(module: &Module) -> String {
    let mut bytes = Vec::new();
    write(module, module.syntax(), &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn shape(name: &str, size: u32, seed: u64) -> Module {
    Shape::from_name(name)
        .unwrap()
        .generate(size, seed, &Params::default())
        .unwrap()
}

fn after(input: &Module, passes: &[Pass], options: Options) -> Module {
    let mut output = input.clone();
    run(&mut output, passes, options);
    output
}
