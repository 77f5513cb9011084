//! `dbgstress verify`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::thread;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ValueHint};
use dbgstress_generators::Shape;

use super::print;
use crate::model::DebugInfo;
use crate::model::text::{elide, printable, slug};
use crate::process::Pool;
use crate::report::{OutputFolder, Owner};
use crate::selection::{Experiment, Lane, Reach, Selection, SelectionFlags};
use crate::verify::{Summary, Verification, check_comparable};

const EXAMPLES: &str = "\
Examples:
  dbgstress verify
  dbgstress verify --shape random --sizes 30 --seeds 10000 --subject builtin:amortized
  dbgstress verify --input module.ll --subject opt:opt-22 --passes 'default<O2>'
  dbgstress verify --family lea-window --subject clang:clang-22";

/// Faults show at small sizes, and the reference without cleanup may be exponential.
const DEFAULT_SIZES: [u32; 5] = [1, 2, 3, 7, 12];
/// Of each of the two names in the name of a bug report's folder.
const FOLDER_NAME_LENGTH: usize = 60;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("shapes", |arg| arg.help("Shapes to generate [default: all]")))]
#[command(mut_arg("sizes", |arg| arg.help("Sizes of the shapes and families [default: 1,2,3,7,12]")))]
#[command(mut_arg("jobs", |arg| arg.help("How many programs to run at once [default: 1]")))]
#[command(mut_arg("samples", |arg| arg.hide(true)))]
#[command(mut_arg("debug_info", |arg| arg.hide(true)))]
pub(super) struct Flags {
    /// How many consecutive seeds to try, from --seed on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
    /// The folder for bug reports, if there are any [default: the next dbgstress-out/verify-N]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    #[command(flatten)]
    selection: SelectionFlags,
}

pub(super) fn execute(flags: Flags) -> Result<ExitCode> {
    let summaries = verify_all(&select(flags.selection.clone())?, &flags)?;
    let total = |count: fn(&Summary) -> u64| summaries.iter().map(count).sum::<u64>();
    let (passed, failed) = (
        total(|summary| summary.passed),
        total(|summary| summary.counterexample.is_some().into()),
    );
    let (partly, unchecked) = (
        total(|summary| summary.partly_checked),
        total(|summary| summary.unchecked),
    );
    print(&format!(
        "\nModules: {passed} passed, {failed} failed, {partly} partly checked, {unchecked} not checked.\n"
    ))?;
    if failed > 0 {
        return Ok(ExitCode::FAILURE);
    }
    ensure!(
        !summaries.iter().any(|summary| summary.any_unreadable),
        "a subject could not read its input, or its output could not be compared"
    );
    ensure!(
        passed + partly > 0,
        "nothing could be checked within the limits"
    );
    Ok(ExitCode::SUCCESS)
}

/// Prints each lane's summary as soon as those before it are printed.
fn verify_all(selection: &Selection, flags: &Flags) -> Result<Vec<Summary>> {
    let out = OnceLock::new();
    let verify = |index: usize, Experiment { workload, .. }: &Experiment, lane: &Lane| {
        let (name, label) = (&workload.id().name, &lane.runner.id.label);
        let folder = || {
            let out = out.get_or_init(|| OutputFolder::open(Owner::Verify, flags.out.as_deref()));
            let out = out.as_ref().map_err(|error| anyhow!("{error:#}"))?;
            let [name, label] = [name, label].map(|name| elide(name, FOLDER_NAME_LENGTH));
            Ok(out
                .path()
                .join(slug(&format!("{} {name} {label}", index + 1))))
        };
        let verification = Verification {
            workload,
            runner: &lane.runner,
            limits: selection.settings.limits,
            folder: &folder,
        };
        let title = printable(&format!("{label} on {name}"));
        (
            index,
            (title, verification.verify(&lane.sizes, flags.seeds)),
        )
    };
    let lanes = (selection.experiments.iter())
        .flat_map(|experiment| experiment.lanes.iter().map(move |lane| (experiment, lane)));
    let (mut lanes, mut ended, mut summaries) = (lanes.enumerate(), BTreeMap::new(), Vec::new());
    thread::scope(|scope| {
        let mut pool = Pool::new(scope, selection.jobs);
        loop {
            while pool.has_room()
                && let Some((index, (experiment, lane))) = lanes.next()
            {
                pool.start(move || verify(index, experiment, lane));
            }
            let Some((index, result)) = pool.next_result() else {
                return Ok(summaries);
            };
            ended.insert(index, result);
            while let Some((title, summary)) = ended.remove(&summaries.len()) {
                let summary = summary?;
                print(&format!("{title}: {summary}\n"))?;
                summaries.push(summary);
            }
        }
    })
}

fn select(mut flags: SelectionFlags) -> Result<Selection> {
    if !flags.names_workloads() && flags.suite.is_none() {
        flags.shapes = Shape::ALL.to_vec();
    }
    ensure!(
        flags.debug_info != Some(DebugInfo::Off),
        "verify always runs with debug info and without it, so --debug-info off does not apply"
    );
    flags.debug_info = Some(DebugInfo::On);
    let mut plan = flags.plan()?;
    plan.run_whole_back_ends();
    let mut selection = plan.resolve()?;
    for Experiment { workload, lanes } in &mut selection.experiments {
        for lane in lanes {
            if lane.reach != Reach::Fixed {
                let sizes = DEFAULT_SIZES.into_iter();
                let possible = sizes.filter(|&size| workload.check_size(size).is_ok());
                lane.sizes = possible.map(Some).collect();
            }
            check_comparable(&lane.runner.id, workload.language())?;
        }
    }
    Ok(selection)
}
