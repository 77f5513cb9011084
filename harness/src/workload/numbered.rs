//! Numbered files, each a size of one family.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::ProgramSource;
use crate::model::text::printable;

pub(super) const SIZE: &str = "{n}";

pub(super) fn open(pattern: &str) -> Result<(ProgramSource, Vec<u32>)> {
    let (before, after) = pattern.split_once(SIZE).context("the pattern has no {n}")?;
    let (folder, prefix) = before.split_at(before.rfind('/').map_or(0, |slash| slash + 1));
    let (suffix, inside) = after.split_at(after.find('/').unwrap_or(after.len()));
    let listing = Path::new(".").join(folder).read_dir();
    let mut files = BTreeMap::new();
    for entry in listing.with_context(|| format!("cannot read the folder of {pattern}"))? {
        let name = entry?.file_name().display().to_string();
        let Some((digits, size @ 1..)) = number_in(&name, prefix, suffix) else {
            let [lower, prefix, suffix] = [&name, prefix, suffix].map(str::to_lowercase);
            if number_in(&lower, &prefix, &suffix).is_some() {
                let left_out = printable(&format!("{name} is left out of {pattern}"));
                eprintln!("warning: {left_out}: sizes start at 1, and capitals must match");
            }
            continue;
        };
        let path = PathBuf::from(format!("{folder}{name}{}", inside.replace(SIZE, digits)));
        if path.is_file() {
            let twice = files.insert(size, path).is_some();
            ensure!(!twice, "two files of {pattern} have the size {size}");
        }
    }
    ensure!(!files.is_empty(), "no file matches {pattern}");
    let sizes = files.keys().copied().collect();
    Ok((ProgramSource::Numbered(files), sizes))
}

/// What stands between `prefix` and `suffix`, as it is written and as a number.
fn number_in<'a>(name: &'a str, prefix: &str, suffix: &str) -> Option<(&'a str, u32)> {
    let digits = name.strip_prefix(prefix)?.strip_suffix(suffix)?;
    Some((digits, digits.parse().ok()?))
}
