//! One compile or link of a project, and its place among the others.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use walkdir::WalkDir;

use super::Listed;
use crate::compile::{Compile, Invocation, defines};
use crate::model::blame::BlamedUnit;
use crate::model::ranking::RealRun;
use crate::model::text::path_word;
use crate::store::blame::BuildToolRun;

pub(crate) struct ProjectUnit<'a> {
    pub name: String,
    pub(super) listed: &'a Listed,
    /// Which of the command's compiles it is.
    pub(super) part: usize,
    pub(super) debug_info: DebugUse,
    pub(super) runs_linker: bool,
    /// Whether it is a link of what its own command has compiled, and whether it is such a compile.
    pub(super) joins_own_sources: bool,
    pub(super) is_temporary: bool,
    /// The files that it leaves for later units.
    pub(super) products: Vec<PathBuf>,
    /// Whether another unit writes them later, and whether they still are as this one wrote them.
    pub(super) is_rewritten: bool,
    pub(super) is_intact: bool,
    /// In how many archives its object is.
    pub(super) archived: u64,
    /// Its operands that other units have made.
    pub(super) inputs: HashMap<PathBuf, Maker>,
    /// The earlier units that made them, and whether a later one needs this.
    pub(super) needs: Vec<usize>,
    pub(super) is_needed: bool,
}

/// Whether a unit has debug info on the side that is to have it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DebugUse {
    Own,
    /// The whole build has none, so we ask for it.
    Assumed,
    None,
}

/// Where an operand comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Maker {
    /// A unit, and which of its products.
    Unit(usize, usize),
    Archive(usize),
}

impl<'a> ProjectUnit<'a> {
    /// `compile` is `None` if the command is not understood.
    pub(super) fn new(listed: &'a Listed, part: usize, compile: Option<&Compile>) -> Self {
        let lacks_debug_info = compile.is_some_and(|compile| {
            compile.arguments.assumed_flags.is_some() && !compile.reads_ir()
        });
        let runs_linker = compile.is_some_and(Compile::runs_linker);
        Self {
            name: String::new(),
            listed,
            part,
            debug_info: if lacks_debug_info {
                DebugUse::None
            } else {
                DebugUse::Own
            },
            runs_linker,
            joins_own_sources: compile.is_some_and(Compile::links_own_sources),
            is_temporary: false,
            products: Vec::new(),
            is_rewritten: false,
            is_intact: false,
            archived: 0,
            inputs: HashMap::new(),
            needs: Vec::new(),
            is_needed: false,
        }
    }

    /// Its compile, with the variables that it needs.
    pub fn compile(&self) -> Result<Compile> {
        let Some(mut compile) = self.listed.compiles()?.into_iter().nth(self.part) else {
            bail!("the command has changed since it was read");
        };
        if self.debug_info == DebugUse::None {
            compile.arguments.drop_assumed_flags();
        }
        let stand_ins = &self.listed.stand_ins;
        if let Some((source, copy)) = stand_ins
            .iter()
            .find(|(source, _)| *source == compile.input.path && !compile.has_inputs_among_flags())
        {
            if !source.ends_with(".rs") && !compile.reads_ir() {
                let beside = path_word(&compile.folder.join(source).with_file_name(""));
                compile
                    .arguments
                    .preprocessor_flags
                    .splice(..0, ["-iquote".to_owned(), beside]);
            }
            compile.input.path = path_word(copy);
        }
        Ok(compile)
    }

    pub fn started_by(&self) -> Option<&BuildToolRun> {
        self.listed.started_by.as_ref()
    }

    pub(super) fn real_run(&self) -> Option<RealRun> {
        self.listed.real_run
    }

    /// Its peak RSS and CPU seconds in the real build.
    pub(super) fn real_costs(&self) -> [f64; 2] {
        let run = self.real_run().unwrap_or_default();
        [
            run.peak_rss_bytes.unwrap_or(0) as f64,
            run.cpu_seconds.unwrap_or(0.0),
        ]
    }

    /// Its peak RSS in the real build, if it finished there.
    pub(super) fn real_peak(&self) -> Option<u64> {
        self.real_run().filter(RealRun::succeeded)?.peak_rss_bytes
    }

    pub(super) fn has_own_debug_info(&self) -> bool {
        self.debug_info == DebugUse::Own
    }

    pub(super) fn was_killed(&self) -> bool {
        (self.real_run()).is_some_and(|run| run.signal == Some(libc::SIGKILL))
    }

    /// The bytes that it has on disk if it writes `folder`.
    pub(super) fn disk_bytes(&self, folder: &Path) -> u64 {
        let files = WalkDir::new(folder).into_iter().flatten();
        let files = files.filter_map(|entry| {
            entry
                .path()
                .symlink_metadata()
                .ok()
                .filter(|file| file.is_file())
        });
        // rustc links one file into several places.
        let own: u64 = HashMap::<_, _>::from_iter(files.map(|file| (file.ino(), file.len())))
            .values()
            .sum();
        let object = folder
            .join("output")
            .metadata()
            .map_or(0, |file| file.len());
        own + self.archived * object - if self.is_temporary { object } else { 0 }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.real_run().is_some_and(|run| !run.succeeded())
    }

    pub(super) fn has_hidden_cost(&self) -> bool {
        self.real_run()
            .is_some_and(|run| run.succeeded() && run.cpu_seconds.is_none())
    }

    pub(super) fn failure(&self, error: &anyhow::Error) -> BlamedUnit {
        let Invocation { folder, words } = self.listed.invocation();
        let input = self.compile().map(|compile| compile.input.path).ok();
        BlamedUnit {
            name: self.name.clone(),
            input: input
                .or(self.listed.file.clone())
                .unwrap_or(self.name.clone()),
            is_link: self.compile().is_ok_and(|compile| compile.is_link()),
            directory: folder,
            command: defines::without_values(&words),
            error: Some(format!("{error:#}")),
            real_peak_rss_bytes: self.real_peak(),
            ..BlamedUnit::default()
        }
    }
}
