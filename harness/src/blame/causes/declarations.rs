//! Gives causes the file and the line that their author knows.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::compile::Compile;
use crate::model::cause::{Cause, CauseKind, SourceItem};

/// The search for a crate's sources looks at no more files and folders than these.
const MOST_ENTRIES: usize = 20_000;

/// Makes each file relative to the folder of `compile`, if it lies there. rustc's debug info has no
/// line for a type, so that is looked up in the source.
pub(super) fn place_in_source(causes: &mut [Cause], compile: &Compile) {
    for Cause { kind, item, .. } in causes {
        let is_type = [CauseKind::Names, CauseKind::Types].contains(kind);
        if is_type
            && item.file.is_none()
            && let Some((file, line)) = declared_in_crate(item, compile)
        {
            (item.file, item.line) = (Some(file.display().to_string()), Some(line));
        }
        let relative = (item.file.as_ref())
            .and_then(|file| Path::new(file).strip_prefix(&compile.folder).ok());
        if let Some(relative) = relative {
            item.file = Some(relative.display().to_string());
        }
    }
}

/// The one line of the crate that declares the type `item`, if that is the crate's own.
fn declared_in_crate(item: &SourceItem, compile: &Compile) -> Option<(PathBuf, u64)> {
    let (root, flags) = (compile.input_path(), &compile.arguments.flags);
    let crate_name = compile
        .tool
        .kind
        .crate_name(flags, &root)?
        .replace('-', "_");
    let name = item
        .name
        .strip_prefix(&format!("{crate_name}::"))?
        .rsplit("::")
        .next()?;
    let declaring = |file: PathBuf| {
        let text = std::fs::read_to_string(&file).unwrap_or_default();
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| declares(line, name));
        Vec::from_iter(lines.map(|(number, _)| (file.clone(), number)))
    };
    // A type at the top of the crate is in its root file.
    let is_at_top = item.name.matches("::").count() == 1;
    let entries = WalkDir::new(if is_at_top { &root } else { root.parent()? }).into_iter();
    let files = (entries.take(MOST_ENTRIES).flatten()).map(|entry| entry.into_path());
    let sources = files.filter(|path| *path == root || path.extension() == Some("rs".as_ref()));
    let mut found = Vec::from_iter(sources.flat_map(declaring));
    found.pop().filter(|_| found.is_empty())
}

fn declares(line: &str, name: &str) -> bool {
    let code = line.split("//").next().unwrap_or(line);
    let words: Vec<_> = code
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .collect();
    words
        .windows(2)
        .any(|pair| ["struct", "enum", "union"].contains(&pair[0]) && pair[1] == name)
}
