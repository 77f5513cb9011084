//! rustc's flags.

use anyhow::{Result, ensure};

use super::Compile;

/// The flags that take a value. A short one may be joined to it, and a long one by `=`.
const WITH_VALUE: &str = "-C -Z -L -l -o -A -W -D -F --codegen --cfg --check-cfg --crate-type \
    --crate-name --edition --emit --print --out-dir --explain --target --allow --warn --force-warn \
    --deny --forbid --cap-lints --extern --sysroot --error-format --json --color \
    --diagnostic-width --remap-path-prefix --remap-path-scope --env-set";
/// With one of these, and no number of codegen units, rustc makes one module.
const ONE_MODULE: [&str; 4] = ["asm", "llvm-bc", "llvm-ir", "obj"];

pub(super) fn parse(mut compile: Compile, args: &[String]) -> Result<Vec<Compile>> {
    let (mut inputs, mut emitted) = (Vec::new(), Vec::new());
    let (mut units, mut names_output, mut has_debug_info) = (None, false, false);
    let mut args = args.iter().map(String::as_str);
    while let Some(arg) = args.next() {
        match flag_and_value(arg, &mut args) {
            ("-g" | "-gO" | "-Og", _) => {
                compile
                    .flags
                    .extend(arg.contains('O').then(|| "-O".to_owned()));
                (compile.debug_flags, has_debug_info) = (vec!["-g".to_owned()], true);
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
                        compile.debug_flags = Vec::from_iter(has_debug_info.then_some(flag));
                    }
                    ("incremental", _) => compile.is_incremental = true,
                    ("codegen-units", _) => units = Some(value),
                    ("linker" | "save-temps", _) => {}
                    // Packing reads the linker's output.
                    ("split-debuginfo", "packed") => {
                        compile.flags.push(format!("-C{name}=unpacked"))
                    }
                    _ => compile.flags.push(flag),
                }
            }
            (flag, Some(value)) => compile.flags.extend([flag, value].map(str::to_owned)),
            _ if arg != "-" && arg.starts_with(['-', '+']) => compile.flags.push(arg.to_owned()),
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
        compile.assume_debug_info();
    }
    let wants_one = emitted.iter().any(|kind| ONE_MODULE.contains(kind));
    if wants_one && names_output {
        // rustc does this itself, for the `-o` that we take away.
        units = None;
    }
    compile.has_several_modules = units.map_or(!wants_one, |units| units != "1");
    compile
        .flags
        .extend(units.map(|units| format!("-Ccodegen-units={units}")));
    if emitted.is_empty() || emitted.contains(&"link") {
        // Without `link` rustc would split the crate otherwise, so the linker is one that does nothing.
        compile.flags.push("-Clinker=true".to_owned());
    }
    if !emitted.is_empty() {
        compile.flags.push(format!("--emit={}", emitted.join(",")));
    }
    let of_input = |input: &str| Compile {
        input: input.to_owned(),
        ..compile.clone()
    };
    Ok(inputs.into_iter().map(of_input).collect())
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
