//! The first look at a family: a few small sizes, in about half a second.

use std::collections::BTreeMap;

use anyhow::Result;
use dbgstress_generators::internal::Family;

use super::bench::Bench;
use super::compilers::Role;
use super::scheduler::News;
use super::series::SizeSeries;
use crate::model::hunt::{HuntTarget, Lead, Step, StepOutcome};
use crate::model::{Status, Symptom};

/// A compile that works this long is long enough to time by pass.
const ENOUGH_SECONDS: f64 = 0.07;
/// Below this, four times the size is still quick even if the cost is a square.
const SLIGHT_SECONDS: f64 = 0.03;
/// How far the look goes above the first size: to 16 times that.
const MOST_RISE: usize = 8;
/// A compile that works this long is timed well enough to need no second look.
pub(super) const AMPLE_SECONDS: f64 = 0.25;
/// A score that only the second look gives is as likely to be luck, and loses this much.
const SURPRISE: f64 = 1.0;
/// A lead below this sets no record, even where there is none.
pub(super) const LEAST_RECORD: f64 = -2.0;
/// How many times longer than a quick compile the largest size may take.
const LARGEST_PATIENCE: u32 = 3;

/// The checks that cost too much to give to every family.
pub(super) struct CostlyChecks {
    /// The score that a lead in time must beat to deserve a second look.
    pub records: BTreeMap<HuntTarget, f64>,
    /// The family under other flags, each with a size at which its objects are compared.
    pub code_trials: Vec<(Family, u32)>,
    /// Stacks overflow and counters wrap only at large sizes.
    pub tries_largest: bool,
}

/// The family's own step, and then one for each change of code that its trials have shown.
pub(super) fn screen(bench: Bench, family: Family, checks: CostlyChecks) -> Result<Vec<News>> {
    let (start, bench) = (bench.compilers.clock(), bench.quick());
    let found = leads(&mut SizeSeries::new(bench, &family), &checks)?;
    let (mut step, mut news) = (Step::noticed(family, Vec::new()), Vec::new());
    step.outcome = StepOutcome::Rejected;
    if let Some(leads) = found {
        (step.outcome, step.leads) = (StepOutcome::Tried, leads);
        let mut is_uncompared = !checks.code_trials.is_empty();
        for (varied, size) in checks.code_trials {
            let differences = bench.differences((Role::Suspect, &varied, size))?;
            is_uncompared &= differences.is_none();
            if differences.is_some_and(|functions| !functions.is_empty()) {
                // Naming the pass takes long, and waits until the family is small.
                let lead = Lead::certain(HuntTarget::new(Symptom::CodeChange, None), size);
                news.push(News::Step(Step::noticed(varied, vec![lead])));
            }
        }
        news.extend(is_uncompared.then_some(News::Uncompared));
    }
    step.seconds = bench.compilers.clock() - start;
    news.insert(0, News::Step(step));
    Ok(news)
}

/// `None` if the family gives nothing to compare.
fn leads(series: &mut SizeSeries, checks: &CostlyChecks) -> Result<Option<Vec<Lead>>> {
    let index = first_busy_index(series)?;
    let (first, pair) = (
        series.index_of(series.family.sizes()[0]),
        series.both(index)?,
    );
    let is_refused = [pair.suspect.status, pair.control.status].contains(&Status::Rejected);
    if is_refused || !(pair.control.is_ok() || series.measured_as(Role::Control, first)?.is_ok()) {
        return Ok(None);
    }
    let projection = series.projection(index)?;
    let (reach, mut leads) = (projection.reach, Vec::from_iter(crash(series, index)?));
    leads.extend(checked(series, index, projection.leads(), checks)?);
    if let Some(reach) = reach.filter(|_| checks.tries_largest) {
        let mut large = SizeSeries::new(series.bench.slower(LARGEST_PATIENCE), series.family);
        leads.extend(crash(&mut large, series.index_of(reach))?);
    }
    // A lead that is promising already will meet the limit on its way up.
    if let Some(limit) = series.limit_lead()?
        && !(leads.iter()).any(|it| it.target.symptom == limit.target.symptom && it.score >= 0.0)
    {
        leads.retain(|lead| lead.target != limit.target);
        leads.push(limit);
    }
    Ok(Some(leads))
}

/// The index at which the suspect first has enough work to measure, or fails.
pub(super) fn first_busy_index(series: &mut SizeSeries) -> Result<usize> {
    let first = series.index_of(series.family.sizes()[0]);
    let last = series.top.min(first + MOST_RISE);
    let mut index = first;
    while index + 2 <= last && series.measured_as(Role::Suspect, index)?.is_ok() {
        // Sizes double, so that vectors which double stand on the same part of their step.
        index += match series.work_seconds(index)? {
            ENOUGH_SECONDS.. => break,
            ..SLIGHT_SECONDS if index + 4 <= last => 4,
            _ => 2,
        };
    }
    Ok(index)
}

/// `first`, or the leads at twice the size if one of `first` would set a record in time. Among a
/// hundred passes that take a millisecond each, one always seems to grow.
fn checked(
    series: &mut SizeSeries,
    index: usize,
    first: Vec<Lead>,
    of: &CostlyChecks,
) -> Result<Vec<Lead>> {
    let is_time = |lead: &Lead| lead.target.symptom == Symptom::Time;
    let record = |lead: &Lead| LEAST_RECORD.max(*of.records.get(&lead.target).unwrap_or(&f64::MIN));
    let needs_check = first.iter().any(|it| is_time(it) && it.score > record(it));
    if !needs_check || index + 2 > series.top || series.work_seconds(index)? > AMPLE_SECONDS {
        return Ok(first);
    }
    let again = series.projection(index + 2)?;
    let Some(mut leads) = again.reach.map(|_| again.leads()) else {
        return Ok(first);
    };
    for lead in leads.iter_mut().filter(|lead| is_time(lead)) {
        let earlier = first.iter().find(|earlier| earlier.target == lead.target);
        if earlier.is_none_or(|earlier| earlier.score < lead.score - SURPRISE) {
            lead.score -= SURPRISE;
        }
    }
    Ok(leads)
}

fn crash(series: &mut SizeSeries, index: usize) -> Result<Option<Lead>> {
    let suspect = series.measured_as(Role::Suspect, index)?;
    if suspect.status != Status::Crashed {
        return Ok(None);
    }
    let target = HuntTarget::of_ending(Symptom::Crash, suspect);
    let is_alone = series.measured_as(Role::Control, index)?.is_ok();
    Ok(is_alone.then(|| Lead::certain(target, series.sizes[index])))
}
