//! Measures many units at once, and keeps each result as it comes.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;

use super::settings::SettingSearch;
use super::{BothMirrors, Plan, Schedule, reads};
use crate::compare::budget::Budget;
use crate::compare::rank;
use crate::model::blame::BlamedUnit;
use crate::model::ranking::{BuildOutcome, FailedUnit, ProjectCoverage, Ranking};
use crate::model::text::{counted, path_word};
use crate::model::{Status, Symptom};
use crate::output::blame::show_progress;
use crate::output::progress::Progress;
use crate::process::Fault;
use crate::process::usable_memory_bytes;
use crate::report::OutputFolder;
use crate::store::FolderRecord;
use crate::store::blame::{FileState, UnitJournal};

/// A unit, and unless it could not be measured, its keys in the journal and the files that it read.
type Surveyed = (BlamedUnit, Option<([String; 2], Vec<FileState>)>);

/// How a project is measured.
#[derive(Clone, Copy)]
pub(crate) struct Survey<'a> {
    pub plan: &'a Plan<'a>,
    pub schedule: Schedule,
    pub top: Option<usize>,
    pub shard: Option<(u32, u32)>,
    pub budget: &'a Budget,
    pub wants_remedies: bool,
    /// What they are to lower, and for how many of the worst units to look, where the user has said.
    pub goal: Option<Symptom>,
    pub worst: Option<usize>,
}

