//! What "without debug info" means for IR: a copy of the module that has none. Text stays text and
//! bitcode stays bitcode, since the text parser needs far more memory.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use dbgstress_ir::internal::strip_debug_info;
use serde::{Deserialize, Serialize};

use crate::model::text::path_word;
use crate::model::{Limits, Measurement, Status};
use crate::object_files::ObjectFile;
use crate::process::child_task::ChildTask;
use crate::process::{Fault, Job, Scratch};
use crate::toolchain::{Tool, run_unmeasured};

/// LLVM maps a file, unless it ends with a page: then it copies it to the heap that we measure. Every
/// page size is a multiple of this.
pub(crate) const SMALLEST_PAGE: u64 = 4096;

/// Writes the copy into `scratch`, and returns its path or how making it failed. What our own reader
/// does not take, such as bitcode, is left to the `opt` that came with `tool`.
pub(crate) fn without_debug_info(
    module: &Path,
    tool: Option<&Tool>,
    scratch: &Scratch,
    limits: Limits,
) -> Result<Result<PathBuf, Box<Measurement>>> {
    let is_text = !ObjectFile::at(module).is_bitcode();
    let strip = Strip {
        input: module.to_owned(),
        output: scratch.path(if is_text { "program.ll" } else { "program.bc" }),
    };
    let least = Limits::default();
    let limits = Limits {
        memory_bytes: limits.rss_backstop().max(least.memory_bytes),
        timeout: limits.timeout.max(least.timeout),
    };
    let answer = strip.send(limits)?;
    let (status, complaint) = match tool.filter(|_| answer.status == Status::Rejected) {
        Some(tool) => match strip.by_opt(tool, is_text, limits) {
            Ok(()) => (Status::Ok, None),
            Err(error) if error.is::<Fault>() => return Err(error),
            Err(error) => (Status::Rejected, Some(format!("{error:#}"))),
        },
        None => (answer.status, answer.complaint),
    };
    if status == Status::Ok {
        return Ok(Ok(strip.output));
    }
    let ending = Measurement::never_ran("Stripping the debug info", status, complaint);
    Ok(Err(ending))
}

/// Writes a module without its debug info.
#[derive(Serialize, Deserialize)]
pub(crate) struct Strip {
    input: PathBuf,
    output: PathBuf,
}

impl Strip {
    fn by_opt(&self, tool: &Tool, is_text: bool, limits: Limits) -> Result<()> {
        let opt = (tool.sibling("opt", &[]))
            .context("taking the debug info out of this module needs opt")?;
        let (input, output) = (path_word(&self.input), path_word(&self.output));
        let words = [&opt, "-strip-debug", &input, "-o", &output];
        let words = words.into_iter().chain(is_text.then_some("-S"));
        run_unmeasured(Job::new(words, limits)).map(drop)
    }
}

impl ChildTask for Strip {
    const COMMAND: &str = "__strip";
    type Reply = ();

    fn perform(self, _: &mut dyn FnMut(&()) -> Result<()>) -> Result<()> {
        let mut module = dbgstress_ir::read(&fs::read(self.input)?)?;
        strip_debug_info(&mut module);
        let mut file = File::create(self.output)?;
        dbgstress_ir::write(&module, module.syntax(), &mut file)?;
        if file.metadata()?.len() % SMALLEST_PAGE == 0 {
            file.write_all(b"\n")?;
        }
        Ok(())
    }
}
