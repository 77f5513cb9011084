//! rustc.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rustix::fs::{CWD, Mode, mkfifoat};

use super::{Arguments, BISECT_LIMIT, Input, Tool, ToolKind, printed_by, response};
use crate::model::text::path_word;
use crate::process::Job;

const TO_LLVM: &str = "-Cllvm-args=";

/// The flags that take a value. A short one may be joined to it, and a long one by `=`.
const WITH_VALUE: &str = "-C -Z -L -l -o -A -W -D -F --codegen --cfg --check-cfg --crate-type \
    --crate-name --edition --emit --print --out-dir --explain --target --allow --warn --force-warn \
    --deny --forbid --cap-lints --extern --sysroot --error-format --json --color \
    --diagnostic-width --remap-path-prefix --remap-path-scope --env-set";
/// With one of these, and no number of codegen units, rustc makes one module.
const ONE_MODULE: [&str; 4] = ["asm", "llvm-bc", "llvm-ir", "obj"];

pub(crate) struct Rustc;

impl ToolKind for Rustc {
    fn name(&self) -> &'static str {
        "rustc"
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

    fn flags_without_debug_info(&self) -> &'static [&'static str] {
        &["-Cdebuginfo=0"]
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
        let numbers = (!has_limit).then(|| format!("{TO_LLVM}{BISECT_LIMIT}=-1"));
        numbers
            .into_iter()
            .chain([format!("{TO_LLVM}-debug-pass=Executions")])
            .collect()
    }

    /// The peak depends on how many codegen units run at once. A jobserver that has no token to give
    /// keeps that to one, as `cargo -j1` does.
    fn prepare(&self, job: &mut Job, temporary: &Path) -> Result<()> {
        let jobserver = temporary.join("jobserver");
        mkfifoat(CWD, &jobserver, Mode::RUSR | Mode::WUSR)
            .context("cannot create a temporary file")?;
        job.set_env(
            "CARGO_MAKEFLAGS",
            format!("--jobserver-auth=fifo:{}", jobserver.display()),
        );
        job.set_env("RUSTC_ICE", 0);
        Ok(())
    }

    fn listing_flags(&self, flags: &[String], list: &str) -> Vec<String> {
        let has_emit = flags.iter().any(|flag| flag.starts_with("--emit"));
        let usual = if has_emit { "" } else { "link," };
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
        let toolchain = flags.first().filter(|flag| flag.starts_with('+'));
        let words = [&tool.program].into_iter().chain(toolchain);
        let banner = printed_by(words.map(String::as_str).chain(["-vV"]))?;
        let version = banner.split_once("LLVM version: ");
        Ok(version.and_then(|(_, version)| version.split('.').next()?.parse().ok()))
    }
}

fn sort(args: &[String]) -> Result<Arguments> {
    let mut sorted = Arguments {
        writes_folder: true,
        ..Arguments::default()
    };
    let (mut inputs, mut emitted) = (Vec::new(), Vec::new());
    let (mut units, mut names_output, mut has_debug_info) = (None, false, false);
    let mut args = args.iter().map(String::as_str);
    while let Some(arg) = args.next() {
        match flag_and_value(arg, &mut args) {
            ("-g" | "-gO" | "-Og", _) => {
                sorted
                    .flags
                    .extend(arg.contains('O').then(|| "-O".to_owned()));
                (sorted.debug_flags, has_debug_info) = (vec!["-g".to_owned()], true);
            }
            ("-o", _) => names_output = true,
            ("--out-dir" | "--error-format" | "--json" | "--color", _) => {}
            ("--emit", Some(kinds)) => {
                emitted.extend(kinds.split(',').filter_map(|kind| kind.split('=').next()))
            }
            ("-C" | "--codegen", Some(option)) => {
                let (name, value) = option.split_once('=').unwrap_or((option, ""));
                let name = name.replace('_', "-");
                let flag = format!("-C{name}{}", &option[name.len()..]);
                match (name.as_str(), value) {
                    ("debuginfo", _) => {
                        has_debug_info = !["0", "none"].contains(&value);
                        sorted.debug_flags = Vec::from_iter(has_debug_info.then_some(flag));
                    }
                    ("incremental", _) => sorted.is_incremental = true,
                    ("codegen-units", _) => units = Some(value),
                    ("linker" | "save-temps", _) => {}
                    // Packing reads the linker's output.
                    ("split-debuginfo", "packed") => {
                        sorted.flags.push(format!("-C{name}=unpacked"))
                    }
                    _ => sorted.flags.push(flag),
                }
            }
            (flag, Some(value)) => sorted.flags.extend([flag, value].map(str::to_owned)),
            _ if arg != "-" && arg.starts_with(['-', '+']) => sorted.flags.push(arg.to_owned()),
            _ => inputs.push(arg),
        }
    }
    ensure!(
        !inputs.contains(&"-"),
        "the command reads standard input, which cannot be read twice; name a file"
    );
    ensure!(
        inputs.len() <= 1,
        "rustc takes one source file, and got {}",
        inputs.join(" and ")
    );
    if !has_debug_info {
        sorted.assume_debug_info();
    }
    let wants_one = emitted.iter().any(|kind| ONE_MODULE.contains(kind));
    if wants_one && names_output {
        // rustc does this itself, for the `-o` that we take away.
        units = None;
    }
    sorted.has_several_modules = units.map_or(!wants_one, |units| units != "1");
    sorted
        .flags
        .extend(units.map(|units| format!("-Ccodegen-units={units}")));
    if emitted.is_empty() || emitted.contains(&"link") {
        // Without `link` rustc would split the crate otherwise, so the linker is one that does nothing.
        sorted.flags.push("-Clinker=true".to_owned());
    }
    if !emitted.is_empty() {
        sorted.flags.push(format!("--emit={}", emitted.join(",")));
    }
    if sorted.has_several_modules {
        sorted.note("rustc works on one codegen unit at a time here, as under `cargo build -j1`. With more jobs its peak is higher, and varies from run to run.");
    }
    if leaves_back_end(&sorted.flags) {
        sorted.note("With -Clinker-plugin-lto the back end is left to the link, which is not measured here. Cargo adds the flag to a library when the profile has `lto`; blame the final binary's command to see the back end.");
    }
    sorted.inputs = inputs.into_iter().map(Input::new).collect();
    Ok(sorted)
}

pub(super) fn leaves_back_end(flags: &[String]) -> bool {
    let last = flags
        .iter()
        .rev()
        .find_map(|flag| flag.strip_prefix("-Clinker-plugin-lto"));
    last.is_some_and(is_on)
}

/// Whether what follows an option's name turns it on.
pub(super) fn is_on(value: &str) -> bool {
    !["=n", "=no", "=off", "=false"].contains(&value)
}

fn flag_and_value<'a>(
    arg: &'a str,
    rest: &mut impl Iterator<Item = &'a str>,
) -> (&'a str, Option<&'a str>) {
    for flag in WITH_VALUE.split_whitespace() {
        match arg.strip_prefix(flag) {
            Some("") => return (flag, rest.next()),
            Some(value) if !flag.starts_with("--") => return (flag, Some(value)),
            Some(value) if value.starts_with('=') => return (flag, Some(&value[1..])),
            _ => {}
        }
    }
    (arg, None)
}
