//! Compiles the embedded plugin against the headers of the tool that will load it.

use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::siblings::real_path;
use super::words::owned;
use super::{Clang, OPT, ToolKind, answer_to, kind_of_program};
use crate::model::placeholders::split_command;
use crate::model::text::{list, path_word};
use crate::model::{Limits, short_hash};
use crate::process::{self, Job, Scratch};
use crate::store::{create_folder, write_atomically};

const SOURCE: &str = include_str!("../../plugin/dbgstress.cpp");
const RELEASES: [&str; 2] = ["19", "22"];
/// The plugin sets private members of the real pass.
const FLAGS: [&str; 4] = ["-O2", "-fno-access-control", "-fPIC", "-shared"];
const HEADER: &str = "llvm/Passes/PassBuilder.h";
const COMPILE_LIMITS: Limits = Limits {
    memory_bytes: 8 << 30,
    timeout: Duration::from_secs(1200),
};

/// Whether the plugin's host `program` is a whole compiler, and not `opt`.
pub(crate) fn is_in_compiler(program: &str) -> bool {
    kind_of_program(program).is_some_and(|kind| kind.name() == Clang.name())
}

/// The plugin for this build of `program`, from the cache if it is there.
pub(crate) fn built_for(program: &str, version: &str, build: &str) -> Result<PathBuf> {
    let named = kind_of_program(program).unwrap_or(&OPT);
    ensure!(
        named.plugin_flags("", false).is_some(),
        "the plugin loads into opt or clang, and {program} is {}",
        named.name()
    );
    ensure!(
        is_in_compiler(program) || !version.starts_with(Clang.name()),
        "{program} is clang, so it needs `clang` in its file name to be run as one"
    );
    let number = version.split(' ').nth(1).unwrap_or_default();
    let release = number.split('.').next().unwrap_or_default();
    ensure!(
        RELEASES.contains(&release),
        "the plugin supports LLVM {}, and {program} is {version}",
        list(RELEASES)
    );
    let cache = dirs::cache_dir().context("there is no folder to keep the plugin in; set HOME")?;
    let cache = cache.join("dbgstress");
    let key = short_hash(blake3::hash(format!("{build}{SOURCE}").as_bytes()));
    let plugin = cache.join(format!("plugin-{key}.so"));
    if !is_intact(&plugin) {
        let config = llvm_config(program, number, release).with_context(|| {
            format!(
                "the plugin needs the headers of {program}, which is {version}, and an \
                 llvm-config that finds them; install llvm-{release}-dev"
            )
        })?;
        create_folder(&cache)?;
        compile(program, &config, &plugin)?;
    }
    Ok(plugin)
}

fn compile(program: &str, config: &str, plugin: &Path) -> Result<()> {
    let compiler = env::var("CXX").ok().filter(|name| !name.trim().is_empty());
    let compiler = compiler.unwrap_or_else(|| "c++".to_owned());
    let mut words = split_command(&compiler).context("CXX")?;
    which::which(&words[0]).with_context(|| {
        format!("the plugin needs a C++ compiler, `{compiler}`; install g++, or set CXX")
    })?;

    eprintln!(
        "compiling the plugin for {program}, once, to {}",
        plugin.display()
    );
    let scratch = Scratch::new()?;
    let source = scratch.write("dbgstress.cpp", SOURCE)?;
    let library = scratch.path("dbgstress.so");
    words.extend(split_command(&answer_to(&[config, "--cxxflags"])?)?);
    words.extend(owned(&FLAGS));
    if answer_to(&[config, "--assertion-mode"])? != "ON" {
        words.push("-DNDEBUG".to_owned());
    }
    words.extend([path_word(&source), "-o".to_owned(), path_word(&library)]);
    let outcome = process::run(Job::new(words, COMPILE_LIMITS))?;
    ensure!(
        outcome.succeeded(),
        "compiling the plugin failed: {compiler} {}",
        outcome.complaint()
    );
    let mut bytes = std::fs::read(library)?;
    bytes.extend(blake3::hash(&bytes).as_bytes());
    write_atomically(plugin, &bytes)
}

/// A cached plugin ends in the hash of the rest, which the loader ignores.
fn is_intact(plugin: &Path) -> bool {
    let bytes = std::fs::read(plugin).unwrap_or_default();
    bytes
        .split_last_chunk()
        .is_some_and(|(library, hash)| blake3::hash(library) == *hash)
}

/// The first that is of the tool's version and has headers. The one beside the tool belongs to its
/// build, unless the tool is a wrapper.
fn llvm_config(program: &str, number: &str, release: &str) -> Option<String> {
    let beside = path_word(&real_path(program).ok()?.with_file_name("llvm-config"));
    let candidates = [
        beside,
        format!("llvm-config-{release}"),
        "llvm-config".into(),
    ];
    candidates.into_iter().find(|config| {
        let answer = |flag| {
            answer_to(&[config, flag])
                .ok()
                .filter(|text| !text.is_empty())
        };
        // A distribution may add its revision to the tool's number.
        answer("--version").is_some_and(|own| number.starts_with(&own))
            && answer("--includedir").is_some_and(|folder| Path::new(&folder).join(HEADER).exists())
    })
}
