//! A remedy is one row in the file of its tool. A row says only what may help; what does is measured.

use std::ops::{Range, RangeInclusive};
use std::sync::LazyLock;

pub(super) use super::circumstances::{Circumstances, DebugLevel};
use super::{ToolKind, all_kinds};
use crate::model::Stage;
use crate::model::Symptom::{self, Memory, Size, Time};
pub(super) use crate::model::loss::*;
pub(super) use RemedyFlags::{Llvm, Own, Plugin, PluginOnGuiltyFunctions};

/// The rows of every kind of tool, one kind after another.
pub(crate) static REMEDIES: LazyLock<Vec<&Remedy>> =
    LazyLock::new(|| all_kinds().flat_map(remedies_of).collect());

/// The names of the settings for a whole build.
pub(crate) fn settings() -> indexmap::IndexSet<&'static str> {
    let rows = REMEDIES.iter().filter(|row| row.reach != Reach::Unit);
    rows.map(|row| row.name).collect()
}

/// Where those of `kind` lie in [`REMEDIES`].
pub(crate) fn rows_of(kind: &dyn ToolKind) -> Range<usize> {
    let earlier = all_kinds().take_while(|other| other.name() != kind.name());
    let start = earlier.flat_map(remedies_of).count();
    start..start + remedies_of(kind).count()
}

fn remedies_of(kind: &dyn ToolKind) -> impl Iterator<Item = &'static Remedy> + use<> {
    kind.facts().remedies.iter().copied().flatten()
}

/// A change of flags. The rows of one name, under all kinds of tool, are one setting.
pub(crate) struct Remedy {
    pub name: &'static str,
    /// The releases that have it: of the LLVM inside, where there is one.
    pub releases: RangeInclusive<u32>,
    pub flags: RemedyFlags,
    /// The least debug info on which it acts.
    pub from_level: DebugLevel,
    /// Whether it changes anything in such a command.
    pub acts: fn(&Circumstances) -> bool,
    pub helps: &'static [Helps],
    /// Whether it is meant to change the machine code.
    pub changes_code: bool,
    /// What a debugger can no longer do. A test holds this to gdb and lldb.
    pub loses: &'static [&'static str],
    /// What the user has to do or to have.
    pub asks: &'static [&'static str],
    pub reach: Reach,
    /// The rows of one group exclude each other, and those of different groups add up.
    pub group: &'static str,
    pub lowers: Lowers,
}

/// The units that a row may be given to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reach {
    Unit,
    UnitOrAll,
    All,
    Dependencies,
}

/// What a row can lower. Whether it does is measured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lowers {
    pub in_compile: &'static [Symptom],
    pub in_link: &'static [Symptom],
    /// Whether it can let a link finish whose debug sections outgrow their 32-bit offsets.
    pub cures_overflow: bool,
}

