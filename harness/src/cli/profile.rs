//! `dbgstress profile`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args, ValueHint};
use dbgstress_generators::Shape;

use super::print;
use crate::model::text::figure;
use crate::model::{Limits, Measurement, Metric, Unit};
use crate::profile::{Site, sites_at_peak};
use crate::report::{OutputFolder, Owner};
use crate::runner::Settings;
use crate::selection::{LimitFlags, SelectionFlags, SubjectSpec, values};
use crate::subject::plain_command;
use crate::workload::shape;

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
    #[arg(long, requires = "size", value_parser = shape::named)]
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
    let (workload, lane) = selection.lanes().next().context("nothing is selected")?;
    let (runner, limits) = (&lane.runner, selection.settings.limits);
    ensure!(
        runner.id.name.is_builtin(),
        "dhat sees only the built-in passes. To find the pass and the function that cost {} most, \
         run `dbgstress blame -- {}`; for its allocation sites, use heaptrack",
        runner.id.name,
        plain_command(&runner.id, "FILE").unwrap_or_default()
    );
    let program = match workload.make(flags.size, limits)? {
        Ok(program) => program,
        Err(ending) => return Ok(failed("Generating the shape", &ending)),
    };
    let counted = runner.measure(
        &program,
        Settings {
            limits,
            ..Settings::default()
        },
    )?;
    if !counted.is_ok() {
        return Ok(failed("The run", &counted));
    }

    let folder = OutputFolder::open(Owner::Profile, flags.out.as_deref())?;
    let path = folder.path().join("dhat-heap.json");
    let timeout = limits.timeout.saturating_mul(DHAT_TIMEOUT_FACTOR);
    let profiled = runner.profile(&program, Limits { timeout, ..limits }, &path)?;
    if !profiled.is_ok() {
        return Ok(failed("The run under dhat", &profiled));
    }
    let summary = summary(&counted, &sites_at_peak(&path)?);
    print(&format!(
        "{summary}\nProfile: {}\nOpen it in DHAT's viewer, dh_view.html, which comes with Valgrind.\n",
        path.display()
    ))?;
    Ok(ExitCode::SUCCESS)
}

fn failed(run: &str, point: &Measurement) -> ExitCode {
    eprintln!("{run} ended as `{}`, so there is no profile.", point.status);
    if point.status.is_limit() {
        eprintln!("Try a smaller --size, or raise --memory-limit or --timeout.");
    }
    if let Some(tail) = &point.stderr_tail {
        eprintln!("{tail}");
    }
    ExitCode::FAILURE
}

fn summary(counted: &Measurement, sites: &[Site]) -> String {
    let total = sites.iter().map(|site| site.bytes).sum::<u64>() as f64;
    let mut text = String::new();
    for (name, bytes) in [
        (
            "Peak heap, by the counting allocator",
            counted.get(Metric::PeakHeapBytes),
        ),
        ("Peak heap, by dhat", Some(total)),
        (
            "Resident in jemalloc after the passes",
            counted.get(Metric::ResidentBytes),
        ),
        ("Peak RSS of the process", counted.get(Metric::PeakRssBytes)),
    ] {
        if let Some(bytes) = bytes {
            text += &format!(
                "{name:<38} {:>10}  ({bytes} bytes)\n",
                figure(Unit::Bytes, bytes)
            );
        }
    }
    text += "\nHeld at the peak:\n";
    for site in sites.iter().take(SITES_SHOWN) {
        let share = 100.0 * site.bytes as f64 / total;
        if share < SMALLEST_PERCENT_SHOWN {
            break;
        }
        let (bytes, blocks) = (
            figure(Unit::Bytes, site.bytes as f64),
            figure(Unit::Count, site.blocks as f64),
        );
        text += &format!("{share:>6.1}%  {bytes} (allocations: {blocks})\n");
        text.extend(
            site.frames
                .iter()
                .map(|frame| format!("           {frame}\n")),
        );
    }
    text
}
