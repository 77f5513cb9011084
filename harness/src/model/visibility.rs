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
}
