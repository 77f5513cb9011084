//! `opt` and `llc`.

use std::path::Path;

use anyhow::{Context, Result};

use super::{Arguments, Input, Tool, ToolKind, response};
use crate::model::Language;
use crate::model::text::path_word;

/// The option that has LLVM number its passes, and skip those after a limit.
pub(crate) const BISECT_LIMIT: &str = "-opt-bisect-limit";
/// The first release whose `opt` uses the new pass manager without `-passes=`.
const NEW_MANAGER_RELEASE: u32 = 13;
const OLD_MANAGER_ANNOUNCES: &str = "-debug-pass=Executions";

/// These name a file to write, in the next word or after `=`.
const OUTPUTS: [&str; 8] = [
    "o",
    "pass-remarks-output",
    "split-dwarf-output",
    "time-trace-file",
    "info-output-file",
    "thin-link-bitcode-file",
    "ir-dump-directory",
    "opt-bisect-print-ir-path",
];

pub(crate) struct Opt;
pub(crate) struct Llc;

impl ToolKind for Opt {
    fn name(&self) -> &'static str {
        "opt"
    }

    fn sort(&self, _: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        sort(args, folder)
    }

    fn reads_only_ir(&self) -> bool {
        true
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

impl ToolKind for Llc {
    fn name(&self) -> &'static str {
        "llc"
    }

    fn sort(&self, _: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        sort(args, folder)
    }

    fn reads_only_ir(&self) -> bool {
        true
    }

    fn to_llvm(&self, option: &str) -> Option<Vec<String>> {
        Some(vec![option.to_owned()])
    }

    fn announcing_flags(&self, _: &Tool, _: &[String]) -> Vec<String> {
        vec![OLD_MANAGER_ANNOUNCES.to_owned()]
    }
}

fn sort(args: &[String], folder: &Path) -> Result<Arguments> {
    let mut flags = Vec::new();
    let mut args = response::expand(args, folder)?.into_iter();
    while let Some(arg) = args.next() {
        let flag = arg
            .strip_prefix('-')
            .map(|flag| flag.trim_start_matches('-'));
        match flag.map(|flag| (flag, flag.split('=').next().unwrap_or(flag))) {
            Some((flag, name)) if OUTPUTS.contains(&name) => {
                if flag == name {
                    args.next();
                }
            }
            Some(("passes" | "p", _)) => {
                flags.extend(args.next().map(|passes| format!("-passes={passes}")))
            }
            _ => flags.push(arg),
        }
    }
    // A flag's value may be a word of its own, so the input is known by its name or by being there.
    let position = |is_input: &dyn Fn(&str) -> bool| {
        flags
            .iter()
            .rposition(|word| !word.starts_with('-') && is_input(word))
    };
    let input = position(&|word| Language::of(Path::new(word)) == Some(Language::Ir))
        .or_else(|| position(&|word| folder.join(word).is_file()))
        .context("the command names no module, and standard input cannot be read twice")?;
    Ok(Arguments {
        inputs: vec![Input::new(flags.remove(input))],
        flags,
        ..Arguments::default()
    })
}
