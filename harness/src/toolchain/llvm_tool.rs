//! `opt` and `llc`, which each run one stage of LLVM on a module.

use std::path::Path;

use anyhow::{Context, Result};

use super::llvm::{self, OLD_MANAGER_ANNOUNCES};
use super::words::{has, is_in};
use super::{Arguments, Input, KindFacts, Tool, ToolKind, response};
use crate::model::text::path_word;
use crate::model::{Language, Stage};

/// The first release whose `opt` uses the new pass manager without `-passes=`.
const NEW_MANAGER_RELEASE: u32 = 13;
/// These name a file to write, in the next word or after `=`.
const OUTPUTS: &str = "o pass-remarks-output split-dwarf-output time-trace-file info-output-file \
    thin-link-bitcode-file ir-dump-directory opt-bisect-print-ir-path";

pub(crate) struct LlvmTool(KindFacts);

pub(crate) const OPT: LlvmTool = LlvmTool(KindFacts {
    name: "opt",
    programs: "opt",
    only_stage: Some(Stage::Optimizer),
    against_bitcode: &["-S", "-disable-output", "--disable-output"],
    remedies: &[llvm::PRUNING, llvm::DROPPING],
    ..KindFacts::DEFAULT
});

pub(crate) const LLC: LlvmTool = LlvmTool(KindFacts {
    name: "llc",
    programs: "llc",
    only_stage: Some(Stage::BackEnd),
    remedies: &[llvm::BACK_END_REMEDIES],
    ..KindFacts::DEFAULT
});

impl ToolKind for LlvmTool {
    fn facts(&self) -> &KindFacts {
        &self.0
    }

    fn sort(&self, _: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        let mut flags = Vec::new();
        let mut args = response::expand(args, folder)?.into_iter();
        while let Some(arg) = args.next() {
            let flag = arg.trim_start_matches('-');
            match flag.split_once('=') {
                _ if flag == arg => flags.push(arg),
                None if is_in(OUTPUTS, flag) => _ = args.next(),
                None if is_in("passes p", flag) => {
                    flags.extend(args.next().map(|passes| format!("-passes={passes}")))
                }
                Some((name, _)) if is_in(OUTPUTS, name) => {}
                _ => flags.push(arg),
            }
        }
        // A flag's value may be a word of its own, so the input is known by its name or by being there.
        let files = || (0..flags.len()).filter(|&at| !flags[at].starts_with('-'));
        let input = (files().rfind(|&at| Language::of(flags[at].as_ref()) == Some(Language::Ir)))
            .or_else(|| files().rfind(|&at| folder.join(&flags[at]).is_file()))
            .context("the command names no module, and standard input cannot be read twice")?;
        Ok(Arguments {
            inputs: vec![Input::new(flags.remove(input))],
            flags,
            ..Arguments::default()
        })
    }

    fn to_llvm(&self, option: &str) -> Option<Vec<String>> {
        Some(vec![option.to_owned()])
    }

    fn plugin_flags(&self, path: &str, _: bool) -> Option<Vec<String>> {
        (self.name() == OPT.name()).then(|| vec![format!("-load-pass-plugin={path}")])
    }

    fn output_flags(&self, arguments: &Arguments, output: &Path) -> Vec<String> {
        match has(&arguments.flags, "-disable-output --disable-output") {
            true => Vec::new(),
            false => vec!["-o".to_owned(), path_word(output)],
        }
    }

    fn announcing_flags(&self, tool: &Tool, flags: &[String]) -> Vec<String> {
        let has = |part: &str| flags.iter().any(|flag| flag.contains(part));
        let is_old = tool.release().unwrap_or(NEW_MANAGER_RELEASE) < NEW_MANAGER_RELEASE;
        match self.name() == LLC.name() || (is_old && !has("-passes=")) || has("-enable-new-pm=0") {
            true => vec![OLD_MANAGER_ANNOUNCES.to_owned()],
            false => vec!["-debug-pass-manager".to_owned()],
        }
    }
}
