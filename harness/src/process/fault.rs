//! A failure that says nothing about the tool that met it.

use std::fmt;

/// A fault of the machine or of dbgstress, such as a full temporary folder. It is never a result:
/// whoever turns errors into results lets one through for which `error.is::<Fault>()` holds, and the
/// command ends with status 2.
#[derive(Debug)]
pub(crate) struct Fault(pub String);

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}
