//! `dbgstress blame` on many units, and `dbgstress report` on blames.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::{Flags, conclude};
use crate::blame::build::has_recording;
use crate::blame::project::{Project, Survey};
use crate::blame::publish;
use crate::cli::print;
use crate::compare::budget::Budget;
use crate::model::blame::BlamedUnit;
use crate::model::ranking::Ranking;
use crate::model::text::slug;
use crate::output::blame as wording;
use crate::process::cores;
use crate::report::{OutputFolder, Owner};
use crate::store::blame::UnitJournal;

impl Flags {
    pub(super) fn rank(
        &self,
        budget: &Budget,
        project: impl FnOnce(&OutputFolder) -> Result<Project>,
    ) -> Result<ExitCode> {
        ensure!(
            !self.reduce || self.unit.is_some(),
            "--reduce needs a command that compiles one file, or --unit"
        );
        let out = OutputFolder::open_resumable(Owner::Ranking, self.out.as_deref(), self.resume)?;
        out.begin(UnitJournal::has_units(out.path()) || has_recording(out.path()))?;
        let project = project(&out)?;
        let recording = project.build_end.map(|_| out.path());
        if let Some(name) = &self.unit {
            let unit = project.unit_named(name)?;
            let folder = out.path().join("units").join(slug(&unit.name));
            return self.examine(
                &unit.compile()?,
                Some((&unit.name, recording)),
                Some(&folder),
                budget,
            );
        }
        let jobs = self.jobs.map_or_else(cores, usize::from);
        let survey = Survey {
            jobs,
            limits: [jobs, 1].map(|jobs| self.limits(jobs)),
            top: self.top.map(usize::from),
            shard: self.shard,
            cures: if self.remedies { self.worst.get() } else { 0 },
            is_wanted: &|unit| budget.is_broken_by(unit),
        };
        let ranking = survey.run(&project, &out)?;
        drop(project);
        let status = present_project(
            &out,
            &ranking,
            wording::next::after_ranking(&ranking.units, recording),
            budget,
        )?;
        let units = &ranking.units;
        ensure!(
            units.is_empty() || units.iter().any(|unit| unit.error.is_none()),
            "no unit could be measured"
        );
        Ok(status)
    }
}

/// `dbgstress report` for blames.
pub(in crate::cli) fn report(owner: Owner, folders: &[PathBuf], out: Option<&Path>) -> Result<()> {
    ensure!(
        owner == Owner::Ranking || folders.len() == 1,
        "blames of single compiles cannot be merged"
    );
    let ranking = publish::merge(folders)?;
    let units = &ranking.units;
    let out = OutputFolder::open_for_report(owner, out, folders)?;
    publish::check_nothing_is_lost(&out, units)?;
    match (owner, &units[..]) {
        (Owner::Blame, [unit]) => {
            // Only a blame that has just run can plot its memory, so its own page says more.
            let page = match *folders == [out.path()] {
                true => publish::page_in(&out),
                false => None,
            };
            let page = page.map_or_else(|| publish::unit(&out, unit), Ok)?;
            print(&format!(
                "{}\nReport: {}\n",
                wording::unit_summary(unit),
                page.display()
            ))
        }
        _ => {
            let holds_first = |folder: &&PathBuf| {
                let is_first =
                    |unit: &BlamedUnit| units.first().is_some_and(|first| first.name == unit.name);
                has_recording(folder)
                    && publish::merge(std::slice::from_ref(folder))
                        .is_ok_and(|own| own.units.iter().any(is_first))
            };
            let next = wording::next::after_ranking(
                units,
                folders.iter().find(holds_first).map(PathBuf::as_path),
            );
            present_project(&out, &ranking, next, &Budget::default()).map(drop)
        }
    }
}

fn present_project(
    out: &OutputFolder,
    ranking: &Ranking,
    next: Option<String>,
    budget: &Budget,
) -> Result<ExitCode> {
    let page = publish::project(out, ranking, next.as_deref())?;
    print(&format!(
        "{}\nReport: {}\n",
        wording::project_summary(ranking),
        page.display()
    ))?;
    conclude(out, ranking, budget, next)
}
