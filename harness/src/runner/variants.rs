//! Runs a subject in other ways than it was asked for, to find out why it did what it did.

use std::path::Path;

use anyhow::Result;

use super::{Runner, Settings};
use crate::compile::Compile;
use crate::model::SubjectId;
use crate::process::Scratch;
use crate::subject::Purpose;
use crate::workload::Program;

impl Runner {
    /// The same build with other arguments or passes, which are not tried out first.
    pub fn varied(&self, change: impl FnOnce(&mut SubjectId)) -> Self {
        let mut varied = self.clone();
        change(&mut varied.id);
        varied
    }

    /// This subject with `flags` before its own arguments, which then have the last word.
    pub fn with_flags(&self, flags: &[String]) -> Self {
        self.varied(|id| *id = id.with_flags(flags))
    }

    /// The command that a person would type to compile `program`.
    pub fn plain_compile(&self, program: &Program) -> Result<Compile> {
        self.compile_for(Purpose::Plain, program)
    }

    pub fn compile_for(&self, purpose: Purpose, program: &Program) -> Result<Compile> {
        self.compile(&self.call(purpose, program, &Scratch::new()?, Settings::default()))
    }

    /// This subject without debug info.
    pub fn twin(&self) -> Self {
        self.varied(|id| id.debug_info = false)
    }

    /// The plugin that it loads, if any.
    pub fn plugin(&self) -> Option<&Path> {
        self.plugin.as_deref()
    }
}
