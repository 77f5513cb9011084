//! The mirrors of a build with debug info and without, and one unit measured in both.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::mirror::Mirror;
use super::unit::DebugUse;
use super::{Plan, Schedule, reads};
use crate::blame::Passes;
use crate::blame::measure::{measure, run_side};
use crate::compile::Compile;
use crate::model::blame::BlamedUnit;
use crate::model::text::figure;
use crate::model::{Limits, Measurement, Metric, Quantity, Sides};
use crate::output::progress::Progress;
use crate::process::Scratch;
use crate::report::OutputFolder;
use crate::runner::Watch;
use crate::store::blame::FileState;
use crate::store::create_private_folder;

/// No user's folder has this name, so one that a killed run left is ours even beside an empty journal.
const FOLDER: &str = ".dbgstress-mirror";
const ALONE: &str =
    "Not all that it reads was rebuilt, so it was replayed on the real build's files.";
/// If a unit's real peak is this many times its peak on one thread, threads are what sets it.
const THREADED_RATIO: f64 = 1.05;

/// The folder of the mirrors. It lies among the results, so that an interrupted run can go on with it.
pub(crate) struct MirrorHome(PathBuf);

pub(crate) struct BothMirrors<'a> {
    plan: &'a Plan<'a>,
    pub(super) home: &'a Path,
    pub(super) mirrors: Sides<Mirror<'a>>,
}

