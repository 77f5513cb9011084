//! Reads `compile_commands.json`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use super::project::{Listed, Project};
use crate::compile::Invocation;
use crate::store::read_text;

const FILE_NAME: &str = "compile_commands.json";

#[derive(Deserialize)]
struct Entry {
    #[serde(default)]
    directory: PathBuf,
    file: String,
    arguments: Option<Vec<String>>,
    command: Option<String>,
}

/// Reads the file at `path`, or the one in that folder. A relative `directory` starts from the file.
pub(crate) fn read(path: &Path) -> Result<Project> {
    let path = if path.is_dir() {
        path.join(FILE_NAME)
    } else {
        path.to_owned()
    };
    let entries: Vec<Entry> = serde_json::from_str(&read_text(&path)?)
        .with_context(|| format!("{} is not a list of compile commands", path.display()))?;
    ensure!(!entries.is_empty(), "{} lists no command", path.display());
    let absolute = std::path::absolute(&path)?;
    let base = absolute.parent().unwrap_or(&absolute);
    let listed = |entry: Entry| {
        let folder: PathBuf = base.join(entry.directory).components().collect();
        let invocation = match (entry.arguments, entry.command) {
            (Some(words), _) => Ok(Invocation { folder, words }),
            (None, Some(line)) => Invocation::of_line(folder, &line),
            (None, None) => Err(anyhow!("the entry has neither `command` nor `arguments`")),
        };
        Listed::of_file(entry.file, invocation)
    };
    Ok(Project {
        root: base.canonicalize()?,
        commands: entries.into_iter().map(listed).collect(),
        ..Project::default()
    })
}
