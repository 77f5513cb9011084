//! A command that prints a program for each size.

use anyhow::{Context, Result, ensure};

use super::{Program, ProgramSource, Workload};
use crate::model::placeholders::{filled, split_command};
use crate::model::{Limits, WorkloadId};
use crate::process::{self, Job, Scratch};

pub(super) fn open(id: &mut WorkloadId, text: &str) -> Result<(ProgramSource, Vec<u32>)> {
    let (name, command) = text.split_once('=').with_context(|| {
        format!("the generator `{text}` needs a name, as in `tree.c=python3 tree.py {{n}}`")
    })?;
    ensure!(
        command.contains("{n}"),
        "the generator {name} has no {{n}} for the size"
    );
    id.seed = id.seed.filter(|_| command.contains("{seed}"));
    id.params.clear();
    let words = split_command(command)?;
    Ok((ProgramSource::Generator(words), Vec::new()))
}

/// Prints it twice. A baseline or a resumed run could never match a program that changes by itself.
pub(super) fn print(words: &[String], of: &Workload, size: u32, limits: Limits) -> Result<Program> {
    let (size, seed) = (size.to_string(), of.id.seed.unwrap_or(0).to_string());
    let values = [("{n}", size.as_str()), ("{seed}", &seed)];
    let print = || {
        let scratch = Scratch::new()?;
        let words = words.iter().map(|word| filled(word, &values));
        let mut job = Job::new(words, limits.relaxed(1));
        job.stdout = Some(scratch.path("printed"));
        let outcome = process::run(job)?;
        let ending = outcome.complaint();
        ensure!(outcome.succeeded(), "it {ending}");
        let program = Program::snapshot(&scratch.path("printed"), of.language)?;
        ensure!(program.length > 0, "it printed nothing, and {ending}");
        Ok(program)
    };
    let program = print()?;
    ensure!(
        program.hash == print()?.hash,
        "it printed different text for the same size; take its randomness from {{seed}}"
    );
    Ok(program)
}
