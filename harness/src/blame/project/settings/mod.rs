//! Finds the change of flags for a whole build that loses least.
//!
//! ```text
//! each row, on a few units ─► estimates ─► those that add up, combined ─► the best few, rebuilt ─► ranked
//! ```

mod estimate;
mod rebuild;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::slice::from_ref;

use anyhow::Result;
use indexmap::{IndexMap, IndexSet};

use super::{BothMirrors, Plan, Schedule};
use crate::blame::patch::Patcher;
use crate::blame::remedies::row_of_setting;
use crate::compare::build::UnitCost;
use crate::compare::{CURED_SHARE, Costs, Thresholds, loss_rank};
use crate::model::loss::WRONG_VALUES;
use crate::model::ranking::Ranking;
use crate::model::remedy::Kept;
use crate::model::setting::{FlagChange, Scope, TriedSetting};
use crate::model::text::counted;
use crate::model::{Quantity, Status, Symptom, Visibility};
use crate::toolchain::remedy::{Lowers, Reach, settings};

/// Once a build that finishes has a cure, rebuilding takes at most this many times the build's CPU time.
const MOST_BUILDS: f64 = 1.5;
/// An estimate is rough, so a setting is rebuilt if it seems to remove this share of the excess.
const PROMISING_SHARE: f64 = 0.35;
/// A row is added to a combination only if it seems to remove this share more.
const WORTHWHILE_SHARE: f64 = 0.02;

pub(super) struct SettingSearch<'a> {
    pub plan: &'a Plan<'a>,
    pub mirrors: &'a BothMirrors<'a>,
    pub schedule: Schedule,
    /// With its units in the plan's order.
    pub build: &'a Ranking,
    pub goal: Symptom,
    /// What a debugger can show of the build as it is.
    pub visible: OnceCell<Option<Visibility>>,
}

/// One row of the table of remedies or several, as they stand to this build.
#[derive(Clone, Default)]
struct Setting {
    tried: TriedSetting,
    groups: Vec<&'static str>,
    lowers: Option<Lowers>,
    /// Of each unit that it acts on.
    flags: BTreeMap<usize, Vec<String>>,
    /// What each unit seems to cost under it, and the share of the debug info that seems to be left.
    estimates: Vec<UnitCost>,
    debug_share: f64,
}

