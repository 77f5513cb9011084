//! The flags that one unit is to gain.

use anyhow::{Result, ensure};
use indexmap::IndexMap;

use crate::compile::Compile;
use crate::model::setting::{CommandKind, FlagChange, Scope};
use crate::toolchain::circumstances::DebugLevel;

pub(super) struct ChangedUnit<'a> {
    pub compile: &'a Compile,
    pub kind: CommandKind,
    /// A link counts as having it.
    pub has_debug_info: bool,
    /// Empty if it is to stay as it is.
    pub flags: Vec<String>,
    /// Whether a change names it, so that its flags are not for the files that come later.
    pub is_named: bool,
}

impl<'a> ChangedUnit<'a> {
    pub fn new((name, compile): &'a (String, Compile), changes: &[FlagChange]) -> Self {
        let mut own = changes.iter().filter(|one| compile.gains(one, name));
        Self {
            compile,
            kind: compile.command_kind(),
            has_debug_info: compile.arguments.assumed_flags.is_none(),
            flags: own.clone().flat_map(|one| one.flags.clone()).collect(),
            is_named: own.any(|change| matches!(change.scope, Scope::Unit(_))),
        }
    }

    /// Whether one of its flags would lose to one of the `later` words.
    pub fn is_overruled_by(&self, later: &[String]) -> bool {
        let loses = |flag: &str, word: &str| match DebugLevel::of(flag) {
            Some(_) if flag.starts_with("-g") => word.starts_with("-g") && !word.starts_with("-gz"),
            _ => flag.split('=').next() == word.replace("no-", "").split('=').next(),
        };
        (self.flags.iter()).any(|flag| later.iter().any(|word| word != flag && loses(flag, word)))
    }
}

/// The flags for each kind of command that gains any, where a build has one list for each.
pub(super) fn flags_by_kind<'a>(
    units: &'a [ChangedUnit],
) -> Result<IndexMap<CommandKind, &'a [String]>> {
    let mut kinds = IndexMap::new();
    for unit in units {
        let are_alike = *kinds.entry(unit.kind).or_insert(&unit.flags[..]) == unit.flags;
        ensure!(are_alike, "the build has no flags for only some units");
        let is_fortran =
            unit.kind == CommandKind::C && unit.compile.tool.program.contains("fortran");
        ensure!(
            unit.flags.is_empty() || !is_fortran,
            "Fortran has flags of its own"
        );
    }
    kinds.retain(|_, flags| !flags.is_empty());
    Ok(kinds)
}

/// Gives all the units of a command that both compiles and links the flags of both.
pub(super) fn join_commands(units: &mut [ChangedUnit]) {
    for command in units.chunk_by_mut(|one, next| one.compile.given == next.compile.given) {
        if let [sources @ .., link] = command
            && link.kind == CommandKind::Link
        {
            let own = link.flags.clone();
            for source in sources {
                if source.flags != own {
                    source.flags.extend_from_slice(&own);
                }
                link.flags.clone_from(&source.flags);
            }
        }
    }
}
