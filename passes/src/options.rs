//! Which passes there are, and how they treat debug records.

use dbgstress_ir::internal::Function;

/// A built-in pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pass {
    /// Clones a block for the predecessors that decide its branch.
    JumpThreading,
    /// Removes redundant debug records from every block, once.
    RemoveRedundantDebug,
    /// Removes blocks that emit no code, salvaging their debug records.
    BranchFolding,
    /// Sinks equal operations through a phi and merges their locations.
    PhiFold,
    /// Removes every block that the entry block does not reach.
    RemoveUnreachable,
    /// Removes all debug info.
    StripDebug,
}

impl Pass {
    /// Every pass.
    pub const ALL: &[Pass] = &[
        Pass::JumpThreading,
        Pass::RemoveRedundantDebug,
        Pass::BranchFolding,
        Pass::PhiFold,
        Pass::RemoveUnreachable,
        Pass::StripDebug,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Pass::JumpThreading => "jump-threading",
            Pass::RemoveRedundantDebug => "remove-redundant-debug",
            Pass::BranchFolding => "branch-folding",
            Pass::PhiFold => "phi-fold",
            Pass::RemoveUnreachable => "remove-unreachable",
            Pass::StripDebug => "strip-debug",
        }
    }

    /// The pass of that name.
    pub fn from_name(name: &str) -> Option<Pass> {
        Pass::ALL.iter().copied().find(|pass| pass.name() == name)
    }

    /// Whether this pass's counterpart in LLVM leaves `function` alone.
    pub(crate) fn skips(self, function: &Function) -> bool {
        match self {
            Pass::StripDebug => false,
            Pass::JumpThreading => function.optnone || function.may_diverge,
            _ => function.optnone,
        }
    }
}

/// When jump threading and branch folding remove redundant debug records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cleanup {
    /// Never.
    Off,
    /// In each block visited after a change.
    InLoop,
    /// Once, after the last change.
    AtEnd,
    /// Before cloning a block, whenever clones have tripled the records, and at the end.
    Amortized,
    /// In every block, once before the pass and once after the last change.
    First,
}

impl Cleanup {
    /// Every cleanup.
    pub const ALL: &[Cleanup] = &[
        Cleanup::Off,
        Cleanup::InLoop,
        Cleanup::AtEnd,
        Cleanup::Amortized,
        Cleanup::First,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Cleanup::Off => "off",
            Cleanup::InLoop => "in-loop",
            Cleanup::AtEnd => "at-end",
            Cleanup::Amortized => "amortized",
            Cleanup::First => "first",
        }
    }

    /// The cleanup of that name.
    pub fn from_name(name: &str) -> Option<Cleanup> {
        Cleanup::ALL
            .iter()
            .copied()
            .find(|cleanup| cleanup.name() == name)
    }
}

/// How the passes treat debug records. No option changes the code that they produce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// When redundant records are removed.
    pub cleanup: Cleanup,
    /// Whether a deleted empty block's records move, as undefined, to a successor that has other
    /// predecessors. This reconstructs LLVM's reverted patch 72ce759.
    pub sink: bool,
    /// Whether branch folding copies an empty block's records to its neighbours.
    pub salvage: bool,
    /// Whether jump threading and branch folding first drop the records of variables whose scope
    /// has no instruction, such as those of an inlined call that has lost all its code.
    pub prune: bool,
}

impl Options {
    /// `cleanup`, with salvage and without sinking or pruning, as in released LLVM.
    pub fn new(cleanup: Cleanup) -> Self {
        Options {
            cleanup,
            sink: false,
            salvage: true,
            prune: false,
        }
    }

    /// These options with [`sink`](Self::sink) set.
    pub fn with_sink(self, sink: bool) -> Self {
        Options { sink, ..self }
    }

    /// These options with [`salvage`](Self::salvage) set.
    pub fn with_salvage(self, salvage: bool) -> Self {
        Options { salvage, ..self }
    }

    /// These options with [`prune`](Self::prune) set.
    pub fn with_prune(self, prune: bool) -> Self {
        Options { prune, ..self }
    }
}
