//! gcc. No flag makes it announce its passes: the probe does that from inside, in `probe/gcc/`.

use std::path::Path;

use anyhow::Result;

use super::{Arguments, Tool, ToolKind, driver};
use crate::process::Job;

/// The drivers' names, without a target before them or a release after.
const DRIVERS: [&str; 5] = ["gcc", "g++", "cc", "c++", "gfortran"];

/// What the probe looks for. It has its own copy, in `probe/shared.rs`.
const PROBE_VARIABLE: &str = "DBGSTRESS_PROBE_GCC";

pub(crate) struct Gcc;

impl Gcc {
    /// Whether `version` is like `x86_64-linux-gnu-g++-12 (Debian 12.2.0-14) 12.2.0`. gcc's banner starts
    /// with whatever name it was called by.
    pub fn is_version(version: &str) -> bool {
        version.split_once(" (").is_some_and(|(name, _)| {
            !name.contains(' ') && name.split('-').any(|part| DRIVERS.contains(&part))
        })
    }
}

impl ToolKind for Gcc {
    fn name(&self) -> &'static str {
        "gcc"
    }

    fn sort(&self, _: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        let mut sorted = driver::sort(args, folder)?;
        let is_fat = sorted.flags.iter().any(|flag| flag == "-ffat-lto-objects");
        if driver::has_lto(&sorted.flags) && !is_fat {
            sorted.note(driver::LEFT_TO_THE_LINK);
        }

        Ok(sorted)
    }

    fn part_debug_flags(&self, flags: &[String]) -> [Vec<String>; 2] {
        driver::part_debug_flags(flags)
    }

    fn flags_without_debug_info(&self) -> &'static [&'static str] {
        &["-g0"]
    }

    fn listing_flags(&self, _: &[String], list: &str) -> Vec<String> {
        driver::listing_flags(list)
    }

    fn why_no_passes(&self) -> Option<&'static str> {
        Some(
            "No pass was heard, so there are only totals. gcc names its passes only if it was built to \
            take plugins and is linked dynamically, and assembly source goes through none.",
        )
    }

    /// An LTO link would take further jobs from a `make` that runs us.
    fn prepare(&self, job: &mut Job, _: &Path) -> Result<()> {
        job.set_env("MAKEFLAGS", "");
        job.set_env(PROBE_VARIABLE, 1);
        Ok(())
    }
}
