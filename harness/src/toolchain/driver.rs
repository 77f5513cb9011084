//! The flags of clang and gcc.

use std::path::Path;

use anyhow::{Result, bail};

use super::circumstances::DebugLevel;
use super::linker::{Operand, OperandKind};
use super::words::{file_name, has, is_in, last_after, starts_in};
use super::{Arguments, FlagChoice, Input, profile, response};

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
    -working-directory -main-file-name -specs -u -e -J";
const SOURCES: &str = "c i cc cp cxx cpp c++ C CPP ii cppm ccm cxxm m mi mm M mii cu hip cl s S sx \
    ll bc tcc ixx c++m";
const FORTRAN: &str = "f for ftn f90 f95 f03 f08 F FOR F90 F95 F03 F08";
pub(super) const HEADERS: &str = "h hh hpp hxx H";
const LINKED: &str = "o obj a so lo dylib rlib";
/// With these the assembler writes debug info, whatever the compiler was told.
const ASSEMBLER_DEBUG: &str = "-Wa,-gdwarf -Wa,--gdwarf -Wa,-gstabs -Wa,--gstabs -Wa,--gen-debug \
    -Wa,-gen-debug -Wa,--gcodeview";
/// The flags for the preprocessor or the assembler that take the next item of their list.
const LISTED_WITH_VALUE: &str = "-MD -MMD -MF -MT -MQ --MD -I -D -U -include -imacros -isystem \
    -iquote -idirafter --defsym -defsym --debug-prefix-map";
/// With this, clang's input is bitcode under the name of an object.
pub(crate) const THIN_LTO_INDEX: &str = "-fthinlto-index=";

/// The note for a compile with LTO.
pub(super) const LEFT_TO_THE_LINK: &str = "With -flto the back end runs in the linker, so it is no \
    part of this compile. Blame the link to see it.";

#[rustfmt::skip]
pub(super) const FLAG_CHOICES: &[FlagChoice] = &[
    FlagChoice { fixed_by: "-O", flags: "-O0 -O1 -O3 -Os -Oz -Og", shares: [0.4, 0.7] },
    FlagChoice {
        fixed_by: "-g",
        flags: "-g1 -g3 -gdwarf-4 -gsplit-dwarf -fdebug-macro -fstandalone-debug -fdebug-types-section",
        shares: [0.1, 0.0],
    },
    FlagChoice {
        fixed_by: "-fsanitize -fno-sanitize",
        flags: "-fsanitize=address -fsanitize=undefined -fsanitize=address,undefined -fsanitize=thread \
            -fsanitize=memory",
        shares: [0.15, 0.05],
    },
    FlagChoice { fixed_by: "-flto -fno-lto", flags: "-flto -flto=thin", shares: [0.03, 0.0] },
    FlagChoice {
        fixed_by: "--target -target -march -mcpu -m32 -m64",
        flags: "--target=aarch64-linux-gnu --target=riscv64-linux-gnu --target=powerpc64le-linux-gnu \
            --target=s390x-linux-gnu --target=mips64el-linux-gnuabi64 --target=loongarch64-linux-gnu \
            --target=sparcv9-linux-gnu --target=thumbv7-none-eabi --target=riscv32-unknown-elf \
            --target=hexagon-unknown-elf -m32 -march=x86-64-v4",
        shares: [0.2, 0.85],
    },
];

/// Whether `word` ends in one of the extensions in `list`.
pub(crate) fn has_extension(list: &str, word: &str) -> bool {
    let extension = Path::new(word).extension().and_then(|text| text.to_str());
    extension.is_some_and(|extension| is_in(list, extension))
}

pub(super) fn sort(args: &[String], folder: &Path) -> Result<Arguments> {
    let args = response::expand(args, folder)?;
    let is_back_end = last_after(&args, THIN_LTO_INDEX).is_some();
    let (mut sorted, mut language) = (Arguments::default(), None);
    for group in &groups(&args) {
        let (word, value) = (group[0].as_str(), group.get(1).map(String::as_str));
        let flag = flag_of(group);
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
            _ if writes_a_file(flag) => {
                sorted.given_output = output_in(group).or(sorted.given_output.take());
            }
            _ if is_about_debug_info(flag) => sorted.debug_flags.extend_from_slice(group),
            _ if starts_in(PREPROCESSOR, flag) => {
                if let ("-include" | "-include-pch", [.., header]) = (flag, &group[..]) {
                    let header = Operand::new(header, "", OperandKind::Header);
                    sorted.operands.push(header);
                }
                sorted.preprocessor_flags.extend_from_slice(group)
            }
            _ if starts_in(LINKER, word) => {}
            _ if word.starts_with('-') => sorted.flags.extend_from_slice(group),
            _ if language.is_some() || is_source(word) => sorted.inputs.push(Input {
                path: word.to_owned(),
                language: language.map(str::to_owned),
            }),
            _ if is_back_end && has_extension(LINKED, word) => sorted.inputs.push(Input {
                path: word.to_owned(),
                language: Some("ir".to_owned()),
            }),
            _ if is_linked(word) => {}
            _ => sorted.flags.extend_from_slice(group),
        }
    }
    profile::find(&mut sorted, folder);
    // The last flag that sets a level decides, but none of the driver's overrules the front end's own.
    let level = (sorted.debug_flags.iter().rev()).find_map(|flag| DebugLevel::of(flag));
    let is_forced = last_after(&sorted.debug_flags, "-debug-info-kind=").is_some();
    if level <= Some(DebugLevel::Nothing) && !is_forced {
        sorted.assume_debug_info(&["-g"]);
    }
    if !has(&sorted.flags, "-c -S -fsyntax-only --precompile") {
        sorted.flags.push("-c".to_owned());
        sorted.also_links = true;
        sorted.note("The command also links. Only the compile is measured here.");
    }
    Ok(sorted)
}

