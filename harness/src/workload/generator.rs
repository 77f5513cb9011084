//! A command that prints a program for each size.

use anyhow::{Context, Result, ensure};

use super::{Made, Program, Sizes, Workload, fixed, language_in};
use crate::model::placeholders::{filled, split_command};
use crate::model::{Language, Limits, WorkloadId};
use crate::process::{self, Job, Scratch};

pub(super) struct Generator {
    id: WorkloadId,
    language: Language,
    words: Vec<String>,
}

impl Generator {
    pub fn open(asked: WorkloadId, text: &str) -> Result<Self> {
        let (name, command) = text.split_once('=').with_context(|| {
            format!("the generator `{text}` needs a name, as in `tree.c=python3 tree.py {{n}}`")
        })?;
        let language = language_in(name)?;
        ensure!(
            command.contains("{n}"),
            "the generator {name} has no {{n}} for the size"
        );
        let seed = asked.seed.filter(|_| command.contains("{seed}"));
        Ok(Self {
            id: WorkloadId {
                seed,
                ..fixed(asked)
            },
            language,
            words: split_command(command)?,
        })
    }

    fn print(&self, size: u32, limits: Limits) -> Result<Program> {
        let (size, seed) = (
            size.to_string(),
            self.id.seed.unwrap_or_default().to_string(),
        );
        let values = [("{n}", size.as_str()), ("{seed}", &seed)];
        let scratch = Scratch::new()?;
        let printed = scratch.path("printed");
        let mut job = Job::new(
            self.words.iter().map(|word| filled(word, &values)),
            limits.relaxed(1),
        );
        job.stdout = Some(printed.clone());
        let outcome = process::run(job)?;
        ensure!(outcome.succeeded(), "it {}", outcome.complaint());
        let program = Program::snapshot(&printed, self.language)?;
        ensure!(
            program.length > 0,
            "it printed nothing, and {}",
            outcome.complaint()
        );
        Ok(program)
    }

    /// A baseline or a resumed run could never match a program that changes by itself.
    fn print_twice(&self, size: u32, limits: Limits) -> Result<Program> {
        let program = self.print(size, limits)?;
        ensure!(
            program.hash == self.print(size, limits)?.hash,
            "it printed different text for the same size; take its randomness from {{seed}}"
        );
        Ok(program)
    }
}

impl Workload for Generator {
    fn id(&self) -> &WorkloadId {
        &self.id
    }

    fn language(&self) -> Language {
        self.language
    }

    fn sizes(&self) -> Sizes {
        Sizes::Unknown
    }

    fn make(&self, size: Option<u32>, limits: Limits) -> Result<Made> {
        let (name, size) = (&self.id.name, size.context("a family needs a size")?);
        let program = self.print_twice(size, limits);
        program
            .map(Ok)
            .with_context(|| format!("the generator {name} failed at size {size}"))
    }
}
