//! Any compiler, as a command with `{input}`, `{output}` and `{debug}` in it.

use anyhow::{Result, ensure};

use super::{Call, Purpose, Subject};
use crate::model::placeholders::{filled, split_command};
use crate::model::text::path_word;
use crate::model::{DebugInfo, Language, SubjectName};
use crate::process::Job;

const INPUT: &str = "{input}";
const DEBUG: &str = "{debug}";

pub(super) struct Command;

impl Subject for Command {
    fn kind(&self) -> &'static str {
        SubjectName::COMMAND
    }

    fn languages(&self, _: &SubjectName) -> &'static [Language] {
        &[Language::C, Language::Cpp, Language::Rust, Language::Ir]
    }

    fn job(&self, call: &Call) -> Result<Option<Job>> {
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
        let (input, output) = (path_word(call.input), path_word(&call.output()));
        let debug = if has_debug_info { "-g" } else { "" };
        let values = [
            (INPUT, input.as_str()),
            ("{output}", &output),
            (DEBUG, debug),
        ];
        let words = split_command(command)?.into_iter();
        let words = words.filter(|word| has_debug_info || word != DEBUG);
        let mut job = Job::new(words.map(|word| filled(&word, &values)), call.limits);
        job.words.extend_from_slice(&call.id.args);
        Ok(Some(job))
    }

    fn debug_info(&self, name: &SubjectName) -> DebugInfo {
        if name.program.contains(DEBUG) {
            DebugInfo::Both
        } else {
            DebugInfo::On
        }
    }
}
