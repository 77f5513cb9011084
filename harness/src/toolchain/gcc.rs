//! gcc. No flag makes it announce its passes: the probe does that from inside, in `probe/gcc/`.

use std::path::Path;

use anyhow::Result;

use super::linker::{LinkInput, LinkWords, Lto};
use super::remedy::*;
use super::words::{is_in, starts_in};
use super::{Arguments, KindFacts, Tool, ToolKind, driver};
use crate::process::Job;

/// The drivers' names, without a target before them or a release after.
const DRIVERS: &str = "gcc g++ cc c++ gfortran xgcc xg++";

/// What the probe looks for. It has its own copy, in `probe/shared.rs`.
const PROBE_VARIABLE: &str = "DBGSTRESS_PROBE_GCC";

/// `-fno-var-tracking` has no row, since under it a debugger prints wrong values.
#[rustfmt::skip]
const REMEDIES: &[Remedy] = &[
    row("no macros", Own("-g2"), TYPES).needs(Needs::Flag("-g3 -ggdb3")),
    row("no location views", Own("-gno-statement-frontiers -gno-variable-location-views"), PASSES)
        .releases(8..=NEWEST),
    row("type units", Own("-fdebug-types-section"), TYPES).needs(Needs::Cpp),
    row("fewer members of structs", Own("-femit-struct-debug-reduced"), TYPES).loses_types(),
    row("members of own structs only", Own("-femit-struct-debug-baseonly"), TYPES).loses_types(),
    row("a limit on variable tracking", Own("--param=max-vartrack-size=100000"), VARTRACK),
    row("no tracking of assignments", Own("-fno-var-tracking-assignments"), PASSES),
    row("line tables only", Own("-g1"), ANYTHING),
];

pub(crate) struct Gcc;

impl Gcc {
    /// Whether `version` is like `x86_64-linux-gnu-g++-12 (Debian 12.2.0-14) 12.2.0`. gcc's banner starts
    /// with whatever name it was called by, and gfortran's with its language.
    pub fn is_version(version: &str) -> bool {
        version.split_once(" (").is_some_and(|(name, _)| {
            name == "GNU Fortran"
                || !name.contains(' ') && name.split('-').any(|part| is_in(DRIVERS, part))
        })
    }
}

impl ToolKind for Gcc {
    fn facts(&self) -> &KindFacts {
        &KindFacts {
            name: "gcc",
            programs: DRIVERS,
            without_debug_info: &["-g0"],
            // Its compilers are programs of their own.
            loading_runs: &[
                "-E -xc /dev/null",
                "-E -xc++ /dev/null",
                "-fsyntax-only -xf95 /dev/null",
            ],
            remedies: &[REMEDIES],
            flag_choices: driver::FLAG_CHOICES,
            ..KindFacts::DEFAULT
        }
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

    fn link(&self, tool: &Tool, args: &[String], folder: &Path) -> Result<Option<LinkWords>> {
        Ok(LinkWords::of_driver(tool, args, folder)?.map(|mut link| {
            let is_off =
                !driver::has_lto(&link.flags) && link.flags.iter().any(|flag| flag == "-fno-lto");
            if !is_off && link.compiles(folder, |input| input == LinkInput::Gimple) {
                link.lto = Some(Lto::Gcc);
                link.flags.push("-flto=1".to_owned());
            }
            link
        }))
    }

    fn precompiled_header(
        &self,
        written: &dyn Fn(&[&str]) -> Result<String>,
    ) -> Result<Option<String>> {
        let text = written(&["-E", "-fpch-preprocess"])?;
        let mut headers = text
            .lines()
            .filter_map(|line| line.strip_prefix("#pragma GCC pch_preprocess "));
        Ok(headers.next().map(str::to_owned))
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
        // Only the preprocessor lists what was read, and Fortran refuses the flags without it.
        if job.words.iter().any(|word| driver::is_plain_fortran(word))
            && !job.words.iter().any(|word| word == "-cpp")
        {
            job.words.retain(|word| !starts_in("-MD -MF", word));
        }
        job.set_env("MAKEFLAGS", "");
        job.set_env(PROBE_VARIABLE, "count");
        Ok(())
    }

    fn announce_in(&self, job: &mut Job) {
        job.set_env(PROBE_VARIABLE, "announce");
    }
}

/// What gcc prints for `flag`.
pub(super) fn ask(tool: &Tool, flag: &str) -> Result<String> {
    Ok(super::printed_by([tool.program.as_str(), flag])?
        .trim()
        .to_owned())
}
