//! A bare `dbgstress`. It must be over in seconds, so it takes one sample, on every core.

use anyhow::Result;

use super::show_with_path;
use crate::output::sweep::SweepReport;
use crate::process::cores;
use crate::report::{OutputFolder, Owner};
use crate::selection::{Selection, SweepPlan};
use crate::sweep::folder::sweep_into;
use crate::sweep::{Swept, sweep};
use crate::toolchain::tools_on_path;

/// Each job may take the whole memory limit.
const MOST_JOBS: usize = 4;

pub(super) fn execute() -> Result<()> {
    let (folder, tools) = (OutputFolder::open(Owner::Sweep, None)?, tools_on_path());
    // The first run has to compile the plugin, and measures the compilers meanwhile.
    let (core, families, early) = std::thread::scope(|scope| {
        let core = scope.spawn(|| quick(SweepPlan::core_experiment(&tools)?));
        let warn = |error| eprintln!("warning: {error:#}");
        let plans = SweepPlan::telling_families(&tools).into_iter();
        let usable = plans.filter_map(|plan| quick(plan).map_err(warn).ok());
        let families = usable.reduce(joined);
        let early = (families.as_ref()).map(|all| sweep(all, Vec::new(), &mut |_| Ok(())).measured);
        let core = core.join().expect("resolving does not panic");
        (core, families, early)
    });
    let core = core.or_else(|error| {
        eprintln!("The built-in passes stand in for LLVM's, because {error:#}");
        quick(SweepPlan::core_experiment(&[])?)
    })?;
    let selection = families.into_iter().fold(core, joined);
    let Swept { measured, error } =
        sweep_into(&folder, &selection, None, early.unwrap_or_default())?;
    let report = SweepReport::new(&measured, None);
    let path = report.write(folder.path(), &report.page(false)?)?;
    show_with_path(report.first_look(), "Report", &path)?;
    error.map_or(Ok(()), Err)
}

fn quick(mut plan: SweepPlan) -> Result<Selection> {
    (plan.samples, plan.jobs) = (Some(1), Some(cores().min(MOST_JOBS)));
    let mut selection = plan.resolve()?;
    selection.settings.agreement = false;
    selection.settings.skips_counts = true;
    Ok(selection)
}

fn joined(mut first: Selection, second: Selection) -> Selection {
    first.experiments.extend(second.experiments);
    first
}
