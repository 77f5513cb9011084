//! rustc, compiling a library to an object.

use anyhow::Result;

use super::{Call, Purpose, Subject};

use crate::compile::Compile;
use crate::model::{DebugInfo, Language, SubjectName};

/// Our flags, each with the spellings by which a user sets the same thing. rustc refuses some
/// flags when they come twice.
const DEFAULTS: [(&str, &[&str]); 4] = [
    ("-Copt-level=2", &["-O"]),
    ("--crate-type=lib", &["--crate-type", "--test"]),
    ("--crate-name=program", &["--crate-name"]),
    ("--edition=2021", &["--edition"]),
];

pub(super) struct RustcSubject;

impl Subject for RustcSubject {
    fn kind(&self) -> &'static str {
        "rustc"
    }

    fn languages(&self, _: &SubjectName) -> &'static [Language] {
        &[Language::Rust]
    }

    fn compile(&self, call: &Call) -> Result<Option<Compile>> {
        let is_set = |spelling: &&str| call.id.args.iter().any(|arg| arg.starts_with(spelling));
        let unset = DEFAULTS
            .iter()
            .filter(|(_, spellings)| !spellings.iter().any(is_set));
        let mut flags: Vec<_> = unset.map(|&(flag, _)| flag).collect();
        flags.push("-Cdebuginfo=2");
        flags.push(match call.purpose {
            Purpose::Load | Purpose::Print => return Ok(None),
            Purpose::Idle => "--emit=metadata",
            _ => "--emit=obj",
        });
        let mut compile = call.compile_with(flags);
        compile.arguments.debug_flags.retain(|flag| flag != "-g");
        Ok(Some(compile))
    }

    fn debug_info(&self, _: &SubjectName) -> DebugInfo {
        DebugInfo::Both
    }
}
