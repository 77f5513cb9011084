//! `dbgstress blame` on many units, and `dbgstress report` on blames.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};

use super::{BlameFlags, conclude};
use crate::blame::build::{self, has_recording, names_one_compile};
use crate::blame::project::{BothMirrors, MirrorHome, Plan, Project, Schedule, Survey};
use crate::blame::publish;
use crate::cli::show_with_path;
use crate::compare::budget::Budget;
use crate::compare::rank;
use crate::model::blame::BlamedUnit;
use crate::model::ranking::Ranking;
use crate::model::text::slug;
use crate::output::Page;
use crate::output::blame as wording;
use crate::output::blame::next::UnitSource;
use crate::process::cores;
use crate::report::{OutputFolder, Owner};
use crate::store::blame::UnitJournal;
use crate::store::{self, FolderRecord};

impl BlameFlags {
    pub(super) fn rank(
        &self,
        budget: &Budget,
        project: impl FnOnce(&OutputFolder) -> Result<Project>,
    ) -> Result<ExitCode> {
        let may_be_wrapper =
            self.first_for_many_units().is_none() && names_one_compile(&self.command);
        let check_reduce = |is_one_compile: bool| {
            ensure!(
                !self.reduce || is_one_compile,
                "--reduce needs a command that compiles one file, or --unit"
            );
            Ok(())
        };
        check_reduce(may_be_wrapper || self.unit.is_some())?;
        let out = OutputFolder::open_resumable(Owner::Ranking, self.out.as_deref(), self.resume)?;
        out.begin(UnitJournal::has_units(out.path()) || has_recording(out.path()))?;
        let project = project(&out)?;
        let recording = project.build_end.map(|_| UnitSource::Recording(out.path()));
        let jobs = self.jobs.map_or_else(cores, usize::from);
        let schedule = Schedule {
            jobs,
            shared: self.limits(jobs),
            alone: self.limits(1),
        };
        if let Some(name) = &self.unit {
            let (plan, home) = (Plan::of(&project), MirrorHome::inside(&out)?);
            let index = plan.unit_named(name)?;
            let mirrors = BothMirrors::new(&plan, home.path())?;
            let (compile, unit) = (mirrors.prepare(index, schedule)?, &plan.units[index]);
            let folder = out.path().join("units").join(slug(&unit.name));
            let origin = recording.unwrap_or(UnitSource::Typed(&compile.folder, &compile.given));
            return self.examine(
                &compile,
                Some((&project, &unit.name)),
                origin,
                Some(&folder),
                budget,
            );
        }
        if may_be_wrapper && let Some(compile) = project.only_compile() {
            let folder = out.path().to_owned();
            let origin = UnitSource::Typed(&project.root, &self.command);
            build::discard_journals(&folder);
            drop(out);
            let status = self.examine(&compile, None, origin, Some(&folder), budget);
            build::discard(&folder);
            return status;
        }
        check_reduce(false)?;
        let (plan, home) = (Plan::of(&project), MirrorHome::inside(&out)?);
        let survey = Survey {
            plan: &plan,
            schedule,
            top: self.top.map(usize::from),
            shard: self.shard,
            budget,
            wants_remedies: self.remedies,
            goal: self.goal,
            worst: self.worst.map(usize::from),
        };
        let ranking = survey.run(&out, home.path())?;
        drop(home);
        let worst = (ranking.units.first().filter(|_| recording.is_none())).and_then(|worst| {
            plan.units[plan.unit_named(&worst.name).ok()?]
                .compile()
                .ok()
        });
        let typed =
            (worst.as_ref()).map(|compile| UnitSource::Typed(&compile.folder, &compile.given));
        let patch = publish::patch(&out, &project, &ranking.units, &ranking.coverage)?;
        let status = present_project(&out, &ranking, patch, recording.or(typed), budget)?;
        let units = &ranking.units;
        ensure!(
            budget.is_set() || units.is_empty() || units.iter().any(|unit| unit.error.is_none()),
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
    let mut ranking: Ranking = store::merge(folders)?;
    rank(&mut ranking.units);
    if let ([folder], true) = (folders, ranking.coverage.is_interrupted) {
        ranking.coverage.project_units =
            build::load(folder).map_or(0, |(project, _)| project.units().len());
    }
    if ranking.coverage.with.is_some() || ranking.coverage.is_interrupted {
        ranking.add_up();
    }
    let units = &ranking.units;
    let out = OutputFolder::open_for_report(owner, out, folders)?;
    store::check_nothing_is_lost(out.path(), &ranking)?;
    match (owner, &units[..]) {
        (Owner::Blame, [unit]) => {
            // Only a blame that has just run can plot its memory, so its own page says more.
            let page = Some(out.path().join("index.html"));
            let page = page.filter(|page| *folders == [out.path()] && page.exists());
            let page = page.map_or_else(|| publish::unit(&out, unit), Ok)?;
            show_with_path(wording::unit_page(unit, None)?, "Report", &page)
        }
        _ => {
            let holds_first = |folder: &&PathBuf| {
                let is_first =
                    |unit: &BlamedUnit| units.first().is_some_and(|first| first.name == unit.name);
                has_recording(folder)
                    && Ranking::load(folder).is_ok_and(|own| own.units.iter().any(is_first))
            };
            let recording = folders.iter().find(holds_first);
            let origin = recording.map(|folder| UnitSource::Recording(folder));
            let (file, mut patch) = (out.path().join("remedy.patch"), Page::default());
            patch.paragraphs(
                file.exists()
                    .then(|| format!("The patch is {}.", file.display())),
            );
            present_project(&out, &ranking, patch, origin, &Budget::default()).map(drop)
        }
    }
}

fn present_project(
    out: &OutputFolder,
    ranking: &Ranking,
    patch: Page,
    origin: Option<UnitSource>,
    budget: &Budget,
) -> Result<ExitCode> {
    let [next, shared] = [
        origin,
        origin.filter(|origin| matches!(origin, UnitSource::Recording(_))),
    ]
    .map(|origin| wording::next::after_ranking(ranking, origin));
    let page = wording::project_page(ranking, patch, shared.as_deref());
    let path = publish::project(out, ranking, &page)?;
    show_with_path(page, "Report", &path)?;
    conclude(out, ranking, budget, next)
}
