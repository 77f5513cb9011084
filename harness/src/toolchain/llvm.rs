//! What the tools with LLVM inside have in common.

use super::remedy::*;
use crate::model::Stage;

/// The option that has LLVM number its passes, and skip those after a limit.
pub(crate) const BISECT_LIMIT: &str = "-opt-bisect-limit";
pub(super) const OLD_MANAGER_ANNOUNCES: &str = "-debug-pass=Executions";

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