impl MirrorHome {
    pub fn inside(out: &OutputFolder) -> Result<Self> {
        create_private_folder(&out.path().join(FOLDER)).map(Self)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for MirrorHome {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

impl<'a> BothMirrors<'a> {
    pub fn new(plan: &'a Plan<'a>, home: &'a Path) -> Result<Self> {
        let has = |unit: usize, debug_info| plan.units[unit].debug_info == debug_info;
        let mirrors = Sides::new(
            Mirror::new(plan, home, "with", |unit| has(unit, DebugUse::Assumed))?,
            Mirror::new(plan, home, "without", |unit| has(unit, DebugUse::Own))?,
        );
        Ok(Self {
            plan,
            home,
            mirrors,
        })
    }

    /// Fails unless there is room for what the `units` leave in the mirrors. The real files tell how much.
    pub(super) fn check_space(&self, units: &[usize]) -> Result<()> {
        let bytes = |&unit: &usize| {
            let mirrors = self.mirrors.as_ref().into_iter();
            let files = (self.plan.units[unit].products.iter()).flat_map(fs::metadata);
            mirrors.filter(|mirror| mirror.wants(unit)).count() as u64
                * files.map(|file| file.len()).sum::<u64>()
        };
        let disk = rustix::fs::statvfs(self.home)?;
        let [needed, free] = [units.iter().map(bytes).sum(), disk.f_bavail * disk.f_frsize];
        let [shown_need, shown_free] =
            [needed, free].map(|bytes| figure(Quantity::Bytes, bytes as f64));
        ensure!(
            needed <= free,
            "building again takes up to {shown_need}, and the disk of {} has {shown_free} free; make room \
             and add --resume, or choose another --out",
            self.home.display()
        );
        Ok(())
    }

    /// The compile of `unit` on the side with debug info, which knows its twin.
    pub(super) fn compile(&self, index: usize, limits: Limits) -> Result<Compile> {
        let (unit, Sides { with, without }) = (&self.plan.units[index], &self.mirrors);
        let mut own = unit.compile()?;
        // The probe takes address space too, and must not stop what the build has finished.
        (own.address_space_bytes).take_if(|_| !unit.has_failed());
        let are_served = with.serves(index) && without.serves(index);
        ensure!(
            !own.is_link() || with.serves(index) || !self.plan.assumes_debug_info,
            "the build has no debug info, and not all that this link reads was rebuilt with it"
        );
        let mut compile = with.reading(index, &own, limits)?;
        let mut twin = without.reading(index, &own, limits)?;
        if let Some(link) = &mut twin.link {
            link.own_folders = vec![self.plan.project.root.clone(), own.folder];
            link.own_folders.push(without.operands_folder().to_owned());
            link.own_folders.extend(unit.inputs.keys().cloned());
        }
        if !are_served && unit.runs_linker {
            twin.arguments.notes.push(ALONE.to_owned());
        }
        compile.is_its_own_twin = !unit.runs_linker && !self.has_cost(index);
        compile.mirrored_twin = Some(Arc::new(twin));
        Ok(compile)
    }

    /// The same for a unit that is examined alone. What a link reads is rebuilt first.
    pub fn prepare(&self, index: usize, schedule: Schedule) -> Result<Compile> {
        let is_link = self.plan.units[index].compile()?.is_link();
        let is_needed = self.plan.with_needs(|unit| unit == index && is_link);
        let needed = Vec::from_iter((0..index).filter(|&unit| is_needed[unit]));
        let bar = Progress::new(needed.len() as u64);
        let work = |unit: usize, limits| {
            bar.begin(&format!("rebuilding {}", self.plan.units[unit].name));
            // Whatever cannot be rebuilt is stripped instead.
            let _ = self.totals(unit, limits);
            bar.inc(1);
            Ok(())
        };
        schedule.run(self.plan, &needed, work, |_| false, |_, ()| Ok(()))?;
        self.compile(index, schedule.alone)
    }

    /// Measures both sides of a unit quietly, and keeps what they write. Returns the files that it read too.
    pub(super) fn totals(
        &self,
        index: usize,
        limits: Limits,
    ) -> Result<(BlamedUnit, Vec<FileState>)> {
        let (own, scratch) = (&self.plan.units[index], Scratch::new()?);
        let (compile, list) = (self.compile(index, limits)?, scratch.path("reads"));
        let (listing, home) = (reads::listing_into(&compile, &list), self.home);
        let measured = measure(&listing, limits, Passes::Skipped { home }, |_| ())?;
        let (mut unit, written) = (measured.unit, measured.outputs.folders());
        let project = self.plan.project;
        reads::check_as_in_build(own, project, &compile, &list, written.with, limits)?;
        let mut bytes = written.map(|folder| folder.map_or(0, |folder| own.disk_bytes(folder)));
        if compile.is_its_own_twin {
            bytes.without = bytes.with;
        }
        // A program without debug info of its own may hold that of a library, which takes only disk.
        let is_free =
            own.debug_info == DebugUse::None && own.needs.iter().all(|&need| !self.has_cost(need));
        match &mut unit.sides {
            Some(sides) if is_free => sides.without = sides.with.clone(),
            Some(sides) => {
                self.add_threads(&compile, own.real_peak().unwrap_or(0), sides, limits)?
            }
            None => {}
        }
        (unit.name, unit.disk_bytes, unit.real_peak_rss_bytes) =
            (own.name.clone(), Some(bytes), own.real_peak());
        let Sides { with, without } = &self.mirrors;
        with.keep(index, measured.outputs.with)?;
        without.keep(index, measured.outputs.without)?;
        Ok((unit, reads::files(&own.compile()?, &list)))
    }

    /// Whether debug info changes the products of `unit`.
    fn has_cost(&self, unit: usize) -> bool {
        self.mirrors.with.differs[unit] || self.mirrors.without.differs[unit]
    }

    /// The heap is measured on one thread, so that it repeats. RSS is what the build needs, so where its
    /// threads have raised that to `real_peak`, the other side gets its own from a run with them.
    fn add_threads(
        &self,
        compile: &Compile,
        real_peak: u64,
        sides: &mut Sides<Measurement>,
        limits: Limits,
    ) -> Result<()> {
        let (as_built, other) = match self.plan.assumes_debug_info {
            true => (&mut sides.without, &mut sides.with),
            false => (&mut sides.with, &mut sides.without),
        };
        let serial = as_built
            .get(Metric::PeakRssBytes)
            .filter(|_| as_built.is_ok() && other.is_ok());
        if !compile.may_use_threads()
            || serial.is_none_or(|peak| real_peak as f64 <= THREADED_RATIO * peak)
        {
            return Ok(());
        }
        let twin = compile
            .twin(limits)?
            .ok()
            .filter(|_| !self.plan.assumes_debug_info);
        let mut side = twin.unwrap_or(compile.clone());
        side.arguments.is_threaded = true;
        let threaded = run_side(Watch::bare(limits), &side, Some(self.home))?.measurement;
        if let Some(peak) = threaded.get(Metric::PeakRssBytes)
            && threaded.is_ok()
        {
            as_built.count(Metric::PeakRssBytes, real_peak);
            other.record(Metric::PeakRssBytes, peak);
        }
        Ok(())
    }
}
