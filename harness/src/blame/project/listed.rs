//! One command of a project.

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Result, bail};

use crate::compile::{Compile, Invocation};
use crate::model::ranking::RealRun;
use crate::store::blame::BuildToolRun;

/// A command that a build runs. There may be tens of thousands, so its words are packed.
#[derive(Default)]
pub(crate) struct Listed {
    pub(super) folder: PathBuf,
    words: Box<str>,
    /// Names and values in turn.
    env: Box<str>,
    /// Why it cannot be understood.
    error: Option<String>,
    /// The file that it is for, if the list says. It names a command that cannot be understood.
    pub file: Option<String>,
    /// Each source that the build has since deleted or replaced, and a copy of it.
    pub stand_ins: Vec<(String, PathBuf)>,
    pub real_run: Option<RealRun>,
    pub started_by: Option<BuildToolRun>,
    pub started: Option<SystemTime>,
    pub address_space_bytes: Option<u64>,
    /// That of its object, as it wrote it.
    pub output_hash: Option<String>,
}

impl Listed {
    pub fn new(invocation: Invocation, env: impl IntoIterator<Item = (String, String)>) -> Self {
        let env = Vec::from_iter(env.into_iter().flat_map(<[_; 2]>::from));
        Self {
            folder: invocation.folder,
            words: invocation.words.join("\0").into(),
            env: env.join("\0").into(),
            ..Self::default()
        }
    }

    /// The entry of a list that is for `file`.
    pub fn of_file(file: String, invocation: Result<Invocation>) -> Self {
        let listed = match invocation {
            Ok(invocation) => Self::new(invocation, []),
            Err(error) => Self {
                error: Some(format!("{error:#}")),
                ..Self::default()
            },
        };
        Self {
            file: Some(file),
            ..listed
        }
    }

    pub fn invocation(&self) -> Invocation {
        let words = self.words.split('\0').filter(|_| !self.words.is_empty());
        Invocation {
            folder: self.folder.clone(),
            words: words.map(str::to_owned).collect(),
        }
    }

    pub(super) fn env(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut parts = self.env.split('\0');
        std::iter::from_fn(move || parts.next().zip(parts.next()))
    }

    /// Only a command that really ran has a link that just joins its own sources.
    pub(super) fn compiles(&self) -> Result<Vec<Compile>> {
        if let Some(error) = &self.error {
            bail!("{error}");
        }
        let mut compiles = match self.real_run {
            Some(_) => self.invocation().steps()?,
            None => self.invocation().compiles()?,
        };
        for compile in &mut compiles {
            let recorded = self
                .env()
                .map(|(name, value)| (name.to_owned(), value.to_owned()));
            compile.env.splice(..0, recorded);
            compile.address_space_bytes = self.address_space_bytes;
        }
        Ok(compiles)
    }
}
