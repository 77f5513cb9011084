//! `dbgstress profile`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Args, ValueHint};
use dbgstress_generators::Shape;

use crate::model::text::figure;
use crate::process::Limits;
use crate::profile::{Site, sites_at_peak};
use crate::selection::{LimitFlags, SelectionFlags, SubjectSpec, values};
use crate::store::{Point, Status, Unit};
use crate::subject::{Input, Kind};
use crate::sweep::output::new_default_folder;

const EXAMPLES: &str = "\
Examples:
  dbgstress profile --shape hub --size 1000 --subject builtin:at-end
  dbgstress profile --input module.ll --subject builtin:off --out profile";

const SITES_SHOWN: usize = 8;
const SMALLEST_PERCENT_SHOWN: f64 = 0.1;
/// dhat takes a backtrace at every allocation.
const DHAT_TIMEOUT_FACTOR: u32 = 20;

#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("workload").args(["shape", "input"]).required(true))]
pub(super) struct Flags {
    /// The shape to generate
    #[arg(long, requires = "size", value_parser = values::shape)]
    shape: Option<Shape>,
    /// The shape's size
    #[arg(long, value_name = "N", conflicts_with = "input")]
    size: Option<u32>,
    /// A .ll file, in place of a shape
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    input: Option<PathBuf>,
    /// A built-in subject
    #[arg(long, value_parser = SubjectSpec::parse)]
    subject: SubjectSpec,
    /// Built-in passes [default: the shape's own; jump-threading for a file]
    #[arg(long, value_name = "P,Q")]
    passes: Option<String>,
    /// The shape's seed [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A parameter of the shape; may be repeated
    #[arg(long = "param", value_name = "NAME=VALUE", value_parser = values::param)]
    params: Vec<(String, u32)>,
    #[command(flatten)]
    limits: LimitFlags,
    /// The folder for dhat-heap.json [default: the next dbgstress-out/profile-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
}

pub(super) fn execute(flags: Flags) -> Result<ExitCode> {
    ensure!(
        !flags.input.as_ref().is_some_and(|path| path.is_dir()),
        "--input must be one file"
    );
    let selection = SelectionFlags {
        shapes: Vec::from_iter(flags.shape),
        inputs: Vec::from_iter(flags.input),
        subjects: vec![flags.subject],
        passes: flags.passes,
        sizes: Vec::from_iter(flags.size),
        seed: flags.seed,
        params: flags.params,
        limits: flags.limits,
        ..SelectionFlags::default()
    }
    .resolve()?;
    let (workload, series) = selection.series().next().context("nothing is selected")?;
    let Kind::Builtin(builtin) = &series.subject.kind else {
        bail!(
            "dhat sees only the built-in passes; to profile {}, use heaptrack",
            series.subject.name
        );
    };
    let input = Input::new(&workload.bytes(flags.size)?)?;
    let counted = series.subject.measure(&input, selection.limits, false)?;
    if counted.status != Status::Ok {
        return Ok(failed("The run", &counted));
    }

    let folder = flags
        .out
        .map_or_else(|| new_default_folder("profile"), Ok)?;
    let path = folder.join("dhat-heap.json");
    ensure!(
        !path.exists(),
        "{} already exists; choose another --out",
        path.display()
    );
    std::fs::create_dir_all(&folder)
        .with_context(|| format!("cannot create {}", folder.display()))?;
    let timeout = selection.limits.timeout.saturating_mul(DHAT_TIMEOUT_FACTOR);
    let profiled = builtin.profile(
        &input,
        Limits {
            timeout,
            ..selection.limits
        },
        &path,
    )?;
    if profiled.status != Status::Ok {
        return Ok(failed("The run under dhat", &profiled));
    }
    print_summary(&counted, &sites_at_peak(&path)?);
    println!("\nProfile: {}", path.display());
    println!("Open it in DHAT's viewer, dh_view.html, which comes with Valgrind.");
    Ok(ExitCode::SUCCESS)
}

fn failed(run: &str, point: &Point) -> ExitCode {
    eprintln!("{run} ended as `{}`, so there is no profile.", point.status);
    if point.status.is_limit() {
        eprintln!("Try a smaller --size, or raise --memory-limit or --timeout.");
    }
    if let Some(tail) = &point.stderr_tail {
        eprintln!("{tail}");
    }
    ExitCode::FAILURE
}

fn print_summary(counted: &Point, sites: &[Site]) {
    let size = |bytes: u64| figure(Unit::Bytes, bytes as f64);
    let total: u64 = sites.iter().map(|site| site.bytes).sum();
    for (name, bytes) in [
        (
            "Peak heap, by the counting allocator",
            counted.peak_heap_bytes,
        ),
        ("Peak heap, by dhat", Some(total)),
        (
            "Resident in jemalloc after the passes",
            counted.resident_bytes,
        ),
        ("Peak RSS of the process", counted.peak_rss_bytes),
    ] {
        if let Some(bytes) = bytes {
            println!("{name:<38} {:>10}  ({bytes} bytes)", size(bytes));
        }
    }
    println!("\nHeld at the peak:");
    for site in sites.iter().take(SITES_SHOWN) {
        let share = 100.0 * site.bytes as f64 / total as f64;
        if share < SMALLEST_PERCENT_SHOWN {
            break;
        }
        let blocks = figure(Unit::Count, site.blocks as f64);
        println!(
            "{share:>6.1}%  {} (allocations: {blocks})",
            size(site.bytes)
        );
        for frame in &site.frames {
            println!("           {frame}");
        }
    }
}
