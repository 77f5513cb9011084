//! clang.

use std::path::Path;

use anyhow::{Result, ensure};

use super::linker::LinkWords;
use super::llvm::OLD_MANAGER_ANNOUNCES;
use super::remedy::*;
use super::words::{has, last_after, owned};
use super::{Arguments, KindFacts, Tool, ToolKind, driver, llvm};
use crate::model::Stage;
use crate::process::{Job, Scratch};

const TO_LLVM: &str = "-mllvm";
/// After a crash the driver would compile again, to write files for a bug report. Nor may `-Werror`
/// fail on a flag that we made idle.
pub(super) const MEASURING_FLAGS: &[&str] = &["-fno-crash-diagnostics", "-Qunused-arguments"];

#[rustfmt::skip]
const MILD_REMEDIES: &[Remedy] = &[
    // Where a store to a struct is optimized away, a debugger then prints what the stack held before.
    Remedy { releases: 17..=NEWEST, acts: |command| command.is_optimized(), loses: &[WRONG_VALUES, FEWER_VALUES],
        ..row("no assignment tracking", Own("-Xclang -fexperimental-assignment-tracking=disabled"),
            &[Helps::All(Stage::Optimizer), TRACKING]) },
    // gdb's printers then take a full `std::variant` for an empty one.
    Remedy { releases: 14..=NEWEST, acts: |command| command.is_cpp, loses: &[WRONG_VALUES, NO_TEMPLATE_NAMES],
        ..row("simple template names", Own("-gsimple-template-names"), TYPES) },
    Remedy { acts: |command| command.has("-fdebug-macro"), ..shared::no_macros("-fno-debug-macro") },
    Remedy { releases: 12..=13, acts: |command| command.is_cpp, ..homing("-Xclang -fuse-ctor-homing") },
    Remedy { acts: |command| command.is_cpp && command.has("-fstandalone-debug -fno-limit-debug-info -glldb"),
        ..homing("-fno-standalone-debug") },
    // It makes none for C.
    Remedy { acts: |command| command.is_cpp && (shared::type_units().acts)(command), ..shared::type_units() },
];

#[rustfmt::skip]
const fn homing(flags: &'static str) -> Remedy {
    Remedy { loses: &[FEWER_TYPES], reach: Reach::UnitOrAll, ..row("constructor homing", Own(flags), TYPES) }
}

#[rustfmt::skip]
const LAST_REMEDIES: &[Remedy] = &[
    Remedy { releases: 21..=NEWEST, changes_code: true, loses: &[FEWER_VALUES, FEWER_LINES],
        acts: |command| command.has("-Og -fextend-variable-liveness -fextend-variable-liveness=all -fextend-variable-liveness=this"),
        ..row("no extended lifetimes", Own("-fextend-variable-liveness=none"), &[Helps::HiddenCost]) },
    shared::level("line tables only", "-gline-tables-only"),
    shared::compression("-gz"),
    Remedy { releases: 12..=NEWEST, ..shared::dwarf64() },
];

/// With line tables alone it would have nothing to split off.
#[rustfmt::skip]
pub(super) const SPLIT_DWARF: &[Remedy] = &[
    Remedy { from_level: DebugLevel::Full, acts: |command| !command.is_split() && !has_new_lists(command),
        ..shared::split_dwarf("-gsplit-dwarf") },
    Remedy { from_level: DebugLevel::Full, acts: |command| !command.is_split() && has_new_lists(command),
        loses: &[NO_SPLIT_LOCATIONS], ..shared::split_dwarf("-gsplit-dwarf") },
];

/// Whether it writes the lists of locations of DWARF 5, which gdb 13 misreads in a `.dwo` file.
fn has_new_lists(command: &Circumstances) -> bool {
    command.is_optimized() && !command.has("-gdwarf-4")
}

pub(crate) struct Clang;

