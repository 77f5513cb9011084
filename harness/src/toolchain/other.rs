//! Any other compiler that takes `-c`, `-g` and `-o`.

use std::path::Path;

use anyhow::Result;

use super::{Arguments, Tool, ToolKind, driver};

pub(crate) struct Other;

impl ToolKind for Other {
    fn name(&self) -> &'static str {
        "cc"
    }

    fn sort(&self, _: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        let mut sorted = driver::sort(args, folder)?;
        sorted.note(
            "This compiler does not announce its passes as clang, gcc, rustc, opt and llc do, so there \
             are only totals.",
        );
        Ok(sorted)
    }

    fn flags_without_debug_info(&self) -> &'static [&'static str] {
        &["-g0"]
    }
}
