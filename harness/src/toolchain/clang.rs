//! clang.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{Arguments, Tool, ToolKind, driver};

const TO_LLVM: &str = "-mllvm";

pub(crate) struct Clang;

impl ToolKind for Clang {
    fn name(&self) -> &'static str {
        "clang"
    }

    fn sort(&self, tool: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        ensure!(
            !tool.program.contains("clang-cl") && !args.iter().any(|arg| arg == "--driver-mode=cl"),
            "blame does not know clang-cl's flags; give the command in clang's own"
        );
        let mut sorted = driver::sort(args, folder)?;
        if driver::has_lto(&sorted.flags) {
            sorted.note(
                "With -flto the back end runs in the linker, which is not measured. Drop the flag \
                 to see it.",
            );
        }
        Ok(sorted)
    }

    fn is_debug_flag(&self, word: &str) -> bool {
        driver::is_debug_flag(word)
    }

    fn flags_without_debug_info(&self) -> &'static [&'static str] {
        &["-g0"]
    }

    fn announcing_flags(&self, _: &Tool, _: &[String]) -> Vec<String> {
        let flags = [
            "-Xclang",
            "-fdebug-pass-manager",
            TO_LLVM,
            "-debug-pass=Executions",
        ];
        flags.map(str::to_owned).to_vec()
    }

    /// After a crash the driver would compile again, to write files for a bug report. Nor may
    /// `-Werror` fail on a flag that we made idle.
    fn measuring_flags(&self) -> &'static [&'static str] {
        &["-fno-crash-diagnostics", "-Qunused-arguments"]
    }

    fn to_llvm(&self, option: &str) -> Option<Vec<String>> {
        Some(vec![TO_LLVM.to_owned(), option.to_owned()])
    }

    fn llvm_options(&self, flags: &[String]) -> Vec<String> {
        let pairs = flags.windows(2).filter(|pair| pair[0] == TO_LLVM);
        pairs.map(|pair| pair[1].clone()).collect()
    }
}
