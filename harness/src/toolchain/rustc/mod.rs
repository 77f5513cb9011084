//! rustc.

mod arguments;

use std::path::Path;

use anyhow::Result;

use super::circumstances::linker_banner;
use super::remedy::*;
use super::words::{between, last_after};
use super::{
    Arguments, BISECT_LIMIT, FlagChoice, KindFacts, Tool, ToolKind, answer_to, llvm, response,
};
use crate::model::text::path_word;
use crate::process::{Job, Scratch};
use arguments::{flag_and_value, has_type_beyond, runs_lto, sort};
pub(crate) use arguments::{given_crate_name, is_tool_of_build, own_file};

const TO_LLVM: &str = "-Cllvm-args=";

/// `-Cembed-bitcode=no` has no row, since cargo refuses it beside LTO.
#[rustfmt::skip]
const REMEDIES: &[Remedy] = &[
    other_code("more codegen units", "-Ccodegen-units=256", TYPES),
    Remedy { acts: |command| command.has("-Clto -Clto=fat -Clto=yes -Clto=y -Clto=on -Clto=true"),
        ..other_code("thin LTO", "-Clto=thin", PASSES) },
    Remedy { acts: |command| command.has("-Clto=thin"), ..other_code("no LTO", "-Clto=off", PASSES) },
    Remedy { loses: &[NO_VARIABLES, NO_TYPES, FEWER_LINES], ..shared::level("no variables or types", "-Cdebuginfo=limited") },
    Remedy { from_level: DebugLevel::Limited, loses: &[NO_VARIABLES, NO_TYPES, FEWER_LINES, BARE_NAMES],
        ..shared::level("line tables only", "-Cdebuginfo=line-tables-only") },
    Remedy { from_level: DebugLevel::Limited, reach: Reach::Dependencies, loses: &[NO_DEPENDENCY_VARIABLES, FEWER_LINES, BARE_NAMES],
        ..shared::level("line tables for dependencies", "-Cdebuginfo=line-tables-only") },
    Remedy { from_level: DebugLevel::Lines, reach: Reach::Dependencies, loses: &[NO_DEPENDENCY_VARIABLES, NO_DEPENDENCY_LINES],
        ..shared::level("no debug info for dependencies", "-Cdebuginfo=0") },
    Remedy { acts: |command| is_linked_crate(command) && !command.is_compressed(),
        ..shared::compression("-Clink-arg=-Wl,--compress-debug-sections=zlib") },
    Remedy { acts: |command| !command.is_split(), loses: &[NO_SPLIT_SCOPES],
        ..shared::split_dwarf("-Csplit-debuginfo=unpacked") },
    Remedy { acts: |command| is_linked_crate(command) && !command.flags.iter().any(|flag| flag.ends_with("mold"))
            && !linker_banner("cc", ["-fuse-ld=mold"].into_iter()).is_empty(),
        ..shared::linker("mold", "-Clink-arg=-fuse-ld=mold") },
];

#[rustfmt::skip]
const fn other_code(name: &'static str, flags: &'static str, helps: &'static [Helps]) -> Remedy {
    Remedy { from_level: DebugLevel::Lines, changes_code: true, loses: &[FEWER_VALUES, FEWER_LINES], ..row(name, Own(flags), helps) }
}

fn is_linked_crate(command: &Circumstances) -> bool {
    has_type_beyond(&command.flags, "lib rlib staticlib")
}

#[rustfmt::skip]
const FLAG_CHOICES: &[FlagChoice] = &[
    FlagChoice {
        fixed_by: "-O -Copt-level opt-level",
        flags: "-Copt-level=0 -Copt-level=1 -Copt-level=3 -Copt-level=s -Copt-level=z",
        shares: [0.4, 0.7],
    },
    FlagChoice { fixed_by: "-Cdebuginfo debuginfo", flags: "-Cdebuginfo=limited", shares: [0.05, 0.0] },
    FlagChoice { fixed_by: "-Clto -Clinker-plugin-lto lto", flags: "-Clinker-plugin-lto", shares: [0.03, 0.0] },
    FlagChoice {
        fixed_by: "--target -Ctarget target",
        flags: "--target=aarch64-unknown-linux-gnu --target=riscv64gc-unknown-linux-gnu \
            --target=powerpc64le-unknown-linux-gnu --target=s390x-unknown-linux-gnu -Ctarget-cpu=x86-64-v4",
        shares: [0.2, 0.85],
    },
];

pub(crate) struct Rustc;

