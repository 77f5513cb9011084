//! A change of flags for a set of a build's units, and what the whole build costs under it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// Flags to put at the end of some of a build's commands. A setting has one or more.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct FlagChange {
    pub commands: CommandKind,
    pub scope: Scope,
    pub flags: Vec<String>,
}

/// The commands that a build system has one list of flags for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CommandKind {
    /// Any other language that a C compiler takes counts too.
    C,
    Cpp,
    /// Links by a compiler's driver. That of a crate is part of its compile.
    Link,
    Crate,
}

/// Which of the commands of one kind a change is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Scope {
    All,
    /// The crates outside the workspace.
    Dependencies,
    /// The unit of this name.
    Unit(String),
}

/// What makes a setting's changes in a project. Any part may be empty.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Patch {
    /// Where `text` is applied.
    pub folder: PathBuf,
    /// That of `remedy.patch`.
    pub text: String,
    /// Assignments for a shell, to put before `configure` and before the build's command.
    pub for_configure: Vec<String>,
    pub for_build: Vec<String>,
}
