//! rustc, compiling a library to an object.

use anyhow::Result;

use super::{Call, Purpose, Subject};
use crate::model::text::path_word;
use crate::model::{DebugInfo, Language, SubjectName};
use crate::process::Job;

/// Our flags, each with the spellings by which a user sets the same thing. rustc refuses some
/// flags when they come twice.
const DEFAULTS: [(&str, &[&str]); 4] = [
    ("-Copt-level=2", &["-O"]),
    ("--crate-type=lib", &["--crate-type", "--test"]),
    ("--crate-name=program", &["--crate-name"]),
    ("--edition=2021", &["--edition"]),
];

pub(super) struct Rustc;

impl Subject for Rustc {
    fn kind(&self) -> &'static str {
        "rustc"
    }

    fn languages(&self, _: &SubjectName) -> &'static [Language] {
        &[Language::Rust]
    }

    fn job(&self, call: &Call) -> Result<Option<Job>> {
        let is_set = |spelling: &&str| call.id.args.iter().any(|arg| arg.starts_with(spelling));
        let unset = DEFAULTS
            .iter()
            .filter(|(_, spellings)| !spellings.iter().any(is_set));
        let mut flags: Vec<_> = unset.map(|&(flag, _)| flag).collect();
        flags.extend(call.id.debug_info.then_some("-Cdebuginfo=2"));
        flags.push(match call.purpose {
            Purpose::Load | Purpose::Print => return Ok(None),
            Purpose::Idle => "--emit=metadata",
            _ => "--emit=obj",
        });
        let mut job = call.program_with(self, &flags);
        job.words.retain(|word| word != "-g");
        job.words
            .extend((!call.id.debug_info).then(|| "-Cdebuginfo=0".to_owned()));
        job.words.extend([
            path_word(call.input),
            "-o".to_owned(),
            path_word(&call.output()),
        ]);
        Ok(Some(job))
    }

    /// Stable rustc cannot have the optimizer's pass manager talk, but bisection names each pass.
    fn announcing_flags(&self) -> &'static [&'static str] {
        &[
            "-Cllvm-args=-opt-bisect-limit=-1",
            "-Cllvm-args=-debug-pass=Executions",
        ]
    }

    fn debug_info(&self, _: &SubjectName) -> DebugInfo {
        DebugInfo::Both
    }
}
