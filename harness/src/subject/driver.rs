//! clang or gcc, compiling to an object. The two take the same flags.

use anyhow::Result;

use super::{Call, Purpose, Subject};

use crate::compile::Compile;
use crate::model::{DebugInfo, Language, SubjectName};

pub(super) struct DriverSubject {
    kind: &'static str,
    languages: &'static [Language],
}

pub(super) const CLANG: DriverSubject = DriverSubject {
    kind: "clang",
    languages: &[Language::C, Language::Cpp, Language::Ir],
};
pub(super) const GCC: DriverSubject = DriverSubject {
    kind: "gcc",
    languages: &[Language::C, Language::Cpp],
};

impl Subject for DriverSubject {
    fn kind(&self) -> &'static str {
        self.kind
    }

    fn languages(&self, _: &SubjectName) -> &'static [Language] {
        self.languages
    }

    /// The user's arguments follow ours, and the last of two flags wins.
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
