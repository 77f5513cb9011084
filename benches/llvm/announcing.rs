//! What watching the passes costs where it costs most: on thousands of one-line functions.
//!
//! `DBGSTRESS` names a binary to measure, in place of a fresh release build.

#[allow(dead_code, reason = "the other benchmarks use the rest")]
mod shared;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use shared::{binary, side_by_side};

const TIMED_FUNCTIONS: u32 = 2_000;
const MOST_FUNCTIONS: u32 = 50_000;
const ROUNDS: usize = 3;
const POLL_INTERVAL: Duration = Duration::from_millis(200);

fn main() -> Result<()> {
    let (binary, folder) = (binary()?, tempfile::tempdir()?);
    let folder = folder.path();
    let compile = |debug| {
        let mut clang = Command::new("clang-22");
        clang
            .args(["-O2", debug, "-c", "many.c"])
            .current_dir(folder);
        clang
    };
    let mut blame = Command::new(&binary);
    blame.args(["blame", "--no-bug-report", "--out", "out", "--", "clang-22"]);
    blame.args(compile("-g").get_args()).current_dir(folder);

    write_functions(folder, TIMED_FUNCTIONS)?;
    let mut least = [f64::INFINITY; 4];
    for _ in 0..ROUNDS {
        let [with, without, all] =
            side_by_side([&mut compile("-g"), &mut compile("-g0"), &mut blame], 1)?;
        let json: Value = serde_json::from_slice(&std::fs::read(folder.join("out/blame.json"))?)?;
        let reported = json["units"][0]["with"]["cpu_seconds"].as_f64();
        let round = [
            with.seconds,
            without.seconds,
            all.seconds,
            reported.context("blame.json has no time")?,
        ];
        least = std::array::from_fn(|index| least[index].min(round[index]));
    }
    let [with, without, all, reported] = least;
    // Each side is compiled once by pass, and once more for its totals.
    let attribution = all / (with + without) - 1.0;
    println!("{TIMED_FUNCTIONS} functions: one compile takes {with:.2} s.");
    println!(
        "The reported time is {:.2}×, attribution {attribution:.2}×, and all of blame {:.2}×.",
        reported / with,
        all / with
    );

    write_functions(folder, MOST_FUNCTIONS)?;
    let [memory, disk] = footprint(&mut blame, folder)?.map(|bytes| bytes as f64 / 1e6);
    println!(
        "{MOST_FUNCTIONS} functions: the harness takes {memory:.0} MB of memory and {disk:.0} MB of disk."
    );
    Ok(())
}

fn write_functions(folder: &Path, count: u32) -> Result<()> {
    let function = |k| format!("int scale{k}(int a) {{ int b = a * {k}; return b + 1; }}\n");
    Ok(std::fs::write(
        folder.join("many.c"),
        String::from_iter((0..count).map(function)),
    )?)
}

/// The peak RSS of the harness alone, and the most bytes that were seen in its temporary folder.
fn footprint(blame: &mut Command, folder: &Path) -> Result<[u64; 2]> {
    let temporary = tempfile::tempdir_in(folder)?;
    blame.env("TMPDIR", temporary.path());
    let mut child = blame.stdout(Stdio::null()).spawn()?;
    let (mut memory, mut disk) = (0, 0);
    while child.try_wait()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        memory = memory.max(first_number(peak.unwrap_or_default()) << 10);
        let usage = Command::new("du")
            .arg("-sb")
            .arg(temporary.path())
            .output()?;
        disk = disk.max(first_number(&String::from_utf8_lossy(&usage.stdout)));
        std::thread::sleep(POLL_INTERVAL);
    }
    ensure!(child.wait()?.success(), "blame failed");
    Ok([memory, disk])
}

fn first_number(text: &str) -> u64 {
    let word = text.split_whitespace().next();
    word.and_then(|word| word.parse().ok()).unwrap_or(0)
}