impl SettingSearch<'_> {
    /// The settings, best first.
    pub fn run(&self) -> Result<Vec<TriedSetting>> {
        let (patcher, stop) = (Patcher::of(self.plan.project), self.build.stop());
        let mut rows = self.rows()?;
        rows.retain(|row| patcher.patch(&row.tried.changes).is_ok());
        let mut candidates = match stop {
            None => self.screen(&mut rows).map(|()| self.promising(&rows))?,
            Some(stop) => {
                let cures = |lowers: Lowers| match stop {
                    Status::Rejected => lowers.cures_overflow,
                    _ => lowers.include(self.goal),
                };
                rows.drain(..)
                    .filter(|row| row.lowers.is_some_and(cures))
                    .collect()
            }
        };
        candidates.splice(..0, self.cured_units(&patcher)?);
        candidates.sort_by_key(|setting| !setting.tried.loses.is_empty());
        let (mut all, mut spent) = (Vec::<TriedSetting>::new(), 0.0);
        for setting in candidates {
            let has_cure = all.iter().any(|tried| self.cures(tried));
            let seconds = self.seconds_to_rebuild(&setting);
            if has_cure
                && (!setting.tried.loses.is_empty()
                    || (stop.is_none() && spent + seconds > MOST_BUILDS * self.build_seconds()))
            {
                continue;
            }
            let mut tried = self.rebuild(&setting)?;
            // One run's time is noise, so the slower of two counts.
            if self.goal == Symptom::Time && stop.is_none() && self.cures(&tried) {
                let again = self.rebuild(&setting)?;
                tried = if again.cost.cpu_seconds > tried.cost.cpu_seconds {
                    again
                } else {
                    tried
                };
            }
            spent += seconds;
            all.push(tried);
        }
        rows.retain(|row| all.iter().all(|tried| tried.name != row.tried.name));
        all.extend(rows.into_iter().map(|row| row.tried));
        all.sort_by_cached_key(|tried| {
            let loss = loss_rank(tried.kept.map_or(0.0, Kept::loss), &tried.loses);
            let figure = tried.cost.figure(self.goal).map(f64::to_bits);
            (
                !self.cures(tried),
                tried.status != Status::Ok,
                self.cures(tried).then_some(loss),
                figure,
            )
        });
        if let Some(best) = all.first_mut() {
            best.is_recommended = self.cures(best);
        }
        Ok(all)
    }

    fn build_seconds(&self) -> f64 {
        (self.build.coverage.costs(Symptom::Time)).map_or(0.0, |costs| costs.with)
    }

    /// Whether it was seen to let the build finish, or to remove half of the excess without much more memory.
    fn cures(&self, tried: &TriedSetting) -> bool {
        let whole = &self.build.coverage;
        let peaks = tried
            .cost
            .figure(Symptom::Memory)
            .zip(whole.costs(Symptom::Memory));
        let is_hungrier = peaks.is_some_and(|(own, before)| {
            Thresholds::NOTABLE.are_exceeded(Quantity::Bytes, Costs::new(own, before.with))
        });
        let saves = whole.saved_share(self.goal, &tried.cost) >= Some(CURED_SHARE) && !is_hungrier;
        !tried.is_estimate && tried.status == Status::Ok && (saves || self.build.stop().is_some())
    }

    /// Each row that acts on a unit, and shows no wrong value.
    fn rows(&self) -> Result<Vec<Setting>> {
        let names = settings();
        let mut rows = vec![Setting::default(); names.len()];
        for (index, unit) in self.plan.units.iter().enumerate() {
            let compile = unit.compile()?;
            for (setting, name) in rows.iter_mut().zip(&names) {
                let Some(row) = row_of_setting(&compile, name) else {
                    continue;
                };
                let scope = match row.reach {
                    Reach::Dependencies => Scope::Dependencies,
                    _ => Scope::All,
                };
                let flags = row.spelled(&compile, &[])?;
                let change = FlagChange::new(compile.command_kind(), scope, &flags);
                (setting.tried.name, setting.groups, setting.lowers) =
                    (row.name.to_owned(), vec![row.group], Some(row.lowers));
                setting.add(index, change, row.loses);
                extend_once(
                    &mut setting.tried.asks,
                    row.asks.iter().map(ToString::to_string),
                );
            }
        }
        rows.retain(|row| {
            !row.flags.is_empty() && !row.tried.loses.iter().any(|loss| loss == WRONG_VALUES)
        });
        Ok(rows)
    }

    /// The setting that gives each unit with remedies the best one that its build system can. Where that
    /// has no flags for one file, all the units of its kind get them.
    fn cured_units(&self, patcher: &Patcher) -> Result<Option<Setting>> {
        let (mut changes, mut names) = (IndexMap::new(), IndexSet::new());
        for (unit, planned) in self.build.units.iter().zip(&self.plan.units) {
            let Some(both) = unit.comparison().filter(|_| unit.recommended().is_some()) else {
                continue;
            };
            let commands = planned.compile()?.command_kind();
            let cures = (unit.remedies.iter().flatten()).filter(|one| {
                one.is_sound() && both.is_cure_for(Some(self.goal), &one.measurement)
            });
            let mut ways = cures.flat_map(|one| {
                // A setting for all is tried as such.
                let all = (!settings().contains(&*one.name)).then_some(Scope::All);
                let scopes = [Scope::Unit(unit.name.clone())].into_iter().chain(all);
                scopes.map(move |scope| (FlagChange::new(commands, scope, &one.flags), one))
            });
            let is_possible = |change: &FlagChange| patcher.patch(from_ref(change)).is_ok();
            if let Some((change, best)) = ways.find(|(change, _)| is_possible(change)) {
                names.insert(best.name.as_str());
                changes.insert(change, best.loses.as_deref().unwrap_or_default());
            }
        }
        let mut setting = Setting::default();
        for (index, unit) in self.plan.units.iter().enumerate() {
            let compile = unit.compile()?;
            for (change, loses) in changes.iter().filter(|it| compile.gains(it.0, &unit.name)) {
                setting.add(index, change.clone(), loses);
            }
        }
        let units = counted(setting.flags.len(), "unit");
        setting.tried.name = format!("{} for {units}", Vec::from_iter(names).join(" or "));
        Ok(Some(setting).filter(|setting| !setting.flags.is_empty()))
    }

    /// What is worth rebuilding, from the least loss to the most: all that loses nothing together, the
    /// best of that alone, and then each loss with what asks nothing of the user.
    fn promising(&self, rows: &[Setting]) -> Vec<Setting> {
        let saved = |setting: &Setting| {
            (self
                .build
                .coverage
                .saved_share(self.goal, &setting.tried.cost))
            .unwrap_or(0.0)
        };
        let best = |all: &mut dyn Iterator<Item = Setting>| {
            all.max_by(|a, b| saved(a).total_cmp(&saved(b)))
        };
        let (lossless, mut lossy): (Vec<_>, Vec<_>) =
            rows.iter().partition(|row| row.tried.loses.is_empty());
        let grown = |mut setting: Setting, may_ask: bool| loop {
            let fits = |row: &&&Setting| {
                !setting.groups.contains(&row.groups[0]) && (may_ask || row.tried.asks.is_empty())
            };
            match best(
                &mut lossless
                    .iter()
                    .filter(fits)
                    .map(|row| self.combined(&setting, row)),
            ) {
                Some(larger) if saved(&larger) > saved(&setting) + WORTHWHILE_SHARE => {
                    setting = larger
                }
                _ => return setting,
            }
        };
        let alone = best(&mut lossless.iter().copied().cloned());
        let together = alone
            .clone()
            .map(|alone| grown(alone, true))
            .filter(|all| all.groups.len() > 1);
        // The first that cures ends the search, so the mildest goes first.
        lossy.sort_by_key(|row| {
            (
                row.tried.loses.len(),
                Reverse(row.debug_share.max(0.0).to_bits()),
            )
        });
        let candidates = together
            .into_iter()
            .chain(alone)
            .chain(lossy.into_iter().map(|row| grown(row.clone(), false)));
        candidates
            .filter(|setting| saved(setting) >= PROMISING_SHARE)
            .collect()
    }
}

