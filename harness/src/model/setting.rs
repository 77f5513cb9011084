//! A change of flags for a set of a build's units, and what the whole build costs under it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Status;
use super::ranking::BuildCost;
use super::remedy::Kept;

/// The whole build under a setting.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct TriedSetting {
    pub name: String,
    /// That of the first unit that did not finish, if one did not.
    pub status: Status,
    #[serde(flatten)]
    pub cost: BuildCost,
    /// Whether the cost is only projected from a few units.
    #[serde(rename = "estimate")]
    pub is_estimate: bool,
    /// In the largest programs.
    pub kept: Option<Kept>,
    pub loses: Vec<String>,
    /// What the user has to do or to have.
    pub asks: Vec<String>,
    pub changes: Vec<FlagChange>,
    #[serde(rename = "recommended")]
    pub is_recommended: bool,
}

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

impl FlagChange {
    pub fn new(commands: CommandKind, scope: Scope, flags: &[String]) -> Self {
        Self {
            commands,
            scope,
            flags: flags.to_vec(),
        }
    }
}
