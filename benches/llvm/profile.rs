//! What sampling costs a compile, beside heaptrack, and whether the two agree on the highest peak.
//!
//! `DBGSTRESS` names a binary to measure, in place of a fresh release build. PCRE2 is added if
//! `DBGSTRESS_CORPUS` names a corpus.

#[allow(dead_code, reason = "the other benchmarks use the rest")]
mod shared;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use bytesize::ByteSize;
use serde_json::Value;

use shared::{binary, name_of, output_of, side_by_side};

const ROUNDS: usize = 3;
/// So many of the largest stacks are compared.
const TOP: usize = 3;
const FAMILIES: [(&str, &str, u32); 2] =
    [("trace-switch", "cpp", 600), ("vars-by-blocks", "c", 700)];

fn main() -> Result<()> {
    let (binary, folder) = (binary()?, tempfile::tempdir()?);
    let mut files = Vec::new();
    for (family, extension, size) in FAMILIES {
        let file = folder.path().join(format!("{family}-{size}.{extension}"));
        let flags = ["gen", "--family", family, "--size", &size.to_string(), "-o"];
        output_of(Command::new(&binary).args(flags).arg(&file))?;
        files.push((file, "-O2"));
    }
    if let Some(corpus) = std::env::var_os("DBGSTRESS_CORPUS") {
        let packed = Path::new(&corpus).join("programs/pcre2-dfa.i.xz");
        let file = folder.path().join("pcre2-dfa.i");
        fs::write(&file, output_of(Command::new("xz").arg("-dc").arg(packed))?)?;
        files.push((file, "-w -O1 -fsanitize=address"));
    }

    println!(
        "| File | One compile | Profiled | heaptrack | All of `profile`, beside both sides | Largest stacks, beside heaptrack's |"
    );
    println!("|---|--:|--:|--:|--:|---|");
    for (file, flags) in files {
        let (mut best, mut largest) = ([f64::INFINITY; 5], Vec::new());
        for _ in 0..ROUNDS {
            let round = tempfile::tempdir()?;
            let compile = |words: &[&str], debug_info| {
                let mut command = Command::new(words[0]);
                command.args(&words[1..]).args(flags.split(' '));
                command
                    .args([debug_info, "-c"])
                    .arg(&file)
                    .current_dir(round.path());
                command
            };
            let program = binary.to_string_lossy();
            let profile = [
                &*program,
                "profile",
                "--peak",
                "--out=out",
                "--",
                "clang-22",
            ];
            let [with, without, tracked, whole] = side_by_side(
                [
                    &mut compile(&["clang-22"], "-g"),
                    &mut compile(&["clang-22"], "-g0"),
                    &mut compile(&["heaptrack", "-o", "trace", "clang-22"], "-g"),
                    &mut compile(&profile, "-g"),
                ],
                1,
            )?
            .map(|cost| cost.seconds);
            let profiled = json(&round.path().join("out/profile.json"))?["cpu_seconds"].as_f64();
            let seconds = [with, without, tracked, whole, profiled.context("no time")?];
            best = std::array::from_fn(|index| best[index].min(seconds[index]));
            if largest.is_empty() {
                largest = compare_stacks(round.path())?;
            }
        }
        let [with, without, tracked, whole, profiled] = best;
        println!(
            "| {} | {with:.2} s | {:.2}× | {:.2}× | {:.2}× | {} |",
            name_of(&file),
            profiled / with,
            tracked / with,
            whole / (with + without),
            largest.join(", ")
        );
    }
    Ok(())
}

fn json(path: &Path) -> Result<Value> {
    Ok(serde_json::from_slice(&fs::read(path)?)?)
}

/// The largest stacks of both tools, rank by rank. heaptrack's are deeper, and spell names otherwise.
fn compare_stacks(folder: &Path) -> Result<Vec<String>> {
    let dhat = json(&folder.join("out/dhat-heap.json"))?;
    let points = dhat["pps"].as_array().context("no stacks")?.iter();
    let mut ours = Vec::from_iter(points.filter_map(|point| point["gb"].as_u64()));
    ours.sort_unstable_by(|a, b| b.cmp(a));

    let mut files = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let trace = files
        .find(|path| name_of(path) == "trace")
        .context("no trace")?;
    let flags = [
        "--merge-backtraces=0",
        "--print-allocators=0",
        "--print-temporary=0",
    ];
    let printed = output_of(Command::new("heaptrack_print").args(flags).arg(trace))?;
    let theirs = printed.lines().filter_map(|line| {
        let (size, _) = line.split_once(" peak memory consumed over ")?;
        size.parse::<ByteSize>().ok()
    });
    let pairs = ours.into_iter().zip(theirs).take(TOP);
    let text = |(ours, theirs): (u64, ByteSize)| {
        let difference = 100.0 * (ours as f64 / theirs.as_u64() as f64 - 1.0);
        format!("{} ({difference:+.1}%)", ByteSize(ours))
    };
    Ok(pairs.map(text).collect())
}
