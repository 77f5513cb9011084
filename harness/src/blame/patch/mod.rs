//! Changes of flags become edits of the files of the build system that ran each unit.
//!
//! ```text
//! FlagChanges ─► the flags that each unit gains ─► its build system ─► edits ─► remedy.patch
//! ```
//!
//! What a build system cannot give to exactly the right units is an error that says why.

mod cargo;
mod cmake;
mod edits;
mod environment;
mod make;
mod meson;
mod unit;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use indexmap::IndexMap;

use super::build::load;
use super::project::Project;
use crate::compile::Compile;
use crate::model::setting::{CommandKind, FlagChange, Patch};
use crate::store::blame::BuildToolRun;
use edits::Edits;
use unit::ChangedUnit;

/// Writes the patches of one project. A search should keep it, since it remembers what make said.
pub(crate) struct Patcher {
    root: PathBuf,
    systems: IndexMap<BuildSystem, SystemUnits>,
}

/// Where a unit's flags come from. CMake and Meson have their build folder.
#[derive(PartialEq, Eq, Hash)]
enum BuildSystem {
    Cargo(BuildToolRun),
    CMake(PathBuf),
    Meson(PathBuf),
    Make(BuildToolRun),
    Configure,
    Unknown,
}

#[derive(Default)]
struct SystemUnits {
    named: Vec<(String, Compile)>,
    dry_run: OnceCell<Result<String>>,
}

impl Patcher {
    pub fn of(project: &Project) -> Self {
        let (root, mut systems) = (project.root.clone(), IndexMap::<_, SystemUnits>::new());
        for unit in project.units() {
            if let Ok(compile) = unit.compile() {
                let own = systems.entry(BuildSystem::of(&compile, unit.started_by()));
                own.or_default().named.push((unit.name, compile));
            }
        }
        Self { root, systems }
    }

    /// The patch that makes `changes`. If there is none, they are not to be recommended.
    pub fn patch(&self, changes: &[FlagChange]) -> Result<Patch> {
        // So no flag needs quoting in any build system's language.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_=,.+:".contains(c);
        let mut flags = changes.iter().flat_map(|change| &change.flags);
        let are_plain = flags.all(|flag| flag.chars().all(is_plain));
        ensure!(are_plain, "a flag names a file, or needs quotes");
        let mut edits = Edits::default();
        for (system, SystemUnits { named, dry_run }) in &self.systems {
            let changed = |unit| ChangedUnit::new(unit, changes);
            let mut units = Vec::from_iter(named.iter().map(changed));
            match system {
                _ if units.iter().all(|unit| unit.flags.is_empty()) => Ok(()),
                BuildSystem::Cargo(run) => cargo::edit(run, &units, &mut edits),
                BuildSystem::CMake(build) => cmake::edit(build, &units, &mut edits),
                BuildSystem::Meson(build) => meson::edit(build, &units, &mut edits),
                BuildSystem::Make(run) => {
                    unit::join_commands(&mut units);
                    make::edit(run, dry_run, &units, &mut edits)
                }
                BuildSystem::Configure => environment::set(&units, &mut edits.patch.for_configure),
                BuildSystem::Unknown => environment::set(&units, &mut edits.patch.for_build),
            }?;
        }
        let units = self.systems.values().flat_map(|own| &own.named);
        edits.into_patch(&self.root, units.map(|(_, compile)| compile.secrets()))
    }
}

/// The patch for the build that is recorded in `out`. It and `changes` are JSON.
pub(crate) fn patch_of_recording(out: &Path, changes: &str) -> Result<String> {
    let (project, _) = load(out)?;
    let patch = Patcher::of(&project).patch(&serde_json::from_str::<Vec<_>>(changes)?)?;
    Ok(serde_json::to_string(&patch)?)
}

impl BuildSystem {
    /// A folder may hold the files of several, so the unit's own command has to agree.
    fn of(compile: &Compile, run: Option<&BuildToolRun>) -> Self {
        let mut above = compile.folder.ancestors();
        let is_cmakes = (compile.given.iter())
            .chain(run.iter().flat_map(|run| &run.command))
            .any(|word| word.contains("CMakeFiles/"));
        let cache = (above.clone()).find(|folder| folder.join("CMakeCache.txt").exists());
        match run {
            // A build script has no file for its compiles' flags, and what it runs is not the user's.
            Some(run) if run.environment.contains_key("OUT_DIR") => Self::Unknown,
            Some(run) if run.is_cargo && compile.command_kind() == CommandKind::Crate => {
                Self::Cargo(run.clone())
            }
            Some(run) if run.is_cargo => Self::Unknown,
            _ if is_cmakes && let Some(build) = cache => Self::CMake(build.to_owned()),
            _ if compile.folder.join("meson-info").is_dir() => Self::Meson(compile.folder.clone()),
            Some(run) if run.directory.join("Makefile.in").exists() => Self::Configure,
            Some(_) if above.any(|folder| folder.join("config.status").exists()) => Self::Configure,
            Some(run) => Self::Make(run.clone()),
            None => Self::Unknown,
        }
    }
}
