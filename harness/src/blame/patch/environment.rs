//! The variables for `configure`, or for a build whose files we do not know.

use anyhow::{Result, bail};

use super::unit::{ChangedUnit, flags_by_kind};
use crate::model::setting::CommandKind;

pub(super) fn set(units: &[ChangedUnit], assignments: &mut Vec<String>) -> Result<()> {
    for (kind, flags) in flags_by_kind(units)? {
        let name = match kind {
            CommandKind::C => "CFLAGS",
            CommandKind::Cpp => "CXXFLAGS",
            CommandKind::Link => "LDFLAGS",
            CommandKind::Crate => bail!("only cargo reads a variable for crates"),
        };
        // To set one takes away the default of autoconf or setuptools, such as `-g -O2`.
        let mut levels = units.iter().filter(|unit| unit.kind == kind).map(|unit| {
            let is_level = |word: &&String| word.starts_with("-O") || word.starts_with("-g");
            Vec::from_iter(unit.compile.given.iter().filter(is_level).cloned())
        });
        let first = levels
            .next()
            .filter(|first| levels.all(|own| own == *first));
        let words = [&first.unwrap_or_default(), flags].concat().join(" ");
        assignments.push(format!("{name}=\"${name} {words}\""));
    }
    Ok(())
}
