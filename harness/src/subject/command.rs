//! Any compiler, as a command with `{input}`, `{output}` and `{debug}` in it.

use anyhow::{Result, ensure};

use super::{Call, Purpose, Subject};
use crate::compile::{Compile, DEBUG, INPUT, Wiring};
use crate::model::placeholders::split_command;
use crate::model::text::path_word;
use crate::model::{DebugInfo, Language, SubjectName};
use crate::toolchain::{Other, Tool, kind_of_program};

pub(super) struct CommandSubject;

impl Subject for CommandSubject {
    fn kind(&self) -> &'static str {
        SubjectName::COMMAND
    }

    fn languages(&self, _: &SubjectName) -> &'static [Language] {
        &[Language::C, Language::Cpp, Language::Rust, Language::Ir]
    }

    fn takes_any_tool(&self) -> bool {
        true
    }

    fn tool(&self, name: &SubjectName) -> Result<Tool> {
        let program = split_command(&name.program)?.swap_remove(0);
        let kind = kind_of_program(&program).unwrap_or(&Other);
        Ok(Tool::assumed(&program, kind))
    }

    fn compile(&self, call: &Call) -> Result<Option<Compile>> {
        if matches!(call.purpose, Purpose::Idle | Purpose::Load | Purpose::Print) {
            return Ok(None);
        }
        let (command, has_debug_info) = (&call.id.name.program, call.id.debug_info);
        ensure!(
            command.contains(INPUT),
            "the command `{command}` has no {INPUT}"
        );
        let is_ir = Language::of(call.input) == Some(Language::Ir);
        ensure!(
            has_debug_info || is_ir || command.contains(DEBUG),
            "the command `{command}` has no {DEBUG}, so it cannot run without debug info"
        );
        let flags = split_command(command)?.into_iter().skip(1);
        Ok(Some(Compile {
            has_debug_info,
            wiring: Wiring::Placed,
            added_flags: call.id.args.clone(),
            ..Compile::new(call.tool.clone(), flags, path_word(call.input))
        }))
    }

    fn debug_info(&self, name: &SubjectName) -> DebugInfo {
        if name.program.contains(DEBUG) {
            DebugInfo::Both
        } else {
            DebugInfo::On
        }
    }
}
