//! A side of a comparison counts only if its output is what it claims to be. A wrapper that appends
//! `-g0` would otherwise make debug info look free, and one that appends `-g` would too.

use std::path::{Path, PathBuf};

use crate::compile::{Compile, DEBUG, Wiring};
use crate::meter::Evidence;
use crate::model::placeholders::OUTPUT;
use crate::object_files::ObjectFile;
use crate::toolchain::modules;

/// With a flag that ends so, a tool rightly writes nothing.
const WITHOUT_OUTPUT: [&str; 4] = [
    "-fsyntax-only",
    "-disable-output",
    "-filetype=null",
    "--analyze",
];
/// Assembly brings debug info of its own or none, whatever the flags say.
const ASSEMBLY: [&str; 4] = ["s", "S", "sx", "asm"];

const WROTE_NOTHING: &str = "It succeeded but wrote no output, so it compiled nothing.";
const LACKS: &str = "Its output has no debug info, although that was asked for. Does a wrapper or a later flag turn it off?";
const HAS: &str = "Its output has debug info even without -g, so both sides would pay for it. Does a wrapper or another flag turn it on?";

/// Why `compile`, which succeeded and wrote the files `written`, does not count.
pub(super) fn objection(compile: &Compile, written: &[PathBuf]) -> Option<&'static str> {
    let mut flags = compile.arguments.flags.iter().chain(&compile.added_flags);
    if written.is_empty() {
        let owes_output = match compile.wiring {
            Wiring::Named => true,
            Wiring::Piped { writes } => {
                writes
                    && compile
                        .input_path()
                        .metadata()
                        .is_ok_and(|file| file.len() > 0)
            }
            Wiring::Placed => flags.clone().any(|flag| flag.contains(OUTPUT)),
        };
        let is_excused = flags.any(|flag| WITHOUT_OUTPUT.iter().any(|end| flag.ends_with(end)));
        // A header unit's only output is its module.
        let is_excused = is_excused
            || !modules::written_by(&compile.words(Path::new("")), &compile.input_path())
                .is_empty();
        return (owes_output && !is_excused).then_some(WROTE_NOTHING);
    }
    // A link only passes on what its inputs have.
    if compile.is_link() || reads_assembly(compile) {
        return None;
    }
    let evidence = written.iter().map(|path| Evidence::of(path)).max()?;
    if compile.has_debug_info {
        let is_placed = compile.wiring == Wiring::Placed;
        let lacks =
            evidence == Evidence::Lacks || (is_placed && evidence == Evidence::LinkedWithout);
        (lacks && asks_for_debug_info(compile)).then_some(LACKS)
    } else {
        // We stripped a module ourselves, and rustc's LTO takes in the standard library's debug info.
        let inherits = compile.reads_ir()
            || flags.any(|flag| flag.trim_start_matches("-C").starts_with("lto"));
        (evidence == Evidence::Has && !inherits).then_some(HAS)
    }
}

fn asks_for_debug_info(compile: &Compile) -> bool {
    if compile.reads_ir() {
        // Bitcode keeps its flags when it is stripped, so it does not tell.
        let input = compile.input_path();
        return !ObjectFile::at(&input).is_bitcode() && Evidence::of(&input) == Evidence::Has;
    }
    let asks = |flag: &String| flag.contains(DEBUG) || flag == "-g";
    match compile.wiring {
        Wiring::Placed => compile.arguments.flags.iter().any(asks),
        _ => compile.arguments.ask_for_debug_info(),
    }
}

fn reads_assembly(compile: &Compile) -> bool {
    let extension = Path::new(&compile.input.path)
        .extension()
        .unwrap_or_default();
    match &compile.input.language {
        Some(language) => language.starts_with("assembler"),
        None => ASSEMBLY.iter().any(|known| extension == *known),
    }
}
