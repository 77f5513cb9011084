//! clang, compiling to an object.

use anyhow::Result;

use super::{Call, Purpose, Subject};

use crate::compile::Compile;
use crate::model::{DebugInfo, Language, SubjectName};

pub(super) struct Clang;

impl Subject for Clang {
    fn kind(&self) -> &'static str {
        "clang"
    }

    fn languages(&self, _: &SubjectName) -> &'static [Language] {
        &[Language::C, Language::Cpp, Language::Ir]
    }

    /// The user's arguments follow ours, and in clang the last of two flags wins.
    fn compile(&self, call: &Call) -> Result<Option<Compile>> {
        let stop = match call.purpose {
            Purpose::Load | Purpose::Print => return Ok(None),
            Purpose::Idle => "-fsyntax-only",
            _ => "-c",
        };
        Ok(Some(call.compile_with(["-O2", stop, "-g"])))
    }

    fn debug_info(&self, _: &SubjectName) -> DebugInfo {
        DebugInfo::Both
    }
}
