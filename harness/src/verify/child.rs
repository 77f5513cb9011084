//! The checks that hold modules in memory. A child does them, since a run without cleanup, or a
//! tool's output, can exhaust memory.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use ::object::{File, Object, ObjectSection, Section};
use anyhow::{Context, Result};
use dbgstress_ir::{Module, debugger_agreement};
use dbgstress_passes::{Cleanup, Options, Pass};
use serde::{Deserialize, Serialize};

use super::checks::check;
use super::conclusion::Conclusion;
use super::invariance::{code_difference, has_debug_info};
use super::{disassembly, object, pruning};
use crate::heap;
use crate::model::{Limits, Status, SubjectId, Variant};
use crate::object_files::is_debug_section;
use crate::process::Scratch;
use crate::process::child_task::ChildTask;
use crate::subject::builtin::parse_passes;
use crate::toolchain::Tool;
use crate::workload::shape;

/// How many seeds share a child process and its time limit. A case takes less than starting one.
const SEEDS_PER_CHILD: usize = 50;

#[derive(Serialize, Deserialize)]
pub(crate) struct Check {
    task: Task,
    memory_limit_bytes: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Task {
    /// Replies once a module, so the number of replies tells which seed ended the child.
    Builtin(SubjectId, Modules),
    Compare(Pairing, [PathBuf; 2]),
}

/// Two outputs of a real tool. The first is the reference.
#[derive(Serialize, Deserialize)]
pub(super) enum Pairing {
    /// If they differ, a second reply adds the slow listing.
    Objects(Tool),
    /// With the input, if that is IR too. A second reply then adds the slow debugger agreement.
    Ir(Option<PathBuf>),
    /// IR without pruning and with it.
    Pruned,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Modules {
    File(PathBuf),
    /// Its name, parameters, size and seeds.
    Shape(String, BTreeMap<String, u32>, u32, RangeInclusive<u64>),
}

impl Pairing {
    pub fn compare(self, [first, second]: &[Vec<u8>; 2], limits: Limits) -> Result<Conclusion> {
        let scratch = Scratch::new()?;
        let paths = [scratch.write("a", first)?, scratch.write("b", second)?];
        let mut replies = Task::Compare(self, paths).conclusions(limits)?;
        Ok(replies.pop().expect("a task has a conclusion"))
    }
}

impl Task {
    /// The child's replies, or how it ended if it gave none.
    pub fn conclusions(self, limits: Limits) -> Result<Vec<Conclusion>> {
        let runs_subject = matches!(self, Self::Builtin(..));
        let task = Check {
            task: self,
            memory_limit_bytes: limits.memory_bytes,
        };
        let answer = task.send(limits.relaxed(1))?;
        let crash = "dbgstress crashed while it compared the outputs";
        Ok(match answer.status {
            _ if !answer.replies.is_empty() => answer.replies,
            Status::Crashed if !runs_subject => vec![Conclusion::Unreadable(crash.to_owned())],
            status => vec![Conclusion::of_ending(status, answer.complaint)],
        })
    }
}

impl ChildTask for Check {
    const COMMAND: &str = "__verify";
    type Reply = Conclusion;

    fn perform(self, reply: &mut dyn FnMut(&Conclusion) -> Result<()>) -> Result<()> {
        heap::set_limit(self.memory_limit_bytes);
        let mut conclude = |conclusion| reply(&conclusion);
        let output = |path: &Path| read(path, "its output");
        match self.task {
            Task::Builtin(subject, modules) => {
                let options = subject.name.variant.and_then(Variant::options);
                let options = options.context("the subject is not built in")?;
                let passes = parse_passes(&subject.passes)?;
                let mut check = |input| conclude(check_passes(&input, &passes, options));
                match modules {
                    Modules::File(path) => check(read(&path, "the input")?),
                    Modules::Shape(name, params, size, seeds) => {
                        let (shape, params) = (shape::named(&name)?, shape::params(&params)?);
                        let mut seeds = seeds.take(SEEDS_PER_CHILD);
                        seeds.try_for_each(|seed| check(shape.generate(size, seed, &params)?))
                    }
                }
            }
            Task::Compare(Pairing::Objects(tool), paths) => {
                let (without, with) = (std::fs::read(&paths[0])?, std::fs::read(&paths[1])?);
                let found =
                    object::differences(&without, &with).context("cannot read its output")?;
                if found.is_empty() {
                    let is_debug = |section: Section| section.name().is_ok_and(is_debug_section);
                    let has_debug_info = File::parse(&*with)?.sections().any(is_debug);
                    return conclude(Conclusion::held(has_debug_info, None));
                }
                let mut failure = disassembly::unlisted(&found);
                failure.cause += "; comparing the listings ran into a limit";
                conclude(Conclusion::Failed(failure))?;
                let failure = disassembly::explain(&tool, &paths, &found);
                conclude(Conclusion::Failed(failure))
            }
            Task::Compare(Pairing::Ir(input), [without, with]) => {
                let (without, with) = (output(&without)?, output(&with)?);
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
            Task::Compare(Pairing::Pruned, [unpruned, pruned]) => {
                conclude(pruning::compare(output(&unpruned)?, output(&pruned)?))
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
