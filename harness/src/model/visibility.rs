//! How much of a program its debug info lets a debugger show.

use serde::{Deserialize, Serialize};

/// All are zero without debug info.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Visibility {
    /// The variables and parameters with a location or a constant value. Each inlined copy counts.
    pub variables: u64,
    /// The bytes of code at which each of them is in scope and has one, summed over them.
    pub coverage: u64,
    pub inlined_frames: u64,
    /// The distinct pairs of a file and a line in the line tables.
    pub lines: u64,
    /// The types whose members are described. A template's instances with one layout are one.
    pub types: u64,
}

/// That of several programs.
impl std::iter::Sum for Visibility {
    fn sum<I: Iterator<Item = Self>>(each: I) -> Self {
        each.fold(Self::default(), |sum, one| Self {
            variables: sum.variables + one.variables,
            coverage: sum.coverage.saturating_add(one.coverage),
            inlined_frames: sum.inlined_frames + one.inlined_frames,
            lines: sum.lines + one.lines,
            types: sum.types + one.types,
        })
    }
}
