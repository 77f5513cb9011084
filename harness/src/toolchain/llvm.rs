//! What the tools with LLVM inside have in common.

use std::path::Path;

use anyhow::{Context, Result};

use super::remedy::*;
use super::{Arguments, Input, response};
use crate::model::{Language, Stage};

/// The option that has LLVM number its passes, and skip those after a limit.
pub(crate) const BISECT_LIMIT: &str = "-opt-bisect-limit";
pub(super) const OLD_MANAGER_ANNOUNCES: &str = "-debug-pass=Executions";

/// These name a file to write, in the next word or after `=`.
const OUTPUTS: &str = "o pass-remarks-output split-dwarf-output time-trace-file info-output-file \
    thin-link-bitcode-file ir-dump-directory opt-bisect-print-ir-path";

/// For the tools that take our plugin.
#[rustfmt::skip]
pub(super) const PRUNING: &[Remedy] = &[
    Remedy { acts: |command| command.is_optimized(), ..row("pruning", Plugin, &[Helps::All(Stage::Optimizer)]) },
];
#[rustfmt::skip]
pub(super) const DROPPING: &[Remedy] = &[
    Remedy { loses: &[NO_GUILTY_VARIABLES], ..row("no variables in the guilty functions", PluginOnGuiltyFunctions, PASSES) },
];

#[rustfmt::skip]
pub(super) const BACK_END_REMEDIES: &[Remedy] = &[
    Remedy { acts: |command| command.optimizes_in_back_end() && command.targets_x86_64(),
        ..locations("locations by register", 14, "-experimental-debug-variable-locations=false", LOCATIONS) },
    Remedy { acts: |command| command.optimizes_in_back_end() && !command.targets_x86_64(),
        ..locations("locations by instruction", 14, "-experimental-debug-variable-locations=true", LOCATIONS) },
    locations("no filling of fragments", 16, "-mem-loc-frag-fill=false", &[TRACKING]),
    locations("a limit on assignment tracking", 16, "-debug-ata-max-blocks=500", &[TRACKING]),
    locations("limits on locations", 11,
        "-livedebugvalues-input-bb-limit=500 -livedebugvalues-input-dbg-value-limit=500", LOCATIONS),
];

#[rustfmt::skip]
const fn locations(name: &'static str, first_release: u32, options: &'static str, helps: &'static [Helps]) -> Remedy {
    Remedy { releases: first_release..=NEWEST, acts: |command| command.optimizes_in_back_end(),
        loses: &[FEWER_VALUES], ..row(name, Llvm(options), helps) }
}

/// The back end's level for what follows a compiler's `-O`.
pub(super) fn back_end_level(level: Option<&str>) -> u8 {
    match level {
        None | Some("0") => 0,
        Some("" | "1" | "g") => 1,
        Some("2" | "s" | "z") => 2,
        Some(_) => 3,
    }
}

/// Sorts the arguments of `opt` or `llc`.
pub(super) fn sort(args: &[String], folder: &Path) -> Result<Arguments> {
    let mut flags = Vec::new();
    let mut args = response::expand(args, folder)?.into_iter();
    while let Some(arg) = args.next() {
        let flag = arg
            .strip_prefix('-')
            .map(|flag| flag.trim_start_matches('-'));
        match flag.map(|flag| (flag, flag.split('=').next().unwrap_or(flag))) {
            Some((flag, name)) if super::words::is_in(OUTPUTS, name) => {
                if flag == name {
                    args.next();
                }
            }
            Some(("passes" | "p", _)) => {
                flags.extend(args.next().map(|passes| format!("-passes={passes}")))
            }
            _ => flags.push(arg),
        }
    }
    // A flag's value may be a word of its own, so the input is known by its name or by being there.
    let position = |is_input: &dyn Fn(&str) -> bool| {
        flags
            .iter()
            .rposition(|word| !word.starts_with('-') && is_input(word))
    };
    let input = position(&|word| Language::of(Path::new(word)) == Some(Language::Ir))
        .or_else(|| position(&|word| folder.join(word).is_file()))
        .context("the command names no module, and standard input cannot be read twice")?;
    Ok(Arguments {
        inputs: vec![Input::new(flags.remove(input))],
        flags,
        ..Arguments::default()
    })
}
