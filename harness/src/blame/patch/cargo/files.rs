//! Reads and edits `Cargo.toml` and `.cargo/config.toml`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use toml::Value;
use toml::de::{DeTable, DeValue};

use crate::blame::patch::edits::Edits;
use crate::toolchain::words::text_of;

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
        Some(list) => list.clone().try_into().unwrap_or_default(),
        None => Vec::new(),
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
    let root = DeTable::parse(&text).map_err(|_| anyhow!("cargo's files have changed"))?;
    let root = toml::Spanned::new(0..0, DeValue::Table(root.into_inner()));
    let found = (table.iter()).try_fold(&root, |outer, name| outer.get_ref().get(*name));
    match found.map(|table| (table.span().start, table.get_ref().get(key))) {
        Some((_, Some(old))) => edits.replace(file, old.span(), value),
        Some((header, None)) if text[header..].starts_with('[') => {
            let end = header + text[header..].lines().next().map_or(0, str::len);
            edits.replace(file, end..end, &format!("\n{key} = {value}"));
        }
        _ => {
            let is_bare = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
            let names = table.iter().map(|&name| match name.chars().all(is_bare) {
                true => name.to_owned(),
                false => format!("{name:?}"),
            });
            let header = Vec::from_iter(names).join(".");
            edits.append(file, &format!("[{header}]\n{key} = {value}\n"));
        }
    }
    let is_valid = DeTable::parse(&edits.read(file)).is_ok();
    ensure!(is_valid, "`{}` has no header of its own", table.join("."));
    Ok(())
}
