//! clang, compiling to an object.

use anyhow::Result;

use super::{Call, Purpose, Subject};
use crate::model::text::path_word;
use crate::model::{DebugInfo, Language, SubjectName};
use crate::process::Job;

pub(super) struct Clang;

impl Subject for Clang {
    fn kind(&self) -> &'static str {
        "clang"
    }

    fn languages(&self, _: &SubjectName) -> &'static [Language] {
        &[Language::C, Language::Cpp, Language::Ir]
    }

    /// The user's arguments follow ours, and in clang the last of two flags wins.
    fn job(&self, call: &Call) -> Result<Option<Job>> {
        let mut flags = vec!["-O2"];
        flags.extend(call.id.debug_info.then_some("-g"));
        flags.extend(match call.purpose {
            Purpose::Load | Purpose::Print => return Ok(None),
            Purpose::Plain => &["-c"][..],
            Purpose::Idle => &["-fsyntax-only"],
            // After a crash the driver would compile again, to write files for a bug report.
            _ => &["-c", "-fno-crash-diagnostics"],
        });
        let mut job = call.program_with(self, &flags);
        job.words
            .extend((!call.id.debug_info).then(|| "-g0".to_owned()));
        job.words.extend([
            path_word(call.input),
            "-o".to_owned(),
            path_word(&call.output()),
        ]);
        Ok(Some(job))
    }

    fn announcing_flags(&self) -> &'static [&'static str] {
        &[
            "-Xclang",
            "-fdebug-pass-manager",
            "-mllvm",
            "-debug-pass=Executions",
        ]
    }

    fn debug_info(&self, _: &SubjectName) -> DebugInfo {
        DebugInfo::Both
    }
}