impl Survey<'_> {
    /// Measures the units, and ranks them. The journal is in `out`, and the mirrors are in `home`.
    pub fn run(mut self, out: &OutputFolder, home: &Path) -> Result<Ranking> {
        // Any remedy would turn on the debug info that such a build lacks.
        self.wants_remedies &= !self.plan.assumes_debug_info;
        let (mirrors, (chosen, coverage)) = (&BothMirrors::new(self.plan, home)?, self.select());
        let (mut journal, mut units) = self.resume(out, mirrors, &chosen)?;
        let is_as_before = units.iter().all(Option::is_some);
        self.add_totals(mirrors, &chosen, &mut journal, &mut units)?;
        let numbers = Vec::from_iter((0..units.len()).filter(|&number| units[number].is_some()));
        let mut ranking = Ranking {
            units: units.into_iter().flatten().collect(),
            coverage,
        };
        ranking.add_up();
        let is_advised = self.wants_remedies && ranking.why_not_whole().is_none();
        let goal = is_advised.then(|| self.goal.unwrap_or(ranking.default_goal()));
        self.look_closer(mirrors, goal, &numbers, &mut journal, &mut ranking)?;
        ranking.add_up();
        if let Some(goal) = goal {
            let (plan, schedule, visible) = (self.plan, self.schedule, OnceCell::new());
            let search = SettingSearch {
                plan,
                mirrors,
                schedule,
                build: &ranking,
                goal,
                visible,
            };
            ranking.coverage.settings = Some(search.run()?);
            (ranking.coverage.goal, ranking.coverage.memory_bytes) =
                (Some(goal), usable_memory_bytes());
        } else if is_as_before
            && let Ok(Ranking {
                coverage: earlier, ..
            }) = Ranking::load(out.path())
        {
            let now = &mut ranking.coverage;
            (now.goal, now.settings, now.memory_bytes) =
                (earlier.goal, earlier.settings, earlier.memory_bytes);
        }
        let advice =
            (self.budget.baseline.as_ref()).and_then(|earlier| earlier.project.recommended());
        ranking.coverage.unreached =
            advice.map_or(Vec::new(), |setting| self.plan.unreached_by(setting));
        rank(&mut ranking.units);
        Ok(ranking)
    }

    /// The units to measure, the most urgent first, and how they relate to the whole. A shard goes by
    /// names, which are the same on every machine.
    fn select(self) -> (Vec<usize>, ProjectCoverage) {
        let (Plan { project, units, .. }, mut chosen) = (self.plan, self.plan.by_urgency());
        let failed = chosen
            .iter()
            .map(|&index| &units[index])
            .filter(|unit| unit.has_failed());
        let changed = project.changed_file.as_ref();
        let build = project.build_end.map(|end| BuildOutcome {
            end,
            failed: failed
                .filter_map(|unit| {
                    Some(FailedUnit {
                        name: unit.name.clone(),
                        run: unit.real_run()?,
                    })
                })
                .collect(),
            hidden_costs: units.iter().filter(|unit| unit.has_hidden_cost()).count(),
            probes: project.probes,
            changed_file: changed
                .map(|file| path_word(file.strip_prefix(&project.root).unwrap_or(file))),
        });
        let mut coverage = ProjectCoverage {
            project_units: units.len(),
            top: self.top,
            shards: Vec::from_iter(self.shard),
            build,
            assumes_debug_info: self.plan.assumes_debug_info,
            archive_index_bytes: self.plan.archive_index_bytes,
            ..ProjectCoverage::default()
        };
        let mut room = self.top.unwrap_or(usize::MAX);
        chosen.retain(|&index| {
            let unit = &units[index];
            let is_top =
                unit.has_hidden_cost() || room.checked_sub(1).map(|left| room = left).is_some();
            let [a, b, c, d, ..] = *blake3::hash(unit.name.as_bytes()).as_bytes();
            let is_in_shard = (self.shard)
                .is_none_or(|(part, count)| u32::from_le_bytes([a, b, c, d]) % count == part - 1);
            let is_clear = !is_top && self.budget.is_kept_under(&unit.name, unit.real_peak());
            coverage.cleared += usize::from(is_in_shard && is_clear);
            coverage
                .unchosen
                .extend((is_clear || !is_in_shard).then(|| unit.name.clone()));
            is_in_shard && !is_clear
        });
        (chosen, coverage)
    }

    /// Takes over each result that still holds, unless a unit that must run needs its products again.
    fn resume(
        self,
        out: &OutputFolder,
        mirrors: &BothMirrors,
        chosen: &[usize],
    ) -> Result<(UnitJournal, Vec<Option<BlamedUnit>>)> {
        let (mut earlier, all) = (HashMap::new(), &self.plan.units);
        let keep = |key, unit| drop(earlier.insert(key, unit));
        let journal = UnitJournal::open(out.path(), reads::is_unchanged, keep)?;
        let (mut units, mut waits) = (vec![None; all.len()], vec![false; all.len()]);
        chosen.iter().for_each(|&index| waits[index] = true);
        for (index, unit) in all.iter().enumerate() {
            if waits[index] && !earlier.is_empty() && !unit.needs.iter().any(|&need| waits[need]) {
                let keys = self.keys(index).into_iter().flatten();
                units[index] = keys.filter_map(|key| earlier.remove(&key)).next();
                waits[index] = units[index].is_none();
            }
        }
        let is_needed = self.plan.with_needs(|index| waits[index]);
        for (index, kept) in units.iter_mut().enumerate() {
            let sides = mirrors.mirrors.as_ref();
            kept.take_if(|_| {
                is_needed[index] && !sides.into_iter().all(|mirror| mirror.has(index))
            });
            match kept {
                Some(unit) => unit.name.clone_from(&all[index].name),
                None => sides.into_iter().for_each(|mirror| mirror.forget(index)),
            }
            sides
                .into_iter()
                .try_for_each(|mirror| mirror.offer(index))?;
        }
        Ok((journal, units))
    }

    fn add_totals(
        self,
        mirrors: &BothMirrors,
        chosen: &[usize],
        journal: &mut UnitJournal,
        units: &mut [Option<BlamedUnit>],
    ) -> Result<()> {
        let mut waiting = chosen.to_vec();
        waiting.retain(|&index| units[index].is_none());
        let resumed = chosen.len() - waiting.len();
        if resumed > 0 {
            eprintln!("resuming after {}", counted(resumed, "unit"));
        }
        mirrors.check_space(&waiting)?;
        let bar = Progress::new(chosen.len() as u64);
        bar.inc(resumed as u64);
        let work = |index: usize, limits| {
            let own = &self.plan.units[index];
            bar.set_message(&own.name);
            match mirrors.totals(index, limits) {
                Ok((unit, files)) => Ok((unit, Some((self.keys(index)?, files)))),
                // It is tried again, since its cause may be a header that is there by then.
                Err(error) if !error.is::<Fault>() => Ok((own.failure(&error), None)),
                Err(fault) => Err(fault),
            }
        };
        let has_ended = |unit: &BlamedUnit, status| {
            (unit.comparison().into_iter().flatten()).any(|side| side.status == status)
        };
        let has_run_out = |done: &Surveyed| has_ended(&done.0, Status::MemoryLimit);
        let take = |index: usize, done: Surveyed| {
            let has_hit_limit = has_run_out(&done) || has_ended(&done.0, Status::Timeout);
            if let (unit, Some(([finished, limited], files))) = (&done.0, done.1) {
                journal.append(if has_hit_limit { limited } else { finished }, unit, files)?;
            }
            show_progress(&bar, units[index].insert(done.0));
            Ok(())
        };
        (self.schedule).run(self.plan, &waiting, work, has_run_out, take)
    }

    pub(super) fn keys(self, index: usize) -> Result<[String; 2]> {
        let compile = self.plan.units[index].compile()?;
        Ok(reads::keys(&compile, self.schedule.alone))
    }
}