impl ToolKind for Clang {
    fn facts(&self) -> &KindFacts {
        &KindFacts {
            name: "clang",
            programs: "clang clang++ armclang icx icpx",
            without_debug_info: &["-g0"],
            measuring_flags: MEASURING_FLAGS,
            to_bitcode: &["-c", "-emit-llvm"],
            against_bitcode: &["-S"],
            without_passes: &["-Xclang", "-disable-llvm-passes"],
            remedies: &[
                llvm::PRUNING,
                MILD_REMEDIES,
                llvm::BACK_END_REMEDIES,
                llvm::DROPPING,
                LAST_REMEDIES,
                SPLIT_DWARF,
            ],
            flag_choices: driver::FLAG_CHOICES,
            ..KindFacts::DEFAULT
        }
    }

    fn sort(&self, tool: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        ensure!(
            !tool.program.contains("clang-cl") && !has(args, "--driver-mode=cl"),
            "blame does not know clang-cl's flags; give the command in clang's own"
        );
        let mut sorted = driver::sort(args, folder)?;
        if has(&sorted.flags, "-fmodules") {
            sorted.note("Each side starts with an empty module cache, and builds the modules that it imports.");
        }
        if embeds_bitcode(&sorted.flags) {
            sorted.note("With -fembed-bitcode the back end runs in a second process, which names no passes.");
        }
        if last_after(&sorted.flags, "-O") == Some("g") && tool.release() >= Some(21) {
            sorted.note("-Og keeps variables alive for a debugger even without -g, so that cost is on both sides. --remedies measures it.");
        }
        let is_back_end = last_after(&sorted.flags, driver::THIN_LTO_INDEX).is_some();
        if driver::has_lto(&sorted.flags) && !is_back_end {
            sorted.note(driver::LEFT_TO_THE_LINK);
        }
        Ok(sorted)
    }

    fn link(&self, tool: &Tool, args: &[String], folder: &Path) -> Result<Option<LinkWords>> {
        Ok(LinkWords::of_driver(tool, args, folder)?.map(|link| link.with_llvm_inside(folder)))
    }

    fn announcing_flags(&self, _: &Tool, _: &[String]) -> Vec<String> {
        owned(&[
            "-Xclang",
            "-fdebug-pass-manager",
            TO_LLVM,
            OLD_MANAGER_ANNOUNCES,
        ])
    }

    /// The driver refuses `-mllvm` beside `-fembed-bitcode`, but its front end does not.
    fn prepare(&self, job: &mut Job, _: &Scratch) -> Result<()> {
        if embeds_bitcode(&job.words) {
            let mut words = Vec::new();
            for word in job.words.drain(..) {
                match word == TO_LLVM && words.last().is_some_and(|last| last != "-Xclang") {
                    true => words.extend(["-Xclang", TO_LLVM, "-Xclang"].map(str::to_owned)),
                    false => words.push(word),
                }
            }
            job.words = words;
        }
        Ok(())
    }

    fn to_llvm(&self, option: &str) -> Option<Vec<String>> {
        Some(vec![TO_LLVM.to_owned(), option.to_owned()])
    }

    /// LLVM's options are read before a plugin of passes is loaded, but after one of the front end.
    fn plugin_flags(&self, path: &str, has_options: bool) -> Option<Vec<String>> {
        let early = has_options.then(|| format!("-fplugin={path}"));
        let passes = format!("-fpass-plugin={path}");
        Some(early.into_iter().chain([passes]).collect())
    }

    fn listing_flags(&self, _: &[String], list: &str) -> Vec<String> {
        driver::listing_flags(list)
    }

    fn llvm_options(&self, flags: &[String]) -> Vec<String> {
        let pairs = flags.windows(2).filter(|pair| pair[0] == TO_LLVM);
        pairs.map(|pair| pair[1].clone()).collect()
    }
}

fn embeds_bitcode(flags: &[String]) -> bool {
    last_after(flags, "-fembed-bitcode")
        .is_some_and(|mode| !["-marker", "=marker", "=off"].contains(&mode))
}
