//! LLVM's `opt`.

use std::path::Path;

use anyhow::Result;

use super::llvm::{self, OLD_MANAGER_ANNOUNCES};
use super::{Arguments, KindFacts, Tool, ToolKind};
use crate::model::Stage;
use crate::model::text::path_word;

/// The first release whose `opt` uses the new pass manager without `-passes=`.
const NEW_MANAGER_RELEASE: u32 = 13;

pub(crate) struct Opt;

impl ToolKind for Opt {
    fn facts(&self) -> &KindFacts {
        &KindFacts {
            name: "opt",
            programs: "opt",
            only_stage: Some(Stage::Optimizer),
            against_bitcode: &["-S", "-disable-output", "--disable-output"],
            remedies: &[llvm::PRUNING, llvm::DROPPING],
            ..KindFacts::DEFAULT
        }
    }

    fn sort(&self, _: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        llvm::sort(args, folder)
    }

    fn to_llvm(&self, option: &str) -> Option<Vec<String>> {
        Some(vec![option.to_owned()])
    }

    fn plugin_flags(&self, path: &str, _: bool) -> Option<Vec<String>> {
        Some(vec![format!("-load-pass-plugin={path}")])
    }

    fn output_flags(&self, arguments: &Arguments, output: &Path) -> Vec<String> {
        match arguments
            .flags
            .iter()
            .any(|flag| flag.ends_with("-disable-output"))
        {
            true => Vec::new(),
            false => vec!["-o".to_owned(), path_word(output)],
        }
    }

    fn announcing_flags(&self, tool: &Tool, flags: &[String]) -> Vec<String> {
        let has = |part: &str| flags.iter().any(|flag| flag.contains(part));
        let is_old = tool
            .release()
            .is_some_and(|release| release < NEW_MANAGER_RELEASE);
        match (is_old && !has("-passes=")) || has("-enable-new-pm=0") {
            true => vec![OLD_MANAGER_ANNOUNCES.to_owned()],
            false => vec!["-debug-pass-manager".to_owned()],
        }
    }
}
