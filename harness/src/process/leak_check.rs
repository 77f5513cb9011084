//! A sanitized program looks for its own leaks through ptrace, and fails if that is taken. So the
//! check is switched off, and a program that has lost the switch is let go just before it checks.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::process::Command;
use std::time::SystemTime;

use object::{Object, ObjectSymbol};

use super::trace::{SystemCall, Traced};
use crate::object_files::{ObjectFile, ParsedObject};

const VARIABLE: &str = "LSAN_OPTIONS";
const SWITCH: &str = "detect_leaks=0";

/// The followed processes that may look for leaks.
#[derive(Default)]
pub(super) struct LeakCheckers {
    processes: HashSet<Traced>,
    /// Whether each build of a program that was seen is sanitized.
    programs: HashMap<(PathBuf, SystemTime), bool>,
}

impl LeakCheckers {
    pub fn switched_off_in(command: &mut Command) -> Self {
        let options = std::env::var(VARIABLE).unwrap_or_default();
        command.env(VARIABLE, format!("{options}:{SWITCH}"));
        Self::default()
    }

    /// `process` has loaded a program.
    pub fn note_start(&mut self, process: Traced) {
        match self.may_check(process) {
            Some(true) => self.processes.insert(process),
            _ => self.processes.remove(&process),
        };
    }

    pub fn includes(&self, process: Traced) -> bool {
        self.processes.contains(&process)
    }

    fn may_check(&mut self, process: Traced) -> Option<bool> {
        let is_off = |(name, value): &(String, String)| name == VARIABLE && value.ends_with(SWITCH);
        if process.environment().iter().any(is_off) {
            return Some(false);
        }
        let program = process.executable()?;
        let built = program.metadata().ok()?.modified().ok()?;
        let known = self.programs.entry((program, built));
        Some(*known.or_insert_with_key(|(program, _)| {
            ObjectFile::at(program).parsed(is_sanitized) == Some(true)
        }))
    }
}

/// The check begins by allowing a thread of its own to trace the program.
pub(super) fn is_announced_by(call: SystemCall) -> bool {
    call.number == libc::SYS_prctl && call.arguments[0] == libc::PR_SET_PTRACER as u64
}

fn is_sanitized(object: &ParsedObject) -> bool {
    let symbols = object.dynamic_symbols().chain(object.symbols());
    let mut names = symbols.filter_map(|symbol| symbol.name().ok());
    names.any(|name| ["__asan_init", "__lsan_init", "__hwasan_init"].contains(&name))
}
