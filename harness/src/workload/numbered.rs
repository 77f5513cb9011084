//! Numbered files, each a size of one family.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indexmap::IndexMap;

use super::{Made, Program, Sizes, Workload, fixed, language_in};
use crate::model::text::printable;
use crate::model::{Language, Limits, WorkloadId};

pub(super) const SIZE: &str = "{n}";

pub(super) struct Numbered {
    id: WorkloadId,
    language: Language,
    pattern: String,
    /// In order of size.
    files: IndexMap<u32, PathBuf>,
}

impl Numbered {
    pub fn open(asked: WorkloadId, pattern: String) -> Result<Self> {
        let (before, after) = pattern.split_once(SIZE).context("the pattern has no {n}")?;
        let (folder, prefix) = before.split_at(before.rfind('/').map_or(0, |slash| slash + 1));
        let (suffix, inside) = after.split_at(after.find('/').unwrap_or(after.len()));
        let listing = Path::new(".").join(folder).read_dir();
        let mut files = IndexMap::new();
        for entry in listing.with_context(|| format!("cannot read the folder of {pattern}"))? {
            let name = entry?.file_name().display().to_string();
            let Some((digits, size @ 1..)) = number_in(&name, prefix, suffix) else {
                let [lower, prefix, suffix] = [&name, prefix, suffix].map(str::to_lowercase);
                if let Some((_, size)) = number_in(&lower, &prefix, &suffix) {
                    let reason = if size == 0 {
                        "sizes start at 1"
                    } else {
                        "its capitals differ from the pattern's"
                    };
                    eprintln!(
                        "warning: {}",
                        printable(&format!("{name} is left out of {pattern}: {reason}"))
                    );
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
        files.sort_keys();
        Ok(Self {
            id: fixed(asked),
            language: language_in(&pattern)?,
            pattern,
            files,
        })
    }

    fn file(&self, size: u32) -> Result<&PathBuf> {
        let pattern = &self.pattern;
        (self.files.get(&size))
            .with_context(|| format!("{pattern} has no file for the size {size}"))
    }
}

/// What stands between `prefix` and `suffix`, as it is written and as a number.
fn number_in<'a>(name: &'a str, prefix: &str, suffix: &str) -> Option<(&'a str, u32)> {
    let digits = name.strip_prefix(prefix)?.strip_suffix(suffix)?;
    Some((digits, digits.parse().ok()?))
}

impl Workload for Numbered {
    fn id(&self) -> &WorkloadId {
        &self.id
    }

    fn language(&self) -> Language {
        self.language
    }

    fn sizes(&self) -> Sizes {
        Sizes::Only(self.files.keys().copied().collect())
    }

    fn make(&self, size: Option<u32>, _: Limits) -> Result<Made> {
        Program::of_file(
            self.file(size.context("a family needs a size")?)?,
            self.language,
        )
        .map(Ok)
    }

    fn check_size(&self, size: u32) -> Result<()> {
        self.file(size).map(drop)
    }
}
