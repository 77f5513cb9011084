//! Whether a compile has a remedy, and how it spells it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use indexmap::IndexSet;

use crate::compile::Compile;
use crate::model::blame::BlamedUnit;
use crate::model::text::path_word;
use crate::model::{Language, RESOURCES, SubjectId};
use crate::runner::Runner;
use crate::toolchain::remedy::{Needs, Remedy, RemedyFlags};
use crate::toolchain::words::is_in;

/// A function is among the guilty if it has this share of the worst one's excess.
const GUILTY_FUNCTION_SHARE: f64 = 0.1;
const MOST_GUILTY_FUNCTIONS: usize = 16;

impl Remedy {
    /// Whether this release of the tool has it, and it would change anything in this command.
    pub fn is_for(&self, compile: &Compile, llvm_release: Option<u32>) -> bool {
        let (tool, arguments) = (&compile.tool, &compile.arguments);
        let mut words = arguments.flags.iter().chain(&arguments.debug_flags);
        let has_it = !matches!(self.flags, RemedyFlags::Llvm(_)) || llvm_release.is_some();
        let release = llvm_release.or(tool.release());
        has_it
            && release.is_none_or(|release| self.releases.contains(&release))
            && match self.needs {
                Needs::Nothing => true,
                Needs::Cpp => {
                    let language = compile.input.language.as_deref().unwrap_or_default();
                    tool.is_cpp_driver()
                        || language.contains("++")
                        || Language::of(Path::new(&compile.input.path)) == Some(Language::Cpp)
                }
                Needs::Flag(any) => words.any(|word| is_in(any, word)),
                Needs::X86_64(wanted) => targets_x86_64(&arguments.flags) == wanted,
            }
    }

    /// Its arguments for `compile`, or why it cannot be had.
    pub fn spelled(&self, compile: &Compile, unit: &BlamedUnit) -> Result<Vec<String>> {
        let to_llvm = |option: &str| compile.tool.kind.to_llvm(option).unwrap_or_default();
        Ok(match self.flags {
            RemedyFlags::Own(flags) => flags.split(' ').map(str::to_owned).collect(),
            RemedyFlags::Llvm(options) => options.split(' ').flat_map(to_llvm).collect(),
            RemedyFlags::Plugin => plugin_flags(compile, false)?,
            RemedyFlags::PluginOnGuiltyFunctions => {
                let functions = guilty_functions(unit);
                ensure!(!functions.is_empty(), "no function is known to be guilty");
                let option = format!("-dbgstress-no-variables={}", functions.join(","));
                [plugin_flags(compile, true)?, to_llvm(&option)].concat()
            }
        })
    }
}

fn targets_x86_64(flags: &[String]) -> bool {
    let named = flags.iter().enumerate().find_map(|(index, flag)| {
        let (name, value) = flag.split_once('=').unzip();
        let is_target =
            ["target", "mtriple"].contains(&name.unwrap_or(flag).trim_start_matches('-'));
        value
            .or(flags.get(index + 1).map(String::as_str))
            .filter(|_| is_target)
    });
    named
        .unwrap_or(std::env::consts::ARCH)
        .starts_with("x86_64")
}

fn plugin_flags(compile: &Compile, has_options: bool) -> Result<Vec<String>> {
    let program = (compile.tool.kind).plugin_host(&compile.tool, &compile.arguments.flags)?;
    let name = format!("llvm:stock@{}", program.display());
    let id = SubjectId {
        name: name.parse()?,
        label: name,
        args: Vec::new(),
        passes: Vec::new(),
        debug_info: true,
    };
    let runner = Runner::new(id, Language::Ir)?;
    let plugin = path_word(runner.plugin().context("there is no plugin")?);
    (compile.tool.kind.plugin_flags(&plugin, has_options)).context("it takes no plugin")
}

/// The one in which the compile stopped, and those that hold most of each culprit's excess.
fn guilty_functions(unit: &BlamedUnit) -> Vec<&str> {
    let Some(both) = unit.comparison() else {
        return Vec::new();
    };
    let running = both
        .with
        .running
        .iter()
        .flat_map(|place| place.function.as_deref());
    let mut guilty: IndexSet<&str> = running.collect();
    for resource in RESOURCES {
        for culprit in unit.culprits(resource) {
            guilty.extend(culprit.place.function.as_deref());
            let functions = both.of_functions(&culprit.place.pass, resource);
            let least =
                GUILTY_FUNCTION_SHARE * functions.first().map_or(0.0, |worst| worst.1.excess());
            let costly = functions
                .into_iter()
                .filter(|(_, costs)| costs.excess() > least.max(0.0));
            guilty.extend(costly.map(|(symbol, _)| symbol));
        }
    }
    guilty.into_iter().take(MOST_GUILTY_FUNCTIONS).collect()
}
