//! What each kind of tool tells the rest of the harness.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::linker::LinkWords;
use super::remedy::Remedy;
use super::words::last_after;
use super::{Arguments, Tool, driver, llvm, response, siblings};
use crate::model::Stage;
use crate::process::{Job, Scratch};

/// What holds for a kind of tool, whatever its command.
pub(crate) struct KindFacts {
    /// The program's usual name.
    pub name: &'static str,
    /// All the names by which a build calls it, without a target before them or a release after.
    pub programs: &'static str,
    /// The one stage of LLVM that it runs, if it is no whole compiler.
    pub only_stage: Option<Stage>,
    /// What stands in place of the debug flags in a compile without debug info.
    pub without_debug_info: &'static [&'static str],
    /// Flags that change no output, and keep a measured run from doing more than it was asked.
    pub measuring_flags: &'static [&'static str],
    /// The arguments of some quick runs that together load all its code.
    pub loading_runs: &'static [&'static str],
    /// The flags that have it stop at one module of bitcode, and those that must go for that.
    pub to_bitcode: &'static [&'static str],
    pub against_bitcode: &'static [&'static str],
    /// The flags after those that keep every pass from running, even one that bisection cannot skip.
    pub without_passes: &'static [&'static str],
    /// The flag after those that has it write the module as text.
    pub to_text: &'static str,
    /// If other debug flags may make it pass over a precompiled header in silence: the flags that have it
    /// write which one it uses, and what precedes that.
    pub header_query: Option<(&'static str, &'static str)>,
    /// In the order of what they are likely to lose, which is the order of trying.
    pub remedies: &'static [&'static [Remedy]],
    /// The flags that a hunt may vary.
    pub flag_choices: &'static [FlagChoice],
}

impl KindFacts {
    pub(super) const DEFAULT: Self = Self {
        name: "",
        programs: "",
        only_stage: None,
        without_debug_info: &[],
        measuring_flags: &[],
        loading_runs: &["--version"],
        to_bitcode: &[],
        against_bitcode: &[],
        without_passes: &[],
        to_text: "-S",
        header_query: None,
        remedies: &[],
        flag_choices: &[],
    };
}

/// Flags of which a compile has at most one. Each tool takes those that it accepts.
pub(crate) struct FlagChoice {
    /// An argument of the user's that starts with one of these leaves it out of the search.
    pub fixed_by: &'static str,
    pub flags: &'static str,
    /// How often it is made in looking for a cost, and in looking for changed code.
    pub shares: [f64; 2],
}

/// All that differs from one kind of tool to another.
pub(crate) trait ToolKind: Sync {
    fn facts(&self) -> &KindFacts;

    fn name(&self) -> &'static str {
        self.facts().name
    }

    /// Sorts the arguments of a command that runs in `folder`.
    fn sort(&self, tool: &Tool, args: &[String], folder: &Path) -> Result<Arguments>;

    /// The link that the same command makes, if it makes one.
    fn link(&self, _: &Tool, _args: &[String], _folder: &Path) -> Result<Option<LinkWords>> {
        Ok(None)
    }

    /// Whether a compile with these sorted flags runs LTO itself, on its operands.
    fn runs_own_lto(&self, _flags: &[String]) -> bool {
        false
    }

    /// The name of the crate at `source`, if it compiles crates.
    fn crate_name<'a>(&self, _flags: &'a [String], _source: &'a Path) -> Option<&'a str> {
        None
    }

    /// Whether its input is always IR.
    fn reads_only_ir(&self) -> bool {
        self.facts().only_stage.is_some()
    }

    /// Those of `flags` that switch debug info on or off or shape it, and then the others.
    fn part_debug_flags(&self, flags: &[String]) -> [Vec<String>; 2] {
        match self.reads_only_ir() {
            true => [Vec::new(), flags.to_vec()],
            false => driver::part_debug_flags(flags),
        }
    }

    /// The line of a response file that stands for `word`. `None` if it must stay on the command line.
    fn response_line(&self, word: &str) -> Option<String> {
        Some(response::quoted(word))
    }

    /// The flags that have it write `output`, and anything else beside that.
    fn output_flags(&self, _arguments: &Arguments, output: &Path) -> Vec<String> {
        vec!["-o".to_owned(), crate::model::text::path_word(output)]
    }

    /// The flags that make it announce each pass on standard error, in a command that has `flags`.
    fn announcing_flags(&self, _tool: &Tool, _flags: &[String]) -> Vec<String> {
        Vec::new()
    }

    /// The note for a compile in which no pass was heard, if that needs another than the usual one.
    fn why_no_passes(&self) -> Option<&'static str> {
        None
    }

    /// Has `job` announce its passes, where no flag does that.
    fn announce_in(&self, _job: &mut Job) {}

    /// Sets the variables of a measured run, which may keep files in `temporary`.
    fn prepare(&self, _job: &mut Job, _temporary: &Scratch) -> Result<()> {
        Ok(())
    }

    /// The flags that pass `option` on to LLVM. `None` if it has no LLVM inside.
    fn to_llvm(&self, _option: &str) -> Option<Vec<String>> {
        None
    }

    /// The flags that load the pass plugin at `path`, which `has_options` that the command sets. `None`
    /// if it takes no plugin.
    fn plugin_flags(&self, _path: &str, _has_options: bool) -> Option<Vec<String>> {
        None
    }

    /// The program for which its plugin is built.
    fn plugin_host(&self, tool: &Tool, _flags: &[String]) -> Result<PathBuf> {
        siblings::real_path(&tool.program)
    }

    /// The level at which it runs LLVM's back end under `flags`.
    fn back_end_level(&self, flags: &[String]) -> u8 {
        llvm::back_end_level(last_after(flags, "-O"))
    }

    /// The flags with which a command that has `flags` also lists the files that it reads in `list`.
    fn listing_flags(&self, _flags: &[String], _list: &str) -> Vec<String> {
        Vec::new()
    }

    /// The options that `flags` pass on to LLVM.
    fn llvm_options(&self, _flags: &[String]) -> Vec<String> {
        Vec::new()
    }

    /// Whether there is LLVM inside it.
    fn has_llvm(&self) -> bool {
        self.to_llvm("").is_some()
    }

    /// The release of the LLVM inside it, in a command that has `flags`.
    fn llvm_release(&self, tool: &Tool, _flags: &[String]) -> Result<Option<u32>> {
        Ok(tool.release().filter(|_| self.has_llvm()))
    }
}
