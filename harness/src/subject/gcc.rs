//! gcc, compiling to an object.

use anyhow::Result;

use super::clang::Clang;
use super::{Call, Subject};
use crate::compile::Compile;
use crate::model::{DebugInfo, Language, SubjectName};

pub(super) struct Gcc;

impl Subject for Gcc {
    fn kind(&self) -> &'static str {
        "gcc"
    }

    fn languages(&self, _: &SubjectName) -> &'static [Language] {
        &[Language::C, Language::Cpp]
    }

    /// The two drivers take the same flags.
    fn compile(&self, call: &Call) -> Result<Option<Compile>> {
        Clang.compile(call)
    }

    fn debug_info(&self, _: &SubjectName) -> DebugInfo {
        DebugInfo::Both
    }
}
