//! What a debugger can no longer do under a remedy, in the sentences that are stored and shown.

pub(crate) const NO_VARIABLES: &str = "Variables and arguments cannot be printed.";
pub(crate) const NO_TYPES: &str =
    "Types are not described, not even for the other files that leave that to these.";
pub(crate) const NO_MACROS: &str = "Macros cannot be expanded.";
pub(crate) const NO_GUILTY_VARIABLES: &str =
    "The variables of the guilty functions cannot be printed.";
pub(crate) const NO_DEPENDENCY_VARIABLES: &str =
    "Variables and types cannot be printed inside a dependency.";
pub(crate) const NO_DEPENDENCY_LINES: &str =
    "A dependency has no lines to stop at, and no lines or inlined calls in a backtrace.";
pub(crate) const BARE_NAMES: &str = "Inlined calls may be named without their namespaces.";
pub(crate) const FEWER_VALUES: &str = "More values may show as optimized out.";
pub(crate) const FEWER_TYPES: &str = "Some types may show no members.";
pub(crate) const FEWER_LINES: &str = "Some lines can no longer be stopped at.";
pub(crate) const FEWER_FRAMES: &str = "Some inlined calls are missing from backtraces.";
pub(crate) const NO_TEMPLATE_NAMES: &str =
    "gdb cannot find a template's instance by a name such as Box<int>.";
pub(crate) const NO_SPLIT_LOCATIONS: &str =
    "gdb 13 shows most values of clang's optimized code as optimized out.";
pub(crate) const NO_SPLIT_SCOPES: &str = "lldb may not find the variables of Rust's inner scopes.";
/// A remedy with this loss is never recommended.
pub(crate) const WRONG_VALUES: &str = "A debugger shows some values wrongly.";
