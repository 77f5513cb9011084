//! The flags of `opt` and `llc`.

use std::path::Path;

use anyhow::{Result, ensure};

use super::Compile;
use crate::model::Language;

/// These name a file to write, in the next word or after `=`.
const OUTPUTS: [&str; 8] = [
    "o",
    "pass-remarks-output",
    "split-dwarf-output",
    "time-trace-file",
    "info-output-file",
    "thin-link-bitcode-file",
    "ir-dump-directory",
    "opt-bisect-print-ir-path",
];

pub(super) fn is_module(word: &str) -> bool {
    Language::of(Path::new(word)) == Some(Language::Ir)
}

pub(super) fn parse(mut compile: Compile, args: &[String]) -> Result<Vec<Compile>> {
    let mut args = args.iter();
    while let Some(arg) = args.next() {
        let flag = arg
            .strip_prefix('-')
            .map(|flag| flag.trim_start_matches('-'));
        match flag.map(|flag| (flag, flag.split('=').next().unwrap_or(flag))) {
            Some((flag, name)) if OUTPUTS.contains(&name) => {
                if flag == name {
                    args.next();
                }
            }
            Some(("passes" | "p", _)) => compile
                .flags
                .extend(args.next().map(|passes| format!("-passes={passes}"))),
            _ => compile.flags.push(arg.clone()),
        }
    }
    // A flag's value may be a word of its own, so the input is known by its name or by being there.
    let position = |is_input: &dyn Fn(&str) -> bool| {
        (compile.flags.iter()).rposition(|word| !word.starts_with('-') && is_input(word))
    };
    let input =
        position(&is_module).or_else(|| position(&|word| compile.folder.join(word).is_file()));
    ensure!(
        input.is_some(),
        "the command names no module, and standard input cannot be read twice"
    );
    compile.input = compile.flags.remove(input.unwrap_or_default());
    Ok(vec![compile])
}
