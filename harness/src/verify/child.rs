//! Checks built-in subjects in a child process, since a run without cleanup can exhaust memory.
//!
//! The child prints one verdict a line, so the number of lines tells which seed ended it.

use std::collections::BTreeMap;
use std::io;
use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use dbgstress_ir::Module;
use dbgstress_passes::{Cleanup, Options, Pass};
use serde::{Deserialize, Serialize};

use super::Trial;
use super::checks::check;
use super::verdict::Verdict;
use crate::heap;
use crate::process::{self, Job};
use crate::selection::{Source, parse_module, read_input, values};
use crate::subject::builtin::{parse_passes, status_of};
use crate::subject::{SubjectName, read_from_start};

/// The hidden subcommand that runs [`serve`].
pub(crate) const COMMAND: &str = "__verify";

#[derive(Serialize, Deserialize)]
struct Request {
    /// A shape and its size. Without one, the module is on standard input.
    shape: Option<(String, u32)>,
    params: BTreeMap<String, u32>,
    seeds: RangeInclusive<u64>,
    subject: String,
    passes: Vec<String>,
    memory_limit_bytes: u64,
}

pub(super) fn run(
    trial: &Trial,
    size: Option<u32>,
    seeds: RangeInclusive<u64>,
) -> Result<Vec<Verdict>> {
    let key = trial.workload.series_key(trial.subject);
    let request = Request {
        shape: size.map(|size| (key.workload, size)),
        params: key.params,
        seeds,
        subject: trial.subject.name.clone(),
        passes: key.passes,
        memory_limit_bytes: trial.limits.memory_bytes,
    };
    let args = vec![COMMAND.to_owned(), serde_json::to_string(&request)?];
    let job = Job {
        rss_limit_bytes: trial.limits.rss_backstop(),
        ..Job::new(&process::own_binary()?, args, trial.limits)
    };
    let stdin = match &trial.workload.source {
        Source::File(path) => Some(std::fs::File::open(path)?),
        Source::Shape { .. } => None,
    };
    let stdout = process::scratch_file()?;
    let outcome = process::run(job, stdin.as_ref(), Some(&stdout))?;
    let printed = String::from_utf8(read_from_start(&stdout)?)?;
    let mut verdicts: Vec<Verdict> = printed
        .lines()
        .map_while(|line| serde_json::from_str(line).ok())
        .collect();
    // A seed that shared its time with others gets another process, and the whole limit.
    if verdicts.is_empty() {
        verdicts.push(Verdict::of_ending(
            status_of(outcome.ending),
            outcome.stderr_tail(),
        ));
    }
    Ok(verdicts)
}

pub(crate) fn serve(request: &str) -> Result<()> {
    let request: Request = serde_json::from_str(request)?;
    let SubjectName::Builtin(options) = request.subject.parse()? else {
        bail!("{} is not built in", request.subject);
    };
    let passes = parse_passes(&request.passes)?;
    let uncleaned_passes: Vec<Pass> = passes
        .iter()
        .copied()
        .filter(|&pass| pass != Pass::RemoveRedundantDebug)
        .collect();
    let uncleaned_options = Options::new(Cleanup::Off)
        .with_sink(options.sink)
        .with_salvage(options.salvage);
    heap::set_limit(request.memory_limit_bytes);
    for seed in request.seeds {
        let input = match &request.shape {
            Some((name, size)) => {
                values::shape(name)?.generate(*size, seed, &values::params(&request.params)?)?
            }
            None => parse_module("-".as_ref(), &read_input("-".as_ref())?)?,
        };
        let verdict = check(
            &input,
            |module: &mut Module| drop(dbgstress_passes::run(module, &passes, options)),
            |module: &mut Module| {
                drop(dbgstress_passes::run(
                    module,
                    &uncleaned_passes,
                    uncleaned_options,
                ))
            },
        );
        serde_json::to_writer(io::stdout().lock(), &verdict)?;
        println!();
    }
    Ok(())
}
