//! Which of a build's variables a compile needs. The others are never written.

use std::collections::BTreeMap;
use std::path::Path;

use super::rustc::own_file;
use super::words::{is_in, starts_in, text_of, values_of};

/// What compilers, linkers and the loader read.
const OF_TOOLS: &str = "PATH LD_LIBRARY_PATH LIBRARY_PATH COMPILER_PATH GCC_EXEC_PREFIX CPATH \
    C_INCLUDE_PATH CPLUS_INCLUDE_PATH OBJC_INCLUDE_PATH SOURCE_DATE_EPOCH SDKROOT \
    MACOSX_DEPLOYMENT_TARGET IPHONEOS_DEPLOYMENT_TARGET CCC_OVERRIDE_OPTIONS RUSTC_BOOTSTRAP \
    RUSTUP_HOME RUSTUP_TOOLCHAIN RUST_MIN_STACK RUST_TARGET_PATH";
/// What cargo sets for a package. Its own settings start with `CARGO_` too, and hold tokens.
const OF_CARGO: &str = "CARGO CARGO_MANIFEST_DIR CARGO_MANIFEST_PATH CARGO_CRATE_NAME CARGO_BIN_NAME \
    CARGO_PRIMARY_PACKAGE CARGO_TARGET_TMPDIR OUT_DIR";
const OF_CARGO_STARTS: &str = "CARGO_PKG_ CARGO_BIN_EXE_";
/// These lead to a process or a folder of one run, or are our own doing.
const OF_THE_MOMENT: &str = "MAKEFLAGS MFLAGS MAKELEVEL CARGO_MAKEFLAGS PWD OLDPWD SHLVL _ TMPDIR \
    CCACHE_DISABLE RUST_RECURSION_COUNT";

/// Those of `variables` that the command `words` needs.
pub(crate) fn needed(
    variables: Vec<(String, String)>,
    words: &[String],
) -> BTreeMap<String, String> {
    let is_crate = words.iter().any(|word| word.ends_with(".rs"));
    let is_needed = |(name, value): &(String, String)| {
        // A macro may read any, and a replay inherits those that the build left alone.
        (is_crate && !is_in(OF_THE_MOMENT, name) && std::env::var(name).as_ref() != Ok(value))
            || is_in(OF_TOOLS, name)
            || is_in(OF_CARGO, name)
            || starts_in(OF_CARGO_STARTS, name)
    };
    variables.into_iter().filter(is_needed).collect()
}

/// The variables that a crate read with `env!`, from the list of dependencies that rustc wrote in
/// the real build. They stay there, and are not copied into the recording.
pub(crate) fn read_by_crate(words: &[String], folder: &Path) -> Vec<(String, String)> {
    let mut emitted = values_of(words, "--emit").flat_map(|kinds| kinds.split(','));
    let source = words.iter().find(|word| word.ends_with(".rs"));
    let file = match emitted.find_map(|kind| kind.strip_prefix("dep-info")) {
        None => return Vec::new(),
        Some("") => own_file(words, source.map_or("", String::as_str), "", "d"),
        Some(named) => named.trim_start_matches('=').to_owned(),
    };
    let unescaped = |text: &str| {
        let part = |part: &str| part.replace(r"\n", "\n").replace(r"\r", "\r");
        Vec::from_iter(text.split(r"\\").map(part)).join(r"\")
    };
    let variable = |line: &str| {
        let (name, value) = line.strip_prefix("# env-dep:")?.split_once('=')?;
        Some((unescaped(name), unescaped(value)))
    };
    Vec::from_iter(text_of(&folder.join(file)).lines().filter_map(variable))
}