impl Setting {
    fn add(&mut self, unit: usize, change: FlagChange, loses: &[impl ToString]) {
        self.flags
            .entry(unit)
            .or_default()
            .extend_from_slice(&change.flags);
        extend_once(&mut self.tried.changes, [change]);
        extend_once(&mut self.tried.loses, loses.iter().map(ToString::to_string));
    }
}

fn extend_once<T: PartialEq>(all: &mut Vec<T>, more: impl IntoIterator<Item = T>) {
    for one in more {
        if !all.contains(&one) {
            all.push(one);
        }
    }
}

impl Plan<'_> {
    /// The units that `setting` is for, and whose commands still lack it.
    pub fn unreached_by(&self, setting: &TriedSetting) -> Vec<String> {
        let rows = Vec::from_iter(setting.name.split(" + "));
        let is_of_rows = rows.iter().all(|&row| settings().contains(row));
        let is_unreached = |unit: &&super::ProjectUnit| {
            unit.compile().is_ok_and(|compile| {
                if is_of_rows {
                    return rows
                        .iter()
                        .any(|row| row_of_setting(&compile, row).is_some());
                }
                // cargo spells this level as a number, and a patch for Meson doubles the dash.
                let words = compile.words("".as_ref()).join(" ");
                let words = words.replace("debuginfo=1", "debuginfo=limited");
                let words = words.replace("-mllvm --", "-mllvm -");
                let lacks = |change: &FlagChange| !words.contains(&change.flags.join(" "));
                (setting.changes.iter()).any(|one| compile.gains(one, &unit.name) && lacks(one))
            })
        };
        self.units
            .iter()
            .filter(is_unreached)
            .map(|unit| unit.name.clone())
            .collect()
    }
}
