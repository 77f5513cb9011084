//! The checks that hold modules in memory. A child does them, since a run without cleanup, or a
//! tool's output, can exhaust memory.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use dbgstress_ir::{Module, debugger_agreement};
use dbgstress_passes::{Cleanup, Options, Pass};
use serde::{Deserialize, Serialize};

use super::checks::check;
use super::conclusion::Conclusion;
use super::invariance::{code_difference, has_debug_info};
use super::pruning;
use crate::heap;
use crate::model::{Limits, Status, SubjectName, Variant};
use crate::process::child_task::ChildTask;
use crate::subject::builtin::parse_passes;
use crate::workload::shape;

#[derive(Serialize, Deserialize)]
pub(crate) struct Check {
    task: Task,
    memory_limit_bytes: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Task {
    /// Replies once a module, so the number of replies tells which seed ended the child.
    Builtin {
        subject: String,
        passes: Vec<String>,
        modules: Modules,
    },
    /// Compares what a real tool wrote. If it holds, a second reply adds the slow debugger agreement.
    Outputs {
        /// `None` if the tool was not given IR.
        input: Option<PathBuf>,
        without: PathBuf,
        with: PathBuf,
    },
    /// Compares the IR that a real tool wrote with pruning and without it.
    Pruning { unpruned: PathBuf, pruned: PathBuf },
}

#[derive(Serialize, Deserialize)]
pub(super) enum Modules {
    File(PathBuf),
    Shape {
        name: String,
        size: u32,
        params: BTreeMap<String, u32>,
        seeds: RangeInclusive<u64>,
    },
}

/// A reply, which only this module can read.
#[derive(Serialize, Deserialize)]
pub(crate) struct Reply(Conclusion);

impl Task {
    /// The child's replies, or how it ended if it gave none.
    pub fn conclusions(self, limits: Limits) -> Result<Vec<Conclusion>> {
        let runs_subject = matches!(self, Self::Builtin { .. });
        let task = Check {
            task: self,
            memory_limit_bytes: limits.memory_bytes,
        };
        let answer = task.send(limits.relaxed(1))?;
        if answer.replies.is_empty() && answer.status == Status::Crashed && !runs_subject {
            let cause = "dbgstress crashed while it compared the outputs";
            return Ok(vec![Conclusion::Unreadable(cause.to_owned())]);
        } else if answer.replies.is_empty() {
            return Ok(vec![Conclusion::of_ending(answer.status, answer.complaint)]);
        }
        Ok(answer.replies.into_iter().map(|reply| reply.0).collect())
    }
}

impl ChildTask for Check {
    const COMMAND: &str = "__verify";
    type Reply = Reply;

    fn perform(self, reply: &mut dyn FnMut(&Reply) -> Result<()>) -> Result<()> {
        heap::set_limit(self.memory_limit_bytes);
        let mut conclude = |conclusion| reply(&Reply(conclusion));
        match self.task {
            Task::Builtin {
                subject,
                passes,
                modules,
            } => {
                let variant = subject.parse::<SubjectName>()?.variant;
                let options = variant.and_then(Variant::options);
                let options = options.context("the subject is not built in")?;
                let passes = parse_passes(&passes)?;
                modules.for_each(|input| conclude(check_passes(input, &passes, options)))
            }
            Task::Outputs {
                input,
                without,
                with,
            } => {
                let (without, with) = (read(&without, "its output")?, read(&with, "its output")?);
                if let Some(failure) = code_difference(with.clone(), without) {
                    return conclude(Conclusion::Failed(failure));
                }
                let Some(input) = input else {
                    return conclude(Conclusion::held(has_debug_info(&with), None));
                };
                let input = read(&input, "the input");
                let had_debug_info = has_debug_info(input.as_ref().unwrap_or(&with));
                let held = |agreement| Conclusion::held(had_debug_info, agreement);
                conclude(held(Some(Err("finding it ran into a limit".to_owned()))))?;
                conclude(held(match input {
                    Ok(input) => debugger_agreement(&input, &with).map(Ok),
                    Err(error) => Some(Err(format!("{error:#}"))),
                }))
            }
            Task::Pruning { unpruned, pruned } => {
                let [unpruned, pruned] = [unpruned, pruned].map(|path| read(&path, "its output"));
                conclude(pruning::compare(unpruned?, pruned?))
            }
        }
    }
}

impl Modules {
    fn for_each(self, mut visit: impl FnMut(&Module) -> Result<()>) -> Result<()> {
        match self {
            Self::File(path) => visit(&read(&path, "the input")?),
            Self::Shape {
                name,
                size,
                params,
                mut seeds,
            } => {
                let (shape, params) = (shape::named(&name)?, shape::params(&params)?);
                seeds.try_for_each(|seed| visit(&shape.generate(size, seed, &params)?))
            }
        }
    }
}

/// The reference removes no record, by cleaning up or by pruning.
fn check_passes(input: &Module, passes: &[Pass], options: Options) -> Conclusion {
    let mut uncleaned_passes = passes.to_vec();
    uncleaned_passes.retain(|&pass| pass != Pass::RemoveRedundantDebug);
    let uncleaned = Options::new(Cleanup::Off)
        .with_sink(options.sink)
        .with_salvage(options.salvage);
    check(
        input,
        |module| drop(dbgstress_passes::run(module, passes, options)),
        |module| drop(dbgstress_passes::run(module, &uncleaned_passes, uncleaned)),
    )
}

fn read(path: &Path, what: &str) -> Result<Module> {
    dbgstress_ir::read(&std::fs::read(path)?).with_context(|| format!("cannot read {what}"))
}
