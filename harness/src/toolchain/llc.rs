//! LLVM's `llc`.

use std::path::Path;

use anyhow::Result;

use super::llvm::{self, OLD_MANAGER_ANNOUNCES};
use super::{Arguments, KindFacts, Tool, ToolKind};
use crate::model::Stage;

pub(crate) struct Llc;

impl ToolKind for Llc {
    fn facts(&self) -> &KindFacts {
        &KindFacts {
            name: "llc",
            programs: "llc",
            only_stage: Some(Stage::BackEnd),
            remedies: &[llvm::BACK_END_REMEDIES],
            ..KindFacts::DEFAULT
        }
    }

    fn sort(&self, _: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        llvm::sort(args, folder)
    }

    fn to_llvm(&self, option: &str) -> Option<Vec<String>> {
        Some(vec![option.to_owned()])
    }

    fn announcing_flags(&self, _: &Tool, _: &[String]) -> Vec<String> {
        vec![OLD_MANAGER_ANNOUNCES.to_owned()]
    }
}
