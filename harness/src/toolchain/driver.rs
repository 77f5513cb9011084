//! The flags of clang and gcc.

use std::path::Path;

use anyhow::{Result, bail};

use super::{Arguments, Input, response};

/// These name a file to write, in the next word or joined to them.
const OUTPUTS: &str = "-o --output -MF -MT -MQ -MJ --serialize-diagnostics -serialize-diagnostics \
    -dependency-file -dependency-dot -gen-cdb-fragment-path -index-store-path -dumpdir -dumpbase \
    -dumpbase-ext -aux-info -split-dwarf-output -opt-record-file -header-include-file";
/// Flags that start so only make it write further files, or keep them.
const SIDE_EFFECTS: &str = "-MD -MMD -MP -MG -MV --write-dependencies --write-user-dependencies \
    -Wp,-M -save-temps --save-temps -save-stats --save-stats -ftime-trace -fproc-stat-report \
    -foptimization-record-file -fcrash-diagnostics -gen-reproducer -fmodule-output -fdump- \
    -fopt-info -fdeps- -fthin-link-bitcode -fprofile-note -Wa,-a -Wa,--MD -stats-file \
    -fmodules-cache-path";
/// These take a value, in the next word or joined to them.
const PREPROCESSOR: &str = "-I -D -U -include -imacros -isystem -iquote -idirafter -iprefix \
    -iwithprefix -iwithprefixbefore -include-pch -Xpreprocessor -Wp, --include";
const LINKER: &str = "-l -L -Wl, -Xlinker -T -z -framework -fuse-ld= -rpath -install_name";
/// The other flags whose next word could be taken for an input or a flag.
const WITH_VALUE: &str = "-Xclang -mllvm -Xassembler -Xanalyzer -Xarch_host -Xarch_device -target \
    -arch -isysroot --sysroot --param -B --config -ivfsoverlay -resource-dir -gcc-toolchain \
    -working-directory -main-file-name -specs -u -e";
const SOURCES: &str = "c i cc cp cxx cpp c++ C CPP ii cppm ccm cxxm m mi mm M mii cu hip cl s S sx \
    ll bc h hh hpp hxx f f90 F F90";
const LINKED: &str = "o obj a so lo dylib rlib";
/// What follows `-g` in the flags that turn debug info on. The rest only shape it.
const LEVELS: &str = "1 2 3 gdb gdb1 gdb2 gdb3 lldb sce dbx mlt line-tables-only \
    line-directives-only full used modules dwarf dwarf-2 dwarf-3 dwarf-4 dwarf-5 dwarf-6";
const FRONT_END_LEVEL: &str = "-debug-info-kind=";

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

fn starts_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| word.starts_with(known))
}

fn has_extension(list: &str, word: &str) -> bool {
    let extension = Path::new(word).extension().and_then(|text| text.to_str());
    extension.is_some_and(|extension| is_in(list, extension))
}

pub(super) fn sort(args: &[String], folder: &Path) -> Result<Arguments> {
    let args = response::expand(args, folder)?;
    let (mut sorted, mut language) = (Arguments::default(), None);
    let mut rest = &args[..];
    while !rest.is_empty() {
        let group;
        (group, rest) = rest.split_at(group_length(rest).min(rest.len()));
        let (word, value) = (group[0].as_str(), group.get(1).map(String::as_str));
        // What `-Xclang` passes on is sorted as if it stood alone.
        let flag = value.filter(|_| word == "-Xclang").unwrap_or(word);
        match flag {
            "-" => {
                bail!("the command reads standard input, which cannot be read twice; name a file")
            }
            "-cc1" => bail!("blame takes the driver's command, not that of `clang -cc1`"),
            "-E" | "-M" | "-MM" | "-###" => bail!("with {flag} the command compiles nothing"),
            "--" => {}
            _ if word.starts_with("-x") => {
                language = Some(value.unwrap_or(&word[2..])).filter(|&name| name != "none");
            }
            _ if names_output(flag) || starts_in(SIDE_EFFECTS, flag) => {}
            _ if is_about_debug_info(flag) => sorted.debug_flags.extend_from_slice(group),
            _ if starts_in(PREPROCESSOR, flag) => {
                sorted.preprocessor_flags.extend_from_slice(group)
            }
            _ if starts_in(LINKER, word) => {}
            _ if word.starts_with('-') => sorted.flags.extend_from_slice(group),
            _ if has_extension(LINKED, word) || word.contains(".so.") => {}
            _ if language.is_some() || has_extension(SOURCES, word) => sorted.inputs.push(Input {
                path: word.to_owned(),
                language: language.map(str::to_owned),
            }),
            _ => sorted.flags.extend_from_slice(group),
        }
    }
    finish(&mut sorted);
    Ok(sorted)
}

/// How many words belong to the flag that `args` starts with.
fn group_length(args: &[String]) -> usize {
    let takes_value = |word: &str| {
        word == "-x"
            || [OUTPUTS, PREPROCESSOR, LINKER, WITH_VALUE]
                .iter()
                .any(|list| is_in(list, word))
    };
    match args {
        [first, flag, third, ..] if first == "-Xclang" && third == first && takes_value(flag) => 4,
        [first, ..] if takes_value(first) => 2,
        _ => 1,
    }
}

fn names_output(flag: &str) -> bool {
    let is_joined = starts_in("-MF -MT -MQ -MJ --output=", flag)
        || (flag.starts_with("-o") && !starts_in("-objc -object -opt", flag));
    is_in(OUTPUTS, flag) || is_joined
}

/// A flag of the driver's own. Those of the front end come in pairs, after `-Xclang`.
pub(super) fn is_debug_flag(flag: &str) -> bool {
    (flag.starts_with("-g") && !starts_in("-gcc- -gen- -global-", flag))
        || flag == "--debug"
        || flag.starts_with("--debug=")
}

fn is_about_debug_info(flag: &str) -> bool {
    is_debug_flag(flag) || starts_in("-debug-info- -dwarf-version=", flag)
}

/// The last flag that sets a level decides.
fn asks_for_debug_info(flags: &[String]) -> bool {
    let level = |flag: &String| match flag.strip_prefix("-g") {
        Some("0" | "gdb0") => Some(false),
        Some(rest) => (rest.is_empty() || is_in(LEVELS, rest)).then_some(true),
        None => flag.starts_with("--debug").then_some(true),
    };
    flags.iter().any(|flag| flag.starts_with(FRONT_END_LEVEL))
        || flags.iter().rev().find_map(level) == Some(true)
}

fn finish(sorted: &mut Arguments) {
    if !asks_for_debug_info(&sorted.debug_flags) {
        sorted.assume_debug_info();
    }
    let stops_early = |flag: &String| is_in("-c -S -fsyntax-only --precompile", flag);
    if !sorted.flags.iter().any(stops_early) {
        sorted.flags.push("-c".to_owned());
        sorted.note("The command also links. Only the compile is measured.");
    }
}

/// Whether `flags` leave the back end to the link.
pub(super) fn has_lto(flags: &[String]) -> bool {
    let last = flags.iter().rfind(|flag| starts_in("-flto -fno-lto", flag));
    last.is_some_and(|flag| flag != "-fno-lto")
}
