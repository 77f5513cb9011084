//! The size of the debug sections in the object that a job wrote.

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use object::{Object, ObjectSection, ReadCache};

use super::Meter;
use crate::model::{Measurement, Metric};
use crate::process::Outcome;

/// DWARF in ELF, compressed or not, and in Mach-O; CodeView in COFF.
const PREFIXES: [&str; 3] = [".debug", ".zdebug", "__debug"];

/// Reads the file at this path, if it is an object.
pub(crate) struct DebugSections<'a>(pub &'a Path);

impl Meter for DebugSections<'_> {
    fn read(&self, outcome: &mut Outcome, measurement: &mut Measurement) -> Result<()> {
        let file = File::open(self.0)
            .ok()
            .filter(|_| outcome.succeeded())
            .map(ReadCache::new);
        if let Some(Ok(object)) = file.as_ref().map(object::File::parse) {
            let is_debug = |name: &str| PREFIXES.iter().any(|prefix| name.starts_with(prefix));
            let sections = object
                .sections()
                .filter(|section| section.name().is_ok_and(is_debug));
            measurement.count(
                Metric::DebugSectionBytes,
                sections.map(|section| section.size()).sum(),
            );
        }
        Ok(())
    }
}
