//! The debug sections in all that a job wrote.
//!
//! A compile may leave the same code several times: as objects, in an archive and linked. Only the
//! most finished form counts, and split DWARF is chosen in the same way.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use object::{Object, ObjectKind, ObjectSection, SectionKind};
use walkdir::WalkDir;

use crate::model::{Measurement, Metric};
use crate::object_files::{ParsedObject, is_debug_section, unpacked};

/// Where rustc keeps copies of its objects.
const CACHE_FOLDER: &str = "incremental";

/// Reads what a job wrote in the folder of its output.
pub(crate) struct DebugSections<'a> {
    folder: &'a Path,
    /// What was there before the job.
    earlier: HashSet<(PathBuf, SystemTime)>,
}

/// One file's debug sections.
#[derive(Default)]
struct Found {
    /// Whether it is linked or an archive. Each of several such files holds all the code.
    is_whole: bool,
    sections: BTreeMap<String, u64>,
    /// Of what a program would load.
    code_bytes: u64,
}

impl<'a> DebugSections<'a> {
    pub fn before_writing(output: &'a Path) -> Self {
        let folder = output.parent().unwrap_or(output);
        let earlier = files(folder).collect();
        Self { folder, earlier }
    }

    /// Adds the sections to `measurement`, and returns the files that the job wrote, less the empty ones.
    pub fn read(self, measurement: &mut Measurement) -> Vec<PathBuf> {
        let new = files(self.folder).filter(|file| !self.earlier.contains(file));
        let written = Vec::from_iter(new.map(|(path, _)| path));
        let found: Vec<_> = written.iter().flat_map(|path| read(path)).collect();
        if !found.is_empty() {
            let sections = &mut measurement.debug_sections;
            for is_split in [false, true] {
                add_most_finished(&found, is_split, sections);
            }
            let bytes = sections.values().sum::<u64>();
            measurement.count(Metric::DebugSectionBytes, bytes);
            let finished = most_finished(&found, |file| file.code_bytes);
            let code = finished.iter().map(|file| file.code_bytes).sum::<u64>();
            measurement.count(Metric::CodeBytes, code);
        }
        written
    }
}

fn files(folder: &Path) -> impl Iterator<Item = (PathBuf, SystemTime)> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.file_name() != CACHE_FOLDER);
    entries.flatten().filter_map(|entry| {
        let file = (entry.metadata().ok()).filter(|file| file.is_file() && file.len() > 0)?;
        Some((entry.into_path(), file.modified().ok()?))
    })
}

/// Adds the sections of split DWARF, or else all the others.
fn add_most_finished(found: &[Found], is_split: bool, total: &mut BTreeMap<String, u64>) {
    let is_wanted = |(name, _): &(&String, &u64)| name.ends_with(".dwo") == is_split;
    let bytes = |file: &Found| file.sections.iter().filter(is_wanted).map(|s| s.1).sum();
    for file in most_finished(found, bytes) {
        for (name, bytes) in file.sections.iter().filter(is_wanted) {
            *total.entry(name.clone()).or_default() += bytes;
        }
    }
}

/// Of the `files` that have any `bytes`, one whole or else all the objects.
fn most_finished(files: &[Found], bytes: impl Fn(&Found) -> u64) -> Vec<&Found> {
    let files = files.iter().filter(|file| bytes(file) > 0);
    // The smallest has least of the libraries that went into it.
    let whole = (files.clone().filter(|file| file.is_whole)).min_by_key(|file| bytes(file));
    whole.map_or_else(|| files.collect(), |whole| vec![whole])
}

/// `None` unless the file holds machine code or split DWARF.
fn read(path: &Path) -> Option<Found> {
    let mut found = None::<Found>;
    for file in unpacked(path).ok()? {
        if !file.name.starts_with("lib.rmeta") {
            file.parsed(|object| {
                let found = found.get_or_insert_default();
                found.is_whole = file.name.ends_with(".dwp") || !file.is_own_file();
                found.add(object);
            });
        }
    }
    found
}

impl Found {
    fn add(&mut self, object: &ParsedObject) {
        use SectionKind::{Data, ReadOnlyData, ReadOnlyString, Text};
        self.is_whole |= matches!(object.kind(), ObjectKind::Executable | ObjectKind::Dynamic);
        for section in object.sections() {
            let name = section.name().unwrap_or_default();
            if is_debug_section(name) {
                *self.sections.entry(name.to_owned()).or_default() += section.size();
            }
            if matches!(section.kind(), Text | Data | ReadOnlyData | ReadOnlyString) {
                self.code_bytes += section.size();
            }
        }
    }
}