/// The debug flags among `args`, and the others, less those that would write a list of dependencies.
pub(super) fn part_debug_flags(args: &[String]) -> [Vec<String>; 2] {
    let mut groups = groups(args);
    groups.retain(|group| !starts_in("-M -Wp,-M", flag_of(group)));
    let (debug, others): (Vec<_>, _) =
        (groups.into_iter()).partition(|group| is_about_debug_info(flag_of(group)));
    [debug.concat(), others.concat()]
}

/// Whether `word` names a file that a driver compiles.
pub(crate) fn is_source(word: &str) -> bool {
    has_extension(SOURCES, word) || has_extension(HEADERS, word) || is_fortran(word)
}

pub(super) fn is_fortran(word: &str) -> bool {
    has_extension(FORTRAN, word)
}

pub(crate) fn is_linked(word: &str) -> bool {
    has_extension(LINKED, word) || file_name(word).contains(".so.")
}

/// Each flag with its value. A list such as `-Wp,-DX,-MD,x.d` holds several.
pub(super) fn groups(mut args: &[String]) -> Vec<Vec<String>> {
    let mut groups: Vec<Vec<String>> = Vec::new();
    // The group whose last item still lacks its value.
    let mut open: Option<usize> = None;
    while !args.is_empty() {
        let group;
        (group, args) = args.split_at(group_length(args).min(args.len()));
        let (list, items) = match group {
            [flag, item] if flag == "-Xassembler" && !item.contains(',') => ("-Wa,", item.as_str()),
            [flag, item] if flag == "-Xpreprocessor" && !item.contains(',') => {
                ("-Wp,", item.as_str())
            }
            [word] if starts_in("-Wa, -Wp,", word) => word.split_at("-Wa,".len()),
            _ => ("", ""),
        };
        // clang's front end gets `-Xpreprocessor -fopenmp` as it is, and so it stays.
        let is_plain =
            group.len() == 2 && list == "-Wp," && open.is_none() && !items.starts_with("-M");
        if list.is_empty() || is_plain {
            groups.push(group.to_vec());
            continue;
        }
        for item in items.split(',') {
            match open.take() {
                Some(index) => groups[index][0] += &format!(",{item}"),
                None => {
                    open = is_in(LISTED_WITH_VALUE, item).then_some(groups.len());
                    groups.push(vec![format!("{list}{item}")]);
                }
            }
        }
    }
    groups
}

/// What `-Xclang` passes on is sorted as if it stood alone.
fn flag_of(group: &[String]) -> &str {
    match group {
        [first, flag, ..] if first == "-Xclang" => flag,
        _ => &group[0],
    }
}

/// How many words belong to the flag that `args` starts with.
fn group_length(args: &[String]) -> usize {
    let lists = ["-x", OUTPUTS, PREPROCESSOR, LINKER, WITH_VALUE];
    let takes_value = |word: &str| lists.iter().any(|list| is_in(list, word));
    match args {
        [first, flag, third, ..] if first == "-Xclang" && third == first && takes_value(flag) => 4,
        [first, ..] if takes_value(first) => 2,
        _ => 1,
    }
}

/// The compile's own output, if `group` names it.
pub(super) fn output_in(group: &[String]) -> Option<String> {
    match group {
        [flag, file] if is_in("-o --output", flag) => Some(file.clone()),
        [word] if !starts_in("-objc -object -opt", word) => Some(
            word.strip_prefix("--output=")
                .or(word.strip_prefix("-o"))?
                .to_owned(),
        ),
        _ => None,
    }
}

/// Whether all that `flag` does is to name or ask for a file to write.
pub(super) fn writes_a_file(flag: &str) -> bool {
    is_in(OUTPUTS, flag)
        || starts_in("-MF -MT -MQ -MJ", flag)
        || starts_in(SIDE_EFFECTS, flag)
        || output_in(&[flag.to_owned()]).is_some()
}

pub(super) fn is_about_debug_info(flag: &str) -> bool {
    (flag.starts_with("-g") && !starts_in("-gcc- -gen- -global-", flag))
        || is_in("--debug -Wa,-g", flag)
        || starts_in("--debug= -debug-info- -dwarf-version=", flag)
        || starts_in(ASSEMBLER_DEBUG, flag)
}

/// Whether `flags` leave the back end to the link.
pub(super) fn has_lto(flags: &[String]) -> bool {
    let is_choice = |flag: &&String| is_in("-flto -fno-lto", flag) || flag.starts_with("-flto=");
    (flags.iter().rfind(is_choice)).is_some_and(|flag| flag != "-fno-lto")
}

pub(super) fn listing_flags(list: &str) -> Vec<String> {
    vec!["-MD".to_owned(), format!("-MF{list}")]
}
