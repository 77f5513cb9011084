//! What the benchmarks that run whole processes have in common.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::Wait4;

pub const OPT: &str = "opt-22";

/// The cost of one run of a process.
#[derive(Clone, Copy)]
pub struct Cost {
    /// User and system time, which a busy machine disturbs far less than it does wall time.
    pub seconds: f64,
    pub rss_bytes: u64,
}

/// The release build of `dbgstress`, and a folder to work in.
pub struct Bench {
    pub binary: PathBuf,
    /// Where the binary's build script left the heap probe.
    #[allow(dead_code, reason = "only one of the benchmarks needs it")]
    pub build_output: PathBuf,
    folder: tempfile::TempDir,
}

impl Bench {
    pub fn new() -> Result<Self> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "build",
            "--release",
            "--package=dbgstress",
            "--message-format=json",
        ]);
        let messages = output_of(cargo.stderr(Stdio::inherit()))?;
        let messages = messages
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let is_ours = |message: &Value| {
            message["package_id"]
                .as_str()
                .is_some_and(|id| id.contains("#dbgstress@"))
        };
        let ours: Vec<_> = messages.filter(is_ours).collect();
        let path = |field: &str| {
            ours.iter()
                .find_map(|message| message[field].as_str())
                .map(PathBuf::from)
        };
        Ok(Self {
            binary: path("executable").context("cargo built no binary")?,
            build_output: path("out_dir").context("cargo ran no build script")?,
            folder: tempfile::tempdir()?,
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Generates a shape, and returns its file.
    pub fn generate(&self, shape: &str, size: u32) -> Result<PathBuf> {
        let path = self.path(&format!("{shape}-{size}.ll"));
        output_of(
            Command::new(&self.binary)
                .args(["gen", shape, "--size", &size.to_string(), "-o"])
                .arg(&path),
        )?;
        Ok(path)
    }
}

/// The binary that `DBGSTRESS` names, or else a fresh release build.
#[allow(dead_code, reason = "only some of the benchmarks need it")]
pub fn binary() -> Result<PathBuf> {
    match std::env::var_os("DBGSTRESS") {
        Some(binary) => Ok(std::path::absolute(binary)?),
        None => Ok(Bench::new()?.binary),
    }
}

/// The `.ll` files in the folder that `DBGSTRESS_MODULES` names, if it is set.
pub fn users_modules() -> Result<Vec<PathBuf>> {
    let Some(folder) = std::env::var_os("DBGSTRESS_MODULES") else {
        return Ok(Vec::new());
    };
    let entries =
        std::fs::read_dir(&folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let paths = entries.flatten().map(|entry| entry.path());
    let mut modules: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|kind| kind == "ll"))
        .collect();
    ensure!(
        !modules.is_empty(),
        "{} holds no .ll file",
        folder.display()
    );
    modules.sort();
    Ok(modules)
}

pub fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs the commands in turn, `rounds` times over, and returns each one's fastest run.
pub fn side_by_side<const N: usize>(
    mut commands: [&mut Command; N],
    rounds: usize,
) -> Result<[Cost; N]> {
    let mut best = [Cost {
        seconds: f64::INFINITY,
        rss_bytes: 0,
    }; N];
    for _ in 0..rounds {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
            let usage = child
                .with_context(|| format!("cannot run {command:?}"))?
                .wait4()?;
            let seconds = (usage.rusage.utime + usage.rusage.stime).as_secs_f64();
            ensure!(usage.status.success(), "{command:?} failed");
            if seconds < best.seconds {
                *best = Cost {
                    seconds,
                    rss_bytes: usage.rusage.maxrss,
                };
            }
        }
    }
    Ok(best)
}
