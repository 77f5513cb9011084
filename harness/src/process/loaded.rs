//! Finds the files whose code a command runs.

use std::path::PathBuf;

use anyhow::Result;
use procfs::process::{MMPermissions, MMapPath, Process};
use serde::{Deserialize, Serialize};

use super::child_task::ChildTask;
use super::trace::{Observer, Traced, follow_job};
use super::{Ending, Job};

/// Runs a job, and replies with each program and library that any of its processes had mapped.
#[derive(Serialize, Deserialize)]
pub(crate) struct ListLoaded(pub Job);

#[derive(Serialize, Deserialize)]
pub(crate) enum Loaded {
    Program(PathBuf),
    Library(PathBuf),
}

impl ChildTask for ListLoaded {
    const COMMAND: &str = "__loaded";
    type Reply = Loaded;

    fn perform(self, reply: &mut dyn FnMut(&Loaded) -> Result<()>) -> Result<()> {
        follow_job(&self.0, &mut Mappings(reply))
    }
}

struct Mappings<'a>(&'a mut dyn FnMut(&Loaded) -> Result<()>);

impl Observer for Mappings<'_> {
    /// A wrapper that replaces itself is seen only now.
    fn starts(&mut self, process: Traced) -> Result<()> {
        self.ends(process, None)
    }

    fn ends(&mut self, process: Traced, _: Option<Ending>) -> Result<()> {
        let program = process.executable();
        let maps = Process::new(process.0).and_then(|process| process.maps());
        let maps = maps.into_iter().flatten();
        let mut code = maps.filter(|map| map.perms.contains(MMPermissions::EXECUTE));
        code.try_for_each(|map| match map.pathname {
            MMapPath::Path(path) if Some(&path) == program.as_ref() => {
                self.0(&Loaded::Program(path))
            }
            MMapPath::Path(path) => self.0(&Loaded::Library(path)),
            _ => Ok(()),
        })
    }
}
