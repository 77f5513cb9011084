//! Whether a compile has a remedy, and how it spells it.

use anyhow::{Context, Result, ensure};
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::compile::{Compile, Invocation};
use crate::model::blame::BlamedUnit;
use crate::model::text::path_word;
use crate::model::{Language, RESOURCES, SubjectName};
use crate::process::child_task::ChildTask;
use crate::runner::Runner;
use crate::toolchain::circumstances::Circumstances;
use crate::toolchain::remedy::{REMEDIES, Reach, Remedy, RemedyFlags, rows_of};

/// A function is among the guilty if it has this share of the worst one's excess.
const GUILTY_FUNCTION_SHARE: f64 = 0.1;
const MOST_GUILTY_FUNCTIONS: usize = 16;

/// The row by which the setting `name` of a whole build acts on `compile`, if it can.
pub(crate) fn row_of_setting(compile: &Compile, name: &str) -> Option<&'static Remedy> {
    // A program without debug info of its own still has that of Rust's standard library.
    let has_debug_info = compile.arguments.assumed_flags.is_none();
    let is_it = |row: &&Remedy| {
        (row.name == name && (has_debug_info || compile.runs_linker() && row.name == "compression"))
            && (row.reach != Reach::Dependencies || compile.is_dependency())
            && row.is_for(compile, None)
    };
    REMEDIES[rows_of(compile.tool.kind)]
        .iter()
        .copied()
        .find(is_it)
}

impl Remedy {
    /// Whether this release of the tool has it, and it would change anything in this command.
    pub fn is_for(&self, compile: &Compile, llvm_release: Option<u32>) -> bool {
        let (tool, arguments) = (&compile.tool, &compile.arguments);
        let flags = [
            &arguments.flags,
            &arguments.debug_flags,
            &compile.added_flags,
        ];
        let command = Circumstances {
            tool,
            flags: flags.into_iter().flatten().cloned().collect(),
            is_cpp: compile.is_cpp(),
            is_ir: compile.reads_ir(),
            is_link: compile.has_inputs_among_flags(),
            is_lto_link: compile.link.as_ref().is_some_and(|link| link.lto.is_some()),
        };
        let release = llvm_release.or(tool.release());
        (!matches!(self.flags, RemedyFlags::Llvm(_)) || llvm_release.is_some())
            && release.is_none_or(|release| self.releases.contains(&release))
            && command.level() >= self.from_level
            && (self.acts)(&command)
    }

    /// Its arguments for `compile`, in which these `functions` are guilty, or why it cannot be had.
    pub fn spelled(&self, compile: &Compile, functions: &[&str]) -> Result<Vec<String>> {
        let to_llvm = |option: &str| compile.tool.kind.to_llvm(option).unwrap_or_default();
        Ok(match self.flags {
            RemedyFlags::Own(flags) => flags.split(' ').map(str::to_owned).collect(),
            RemedyFlags::Llvm(options) => options.split(' ').flat_map(to_llvm).collect(),
            RemedyFlags::Plugin => plugin_flags(compile, false)?,
            RemedyFlags::PluginOnGuiltyFunctions => {
                ensure!(!functions.is_empty(), "no function is known to be guilty");
                let option = format!("-dbgstress-no-variables={}", functions.join(","));
                [plugin_flags(compile, true)?, to_llvm(&option)].concat()
            }
        })
    }
}

/// Replies with each row of the table as it stands to a command, so that a test can try them all.
#[derive(Serialize, Deserialize)]
pub(crate) struct ListRemedies {
    words: Vec<String>,
    guilty: String,
}

impl ChildTask for ListRemedies {
    const COMMAND: &str = "__remedies";
    type Reply = Value;

    fn perform(self, reply: &mut dyn FnMut(&Value) -> Result<()>) -> Result<()> {
        let (folder, words) = (std::env::current_dir()?, self.words);
        let compile = &Invocation { folder, words }.compiles()?[0];
        let (release, own) = (compile.llvm_release()?, rows_of(compile.tool.kind));
        REMEDIES.iter().enumerate().try_for_each(|(index, row)| {
            let flags = own
                .contains(&index)
                .then(|| row.spelled(compile, &[&self.guilty]).ok());
            reply(&json!({
                "name": row.name, "identity": format!("{} {:?} {:?}", row.name, row.flags, row.loses),
                "loses": row.loses, "is_for_dependencies": row.reach == Reach::Dependencies,
                "acts": flags.is_some() && row.is_for(compile, release), "flags": flags,
            }))
        })
    }
}

fn plugin_flags(compile: &Compile, has_options: bool) -> Result<Vec<String>> {
    let program = (compile.tool.kind).plugin_host(&compile.tool, &compile.arguments.flags)?;
    let name = format!("llvm:stock@{}", program.display());
    let runner = Runner::new(name.parse::<SubjectName>()?.into(), Language::Ir)?;
    let plugin = path_word(runner.plugin().context("there is no plugin")?);
    (compile.tool.kind.plugin_flags(&plugin, has_options)).context("it takes no plugin")
}

/// The one in which the compile stopped, and those that hold most of each culprit's excess.
pub(super) fn guilty_functions(unit: &BlamedUnit) -> Vec<&str> {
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
