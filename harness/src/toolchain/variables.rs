//! Which of a build's variables a compile needs. The others are never written.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::words::{is_in, starts_in, values_of};
use super::{Rustc, ToolKind};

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
/// How many files of a crate are searched for `env!`.
const MOST_SEARCHED: usize = 2_000;

/// Those of `variables` that the command `words` needs in `folder`.
pub(crate) fn needed(
    variables: Vec<(String, String)>,
    words: &[String],
    folder: &Path,
) -> BTreeMap<String, String> {
    let mut variables = BTreeMap::from_iter(variables);
    let mut named = HashSet::new();
    if let Some(root) = words.iter().find(|word| word.ends_with(".rs")) {
        // A procedural macro may read any, and a replay inherits those that the build left alone.
        let is_set_by_build = |(name, value): &(&String, &String)| {
            !is_in(OF_THE_MOMENT, name) && std::env::var(name).as_ref() != Ok(value)
        };
        named.extend(
            variables
                .iter()
                .filter(is_set_by_build)
                .map(|(name, _)| name.clone()),
        );
        if !values_of(words, "--emit").any(|kinds| kinds.contains("dep-info")) {
            named.extend(named_in_sources(&folder.join(root)));
        }
    }
    variables.retain(|name, _| {
        is_in(OF_TOOLS, name)
            || is_in(OF_CARGO, name)
            || starts_in(OF_CARGO_STARTS, name)
            || named.contains(name)
    });
    variables
}

/// The variables that a crate read with `env!`, from the list of dependencies that rustc wrote in
/// the real build. They stay there, and are not copied into the recording.
pub(crate) fn read_by_crate(words: &[String], folder: &Path) -> Vec<(String, String)> {
    let list = || {
        let mut emitted = values_of(words, "--emit").flat_map(|kinds| kinds.split(','));
        let file = match emitted
            .find_map(|kind| kind.strip_prefix("dep-info"))?
            .strip_prefix('=')
        {
            Some(file) => file.into(),
            None => {
                let root = words.iter().find(|word| word.ends_with(".rs"));
                let name = Rustc.crate_name(words, Path::new(root.map_or("", String::as_str)))?;
                let suffix = words
                    .iter()
                    .find_map(|word| Some(word.split_once("extra-filename=")?.1));
                let out = Path::new(values_of(words, "--out-dir").next().unwrap_or_default());
                out.join(format!("{name}{}.d", suffix.unwrap_or_default()))
            }
        };
        std::fs::read_to_string(folder.join(file)).ok()
    };
    let unescaped = |text: &str| {
        let parts = text
            .split(r"\\")
            .map(|part| part.replace(r"\n", "\n").replace(r"\r", "\r"));
        Vec::from_iter(parts).join(r"\")
    };
    let list = list().unwrap_or_default();
    let pairs = list
        .lines()
        .filter_map(|line| line.strip_prefix("# env-dep:")?.split_once('='));
    pairs
        .map(|(name, value)| (unescaped(name), unescaped(value)))
        .collect()
}

/// The names in each `env!("…")` and `option_env!("…")` of the crate at `root` and its modules.
fn named_in_sources(root: &Path) -> Vec<String> {
    let (mut names, mut waiting) = (Vec::new(), vec![(root.to_owned(), root.with_file_name(""))]);
    for _ in 0..MOST_SEARCHED {
        let Some((file, folder)) = waiting.pop() else {
            break;
        };
        let text = std::fs::read_to_string(file).unwrap_or_default();
        let name = |call: &str| {
            let (name, _) = call.trim_start().strip_prefix('"')?.split_once('"')?;
            Some(name.to_owned())
        };
        names.extend(text.split("env!(").skip(1).filter_map(name));
        let modules = text
            .split("mod ")
            .skip(1)
            .filter_map(|rest| Some(rest.split_once(';')?.0));
        for module in modules.filter(|name| name.chars().all(|c| c.is_alphanumeric() || c == '_')) {
            let own = folder.join(module);
            waiting.extend(
                [own.with_extension("rs"), own.join("mod.rs")].map(|file| (file, own.clone())),
            );
        }
    }
    names
}
