//! Measures many units at once, and keeps each result as it comes.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::{Project, ProjectUnit, reads};
use crate::blame::{Measured, Passes, examine, measure};
use crate::compare::{Thresholds, by_rank, rank};
use crate::model::blame::BlamedUnit;
use crate::model::ranking::Ranking;
use crate::model::text::{counted, printable};
use crate::model::{Limits, Phase, RESOURCES, Sides, Status};
use crate::output::blame::show_progress;
use crate::output::progress::Progress;
use crate::process::{Fault, Pool, Scratch};
use crate::report::OutputFolder;
use crate::store::blame::{FileState, UnitJournal};

/// A compile runs some 300 passes, and a project may have thousands of files.
const KEPT_PASSES: usize = 30;

/// How a project is measured.
#[derive(Clone, Copy)]
pub(crate) struct Survey<'a> {
    pub jobs: usize,
    /// Those of one of `jobs` compiles, and of one that runs alone.
    pub limits: [Limits; 2],
    pub top: Option<usize>,
    pub shard: Option<(u32, u32)>,
    /// How many of the worst units get their causes and remedies.
    pub cures: usize,
    /// Whether a unit needs its passes even if its excess is not of note.
    pub is_wanted: &'a (dyn Fn(&BlamedUnit) -> bool + Sync),
}

/// A unit, what the journal keeps with it, and all that was measured if it may get remedies.
type Surveyed = (
    BlamedUnit,
    Option<(String, Vec<FileState>)>,
    Option<Measured>,
);

