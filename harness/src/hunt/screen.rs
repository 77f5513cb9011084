//! The first look at a family: a few small sizes, in about half a second.

use anyhow::Result;
use dbgstress_generators::internal::Family;

use super::bench::Bench;
use super::compilers::Role;
use super::ladder::Ladder;
use super::projection::Projection;
use super::search::Records;
use crate::model::Status;
use crate::model::Symptom;
use crate::model::hunt::{Lead, Step, Target};

/// A compile that works this long is long enough to time by pass.
const ENOUGH_SECONDS: f64 = 0.07;
/// Below this, four times the size is still quick even if the cost is a square.
const SLIGHT_SECONDS: f64 = 0.03;
/// How far the look goes above the first size: to 16 times that.
const MOST_RUNGS: usize = 8;
/// A compile that works this long is timed well enough to need no second look.
pub(super) const AMPLE_SECONDS: f64 = 0.25;
/// A score that only the second look gives is as likely to be luck, and loses this much.
const SURPRISE: f64 = 1.0;
/// How many times longer than a quick compile the largest size may take.
const LARGEST_PATIENCE: u32 = 3;

/// The checks that cost too much to give to every family.
pub(super) struct Extras {
    /// Which leads in time deserve a second look.
    pub records: Records,
    /// The family under other flags, each with a size at which its objects are compared.
    pub code_trials: Vec<(Family, u32)>,
    /// Stacks overflow and counters wrap only at large sizes.
    pub tries_largest: bool,
}

/// What a first look has shown.
#[derive(Default)]
pub(super) struct Screened {
    pub leads: Vec<Lead>,
    /// The changes of code that its trials have shown.
    pub changes: Vec<Step>,
    /// Whether its objects were to be compared, and could not be.
    pub is_uncompared: bool,
}

/// `None` if the family gives nothing to compare.
pub(super) fn screen(bench: Bench, family: &Family, extras: Extras) -> Result<Option<Screened>> {
    let mut ladder = Ladder::new(bench.quick(), family);
    let rung = first_busy_rung(&mut ladder)?;
    let (first, pair) = (ladder.rung_of(family.sizes()[0]), ladder.both(rung)?);
    let is_refused = [pair.suspect.status, pair.control.status].contains(&Status::Rejected);
    if is_refused || !(pair.control.is_ok() || ladder.measured_as(Role::Control, first)?.is_ok()) {
        return Ok(None);
    }
    let mut screened = Screened::default();
    let leads = &mut screened.leads;
    leads.extend(crash(&mut ladder, rung)?);
    if let Some(projection) = ladder.projection(rung)? {
        let reach = projection.reach;
        leads.extend(checked(
            &mut ladder,
            rung,
            projection.leads(),
            &extras.records,
        )?);
        if extras.tries_largest {
            let mut large = Ladder::new(ladder.bench.slower(LARGEST_PATIENCE), family);
            leads.extend(crash(&mut large, ladder.rung_of(reach))?);
        }
    }
    screened.is_uncompared = !extras.code_trials.is_empty();
    for (varied, size) in extras.code_trials {
        let differences = bench.quick().differences(Role::Suspect, &varied, size)?;
        screened.is_uncompared &= differences.is_none();
        if differences.is_some_and(|functions| !functions.is_empty()) {
            // Naming the pass takes long, and waits until the family is small.
            let target = Target {
                symptom: Symptom::CodeChange,
                pass: None,
            };
            screened
                .changes
                .push(Step::noticed(varied, vec![Lead::certain(target, size)]));
        }
    }
    // A lead that is promising already will meet the limit on its way up.
    if let Some(limit) = ladder.limit_lead()?
        && !leads
            .iter()
            .any(|lead| lead.target.symptom == limit.target.symptom && lead.score >= 0.0)
    {
        leads.retain(|lead| lead.target != limit.target);
        leads.push(limit);
    }
    Ok(Some(screened))
}

/// The rung at which the suspect first has enough work to measure, or fails.
pub(super) fn first_busy_rung(ladder: &mut Ladder) -> Result<usize> {
    let first = ladder.rung_of(ladder.family.sizes()[0]);
    let last = ladder.top().min(first + MOST_RUNGS);
    let mut rung = first;
    while rung + 2 <= last && ladder.measured_as(Role::Suspect, rung)?.is_ok() {
        // Sizes double, so that vectors which double stand on the same part of their step.
        rung += match ladder.work_seconds(rung)? {
            ENOUGH_SECONDS.. => break,
            ..SLIGHT_SECONDS if rung + 4 <= last => 4,
            _ => 2,
        };
    }
    Ok(rung)
}

/// `first`, or the leads at twice the size if one of `first` would set a record in time. Among a
/// hundred passes that take a millisecond each, one always seems to grow.
fn checked(
    ladder: &mut Ladder,
    rung: usize,
    first: Vec<Lead>,
    records: &Records,
) -> Result<Vec<Lead>> {
    let is_time = |lead: &Lead| lead.target.symptom == Symptom::Time;
    let needs_check = first
        .iter()
        .any(|lead| is_time(lead) && records.is_broken_by(lead));
    if !needs_check || rung + 2 > ladder.top() || ladder.work_seconds(rung)? > AMPLE_SECONDS {
        return Ok(first);
    }
    let Some(mut leads) = ladder.projection(rung + 2)?.map(Projection::leads) else {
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

fn crash(ladder: &mut Ladder, rung: usize) -> Result<Option<Lead>> {
    let suspect = ladder.measured_as(Role::Suspect, rung)?;
    if suspect.status != Status::Crashed {
        return Ok(None);
    }
    let pass = suspect.running.as_ref().map(|place| place.pass.clone());
    let lead = Lead::certain(
        Target {
            symptom: Symptom::Crash,
            pass,
        },
        ladder.sizes[rung],
    );
    Ok(ladder
        .measured_as(Role::Control, rung)?
        .is_ok()
        .then_some(lead))
}
