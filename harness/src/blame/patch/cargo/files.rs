//! Reads and edits `Cargo.toml` and `.cargo/config.toml`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml::Value;
use toml::de::{DeTable, DeValue};

use crate::blame::patch::edits::{Edits, text_of};

pub(super) fn config_in(folder: &Path) -> PathBuf {
    let older = Some(folder.join(".cargo/config")).filter(|file| file.exists());
    older.unwrap_or(folder.join(".cargo/config.toml"))
}

pub(super) fn document(file: &Path) -> Value {
    Value::Table(text_of(file).parse().unwrap_or_default())
}

pub(super) fn get<'a>(value: &'a Value, path: &[&str]) -> Option<&'a Value> {
    path.iter().try_fold(value, |value, name| value.get(name))
}

/// Flags are a list, or one string.
pub(super) fn words(flags: Option<&Value>) -> Vec<String> {
    match flags {
        Some(Value::String(line)) => line.split_whitespace().map(str::to_owned).collect(),
        flags => flags
            .and_then(|list| list.clone().try_into().ok())
            .unwrap_or_default(),
    }
}

/// Sets `key` in `table`, and leaves the rest of the file as it was written.
pub(super) fn set(
    edits: &mut Edits,
    file: &Path,
    table: &[&str],
    key: &str,
    value: &str,
) -> Result<()> {
    let text = edits.read(file);
    let root = DeTable::parse(&text)
        .ok()
        .context("cargo's files have changed")?;
    let root = toml::Spanned::new(0..0, DeValue::Table(root.into_inner()));
    let found = table
        .iter()
        .try_fold(&root, |outer, name| outer.get_ref().get(*name));
    if let Some(old) = found.and_then(|table| table.get_ref().get(key)) {
        edits.replace(file, old.span(), value);
    } else if let Some(header) = found
        .map(|table| table.span().start)
        .filter(|&at| text[at..].starts_with('['))
    {
        let end = text[header..]
            .find(['\r', '\n'])
            .map_or(text.len(), |end| header + end);
        edits.replace(file, end..end, &format!("\n{key} = {value}"));
    } else {
        let is_bare = |name: &str| {
            name.chars()
                .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        };
        let names = table.iter().map(|&name| {
            if is_bare(name) {
                name.to_owned()
            } else {
                format!("{name:?}")
            }
        });
        edits.append(
            file,
            &format!("[{}]\n{key} = {value}\n", Vec::from_iter(names).join(".")),
        );
    }
    let is_valid = DeTable::parse(&edits.read(file)).is_ok();
    ensure!(is_valid, "`{}` has no header of its own", table.join("."));
    Ok(())
}