impl Survey<'_> {
    /// Measures the units of `project`, and ranks them. The journal is in `folder`.
    pub fn run(self, project: &Project, folder: &OutputFolder) -> Result<Ranking> {
        let mut earlier = HashMap::new();
        let keep = |key, unit| drop(earlier.insert(key, unit));
        let mut journal = UnitJournal::open(folder.path(), reads::is_unchanged, keep)?;
        let (selected, coverage) = project.select(self.top, self.shard);
        let mut waiting = Vec::from_iter(&selected);
        let mut units = Vec::with_capacity(waiting.len());
        waiting.retain(|unit| {
            self.take_earlier(unit, &mut earlier)
                .map(|kept| units.push(kept))
                .is_none()
        });
        drop(earlier);
        if !units.is_empty() {
            eprintln!("resuming after {}", counted(units.len(), "unit"));
        }
        let bar = Progress::new((units.len() + waiting.len()) as u64);
        bar.advance(units.len() as u64);
        let mut worst: Vec<Measured> = Vec::new();
        let mut take = |(unit, entry, whole): Surveyed| {
            worst.extend(whole);
            worst.sort_by(|a, b| by_rank(&a.unit, &b.unit));
            worst.truncate(self.cures);
            entry
                .map(|(key, files)| journal.append(key, &unit, files))
                .transpose()?;
            show_progress(&bar, &unit);
            units.push(unit);
            Ok(())
        };
        let (large, others) = waiting.into_iter().partition(|unit| self.runs_alone(unit));
        self.measure_all(large, 1, &bar, &mut take)?;
        let cramped = self.measure_all(others, self.jobs, &bar, &mut take)?;
        self.measure_all(cramped, 1, &bar, &mut take)?;
        drop(bar);
        rank(&mut units);
        for unit in units
            .iter_mut()
            .filter(|unit| has_symptom(unit))
            .take(self.cures)
        {
            let whole = worst
                .extract_if(.., |whole| whole.unit.name == unit.name)
                .next();
            if let Some(own) = selected.iter().find(|own| own.name == unit.name) {
                self.cure(own, whole, unit, &mut journal)?;
            }
        }
        Ok(Ranking { units, coverage })
    }

    /// Measures `jobs` units at a time. Returns those that their share of the memory has stopped.
    fn measure_all<'u>(
        self,
        batch: Vec<&'u ProjectUnit<'u>>,
        jobs: usize,
        bar: &Progress,
        take: &mut impl FnMut(Surveyed) -> Result<()>,
    ) -> Result<Vec<&'u ProjectUnit<'u>>> {
        let (limits, mut cramped) = (self.limits[usize::from(jobs == 1)], Vec::new());
        let is_share = limits.memory_bytes < self.limits[1].memory_bytes;
        std::thread::scope(|scope| {
            let (mut pool, mut batch) = (Pool::new(scope, jobs), batch.into_iter());
            loop {
                while pool.has_room()
                    && let Some(unit) = batch.next()
                {
                    bar.set_message(&unit.name);
                    pool.start(move || match self.measure(unit, limits) {
                        // It is tried again, since its cause may be a header that is there by then.
                        Err(error) if !error.is::<Fault>() => {
                            (unit, Ok((unit.failure(&error), None, None)))
                        }
                        other => (unit, other),
                    });
                }
                let Some((unit, surveyed)) = pool.next_result() else {
                    return Ok(cramped);
                };
                let surveyed = surveyed?;
                let mut sides = surveyed.0.sides.iter().map(Sides::as_ref).flatten();
                let has_run_out = sides.any(|side| side.status == Status::MemoryLimit);
                drop(sides);
                match is_share && has_run_out {
                    true => cramped.push(unit),
                    false => take(surveyed)?,
                }
            }
        })
    }

    /// Adds the causes and the remedies. Only a unit that was resumed is measured again, since a journal
    /// keeps neither its functions nor its output.
    fn cure(
        self,
        own: &ProjectUnit,
        whole: Option<Measured>,
        unit: &mut BlamedUnit,
        journal: &mut UnitJournal,
    ) -> Result<()> {
        if unit.remedies.is_some() {
            return Ok(());
        }
        eprintln!("looking for remedies for {}", printable(&unit.name));
        let (compile, limits) = (own.compile()?, self.limits[1]);
        let whole = whole.map_or_else(|| measure(&compile, limits, Passes::Announced, |_| ()), Ok);
        match whole
            .and_then(|whole| examine(&compile, whole, None, limits, self.jobs, &Progress::new(0)))
        {
            Ok(cured) => {
                *unit = BlamedUnit {
                    name: unit.name.clone(),
                    ..abridged(cured)
                }
            }
            Err(error) if error.is::<Fault>() => return Err(error),
            Err(error) => unit
                .notes
                .push(format!("No remedy could be tried: {error:#}")),
        }
        journal.amend(reads::keys(&compile, self.limits[1]), unit)
    }

    /// A share of the machine could stop a unit that the whole would not.
    fn runs_alone(self, unit: &ProjectUnit) -> bool {
        let was_killed = unit
            .real_run()
            .is_some_and(|run| run.signal == Some(libc::SIGKILL));
        was_killed
            || 2.0 * unit.real_costs()[0] > self.limits[0].memory_bytes as f64
                && self.limits[0].memory_bytes < self.limits[1].memory_bytes
    }

    fn take_earlier(
        self,
        unit: &ProjectUnit,
        earlier: &mut HashMap<String, BlamedUnit>,
    ) -> Option<BlamedUnit> {
        if earlier.is_empty() {
            return None;
        }
        let keys = reads::keys(&unit.compile().ok()?, self.limits[1]);
        let mut kept = keys.iter().find_map(|key| earlier.remove(key))?;
        kept.name.clone_from(&unit.name);
        let lacks_passes = kept.comparison()?.passes().is_empty() && (self.is_wanted)(&kept);
        (!lacks_passes).then_some(kept)
    }

    /// Announcing the passes slows a compile, and most units have nothing to blame on one. So both
    /// sides first run quietly.
    fn measure(self, unit: &ProjectUnit, limits: Limits) -> Result<Surveyed> {
        let (compile, scratch) = (unit.compile()?, Scratch::new()?);
        let ([finished, limited], list) =
            (reads::keys(&compile, self.limits[1]), scratch.path("reads"));
        let measure = |compile, passes| {
            let mut measured = measure(compile, limits, passes, |_| ())?;
            measured.unit.name.clone_from(&unit.name);
            anyhow::Ok(measured)
        };
        let listing = reads::listing_into(&compile, &list);
        let quiet = measure(&listing, Passes::Skipped)?.unit;
        let is_of_note = quiet.comparison().is_some_and(|both| {
            !both.is_finished()
                || RESOURCES
                    .iter()
                    .any(|&resource| both.exceeds(resource, Thresholds::NOTABLE))
        });
        let whole = (quiet.comparison())
            .filter(|_| is_of_note || (self.is_wanted)(&quiet))
            .map(|totals| measure(&compile, Passes::After(totals)))
            .transpose()?;
        let blamed = (whole.as_ref()).map_or(quiet, |whole| abridged(whole.unit.clone()));
        let hit_limit = blamed
            .comparison()
            .into_iter()
            .flatten()
            .any(|side| side.status.is_limit());
        let key = if hit_limit { limited } else { finished };
        let whole = whole.filter(|whole| has_symptom(&whole.unit));
        Ok((blamed, Some((key, reads::files(&compile, &list))), whole))
    }
}

fn has_symptom(unit: &BlamedUnit) -> bool {
    (unit.comparison()).is_some_and(|both| both.symptom(Thresholds::NOTABLE).is_some())
}

/// The unit with only its costliest passes, those that were cut off, and no functions.
fn abridged(mut unit: BlamedUnit) -> BlamedUnit {
    let Some(both) = unit.comparison() else {
        return unit;
    };
    let costliest = both
        .ranked_passes()
        .into_iter()
        .take(KEPT_PASSES)
        .map(|(pass, _)| pass);
    let running = both.into_iter().flat_map(|side| &side.running);
    let kept: HashSet<_> = costliest
        .chain(running.map(|place| place.pass.as_str()))
        .map(str::to_owned)
        .collect();
    for side in unit.sides.iter_mut().flat_map(Sides::as_mut) {
        let phases = side
            .phases
            .drain(..)
            .filter(|phase| kept.contains(&phase.pass));
        side.phases = phases
            .map(|phase| Phase {
                functions: Default::default(),
                ..phase
            })
            .collect();
        (side.memory_curve, side.numbered_runs) = Default::default();
    }
    unit
}
