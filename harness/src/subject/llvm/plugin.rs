//! Compiles the embedded plugin against the headers of the tool that will load it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::model::placeholders::split_command;
use crate::model::text::list;
use crate::model::{Limits, short_hash};
use crate::process::{self, Job, Scratch};
use crate::store::{create_folder, write_atomically};

const SOURCE: &str = include_str!("../../../plugin/dbgstress.cpp");
const RELEASES: [&str; 2] = ["19", "22"];
/// The plugin sets private members of the real pass.
const FLAGS: [&str; 4] = ["-O2", "-fno-access-control", "-fPIC", "-shared"];
const COMPILE_LIMITS: Limits = Limits {
    memory_bytes: 8 << 30,
    timeout: Duration::from_secs(1200),
};

/// The plugin for this build of `program`, from the cache if it is there.
pub(super) fn built_for(program: &str, version: &str, build: &str) -> Result<PathBuf> {
    let release = version.split([' ', '.']).nth(1).unwrap_or_default();
    ensure!(
        RELEASES.contains(&release),
        "the plugin supports LLVM {}, and {program} is {version}",
        list(RELEASES)
    );
    let cache = dirs::cache_dir().context("there is no folder to keep the plugin in; set HOME")?;
    let cache = cache.join("dbgstress");
    let key = short_hash(blake3::hash(format!("{build}{SOURCE}").as_bytes()));
    let plugin = cache.join(format!("plugin-{key}.so"));
    if !plugin.exists() {
        let library = compile(program, release, version.ends_with("with assertions"))?;
        create_folder(&cache)?;
        write_atomically(&plugin, &library)?;
    }
    Ok(plugin)
}

fn compile(program: &str, release: &str, has_assertions: bool) -> Result<Vec<u8>> {
    let missing =
        || format!("the plugin needs the headers of {program}; install llvm-{release}-dev");
    let config = llvm_config(program, release).with_context(missing)?;
    let headers = PathBuf::from(ask(&config, "--includedir")?);
    ensure!(
        headers.join("llvm/Passes/PassBuilder.h").exists(),
        missing()
    );
    let compiler = env::var("CXX").unwrap_or_else(|_| "c++".to_owned());
    let mut words = split_command(&compiler).context("CXX")?;
    which::which(&words[0]).with_context(|| {
        format!("the plugin needs a C++ compiler, `{compiler}`; install g++, or set CXX")
    })?;

    eprintln!("compiling the plugin for {program}; it is kept for later runs");
    let scratch = Scratch::new()?;
    let (source, library) = (
        scratch.write("dbgstress.cpp", SOURCE)?,
        scratch.path("dbgstress.so"),
    );
    words.extend(split_command(&ask(&config, "--cxxflags")?)?);
    words.extend(
        FLAGS
            .into_iter()
            .chain((!has_assertions).then_some("-DNDEBUG"))
            .map(str::to_owned),
    );
    words.extend([
        source.display().to_string(),
        "-o".to_owned(),
        library.display().to_string(),
    ]);
    let outcome = process::run(Job::new(words, COMPILE_LIMITS))?;
    ensure!(
        outcome.succeeded(),
        "compiling the plugin failed: {compiler} {}",
        outcome.complaint()
    );
    Ok(std::fs::read(library)?)
}

/// The one beside the tool belongs to its build. A wrapper has none beside it.
fn llvm_config(program: &str, release: &str) -> Result<PathBuf> {
    let beside = which::which(program)?
        .canonicalize()?
        .with_file_name("llvm-config");
    Ok(which::which(beside).or_else(|_| which::which(format!("llvm-config-{release}")))?)
}

fn ask(config: &Path, flag: &str) -> Result<String> {
    let output = Command::new(config).arg(flag).output();
    let output = output.with_context(|| format!("cannot run {}", config.display()))?;
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
