//! rustc's flags.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::toolchain::circumstances::DebugLevel;
use crate::toolchain::linker::{Operand, OperandKind};
use crate::toolchain::words::{has, is_in, last_after, output_of, values_of};
use crate::toolchain::{Arguments, Input};

/// The flags that take a value. A short one may be joined to it, and a long one by `=`.
const WITH_VALUE: &str = "-C -Z -L -l -o -A -W -D -F --codegen --cfg --check-cfg --crate-type \
    --crate-name --edition --emit --print --out-dir --explain --target --allow --warn --force-warn \
    --deny --forbid --cap-lints --extern --sysroot --error-format --json --color \
    --diagnostic-width --remap-path-prefix --remap-path-scope --env-set";
/// With one of these, and no number of codegen units, rustc makes one module.
const ONE_MODULE: [&str; 4] = ["asm", "llvm-bc", "llvm-ir", "obj"];
/// No linker runs for these.
const LIBRARIES: &str = "lib rlib";
/// What later commands may read of a crate. Its macros stay those of the real build.
const PRODUCTS: [(&str, &str); 4] = [
    (LIBRARIES, "rlib"),
    ("staticlib", "a"),
    ("dylib cdylib", "so"),
    (LIBRARIES, "rmeta"),
];

pub(super) fn sort(args: &[String]) -> Result<Arguments> {
    let mut sorted = Arguments {
        writes_folder: true,
        ..Arguments::default()
    };
    let (mut inputs, mut emitted) = (Vec::new(), Vec::new());
    let (mut units, mut names_output) = (None, false);
    let mut rest = args.iter().map(String::as_str);
    while let Some(arg) = rest.next() {
        match flag_and_value(arg, &mut rest) {
            ("-g" | "-gO" | "-Og", _) => {
                sorted.flags.extend((arg != "-g").then(|| "-O".to_owned()));
                sorted.debug_flags = vec!["-g".to_owned()];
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
                match name.as_str() {
                    _ if DebugLevel::of(&flag) == Some(DebugLevel::Nothing) => {
                        sorted.debug_flags.clear()
                    }
                    "debuginfo" => sorted.debug_flags = vec![flag],
                    "incremental" => sorted.is_incremental = true,
                    "codegen-units" => units = Some(value),
                    "save-temps" => {}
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
    let strip = last_after(&sorted.flags, "-Cstrip=")
        .unwrap_or("none")
        .to_owned();
    match strip.as_str() {
        _ if !sorted.debug_flags.is_empty() => {}
        // cargo strips a program once no crate has debug info.
        "debuginfo" => sorted.assume_debug_info(&["-g", "-Cstrip=none"]),
        _ => sorted.assume_debug_info(&["-g"]),
    }
    let links = emitted.is_empty() || emitted.contains(&"link");
    sorted.also_links = links && has_type_beyond(&sorted.flags, LIBRARIES);
    if sorted.also_links && strip == "none" {
        sorted.twin_flags.push("-Cstrip=debuginfo".to_owned());
    }
    sorted.operands = operands(&sorted.flags);
    sorted.named_products = products(args, inputs.first().unwrap_or(&""));
    let wants_one = emitted.iter().any(|kind| ONE_MODULE.contains(kind));
    if wants_one && names_output {
        // rustc does this itself, for the `-o` that we take away.
        units = None;
    }
    sorted.has_several_modules = units.map_or(!wants_one, |units| units != "1");
    sorted
        .flags
        .extend(units.map(|units| format!("-Ccodegen-units={units}")));
    if !emitted.is_empty() {
        sorted.flags.push(format!("--emit={}", emitted.join(",")));
    }
    if sorted.has_several_modules {
        sorted.note("rustc's heap and passes are measured on one codegen unit at a time, as under `cargo build -j1`, so that they repeat.");
    }
    if is_on(&sorted.flags, "-Clinker-plugin-lto") {
        sorted.note("With -Clinker-plugin-lto the back end is left to the link, which is not measured here. Cargo adds the flag to a library when the profile has `lto`; blame the final binary's command to see the back end.");
    }
    sorted.inputs = inputs.into_iter().map(Input::new).collect();
    Ok(sorted)
}

/// Whether sorted `flags` turn `option` on.
fn is_on(flags: &[String], option: &str) -> bool {
    last_after(flags, option).is_some_and(|value| !is_in("=n =no =off =false", value))
}

pub(super) fn flag_and_value<'a>(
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

/// The crate's name, if the command `words` gives it.
pub(crate) fn given_crate_name(words: &[String]) -> Option<&str> {
    values_of(words, "--crate-name").next()
}

/// Whether sorted `flags` have rustc compile the bitcode of all that it links.
pub(super) fn runs_lto(flags: &[String]) -> bool {
    is_on(flags, "-Clto")
        && !is_on(flags, "-Clinker-plugin-lto")
        && has_type_beyond(flags, "lib rlib proc-macro")
}

/// Whether `words` compile something that only the build itself runs.
pub(crate) fn is_tool_of_build(words: &[String]) -> bool {
    given_crate_name(words).is_some_and(|name| name.starts_with("build_script_"))
        || crate_types(words).any(|kind| kind == "proc-macro")
}

/// Whether the crate has a type that is not in `list`.
pub(super) fn has_type_beyond(flags: &[String], list: &str) -> bool {
    crate_types(flags).any(|kind| !is_in(list, kind))
}

fn crate_types(flags: &[String]) -> impl Iterator<Item = &str> {
    let mut types =
        Vec::from_iter(values_of(flags, "--crate-type").flat_map(|types| types.split(',')));
    if types.is_empty() || has(flags, "--test") {
        types = vec!["bin"];
    }
    types.into_iter()
}

fn operands(flags: &[String]) -> Vec<Operand> {
    let operand =
        |word: &str, kind| Operand::new(word, &word[..word.find('=').map_or(0, |at| at + 1)], kind);
    let crates = values_of(flags, "--extern").filter(|word| word.contains('='));
    let folders = values_of(flags, "-L").map(|word| match word.starts_with("dependency=") {
        true => operand(word, OperandKind::Crates),
        false => operand(word, OperandKind::Libraries),
    });
    crates
        .map(|word| operand(word, OperandKind::File))
        .chain(folders)
        .collect()
}

fn products(args: &[String], source: &str) -> Vec<String> {
    if let Some(output) = output_of(args) {
        return vec![output.to_owned()];
    }
    let is_written = |types| crate_types(args).any(|own| is_in(types, own));
    let written = PRODUCTS.iter().filter(|(types, _)| is_written(types));
    Vec::from_iter(written.map(|(_, ending)| own_file(args, source, "lib", ending)))
}

/// A file that rustc names itself, when it compiles `source` under `args`.
pub(crate) fn own_file(args: &[String], source: &str, start: &str, ending: &str) -> String {
    let stem = Path::new(source).file_stem().unwrap_or_default();
    let name =
        given_crate_name(args).map_or(stem.to_string_lossy().replace('-', "_"), str::to_owned);
    let suffix = args
        .iter()
        .find_map(|arg| arg.split_once("extra-filename="));
    let folder = values_of(args, "--out-dir").last().unwrap_or(".");
    format!(
        "{folder}/{start}{name}{}.{ending}",
        suffix.unwrap_or_default().1
    )
}
