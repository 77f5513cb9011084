//! rustc's flags.

use anyhow::{Result, ensure};

use crate::toolchain::linker::Operand;
use crate::toolchain::words::values_of;
use crate::toolchain::{Arguments, Input};

/// The flags that take a value. A short one may be joined to it, and a long one by `=`.
const WITH_VALUE: &str = "-C -Z -L -l -o -A -W -D -F --codegen --cfg --check-cfg --crate-type \
    --crate-name --edition --emit --print --out-dir --explain --target --allow --warn --force-warn \
    --deny --forbid --cap-lints --extern --sysroot --error-format --json --color \
    --diagnostic-width --remap-path-prefix --remap-path-scope --env-set";
/// With one of these, and no number of codegen units, rustc makes one module.
const ONE_MODULE: [&str; 4] = ["asm", "llvm-bc", "llvm-ir", "obj"];
/// LTO waits for whatever links these.
const LIBRARIES: [&str; 3] = ["lib", "rlib", "proc-macro"];

pub(super) fn sort(args: &[String]) -> Result<Arguments> {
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

fn leaves_back_end(flags: &[String]) -> bool {
    let last = flags
        .iter()
        .rev()
        .find_map(|flag| flag.strip_prefix("-Clinker-plugin-lto"));
    last.is_some_and(is_on)
}

/// Whether what follows an option's name turns it on.
fn is_on(value: &str) -> bool {
    !["=n", "=no", "=off", "=false"].contains(&value)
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

/// The words that lead to rlibs, if sorted `flags` have rustc compile the bitcode of all that it links.
pub(super) fn lto_operands(flags: &[String]) -> Option<Vec<Operand>> {
    let mode = (flags.iter().rev()).find_map(|flag| flag.strip_prefix("-Clto"))?;
    let types = Vec::from_iter(values_of(flags, "--crate-type").flat_map(|types| types.split(',')));
    let is_library = !types.is_empty()
        && types.iter().all(|one| LIBRARIES.contains(one))
        && !flags.iter().any(|flag| flag == "--test");
    let crates = values_of(flags, "--extern").filter(|word| word.contains('='));
    let folders = values_of(flags, "-L").filter(|word| !word.starts_with("native="));
    let operands = crates.chain(folders).map(|word| {
        let (prefix, path) = word.split_at(word.find('=').map_or(0, |at| at + 1));
        Operand {
            word: word.to_owned(),
            prefix: prefix.to_owned(),
            path: path.into(),
        }
    });
    (is_on(mode) && !leaves_back_end(flags) && !is_library).then(|| operands.collect())
}