#[derive(Debug)]
pub(crate) enum RemedyFlags {
    /// The tool's own, with spaces between them.
    Own(&'static str),
    /// Options for the LLVM inside it.
    Llvm(&'static str),
    /// Those that load our plugin, which prunes.
    Plugin,
    /// The same, with the guilty functions for it to drop the variables of.
    PluginOnGuiltyFunctions,
}

/// The culprits that a remedy may help.
#[derive(PartialEq)]
pub(crate) enum Helps {
    /// Those whose name holds this.
    Pass(&'static str),
    All(Stage),
    /// Any. It is the last resort, and is always tried.
    Everything,
    /// A cost that is there for a debugger's sake, but also without `-g`.
    HiddenCost,
}

pub(super) const NEWEST: u32 = u32::MAX;
pub(super) const PASSES: &[Helps] = &[Helps::All(Stage::Optimizer), Helps::All(Stage::BackEnd)];
pub(super) const TYPES: &[Helps] = &[
    Helps::All(Stage::FrontEnd),
    Helps::All(Stage::Emission),
    Helps::All(Stage::Assembler),
];
pub(super) const LOCATIONS: &[Helps] = &[
    Helps::Pass("DEBUG_VALUE"),
    Helps::Pass("Debug Variable"),
    Helps::Pass("Assembly Printer"),
];
pub(super) const TRACKING: Helps = Helps::Pass("Assignment Tracking");
pub(super) const ANYTHING: &[Helps] = &[Helps::Everything];

pub(super) const fn row(name: &'static str, flags: RemedyFlags, helps: &'static [Helps]) -> Remedy {
    Remedy {
        name,
        releases: 0..=NEWEST,
        flags,
        from_level: DebugLevel::Full,
        acts: |_| true,
        helps,
        changes_code: false,
        loses: &[],
        asks: &[],
        reach: Reach::Unit,
        group: name,
        lowers: lowers(EVERY_COST, EVERY_COST, false),
    }
}

impl Lowers {
    pub fn include(self, goal: Symptom) -> bool {
        self.in_compile.contains(&goal) || self.in_link.contains(&goal)
    }
}

const fn lowers(
    in_compile: &'static [Symptom],
    in_link: &'static [Symptom],
    cures_overflow: bool,
) -> Lowers {
    Lowers {
        in_compile,
        in_link,
        cures_overflow,
    }
}

const EVERY_COST: &[Symptom] = &[Size, Memory, Time];

/// What the namesakes under several kinds of tool share. Each takes the tool's own flags.
#[rustfmt::skip]
pub(super) mod shared {
    use super::*;

    pub const fn level(name: &'static str, flags: &'static str) -> Remedy {
        Remedy { loses: &[NO_VARIABLES, NO_TYPES, NO_MACROS, FEWER_LINES, BARE_NAMES], reach: Reach::UnitOrAll, group: "level",
            lowers: lowers(EVERY_COST, EVERY_COST, true), ..row(name, Own(flags), ANYTHING) }
    }

    pub const fn no_macros(flags: &'static str) -> Remedy {
        Remedy { loses: &[NO_MACROS], helps: TYPES, ..level("no macros", flags) }
    }

    pub const fn type_units() -> Remedy {
        Remedy { reach: Reach::UnitOrAll, lowers: lowers(&[], &[Size, Memory], true),
            acts: |command| !command.has("-fdebug-types-section") && !command.has_lto(),
            ..row("type units", Own("-fdebug-types-section"), TYPES) }
    }

    const fn setting(name: &'static str, flags: &'static str, lowers: Lowers) -> Remedy {
        Remedy { from_level: DebugLevel::Lines, reach: Reach::All, lowers, ..row(name, Own(flags), &[]) }
    }

    pub const fn compression(flags: &'static str) -> Remedy {
        Remedy { acts: |command| !command.is_compressed() && (command.is_link || !command.has_lto()),
            ..setting("compression", flags, lowers(&[Size], &[Size], false)) }
    }

    pub const fn split_dwarf(flags: &'static str) -> Remedy {
        Remedy { asks: &["Keep the .dwo files where the build wrote them, or pack them with dwp: a debugger needs them."],
            ..setting("split DWARF", flags, lowers(&[Size], EVERY_COST, true)) }
    }

    pub const fn dwarf64() -> Remedy {
        Remedy { asks: &["Whatever reads the debug info must know 64-bit DWARF, as gdb and lldb do."],
            acts: |command| !command.has("-gdwarf64 -gdwarf-2 -m32") && (!command.is_link || command.has_lto()),
            ..setting("DWARF64", "-gdwarf64", lowers(&[], &[], true)) }
    }

    pub const fn linker(name: &'static str, flags: &'static str) -> Remedy {
        Remedy { asks: &["That linker must be installed wherever the project is built."], group: "linker",
            ..setting(name, flags, lowers(&[], &[Memory, Time], false)) }
    }

    pub const fn frugal_linker(flags: &'static str) -> Remedy {
        Remedy { group: "linker", ..setting("a frugal linker", flags, lowers(&[], &[Memory], false)) }
    }
}
