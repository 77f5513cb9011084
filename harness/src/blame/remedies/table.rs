//! Every remedy, one row each. A row says only what may help; what does is measured.

use std::ops::RangeInclusive;

use crate::model::Stage;

/// A change of flags.
pub(super) struct Remedy {
    pub name: &'static str,
    /// The kind of tool that has it, or [`ANY_LLVM`].
    pub tool: &'static str,
    /// The releases that have it: of the LLVM inside, where there is one.
    pub releases: RangeInclusive<u32>,
    pub flags: Flags,
    /// What the command must be like for it to change anything.
    pub needs: Needs,
    pub helps: &'static [Helps],
    /// Whether it is meant to change the machine code.
    pub changes_code: bool,
    /// Whether it drops the members of types, which nothing counts.
    pub loses_types: bool,
}

pub(super) enum Flags {
    /// The tool's own, with spaces between them.
    Own(&'static str),
    /// Options for the LLVM inside it.
    Llvm(&'static str),
    /// Those that load our plugin, which prunes.
    Plugin,
    /// The same, with the guilty functions for it to drop the variables of.
    PluginOnGuiltyFunctions,
}

pub(super) enum Needs {
    Nothing,
    Cpp,
    /// One of these flags.
    Flag(&'static str),
    /// A target that is x86-64, or one that is not.
    X86_64(bool),
}

/// The culprits that a remedy may help.
#[derive(PartialEq)]
pub(super) enum Helps {
    /// Those whose name holds this.
    Pass(&'static str),
    All(Stage),
    /// Any. It is the last resort, and is always tried.
    Everything,
    /// A cost that is there for a debugger's sake, but also without `-g`.
    HiddenCost,
}

pub(super) const ANY_LLVM: &str = "any LLVM";
const NEWEST: u32 = u32::MAX;
const PASSES: &[Helps] = &[Helps::All(Stage::Optimizer), Helps::All(Stage::BackEnd)];
const TYPES: &[Helps] = &[
    Helps::All(Stage::FrontEnd),
    Helps::All(Stage::Emission),
    Helps::All(Stage::Assembler),
];
const LOCATIONS: &[Helps] = &[
    Helps::Pass("DEBUG_VALUE"),
    Helps::Pass("Debug Variable"),
    Helps::Pass("Assembly Printer"),
];
const TRACKING: Helps = Helps::Pass("Assignment Tracking");
const VARTRACK: &[Helps] = &[Helps::Pass("vartrack")];
const ANYTHING: &[Helps] = &[Helps::Everything];

const fn row(
    tool: &'static str,
    name: &'static str,
    flags: Flags,
    helps: &'static [Helps],
) -> Remedy {
    Remedy {
        name,
        tool,
        releases: 0..=NEWEST,
        flags,
        needs: Needs::Nothing,
        helps,
        changes_code: false,
        loses_types: false,
    }
}

impl Remedy {
    const fn releases(mut self, releases: RangeInclusive<u32>) -> Self {
        self.releases = releases;
        self
    }

    const fn needs(mut self, needs: Needs) -> Self {
        self.needs = needs;
        self
    }

    const fn loses_types(mut self) -> Self {
        self.loses_types = true;
        self
    }

    const fn changes_code(mut self) -> Self {
        self.changes_code = true;
        self
    }
}

use Flags::{Llvm, Own, Plugin, PluginOnGuiltyFunctions};

/// Each tool's rows are in the order of what they are likely to lose, which is the order of trying.
///
/// Two well-known flags are harmful, and have no row. Under `-fno-var-tracking` a debugger prints
/// wrong values, and cargo refuses `-Cembed-bitcode=no` beside LTO.
#[rustfmt::skip]
pub(super) const REMEDIES: &[Remedy] = &[
    row(ANY_LLVM, "pruning", Plugin, &[Helps::All(Stage::Optimizer)]),
    row("clang", "no assignment tracking", Own("-Xclang -fexperimental-assignment-tracking=disabled"),
        &[Helps::All(Stage::Optimizer), TRACKING]).releases(17..=NEWEST),
    row("clang", "simple template names", Own("-gsimple-template-names"), TYPES)
        .releases(14..=NEWEST).needs(Needs::Cpp),
    row("clang", "no macros", Own("-fno-debug-macro"), TYPES).needs(Needs::Flag("-fdebug-macro")),
    row("clang", "constructor homing", Own("-Xclang -fuse-ctor-homing"), TYPES)
        .releases(12..=13).needs(Needs::Cpp),
    row("clang", "constructor homing", Own("-fno-standalone-debug"), TYPES)
        .needs(Needs::Flag("-fstandalone-debug -fno-limit-debug-info -glldb")),
    row("clang", "type units", Own("-fdebug-types-section"), TYPES).needs(Needs::Cpp),
    row(ANY_LLVM, "locations by register", Llvm("-experimental-debug-variable-locations=false"), LOCATIONS)
        .releases(14..=NEWEST).needs(Needs::X86_64(true)),
    row(ANY_LLVM, "locations by instruction", Llvm("-experimental-debug-variable-locations=true"), LOCATIONS)
        .releases(14..=NEWEST).needs(Needs::X86_64(false)),
    row(ANY_LLVM, "a limit on assignment tracking", Llvm("-debug-ata-max-blocks=500"), &[TRACKING])
        .releases(16..=NEWEST),
    row(ANY_LLVM, "limits on locations",
        Llvm("-livedebugvalues-input-bb-limit=500 -livedebugvalues-input-dbg-value-limit=500"), LOCATIONS)
        .releases(11..=NEWEST),
    row(ANY_LLVM, "no variables in the guilty functions", PluginOnGuiltyFunctions, PASSES),
    row("clang", "no extended lifetimes", Own("-fextend-variable-liveness=none"), &[Helps::HiddenCost])
        .releases(21..=NEWEST).changes_code()
        .needs(Needs::Flag("-Og -fextend-variable-liveness -fextend-variable-liveness=all -fextend-variable-liveness=this")),
    row("clang", "line tables only", Own("-gline-tables-only"), ANYTHING),

    row("rustc", "more codegen units", Own("-Ccodegen-units=256"), TYPES).changes_code(),
    row("rustc", "thin LTO", Own("-Clto=thin"), PASSES).changes_code()
        .needs(Needs::Flag("-Clto -Clto=fat -Clto=yes -Clto=y -Clto=on -Clto=true")),
    row("rustc", "no LTO", Own("-Clto=off"), PASSES).changes_code().needs(Needs::Flag("-Clto=thin")),
    row("rustc", "no variables or types", Own("-Cdebuginfo=limited"), ANYTHING),
    row("rustc", "line tables only", Own("-Cdebuginfo=line-tables-only"), ANYTHING),

    row("gcc", "no macros", Own("-g2"), TYPES).needs(Needs::Flag("-g3 -ggdb3")),
    row("gcc", "no location views", Own("-gno-statement-frontiers -gno-variable-location-views"), PASSES)
        .releases(8..=NEWEST),
    row("gcc", "type units", Own("-fdebug-types-section"), TYPES).needs(Needs::Cpp),
    row("gcc", "fewer members of structs", Own("-femit-struct-debug-reduced"), TYPES).loses_types(),
    row("gcc", "members of own structs only", Own("-femit-struct-debug-baseonly"), TYPES).loses_types(),
    row("gcc", "a limit on variable tracking", Own("--param=max-vartrack-size=100000"), VARTRACK),
    row("gcc", "no tracking of assignments", Own("-fno-var-tracking-assignments"), PASSES),
    row("gcc", "line tables only", Own("-g1"), ANYTHING),
];
