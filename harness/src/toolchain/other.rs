//! Any other compiler that takes `-c`, `-g` and `-o`.

use std::path::Path;

use anyhow::Result;

use super::{Arguments, KindFacts, Tool, ToolKind, driver};

pub(crate) struct Other;

impl ToolKind for Other {
    fn facts(&self) -> &KindFacts {
        &KindFacts {
            name: "cc",
            programs: "flang",
            without_debug_info: &["-g0"],
            ..KindFacts::DEFAULT
        }
    }

    fn sort(&self, _: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        let mut sorted = driver::sort(args, folder)?;
        sorted.note(
            "This compiler does not announce its passes as clang, gcc, rustc, opt and llc do, so there \
             are only totals.",
        );
        Ok(sorted)
    }
}
