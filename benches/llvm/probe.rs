//! The heap probe beside heaptrack: what each costs a run of `opt`, and the peak that each finds.

mod shared;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use bytesize::ByteSize;
use serde_json::Value;

use shared::{Bench, OPT, name_of, output_of, side_by_side, users_modules};

const OPT_ARGS: [&str; 3] = [
    "-passes=jump-threading",
    "-disable-verify",
    "-disable-output",
];
const ROUNDS: usize = 5;
const REPEATS: usize = 3;

fn main() -> Result<()> {
    let bench = Bench::new()?;
    let mut files = vec![
        bench.generate("hub", 1000)?,
        bench.generate("ladder", 2000)?,
    ];
    files.extend(users_modules()?);

    println!(
        "| File | Bare run | Probe | heaptrack | Probe's peak | Against heaptrack's | Spread | Probe's RSS |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for file in files {
        let traces = tempfile::tempdir()?;
        let [mut bare, mut probed, mut tracked] = [OPT, OPT, "heaptrack"].map(Command::new);
        // Without a page from the harness, the probe does the same counting into one of its own.
        probed.env("LD_PRELOAD", bench.build_output.join("probe.so"));
        tracked
            .arg("--output")
            .arg(traces.path().join("trace"))
            .arg(OPT);
        let commands =
            [&mut bare, &mut probed, &mut tracked].map(|command| command.args(OPT_ARGS).arg(&file));
        let [bare, probed, tracked] = side_by_side(commands, ROUNDS)?;

        let mut peaks = [0; REPEATS];
        for peak in &mut peaks {
            *peak = probes_peak(&bench, &file)?;
        }
        peaks.sort_unstable();
        let [least, .., most] = peaks.map(|peak| peak as f64);
        println!(
            "| {} | {:.2} s | {:.2}× | {:.2}× | {} | {:+.2}% | {:.3}% | {:.2}× |",
            name_of(&file),
            bare.seconds,
            probed.seconds / bare.seconds,
            tracked.seconds / bare.seconds,
            ByteSize(most as u64),
            100.0 * (most / heaptracks_peak(traces.path())? as f64 - 1.0),
            100.0 * (most / least - 1.0),
            probed.rss_bytes as f64 / bare.rss_bytes as f64,
        );
    }
    Ok(())
}

/// The figure that a user gets.
fn probes_peak(bench: &Bench, file: &Path) -> Result<u64> {
    let out = bench.path("out");
    let mut run = Command::new(&bench.binary);
    run.args([
        "run",
        "--samples=1",
        &format!("--subject=opt:{OPT}"),
        "--input",
    ])
    .arg(file);
    output_of(run.arg("--out").arg(&out))?;
    let point: Value = serde_json::from_slice(&fs::read(out.join("results.jsonl"))?)?;
    fs::remove_dir_all(out)?;
    point["peak_heap_bytes"]
        .as_u64()
        .with_context(|| format!("no heap in {point}"))
}

fn heaptracks_peak(traces: &Path) -> Result<u64> {
    let trace = fs::read_dir(traces)?
        .next()
        .context("heaptrack wrote no trace")??;
    let summary = output_of(Command::new("heaptrack_print").arg(trace.path()))?;
    let peak = summary
        .lines()
        .find_map(|line| line.strip_prefix("peak heap memory consumption: "));
    let peak: ByteSize = peak
        .context("heaptrack printed no peak")?
        .parse()
        .map_err(|error| anyhow!("{error}"))?;
    Ok(peak.as_u64())
}
