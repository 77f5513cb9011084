//! A remedy is one row in the file of its tool. A row says only what may help; what does is measured.

use std::ops::{Range, RangeInclusive};
use std::sync::LazyLock;

use super::{ToolKind, all_kinds};
use crate::model::Stage;
pub(super) use RemedyFlags::{Llvm, Own, Plugin, PluginOnGuiltyFunctions};

/// The rows of every kind of tool, one kind after another.
pub(crate) static REMEDIES: LazyLock<Vec<&Remedy>> =
    LazyLock::new(|| all_kinds().flat_map(remedies_of).collect());

/// Where those of `kind` lie in [`REMEDIES`].
pub(crate) fn rows_of(kind: &dyn ToolKind) -> Range<usize> {
    let earlier = all_kinds().take_while(|other| other.name() != kind.name());
    let start = earlier.flat_map(remedies_of).count();
    start..start + remedies_of(kind).count()
}

fn remedies_of(kind: &dyn ToolKind) -> impl Iterator<Item = &'static Remedy> + use<> {
    kind.facts().remedies.iter().copied().flatten()
}

/// A change of flags.
pub(crate) struct Remedy {
    pub name: &'static str,
    /// The releases that have it: of the LLVM inside, where there is one.
    pub releases: RangeInclusive<u32>,
    pub flags: RemedyFlags,
    /// What the command must be like for it to change anything.
    pub needs: Needs,
    pub helps: &'static [Helps],
    /// Whether it is meant to change the machine code.
    pub changes_code: bool,
    /// Whether it drops the members of types, which nothing counts.
    pub loses_types: bool,
}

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

pub(crate) enum Needs {
    Nothing,
    Cpp,
    /// One of these flags.
    Flag(&'static str),
    /// A target that is x86-64, or one that is not.
    X86_64(bool),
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
pub(super) const VARTRACK: &[Helps] = &[Helps::Pass("vartrack")];
pub(super) const ANYTHING: &[Helps] = &[Helps::Everything];

pub(super) const fn row(name: &'static str, flags: RemedyFlags, helps: &'static [Helps]) -> Remedy {
    Remedy {
        name,
        releases: 0..=NEWEST,
        flags,
        needs: Needs::Nothing,
        helps,
        changes_code: false,
        loses_types: false,
    }
}

impl Remedy {
    pub(super) const fn releases(mut self, releases: RangeInclusive<u32>) -> Self {
        self.releases = releases;
        self
    }

    pub(super) const fn needs(mut self, needs: Needs) -> Self {
        self.needs = needs;
        self
    }

    pub(super) const fn loses_types(mut self) -> Self {
        self.loses_types = true;
        self
    }

    pub(super) const fn changes_code(mut self) -> Self {
        self.changes_code = true;
        self
    }
}