impl ToolKind for Rustc {
    fn facts(&self) -> &KindFacts {
        &KindFacts {
            name: "rustc",
            programs: "rustc",
            without_debug_info: &["-Cdebuginfo=0"],
            to_bitcode: &["--emit=llvm-bc"],
            against_bitcode: &["--emit", "-Ccodegen-units"],
            without_passes: &["-Cno-prepopulate-passes"],
            to_text: "--emit=llvm-ir",
            remedies: &[llvm::BACK_END_REMEDIES, REMEDIES],
            flag_choices: FLAG_CHOICES,
            ..KindFacts::DEFAULT
        }
    }

    fn sort(&self, _: &Tool, args: &[String], folder: &Path) -> Result<Arguments> {
        sort(&response::expand_lines(args, folder)?)
    }

    fn part_debug_flags(&self, flags: &[String]) -> [Vec<String>; 2] {
        let (mut parts, mut rest) = ([Vec::new(), Vec::new()], flags);
        while !rest.is_empty() {
            let mut after = rest[1..].iter().map(String::as_str);
            let is_debug = match flag_and_value(&rest[0], &mut after) {
                ("-C" | "--codegen", Some(option)) => option.starts_with("debuginfo="),
                (flag, _) => flag == "-g",
            };
            let group;
            (group, rest) = rest.split_at(rest.len() - after.len());
            parts[usize::from(!is_debug)].extend_from_slice(group);
        }
        parts
    }

    /// rustup reads the name of a toolchain itself.
    fn response_line(&self, word: &str) -> Option<String> {
        (!word.starts_with('+')).then(|| word.to_owned())
    }

    fn crate_name<'a>(&self, flags: &'a [String], source: &'a Path) -> Option<&'a str> {
        given_crate_name(flags).or_else(|| source.file_stem()?.to_str())
    }

    fn runs_own_lto(&self, flags: &[String]) -> bool {
        runs_lto(flags)
    }

    fn back_end_level(&self, flags: &[String]) -> u8 {
        llvm::back_end_level(flags.iter().rev().find_map(|flag| match flag.as_str() {
            "-O" => Some("3"),
            flag => flag.strip_prefix("-Copt-level="),
        }))
    }

    fn output_flags(&self, arguments: &Arguments, output: &Path) -> Vec<String> {
        let Some(folder) = output.parent().filter(|_| arguments.writes_folder) else {
            return vec!["-o".to_owned(), path_word(output)];
        };
        let cache = format!("-Cincremental={}", folder.join("incremental").display());
        let mut flags = vec!["--out-dir".to_owned(), path_word(folder)];
        flags.extend(arguments.is_incremental.then_some(cache));
        flags
    }

    /// Stable rustc cannot have the optimizer's pass manager talk, but bisection names each pass. A
    /// limit of the user's own does so too, and must stay in force.
    fn announcing_flags(&self, _: &Tool, flags: &[String]) -> Vec<String> {
        let has_limit = flags.iter().any(|flag| flag.contains(BISECT_LIMIT));
        let mut added = Vec::from_iter((!has_limit).then(|| format!("{TO_LLVM}{BISECT_LIMIT}=-1")));
        added.push(format!("{TO_LLVM}{}", llvm::OLD_MANAGER_ANNOUNCES));
        added
    }

    /// The peak depends on how many codegen units run at once, so one does, as under `cargo -j1`.
    fn prepare(&self, job: &mut Job, temporary: &Scratch) -> Result<()> {
        job.set_env("RUSTC_ICE", 0);
        temporary.limit_threads(job, 1)
    }

    fn listing_flags(&self, flags: &[String], list: &str) -> Vec<String> {
        let usual = last_after(flags, "--emit").map_or("link,", |_| "");
        vec![format!("--emit={usual}dep-info={list}")]
    }

    fn to_llvm(&self, option: &str) -> Option<Vec<String>> {
        Some(vec![format!("{TO_LLVM}{option}")])
    }

    fn llvm_options(&self, flags: &[String]) -> Vec<String> {
        let lists = flags.iter().filter_map(|flag| flag.strip_prefix(TO_LLVM));
        lists
            .flat_map(str::split_whitespace)
            .map(str::to_owned)
            .collect()
    }

    fn llvm_release(&self, tool: &Tool, flags: &[String]) -> Result<Option<u32>> {
        let banner = match flags.first().filter(|flag| flag.starts_with('+')) {
            Some(toolchain) => answer_to(&[&tool.program, toolchain, "-vV"])?,
            None => answer_to(&[&tool.program, "-vV"])?,
        };
        Ok(between(&banner, "LLVM version: ", ".").parse().ok())
    }
}
