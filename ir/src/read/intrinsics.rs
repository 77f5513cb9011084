//! What an intrinsic's name says about it. LLVM too goes by the name, whatever the declaration says.

use crate::instruction::Role;

/// How the names start, after `llvm.`, of the intrinsics that must not be cloned.
const UNCLONABLE: &[&str] = &[
    // About a thousand of the GPUs' intrinsics are `convergent`, and each release adds more.
    "amdgcn.",
    "dx.",
    "nvvm.",
    "r600.",
    "spv.",
    // The others that are `convergent` or `noduplicate`.
    "codeview.annotation",
    "experimental.convergence.",
    "is.constant",
    "loop.decrement",
    "ppc.stbcx",
    "ppc.stdcx",
    "ppc.sthcx",
    "s390.tbegin",
    "set.loop.iterations",
    "start.loop.iterations",
    "test.set.loop.iterations",
    "test.start.loop.iterations",
    // A copy would need alias scopes of its own.
    "experimental.noalias.scope.decl",
];

pub(super) fn is_clonable_intrinsic(name: &str) -> bool {
    !UNCLONABLE.iter().any(|start| name.starts_with(start))
}

pub(super) fn intrinsic_role(name: &str) -> Role {
    match name.split('.').next() {
        Some("sideeffect") => Role::Placeholder,
        Some("lifetime" | "assume" | "invariant" | "pseudoprobe" | "dbg") => Role::Marker,
        _ => Role::Intrinsic,
    }
}
