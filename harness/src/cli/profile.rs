//! `dbgstress profile`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args, ValueHint};
use dbgstress_generators::Shape;

use super::show;
use crate::model::text::{count, figure, percent};
use crate::model::{Limits, Measurement, Metric, Unit};
use crate::output::Page;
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
const SMALLEST_SHARE_SHOWN: f64 = 0.001;
/// dhat takes a backtrace at every allocation.
const DHAT_TIMEOUT_FACTOR: u32 = 20;

#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("workload").args(["shape", "input"]).required(true))]
pub(super) struct ProfileFlags {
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

pub(super) fn execute(flags: ProfileFlags) -> Result<ExitCode> {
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
        !runner.kind.has_program(),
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
    show(&page(&counted, &sites_at_peak(&path)?, &path))?;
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

fn page(counted: &Measurement, sites: &[Site], profile: &Path) -> Page {
    let total = sites.iter().map(|site| site.bytes).sum::<u64>() as f64;
    let [heap, resident, rss] = [
        Metric::PeakHeapBytes,
        Metric::ResidentBytes,
        Metric::PeakRssBytes,
    ]
    .map(|m| counted.get(m));
    let totals = [
        ("Peak heap, by the counting allocator", heap),
        ("Peak heap, by dhat", Some(total)),
        ("Resident in jemalloc after the passes", resident),
        ("Peak RSS of the process", rss),
    ];
    let exact = |bytes| format!("{:>10}  ({bytes} bytes)", figure(Unit::Bytes, bytes));
    let sites = sites.iter().take(SITES_SHOWN).filter_map(|site| {
        let share = site.bytes as f64 / total;
        let (bytes, blocks) = (figure(Unit::Bytes, site.bytes as f64), count(site.blocks));
        let text = format!(
            "{bytes} (allocations: {blocks})\n{}",
            site.frames.join("\n")
        );
        (share >= SMALLEST_SHARE_SHOWN).then(|| (percent(share), text))
    });
    let mut page = Page::default();
    page.terms((totals.into_iter()).filter_map(|(name, bytes)| Some((name, exact(bytes?)))))
        .heading("Held at the peak")
        .terms(sites)
        .gap()
        .paragraph(format!("Profile: {}", profile.display()))
        .paragraph("Open it in DHAT's viewer, dh_view.html, which comes with Valgrind.");
    page
}
