//! What the debug info consists of, in the source's own names.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::functions::Functions;
use super::macros::Macros;
use super::types::{Names, Types};
use super::{units, walk};
use crate::model::cause::Cause;
use crate::model::{Limits, Place};
use crate::process::child_task::ChildTask;

#[derive(Serialize, Deserialize)]
pub(crate) struct DebugContents {
    /// The templates, types and macros that take most of its bytes. A front end makes these.
    pub declarations: Vec<Cause>,
    /// The inlined functions and the variables that do.
    pub code: Vec<Cause>,
    /// For each place that was asked for, whose records are left in its function.
    pub records: Vec<Vec<Cause>>,
}

/// What the debug info in `folder` consists of, or why that cannot be read.
pub(crate) fn contents(
    folder: &Path,
    places: Vec<Place>,
    limits: Limits,
) -> Result<Result<DebugContents, String>> {
    let task = ReadContents {
        folder: folder.to_owned(),
        places,
    };
    Ok(task.send(limits)?.into_reply("reading the debug info"))
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReadContents {
    folder: PathBuf,
    places: Vec<Place>,
}

impl ChildTask for ReadContents {
    const COMMAND: &str = "__contents";
    type Reply = DebugContents;

    fn perform(self, reply: &mut dyn FnMut(&DebugContents) -> Result<()>) -> Result<()> {
        let (mut names, mut types, mut macros) =
            (Names::default(), Types::default(), Macros::default());
        let mut functions = Functions::new(&self.places);
        let bytes = units::for_each(&self.folder, |unit| {
            macros.add(unit)?;
            walk::entries(unit, |visit| {
                names.add(visit);
                types.add(visit);
                functions.add(visit)
            })
        })?;
        let declarations = names.causes().chain(types.causes()).chain(macros.causes());
        reply(&DebugContents {
            declarations: Cause::ranked(declarations, bytes),
            code: Cause::ranked(functions.by_bytes(), bytes),
            records: (0..self.places.len())
                .map(|place| functions.by_records(place))
                .collect(),
        })
    }
}
