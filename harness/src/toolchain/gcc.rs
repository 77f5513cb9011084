//! gcc. No flag makes it announce its passes: the probe does that from inside, in `probe/gcc/`.

use std::path::Path;

use anyhow::Result;

use super::linker::{LinkWords, Lto};
use super::remedy::*;
use super::words::{has, is_in, starts_in};
use super::{Arguments, KindFacts, Tool, ToolKind, driver};
use crate::process::{Job, Scratch};

/// The drivers' names, without a target before them or a release after.
const DRIVERS: &str = "gcc g++ cc c++ gfortran xgcc xg++";

/// What the probe looks for. It has its own copy, in `probe/shared.rs`.
const PROBE_VARIABLE: &str = "DBGSTRESS_PROBE_GCC";

/// `-fno-var-tracking` has no row, since under it a debugger prints wrong values. Nor has a lower
/// `max-vartrack-size`: gcc then prints a note for each large function, and may stop tracking in it.
#[rustfmt::skip]
const REMEDIES: &[Remedy] = &[
    Remedy { acts: |command| command.has("-g3 -ggdb3") && !command.is_link, ..shared::no_macros("-g2") },
    Remedy { releases: 8..=NEWEST, acts: |command| command.is_optimized(),
        ..row("no location views", Own("-gno-variable-location-views"), PASSES) },
    Remedy { acts: |command| !command.is_link && (shared::type_units().acts)(command), ..shared::type_units() },
    members("fewer members of structs", "-femit-struct-debug-reduced"),
    members("members of own structs only", "-femit-struct-debug-baseonly"),
    Remedy { releases: 8..=NEWEST, acts: |command| command.is_optimized(), loses: &[FEWER_LINES, FEWER_FRAMES],
        ..row("no marks of statements", Own("-gno-statement-frontiers"), PASSES) },
    Remedy { acts: |command| command.is_optimized(), loses: &[FEWER_VALUES],
        ..row("no tracking of assignments", Own("-fno-var-tracking-assignments"), PASSES) },
    shared::level("line tables only", "-g1"),
    shared::compression("-gz"),
    // Under LTO it ignores the flag.
    Remedy { acts: |command| !command.is_split() && !command.has_lto() && !command.has("-g3 -ggdb3"),
        ..shared::split_dwarf("-gsplit-dwarf") },
    Remedy { acts: |command| !command.is_split() && !command.has_lto() && command.has("-g3 -ggdb3"),
        loses: &[NO_MACROS], ..shared::split_dwarf("-gsplit-dwarf") },
    Remedy { releases: 11..=NEWEST, ..shared::dwarf64() },
];

#[rustfmt::skip]
const fn members(name: &'static str, flags: &'static str) -> Remedy {
    Remedy { acts: |command| !command.is_link, loses: &[FEWER_TYPES], group: "members", ..row(name, Own(flags), TYPES) }
}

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
            header_query: Some(("-E -fpch-preprocess", "#pragma GCC pch_preprocess ")),
            remedies: &[REMEDIES, super::linker::REMEDIES],
            flag_choices: driver::FLAG_CHOICES,
            ..KindFacts::DEFAULT
        }
    }

    fn sort(&self, _: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        let mut sorted = driver::sort(args, folder)?;
        if driver::has_lto(&sorted.flags) && !has(&sorted.flags, "-ffat-lto-objects") {
            sorted.note(driver::LEFT_TO_THE_LINK);
        }
        Ok(sorted)
    }

    fn link(&self, tool: &Tool, args: &[String], folder: &Path) -> Result<Option<LinkWords>> {
        Ok(LinkWords::of_driver(tool, args, folder)?.map(|mut link| {
            let is_off = !driver::has_lto(&link.flags) && has(&link.flags, "-fno-lto");
            if !is_off && link.compiles(folder, |input| input.is_gimple) {
                link.lto = Some(Lto::Gcc);
                link.flags.push("-flto=1".to_owned());
            }
            link
        }))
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
    fn prepare(&self, job: &mut Job, _: &Scratch) -> Result<()> {
        // Only the preprocessor lists what was read, and Fortran refuses the flags without it.
        let is_plain = |word: &String| driver::is_fortran(word) && !word.contains(".F");
        if job.words.iter().any(is_plain) && !has(&job.words, "-cpp") {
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
